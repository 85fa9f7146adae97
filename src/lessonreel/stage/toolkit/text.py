"""Text, formulas and numbers for scenes. Every value goes through the one formatter."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from manim import Mobject, ValueTracker

from lessonreel.base.findings import Problem, suggestion
from lessonreel.stage.checks.calls import current_call
from lessonreel.stage.language import written
from lessonreel.stage.text_tags import TextContent
from lessonreel.stage.theme import Color
from lessonreel.stage.toolkit.layout import M
from lessonreel.stage.typeset.draft import Draft, NamedValue
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.runs import Align, typeset_runs
from lessonreel.values import Formatted

Source = ValueTracker | Callable[[], Any] | Any

_REFERENCE = re.compile(r"\{\{ +([^\W\d]\w*)(?::([^{}\s]*))? +\}\}")
# Dollars follow Pandoc's rule, as in lessons, so "$5 or $10" is money.
_MARKUP = re.compile(r"\$(?P<math>[^\s$](?:[^$]*[^\s$])?)\$(?!\d)|\*\*(?P<bold>.+?)\*\*")


def read(source: Source) -> Any:
    """Give the present value of a tracker or a function. Anything else is returned as it is."""
    if isinstance(source, ValueTracker):
        return float(source.get_value())
    return source() if callable(source) else source


def _content(draft: Draft, template: str) -> TextContent:
    call = current_call()
    constants = (shown for name, shown in draft.values if name in call.constants)
    typed = (*draft.typed, *constants, *call.filled_in(template))
    return TextContent(draft.reading, typed, tuple(draft.values), pieces=tuple(draft.pieces))


def _split(template: str, values: Mapping[str, Any]) -> list[str | NamedValue]:
    """Split a template into its own text and its references."""
    if not values:
        return [template]
    split = _REFERENCE.split(template)
    found: list[str | NamedValue] = [split[0]]
    for name, spec, following in zip(split[1::3], split[2::3], split[3::3], strict=True):
        if name not in values:
            raise Problem(f"'{template}' is given no value '{name}'{suggestion(name, values)}")
        value = read(values[name])
        formatted = value if isinstance(value, Formatted) else written(value, spec or "")
        found += [NamedValue(name, value, formatted), following]
    return found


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
    draft = Draft()
    for index, content in enumerate(_MARKUP.split(template)):
        style = ("plain", "math", "bold")[index % 3]
        if content:
            (draft.add_maths if style == "math" else draft.add_prose)(
                _split(content, values), style
            )
    said = _content(draft, template)
    return typeset_runs(draft.runs, said, size, color, bold=bold, width=width, align=align)


def formula(template: str, /, *, size: float = 48, color: Color = "text", **values: Any) -> Label:
    r"""Typeset TeX. Quantities take their colours; values and `\part{name}{…}` are picked by name.

    >>> sum_ = formula(r"\part{rule}{w \cdot x} = {{ cost }}", cost=10)
    >>> bool(sum_["rule"].get_x() < sum_["cost"].get_x())
    True
    """
    draft = Draft()
    draft.add_maths(_split(template, values), "display")
    return typeset_runs(draft.runs, _content(draft, template), size, color)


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
