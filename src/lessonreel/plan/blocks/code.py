"""`::: code`: a listing whose lines light up as they are spoken of."""

import inspect
from collections.abc import Mapping
from textwrap import dedent

from lessonreel.base.directions import KEYS
from lessonreel.base.findings import Problem, suggestion
from lessonreel.base.pictures import Listing
from lessonreel.plan.blocks.arguments import bind_cue, known_attributes
from lessonreel.plan.blocks.declared import declared
from lessonreel.plan.blocks.scenes import narrate, targets_of
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block
from lessonreel.plan.text.directing import directed
from lessonreel.plan.text.pieces import CueMark
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree
from lessonreel.script.report import excerpt


def code_block(node: tree.Container, context: Context) -> Block:
    listings = [inner for inner in node.body if isinstance(inner, tree.Code)]
    given = known_attributes(node.attributes or (), ["of"], "'::: code'", context)
    for attribute in given:
        with context.at(attribute.line, f"of={excerpt(attribute.value)}"):
            listings.insert(0, tree.Code(node.line, _source(attribute.value, context), "python"))
    if not listings and not node.attributes:
        context.report.error(node.line, "'::: code' needs of=function_name, or a fenced listing")
    for spare in listings[1:]:
        context.report.error(
            spare.line, "'::: code' shows one listing; give this one its own block"
        )
    code = listings[0].code.expandtabs(4) if listings else ""
    listing = Listing((), code, listings[0].language if listings else "")

    def read_cue(mark: CueMark) -> Mapping[str, object] | None:
        if mark.name != "line" or [a.key for a in mark.attributes] != ["at"]:
            return bind_cue(mark, declared("code").cues, "'::: code'", context)
        text = mark.attributes[0].value  # code keeps its braces, so no reference is filled in
        if listing.line_with(text) is not None:
            return {"at": text}
        if code:
            nearest = suggestion(text[:200], map(str.strip, code.split("\n")))
            context.report.error(mark.line, f"no line of the code has '{excerpt(text)}'{nearest}")
        return None

    track = Track(context, read_cue)
    with directed(context, KEYS):
        narrate(tuple(n for n in node.body if not isinstance(n, tree.Code)), "code", track, context)
    for line, target in targets_of(track) if code else ():
        if not listing.lines_named(target):
            advice = "name a line by its number, as in line[2], or by a word in it"
            context.report.error(line, f"the code has no '{target}'; {advice}")
    return track.block(node.line, "code", listing)


def _source(name: str, context: Context) -> str:
    function = context.functions.get(name)
    if not callable(function):
        raise Problem(f"core/ has no such function{suggestion(name[:60], context.functions)}")
    try:
        return dedent(inspect.getsource(function)).rstrip()
    except (OSError, TypeError):
        raise Problem("its source is not in the course") from None
