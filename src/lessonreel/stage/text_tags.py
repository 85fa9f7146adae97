"""Records on each drawn outline which text it belongs to, so that checks can read a frame.

A tag stays with its outline through copies and transforms.
"""

import math
from dataclasses import dataclass
from typing import Any, Self

from manim import (
    Mobject,
)

from lessonreel.formulas import FilledFormula, FilledValue
from lessonreel.stage.toolkit.layout import corners


class Shared:
    """A base for immutable values, which Manim's many deep copies can share."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


@dataclass(frozen=True, eq=False)
class TextContent(Shared):
    """What one text or formula says.

    `typed` holds the stretches that did not come through the formatter, and `values` holds the name
    and text of those that did. `advance` is the width of the text's box, in ems. `listed` is false
    for a tick label or the like, which is left out of the list of what a frame says. `pieces` are
    its prose, values and formulas at full precision, for checking its sums.
    """

    text: str
    typed: tuple[str, ...] = ()
    values: tuple[tuple[str, str], ...] = ()
    advance: float = 0.0
    listed: bool = True
    pieces: tuple[str | FilledValue | FilledFormula, ...] = ()


@dataclass(frozen=True, eq=False)
class TextTag(Shared):
    """The record on one outline: the text that it belongs to, and the named parts that it is in.

    `corner` and `diagonal` are its place and size as typeset, in ems. Comparing them with the
    outline's present points shows how it has been moved and scaled.
    """

    content: TextContent
    corner: tuple[float, float]
    diagonal: float
    parts: tuple[str, ...] = ()
    glyphs: tuple[tuple[str, int], ...] = ()  # each one's shape and number of points


def tag_of(shape: object) -> TextTag | None:
    tag: TextTag | None = vars(shape).get("text_tag", vars(shape).get("first_tag"))
    return tag


def set_tag(shape: object, tag: TextTag | None) -> None:
    vars(shape)["text_tag"] = tag


def set_first_tag(shape: object, tag: TextTag) -> None:
    """Give a tag that holds until `set_tag`, as when a digit turns out to be part of a number."""
    vars(shape)["first_tag"] = tag


def diagonal_of(shape: Mobject) -> float:
    return math.dist(*corners(shape.points))


def em_of(shape: Mobject, tag: TextTag) -> float:
    """Work out the font size that the outline has now, in Manim's units."""
    return diagonal_of(shape) / tag.diagonal
