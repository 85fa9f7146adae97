"""Finds typed numbers that only a scene's source shows: `number(2.6)`, `formula(f"{w} x")`."""

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

import manim

from lessonreel.stage.checks.constants import Written, is_typed, keywords_of, name_of, sources

_STAGE = Path(__file__).parents[1]
_BETWEEN_SCENE_AND_CHECK = (
    __file__,
    str(Path(manim.__file__).parent),
    *(str(_STAGE / part) for part in ("toolkit", "typeset", "tex_text.py")),
)
_TEX_CLASSES = ("MathTex", "SingleStringMathTex", "Tex", "Title")
_TEXT_FUNCTIONS = ("text", "formula", "title", "draw")
_NUMBER_FUNCTIONS = ("number", "live_number")
_MAX_STEPS_TO_A_TEMPLATE = 20
_FIGURE = re.compile(r"\s*[-−+]?\.?\d")
_IN_REFERENCE = re.compile(r"\{\{ [^{}]*\Z")
# A whole number that follows this is a subscript, a power or part of a name, and so no result.
_LABELLING = re.compile(r"(?:[_^][{(]*|(?<![\\\w])[^\W\d]\w*)\Z")


@dataclass(frozen=True)
class Call:
    """What the source says about one call to `text`, `formula`, `title` or `number`.

    `constants` names the values that were typed. `pattern` matches the template, with a group for
    each part that Python filled in.
    """

    constants: frozenset[str] = frozenset()
    pattern: str = ""

    def filled_in(self, template: str) -> Iterator[str]:
        """Yield the numbers that went into the template without passing through the formatter."""
        if found := re.fullmatch(self.pattern, template, re.S):
            for group, part in enumerate(found.groups(), 1):
                lead = template[: found.start(group)]
                is_label = part.isdigit() and _LABELLING.search(lead)
                if _FIGURE.match(part) and not is_label and not _IN_REFERENCE.search(lead):
                    yield part


def current_call() -> Call:
    """Describe how the scene wrote the text call that is running now."""
    frame, function = inspect.currentframe(), ""
    while frame and frame.f_code.co_filename.startswith(_BETWEEN_SCENE_AND_CHECK):
        function = frame.f_code.co_name
        frame = frame.f_back
    if not (call := Written.running(frame)):
        return Call()
    if name_of(call.node) in _TEX_CLASSES:
        pattern = "".join(_pattern(_template(call.part(part))) for part in call.node.args)
        # Manim has taken out the double braces that mark a part.
        return Call(pattern=re.sub(r"\\\{\\\{|\\\}\\\}", r"(?:\g<0>)?", pattern))
    if function not in (*_TEXT_FUNCTIONS, *_NUMBER_FUNCTIONS):
        return Call()
    given = keywords_of(call)
    first = (
        call.part(call.node.args[0])
        if call.node.args
        else given.get("value") or given.get("source")
    )
    if first and function in _NUMBER_FUNCTIONS:
        # `number` passes its value on to `text` under the name "_".
        return Call(frozenset({"_"})) if is_typed(first) else Call()
    constants = frozenset(name for name, value in given.items() if is_typed(value))
    return Call(constants, _pattern(_template(first)) if first else "")


def _template(first: Written) -> ast.expr:
    """Finds where the template was written, if it came by way of names or a helper."""
    for _ in range(_MAX_STEPS_TO_A_TEMPLATE):
        is_passed_on = isinstance(first.node, ast.Name | ast.arg | ast.Attribute | ast.Call)
        if not is_passed_on or len(found := sources(first) or []) != 1 or not found[0].node:
            break
        first = found[0]
    template: ast.expr = first.node
    return template


def _pattern(node: ast.expr) -> str:
    """Make a regular expression for a string expression, with a group for each formatted value."""
    match node:
        case ast.Constant(value=str(text)):
            return re.escape(text)
        case ast.JoinedStr():
            return "".join(map(_pattern, node.values))
        case ast.BinOp(op=ast.Add()):
            return _pattern(node.left) + _pattern(node.right)
        case ast.BinOp(left=ast.Constant(value=str(text)), op=ast.Mod()):
            return "(.+?)".join(map(re.escape, re.split(r"%[-+.\d]*[a-z]", text)))
        case ast.Call(func=ast.Attribute(value=ast.Constant(value=str(text)), attr="format")):
            return "".join(
                re.escape(before) + ("" if field is None else "(.+?)")
                for before, field, *_ in Formatter().parse(text)
            )
        case ast.FormattedValue() | ast.Call(func=ast.Name(id="str" | "format")):
            return "(.*?)"
    return "(?:.*?)"
