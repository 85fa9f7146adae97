"""Text, formulas and numbers for scenes. Every value goes through the one formatter."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from manim import Mobject, ValueTracker

from lessonreel.base.findings import Problem, suggestion
from lessonreel.formulas import FilledValue, fill
from lessonreel.language.parts.writing import soften_equals
from lessonreel.stage.checks.calls import current_call
from lessonreel.stage.language import writing, written
from lessonreel.stage.text_tags import TextContent
from lessonreel.stage.theme import Color
from lessonreel.stage.toolkit.layout import M
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.maths import FormulaPart, marking
from lessonreel.stage.typeset.runs import Align, TextRun, typeset_runs
from lessonreel.values import Formatted

Source = ValueTracker | Callable[[], Any] | Any

_REFERENCE = re.compile(r"\{\{ +([^\W\d]\w*)(?::([^{}\s]*))? +\}\}")
_PART = re.compile(r"\\part\{([^{}]+)\}")
# Dollars follow Pandoc's rule, as in lessons, so "$5 or $10" is money.
_MARKUP = re.compile(r"\$(?P<math>[^\s$](?:[^$]*[^\s$])?)\$(?!\d)|\*\*(?P<bold>.+?)\*\*")


def read(source: Source) -> Any:
    """Give the present value of a tracker or a function. Anything else is returned as it is."""
    if isinstance(source, ValueTracker):
        return float(source.get_value())
    return source() if callable(source) else source


@dataclass
class _Draft:
    """A label while it is put together: its runs, how it reads, and where its digits came from."""

    runs: list[TextRun] = field(default_factory=list)
    reading: str = ""
    typed: list[str] = field(default_factory=list)
    values: list[tuple[str, str]] = field(default_factory=list)

    def write(self, run: TextRun) -> None:
        if run.content:
            self.runs.append(run)
            self.reading += str(run.content)

    def soften_equals(self) -> None:
        """Turn an = that ends the text so far into ≈."""
        if self.runs and (typed := str(self.runs[-1].content)) != soften_equals(typed):
            self.runs[-1] = replace(self.runs[-1], content=soften_equals(typed))
            self.reading = soften_equals(self.reading)

    def content(self, template: str) -> TextContent:
        call = current_call()
        constants = (shown for name, shown in self.values if name in call.constants)
        typed = (*self.typed, *constants, *call.filled_in(template))
        return TextContent(self.reading, typed, tuple(self.values))


def _split(
    template: str, values: Mapping[str, Any], draft: _Draft
) -> list[str | tuple[str, Any, Formatted]]:
    """Split a template into its own text and the name, value and format of each reference."""
    if not values:
        return [template]
    split = _REFERENCE.split(template)
    found: list[str | tuple[str, Any, Formatted]] = [split[0]]
    for name, spec, following in zip(split[1::3], split[2::3], split[3::3], strict=True):
        if name not in values:
            raise Problem(f"'{template}' is given no value '{name}'{suggestion(name, values)}")
        value = read(values[name])
        formatted = value if isinstance(value, Formatted) else written(value, spec or "")
        found += [(name, value, formatted), following]
        draft.values.append((name, formatted.shown))
        if isinstance(value, str):
            draft.typed.append(value)
    return found


def _maths(template: str, values: Mapping[str, Any], style: str, draft: _Draft) -> None:
    parts: list[FormulaPart] = []

    def mark(part: FormulaPart) -> str:
        parts.append(part)
        return marking(len(parts) - 1)

    marked: list[str | FilledValue] = []
    split = _split(template, values, draft)
    for piece in split:
        if isinstance(piece, str):
            marked.append(_PART.sub(lambda found: mark(FormulaPart(found[1])), piece))
        else:
            name, value, formatted = piece
            tex = f"{mark(FormulaPart(name, is_value=True))}{{{formatted.tex}}}"
            marked.append(FilledValue(value, replace(formatted, tex=tex)))
    match split:
        case ["", (_, _, alone), ""] if alone.approximate:
            marked.insert(0, "" if writing().is_hedged(draft.reading) else "\\approx ")
    filled = fill(marked)
    draft.runs.append(TextRun(filled.tex, style, parts=tuple(parts)))
    draft.reading += filled.shown
    draft.typed += map(str, filled.typed_numbers)


def _prose(template: str, values: Mapping[str, Any], style: str, draft: _Draft) -> None:
    split = _split(template, values, draft)
    for piece, following in zip(split, [*split[1:], ""], strict=True):
        if isinstance(piece, str):
            draft.write(TextRun(piece, style))
            draft.typed.append(piece)
            continue
        name, _, formatted = piece
        if formatted.approximate:
            draft.soften_equals()
            if not writing().is_hedged(draft.reading, str(following)):
                draft.write(TextRun("≈ ", style, name))
                # The sign comes and goes with its value.
                at = draft.values.index((name, formatted.shown))
                draft.values[at] = (name, f"≈ {formatted.shown}")
        draft.write(TextRun(formatted.shown, style, name))


def text(
    template: str,
    /,
    *,
    size: float = 36,
    color: Color = "text",
    bold: bool = False,
    width: float | None = None,
    align: Align = "left",
    **values: Any,
) -> Label:
    """Typeset prose, with `$maths$`, `**bold**` and `{{ name }}` or `{{ name:.2f }}` for a value.

    `size` is in pixels at 1080p, and lines wrap at `width`.

    >>> text("With $w$ at {{ w }}, the loss is **{{ loss }}**", w=1, loss=16).text
    'With w at 1, the loss is 16'
    """
    draft = _Draft()
    for index, content in enumerate(_MARKUP.split(template)):
        style = ("plain", "math", "bold")[index % 3]
        if content:
            (_maths if style == "math" else _prose)(content, values, style, draft)
    said = draft.content(template)
    return typeset_runs(draft.runs, said, size, color, bold=bold, width=width, align=align)


def formula(template: str, /, *, size: float = 48, color: Color = "text", **values: Any) -> Label:
    r"""Typeset TeX. Quantities take their colours; values and `\part{name}{…}` are picked by name.

    >>> sum_ = formula(r"\part{rule}{w \cdot x} = {{ cost }}", cost=10)
    >>> bool(sum_["rule"].get_x() < sum_["cost"].get_x())
    True
    """
    draft = _Draft()
    _maths(template, values, "display", draft)
    return typeset_runs(draft.runs, draft.content(template), size, color)


def number(
    value: Any,
    spec: str = "",
    *,
    size: float = 40,
    color: Color = "text",
    bold: bool = False,
    hedged: bool = False,
) -> Label:
    """Typeset a number, quantity or list, exactly as the captions show it.

    A rounded one gets a ≈, unless it is `hedged` by something else in the picture.

    >>> number(2.6).text, number(1 / 3).text
    ('2.6', '≈ 0.333')
    """
    if hedged and not isinstance(value := read(value), str):
        formatted = value if isinstance(value, Formatted) else written(value, spec)
        value = replace(formatted, approximate=False)
    return text(f"{{{{ _:{spec} }}}}", size=size, color=color, bold=bold, _=value)


def literal(mobject: M) -> M:
    """Declare that the digits in `mobject` are no result: `literal(text("Step 1"))`."""
    part: Mobject
    for part in mobject.get_family():
        vars(part)["is_literal"] = True
    return mobject
