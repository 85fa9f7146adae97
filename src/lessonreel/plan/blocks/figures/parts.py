"""A `parts` fence, line by line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from lessonreel.base.findings import Problem
from lessonreel.base.palette import check_color
from lessonreel.figures.kinds import KINDS, kind_named
from lessonreel.figures.model import MAX_PARTS, PartSpec
from lessonreel.plan.blocks.arguments import known_attributes
from lessonreel.plan.blocks.figures.templates import template_of
from lessonreel.plan.context import Context
from lessonreel.script import tree
from lessonreel.script.attributes import MAX_LENGTH, read_attributes
from lessonreel.script.inlines import read_phrase
from lessonreel.script.references import REFERENCE
from lessonreel.script.report import excerpt

_SHARED = ("label", "color", "fill", "dashed", "each")
_LINE = re.compile(r"\s*(?:([^\s:=]+)\s*:\s*)?([^\s=]+)(?!\S)(.*)", re.S)
_GOES_ON = re.compile(r"\s+\w+=")
_EACH = re.compile(r"\s*([^\W\d]\w*)\s+in\b(.+)", re.S)


@dataclass(frozen=True)
class WrittenPart:
    """A part, with what only planning needs: its line, and its label as it was typed."""

    line: int
    spec: PartSpec
    label: tree.Inlines = ()


def read_parts(
    fences: Iterable[tree.Code], context: Context, curve_defaults: Mapping[str, str] = {}
) -> list[WrittenPart] | None:
    """Gives None after reporting a fault. A plot has `curve_defaults` for its graphs."""
    parts: list[WrittenPart] = []
    lines = [each for fence in fences for each in _lines(fence)]
    if len(lines) > MAX_PARTS:
        context.report.error(lines[MAX_PARTS][0], f"this is past the limit of {MAX_PARTS:,} parts")
        return None
    for line, text in lines:
        with context.at(line):
            if part := _part(line, text, f"#{len(parts)}", context, curve_defaults):
                parts.append(part)
    return parts if len(parts) == len(lines) else None


def _lines(fence: tree.Code) -> Iterator[tuple[int, str]]:
    """An indented line that starts with `key=` goes on with the part before it."""
    line, part = 0, ""
    for number, text in enumerate(fence.code.split("\n"), fence.line + 1):
        if part and _GOES_ON.match(text):
            part += "\n" + text
            continue
        if part:
            yield line, part
        line, part = number, "" if text.lstrip().startswith("#") else text.strip()
    if part:
        yield line, part


def _part(
    line: int, text: str, unnamed: str, context: Context, curve_defaults: Mapping[str, str]
) -> WrittenPart | None:
    if len(text) > MAX_LENGTH or not (found := _LINE.fullmatch(text)):
        raise Problem(f"write a part as 'name: kind key=value', in at most {MAX_LENGTH:,} letters")
    name, kind = found[1], found[2].lower()
    if kind not in KINDS:
        # The nearest spelling misleads: a rectangle is no angle, and a point is no points.
        raise Problem(f"unknown kind of part '{excerpt(kind)}'; the kinds are {', '.join(KINDS)}")
    if name and (not name.isidentifier() or name.startswith("_") or name == "all"):
        raise Problem(
            f"'{excerpt(name)}' cannot name a part: use letters, digits and _, and not 'all'"
        )
    takes = kind_named(kind)
    written = read_attributes(found[3].strip(), line)[0]
    known = dict.fromkeys((*takes.needs, *takes.allows, *_SHARED))
    given = {a.key: a for a in known_attributes(written, known, f"a {kind}", context)}
    if len(given) < len(written):
        return None
    if missing := [key for key in takes.needs if key not in given]:
        raise Problem(f"a {kind} needs {' and '.join(f'{key}=' for key in missing)}")
    label = given.pop("label", None)
    content = read_phrase(label.value, label.line, context.report) if label else ()
    arguments = {key: unbraced(attribute.value) for key, attribute in given.items()}
    if kind == "slider" and not content:
        content = _slider_label(arguments["of"], line)
    if kind == "curve" and "y" in arguments:
        arguments = {**curve_defaults, **arguments}
    each, tone = _each(arguments.pop("each", None)), ""
    if _is_color(arguments.get("color"), context):
        tone = arguments.pop("color")
    if _is_color(fill := arguments.get("fill"), context):
        arguments["fill"] = repr(context.course.theme.colors.get(str(fill), fill))
    spec = PartSpec(name or unnamed, kind, arguments, template_of(content), each, tone)
    return WrittenPart(line, spec, content)


def unbraced(source: str) -> str:
    """An argument may be written as a reference is."""
    braced = REFERENCE.fullmatch(source)
    return (braced[1] if braced else source).strip()


def _slider_label(expression: str, line: int) -> tree.Inlines:
    name = tree.Span(
        line, (tree.Text(line, expression.replace("_", " ")),), (tree.Attribute(line, ".literal"),)
    )
    return name, tree.Text(line, ": "), tree.Reference(line, expression)


def _each(source: str | None) -> tuple[str, str] | None:
    if source is None:
        return None
    if not (found := _EACH.fullmatch(source)):
        raise Problem('each= takes a name and a list, as in each="i in range(n)"')
    return found[1], found[2].strip()


def _is_color(source: str | None, context: Context) -> bool:
    """Whether the argument names a colour outright, and is no expression that gives one."""
    if source is None or isinstance(context.scope.values.get(source), str):
        return False
    if source in context.course.theme.colors:
        return True
    is_word = source.isidentifier() and source not in ("True", "False")
    if source.startswith("#") or (is_word and source not in context.scope.names):
        try:
            check_color(source)
        except Problem:
            if source.startswith("#"):
                raise
            return False  # it may be the variable of each=
        return True
    return False
