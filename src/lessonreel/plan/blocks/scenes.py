"""`:::` blocks that narrate over one scene: the course's own, `steps` and `code`."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from textwrap import dedent

from lessonreel.base.catalogue import CueInfo, Parameter
from lessonreel.base.findings import Problem, suggestion
from lessonreel.base.pictures import Formulas, Listing
from lessonreel.base.richtext import Rich
from lessonreel.plan.blocks.arguments import bind, bind_cue, known_attributes
from lessonreel.plan.blocks.exhibits import formula_lines
from lessonreel.plan.blocks.sections import read_formula_line
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Cue
from lessonreel.plan.text.filling import fill
from lessonreel.plan.text.pieces import CueMark
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree
from lessonreel.script.containers import BUILT_INS
from lessonreel.script.report import excerpt

NEXT = CueInfo("next")


def flattened(nodes: tree.Nodes) -> Iterator[tree.Node]:
    """With quotes and list items replaced by what they hold."""
    for node in nodes:
        if isinstance(node, tree.Quote | tree.ListItem):
            yield from flattened(node.body)
        else:
            yield node


def narrate(nodes: tree.Nodes, name: str, track: Track, context: Context) -> None:
    """Narrates over a scene that draws its own picture, and reports what it would hide."""
    if item := next((node for node in nodes if isinstance(node, tree.ListItem)), None):
        context.report.warn(item.line, f"inside '::: {name}' a list is narrated, and not drawn")
    for node in flattened(nodes):
        if isinstance(node, tree.Paragraph):
            track.say(fill(node.content, context))
        else:
            refuse_inside(node, name, context)


def refuse_inside(node: tree.Node, name: str, context: Context) -> None:
    what = {tree.Formula: "$$ formula", tree.Container: "block"}.get(type(node))
    what = what or type(node).__name__.lower()
    message = f"'::: {excerpt(name)}' cannot show this {what}; close the block with ':::' before it"
    context.report.error(node.line, message)


def scene_block(node: tree.Container, context: Context) -> Block:
    catalogue = context.catalogue()
    scene = catalogue.get(node.name)
    if not scene:
        tail = suggestion(node.name[:60], [*catalogue, *BUILT_INS])
        tail = tail or f"; there are {', '.join([*sorted(catalogue)[:12], *BUILT_INS])}"
        context.report.error(node.line, f"unknown scene '{excerpt(node.name)}'{tail}")
        return unread_block(node, context)
    arguments = bind(node.attributes or (), scene.parameters, scene.name, node.line, context)
    read_cue = partial(bind_cue, cues=scene.cues, scene=scene.name, context=context)
    track = Track(context.course.pronunciations, read_cue)
    narrate(node.body, node.name, track, context)
    return replace(track.block(node.line, scene.name), arguments=arguments)


def unread_block(node: tree.Container, context: Context) -> Block:
    """After a fault in a block's first line, its text is still searched for others."""
    track = Track(context.course.pronunciations, lambda mark: None)
    for inner in flattened(node.body):
        if isinstance(inner, tree.Paragraph):
            track.say(fill(inner.content, context))
    return track.block(node.line, node.name)


def refuse_spare_cues(cues: list[Cue], parts: int, what: str, context: Context) -> None:
    for cue in [cue for cue in cues if cue.name == "next"][parts:]:
        context.report.error(
            cue.line, f"this 'next' has nothing left to show: there are {parts} {what}"
        )


def steps_block(node: tree.Container, heading: Rich, context: Context) -> Block:
    known_attributes(node.attributes or (), (), "'::: steps'", context)
    read_cue = partial(bind_cue, cues=[NEXT], scene="'::: steps'", context=context)
    track = Track(context.course.pronunciations, read_cue)
    lines, places = [], []
    nodes = list(flattened(node.body))
    formula_nodes = [inner for inner in nodes if isinstance(inner, tree.Formula)]
    # A block that ends with a formula introduces each; any other comments on each.
    introduces = bool(nodes) and isinstance(nodes[-1], tree.Formula)
    for inner in nodes:
        if isinstance(inner, tree.Formula):
            for line in formula_lines(inner, context):
                lines.append(line)
                places.append(Cue(line.line, "next", max(0, len(track.sentences) - introduces)))
        else:
            narrate((inner,), node.name, track, context)
    if not formula_nodes:
        context.report.error(node.line, "'::: steps' needs $$ formulas, each on lines of its own")
    elif len(lines) >= len(formula_nodes):
        refuse_spare_cues(track.cues, len(lines), "lines", context)
    if not track.sentences:
        for line in lines:
            read_formula_line(line, track)
    elif not track.cues and len({place.sentence for place in places}) > 1:
        track.cues = places
    if track.cues and track.cues[0].sentence:
        track.open_with_first_cue()
    picture = Formulas(heading, tuple(line.tex for line in lines), morph=True)
    return track.block(node.line, "steps", picture)


def code_block(node: tree.Container, heading: Rich, context: Context) -> Block:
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

    def read_cue(mark: CueMark) -> Mapping[str, object] | None:
        if mark.name == "line" and [a.key for a in mark.attributes] == ["at"]:
            with context.at(mark.line):
                return {"index": _line_with(mark.attributes[0].value, code)} if code else None
            return None
        line = CueInfo("line", (Parameter("at", is_text=True, required=True),))
        return bind_cue(mark, [NEXT, line], "'::: code'", context)

    track = Track(context.course.pronunciations, read_cue)
    narrate(tuple(n for n in node.body if not isinstance(n, tree.Code)), "code", track, context)
    language = listings[0].language if listings else ""
    return track.block(node.line, "code", Listing(heading, code, language))


def _source(name: str, context: Context) -> str:
    function = context.functions.get(name)
    if not callable(function):
        raise Problem(f"core/ has no such function{suggestion(name[:60], context.functions)}")
    try:
        return dedent(inspect.getsource(function)).rstrip()
    except (OSError, TypeError):
        raise Problem("its source is not in the course") from None


def _line_with(text: str, code: str) -> int:
    """A line that is exactly the text wins over others that only hold it."""
    lines = [line.strip() for line in code.split("\n")]
    found = [index for index, line in enumerate(lines) if text in line]
    if not found:
        raise Problem(f"no line of the code has '{excerpt(text)}'{suggestion(text[:200], lines)}")
    return next((index for index in found if lines[index] == text), found[0])
