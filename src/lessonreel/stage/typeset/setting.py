"""Runs of prose, code and maths, set as one label."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from lessonreel.formulas.tree import Node
from lessonreel.stage.theme import Color, Theme, current_theme
from lessonreel.stage.toolkit.layout import PIXEL
from lessonreel.stage.typeset.compiler import painted, quoted, typeset
from lessonreel.stage.typeset.label import Label, Span
from lessonreel.stage.typeset.maths import Painter, Part
from lessonreel.stage.wording import Wording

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
class Piece:
    """Text in one of `_STYLES`, or TeX in the style "math" or "display"."""

    content: str | Node
    style: str = "plain"
    name: str = ""
    color: Color | None = None
    parts: tuple[Part, ...] = ()


def set_pieces(
    pieces: Iterable[Piece],
    wording: Wording,
    size: float,
    color: Color = "text",
    *,
    bold: bool = False,
    width: float | None = None,
    align: Align = "left",
) -> Label:
    """`size` is in pixels at 1080p; lines wrap at `width`, in Manim's units."""
    theme = current_theme()
    spans = [Span(theme.color(color))]
    markup = "".join(f"#({_code(piece, spans, theme)})" for piece in pieces)
    rules = f"#set text(weight: {650 if bold else 400});#set align({align});"
    body = f"#box()<baseline>\u2060{markup}"
    ems = math.inf if width is None else width / (size * PIXEL)
    surely_wraps = len(wording.text) > 5 * ems
    page = None if surely_wraps else typeset(rules + body, theme.font)
    if page is None or page.width > ems:
        # A word that is wider than the line, such as a URL, may break anywhere.
        for breaking in ("", *(_BREAKING.format(letters=int(ems / w) + 1) for w in (0.6, 1.1))):
            page = typeset(f"{rules}{breaking}#block(width: {ems:.3f}em)[{body}]", theme.font)
            if not page.overflows:
                break
    assert page is not None
    return Label.of(page, spans, wording, size)


def _code(piece: Piece, spans: list[Span], theme: Theme) -> str:
    if piece.style in ("math", "display"):
        source = Painter(spans, theme, piece.parts).typst(piece.content)
        return f"$display({source})$" if piece.style == "display" else f"${source}$"
    code = _STYLES[piece.style].format(quoted(str(piece.content)))
    if not (piece.name or piece.color):
        return code
    own = theme.color(piece.color) if piece.color else theme.quantities.get(piece.name)
    spans.append(Span(own or spans[0].color, (piece.name,) if piece.name else ()))
    return painted(len(spans) - 1, code)


def furniture(shown: str, size: float, color: Color = "muted", bold: bool = False) -> Label:
    """A tick, a marker or a page number: no part of what a frame says."""
    return set_pieces([Piece(shown)], Wording(shown, listed=False), size, color, bold=bold)
