"""Runs of prose, code and maths, set as one label."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from lessonreel.formulas.tree import Node
from lessonreel.stage.text_tags import TextContent
from lessonreel.stage.theme import Color, Theme, current_theme
from lessonreel.stage.toolkit.layout import PIXEL
from lessonreel.stage.typeset.compiler import painted, quoted, typeset
from lessonreel.stage.typeset.label import GlyphStyle, Label
from lessonreel.stage.typeset.maths import FormulaPart, Painter
from lessonreel.stage.typeset.outlines import Page

Align = Literal["left", "center", "right"]

_STYLES = {
    "plain": "{}",
    "bold": "text(weight: 650, {})",
    "italic": 'text(style: "italic", {})',
    "code": "code({})",
    "figures": 'text(number-width: "tabular", {})',
}
_BREAKING = (
    r'#show regex("[^\s\u200b]{{{letters},}}"): it => it.text.clusters().join("\u{{200b}}");'
)


@dataclass(frozen=True)
class TextRun:
    """A stretch of text in one of `_STYLES`, or of TeX in the style "math" or "display"."""

    content: str | Node
    style: str = "plain"
    name: str = ""
    color: Color | None = None
    parts: tuple[FormulaPart, ...] = ()


def typeset_runs(
    runs: Iterable[TextRun],
    content: TextContent,
    size: float,
    color: Color = "text",
    *,
    bold: bool = False,
    width: float | None = None,
    align: Align = "left",
) -> Label:
    """Set the runs as one label.

    `size` is in pixels at 1080p, and lines wrap at `width`, which is in Manim's units.
    """
    ems = math.inf if width is None else width / (size * PIXEL)
    page, glyph_styles = set_page(runs, len(content.text), color, bold=bold, ems=ems, align=align)
    return Label.of(page, glyph_styles, content, size)


def set_page(
    runs: Iterable[TextRun],
    letters: int,
    color: Color = "text",
    *,
    bold: bool = False,
    ems: float = math.inf,
    align: Align = "left",
) -> tuple[Page, list[GlyphStyle]]:
    """Give the glyphs of runs with that many letters, in lines of at most that many ems."""
    theme = current_theme()
    glyph_styles = [GlyphStyle(theme.color(color))]
    markup = "".join(f"#({_code(run, glyph_styles, theme)})" for run in runs)
    rules = f"#set text(weight: {650 if bold else 400});#set align({align});"
    body = f"#box()<baseline>\u2060{markup}"
    surely_wraps = letters > 5 * ems
    page = None if surely_wraps else typeset(rules + body, theme.font)
    if page is None or page.width > ems:
        # A word that is wider than the line, such as a URL, may break anywhere.
        for breaking in ("", *(_BREAKING.format(letters=int(ems / w) + 1) for w in (0.6, 1.1))):
            page = typeset(f"{rules}{breaking}#block(width: {ems:.3f}em)[{body}]", theme.font)
            if not page.overflows:
                break
    assert page is not None
    return page, glyph_styles


def _code(run: TextRun, glyph_styles: list[GlyphStyle], theme: Theme) -> str:
    if run.style in ("math", "display"):
        source = Painter(glyph_styles, theme, run.parts).typst(run.content)
        return f"$display({source})$" if run.style == "display" else f"${source}$"
    code = _STYLES[run.style].format(quoted(str(run.content)))
    if not (run.name or run.color):
        return code
    own = theme.color(run.color) if run.color else theme.quantities.get(run.name)
    glyph_styles.append(GlyphStyle(own or glyph_styles[0].color, (run.name,) if run.name else ()))
    return painted(len(glyph_styles) - 1, code)


def unlisted_label(shown: str, size: float, color: Color = "muted", bold: bool = False) -> Label:
    """Typeset a tick, a marker or a page number, which is not listed in what a frame says."""
    return typeset_runs([TextRun(shown)], TextContent(shown, listed=False), size, color, bold=bold)
