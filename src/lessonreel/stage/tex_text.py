"""Tags each glyph of Manim's TeX as it is made, since a scene may show any part of it alone."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from manim import MathTex, SingleStringMathTex, SVGMobject

from lessonreel.base.findings import Problem
from lessonreel.formulas import fill
from lessonreel.formulas.vocabulary import LINE_ENVIRONMENTS
from lessonreel.stage.checks.calls import current_call
from lessonreel.stage.text_tags import TextContent, TextTag, diagonal_of, set_first_tag
from lessonreel.tex.macros import with_own_macros
from lessonreel.tex.mobjects import EM

_ENVIRONMENTS = "|".join(sorted(LINE_ENVIRONMENTS | {"math"}))
_FORMULA = re.compile(
    rf"""\\begin\ \{{(?:{_ENVIRONMENTS})\*?\}}(?:\{{[0-9]\}})?(?P<a>.*?)
        \\end\ \{{(?:{_ENVIRONMENTS})\*?\}}
    | \\[(\[](?P<b>.*?)\\[)\]]
    | \\.
    | \$\$(?P<c>.*?)\$\$
    | \$(?P<d>(?:\\.|[^$])*)\$""",
    re.VERBOSE | re.DOTALL,
)
# Each of these sets a length, a colour or a layout, so its digits are never drawn.
_SETTING = re.compile(
    r"""\\(?:[hv]space|raisebox|parbox|scalebox|(?:text)?color|label
          | begin\ \{(?:minipage|tabular|array)\})\ ?\*?(?:\[[^\]]*\])?\{[^{}]*\}
    | \\(?:rule|fontsize|setlength)\ (?:\[[^\]]*\])?\{[^{}]*\}\{[^{}]*\}
    | \\(?:m?kern|[hm]skip)\ [-+.0-9]+\ ?[a-z]{2}
    | (?<=\\\\)\[[^\]]*\]""",
    re.VERBOSE,
)


def _typed_in(source: str) -> Iterator[str]:
    """Yield the stretches of this text in which a digit would be a typed number.

    A formula is judged as one in a lesson is. If it cannot be parsed, every digit in it counts.
    """
    source, start = _SETTING.sub(" ", source), 0
    for found in _FORMULA.finditer(source):
        if found.lastgroup:
            yield _without_commands(source[start : found.start()])
            start = found.end()
            try:
                yield from fill([found[found.lastgroup]]).typed_numbers
            except Problem:
                yield _without_commands(found[found.lastgroup])
    yield _without_commands(source[start:])


def _without_commands(source: str) -> str:
    return " ".join(re.sub(r"\\[a-zA-Z]+|[\\{}~]", " ", source).split())


def _content_of(mobject: SingleStringMathTex) -> TextContent:
    parts = mobject.tex_strings if isinstance(mobject, MathTex) else [mobject.tex_string]
    source = written = getattr(mobject, "arg_separator", "").join(parts)
    if (environment := (mobject.tex_environment or "").rstrip("*")) in LINE_ENVIRONMENTS:
        source = f"\\begin {{{environment}}}{source}\n\\end {{{environment}}}"
    with suppress(Problem):  # LaTeX can define macros that we cannot follow
        source = with_own_macros(mobject.tex_template.body, source)
    formatted_in = current_call().filled_in("".join(parts))
    return TextContent(written, (*filter(None, _typed_in(source)), *formatted_in))


def _tag_and_move(self: SingleStringMathTex) -> Any:
    content = _content_of(self)
    for glyph in self.family_members_with_points():
        set_first_tag(glyph, TextTag(content, (0, 0), diagonal_of(glyph) / EM or 1))
    return SVGMobject.move_into_position(self)


# Manim calls this once, when the glyphs have been made and are still at TeX's own size.
SingleStringMathTex.move_into_position = _tag_and_move  # type: ignore[method-assign, assignment]
