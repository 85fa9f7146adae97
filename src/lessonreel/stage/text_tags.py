"""What a shape says. The note stays with the outline through copies and transforms."""

import math
from dataclasses import dataclass
from typing import Any, Self

from manim import (
    Mobject,
)

from lessonreel.stage.toolkit.layout import corners


class _Shared:
    """Immutable, so Manim's many deep copies need not copy it."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


@dataclass(frozen=True, eq=False)
class TextContent(_Shared):
    """One text or formula.

    `typed` holds the pieces that did not come through the formatter, and `values` the name and
    text of those that did. `advance` is the width of its box in ems; ticks are not `listed`.
    """

    text: str
    typed: tuple[str, ...] = ()
    values: tuple[tuple[str, str], ...] = ()
    advance: float = 0.0
    listed: bool = True


@dataclass(frozen=True, eq=False)
class TextTag(_Shared):
    """On one outline: its wording, the parts it is in, and its corner and diagonal in ems."""

    content: TextContent
    corner: tuple[float, float]
    diagonal: float
    parts: tuple[str, ...] = ()
    glyphs: tuple[tuple[str, int], ...] = ()  # each one's shape and number of points


def tag_of(shape: object) -> TextTag | None:
    tag: TextTag | None = vars(shape).get("text_tag")
    return tag


def set_tag(shape: object, tag: TextTag | None) -> None:
    vars(shape)["text_tag"] = tag


def diagonal_of(shape: Mobject) -> float:
    return math.dist(*corners(shape.points))


def em_of(shape: Mobject, tag: TextTag) -> float:
    """The font size that the outline has now, in Manim's units."""
    return diagonal_of(shape) / tag.diagonal
