"""Boxes, as in TeX. Lengths are in ems of 10 pt, and a point is x + iy, with y upwards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lessonreel.formulas.typst_svg import straight

Curves = NDArray[np.complex128]
"""Four points for each cubic curve."""

RULE = 0.04
"""The thickness of a line."""


class Ink(NamedTuple):
    """A glyph or a rule. With no colour of its own, it takes the mobject's."""

    curves: Curves
    colour: str | None


class Mark(NamedTuple):
    """The place of one of the source's `\\special`s, by which Manim finds a formula's parts."""

    number: int


@dataclass(frozen=True, slots=True)
class Box:
    """`contents` are in the order in which TeX draws them, each with its offset.

    `italic` is the part of the width that a subscript tucks under. Only a single glyph has an
    `accent_at`, which is where an accent goes along it.
    """

    width: float = 0
    height: float = 0
    depth: float = 0
    contents: tuple[tuple[complex, "Box | Ink | Mark"], ...] = ()
    italic: float = 0
    accent_at: float | None = None

    @property
    def total(self) -> float:
        return self.height + self.depth

    def drawn(self, origin: complex = 0) -> Iterator[Ink | Mark]:
        for offset, item in self.contents:
            if isinstance(item, Box):
                yield from item.drawn(origin + offset)
            elif isinstance(item, Ink):
                yield Ink(item.curves + (origin + offset), item.colour)
            else:
                yield item


def marked(number: int) -> Box:
    return Box(contents=((0, Mark(number)),))


def inked(outlines: Sequence[Curves], width: float, colour: str | None) -> Box:
    """Make a box that is as high and as deep as its ink."""
    heights = np.concatenate([[0], *(curves[::4].imag for curves in outlines)])
    inks = tuple((0j, Ink(curves, colour)) for curves in outlines)
    return Box(width, float(heights.max()), float(-heights.min()), inks)


def rectangle(width: float, height: float, depth: float) -> Curves:
    top, bottom = 1j * height, -1j * depth
    edges = pairwise((width + bottom, bottom, top, width + top, width + bottom))
    return np.array([point for edge in edges for point in straight(*edge)])


def rule(width: float, height: float, depth: float, colour: str | None) -> Box:
    if width <= 0 or height + depth <= 0:
        return Box(width, height, depth)
    return Box(width, height, depth, ((0, Ink(rectangle(width, height, depth), colour)),))


def placed(width: float, boxes: Iterable[tuple[complex, Box]]) -> Box:
    """Make a box that is just high and deep enough for these, each at its offset."""
    contents = tuple(boxes)
    height = max((at.imag + box.height for at, box in contents), default=0)
    depth = max((box.depth - at.imag for at, box in contents), default=0)
    return Box(width, max(height, 0), max(depth, 0), contents)


def beside(*boxes: Box) -> Box:
    if len(boxes) == 1:
        return boxes[0]
    x, contents = 0.0, []
    for box in boxes:
        contents.append((complex(x), box))
        x += box.width
    return placed(x, contents)


def stacked(*levels: tuple[float, Box]) -> Box:
    """Centre boxes on one another, each with its baseline at the given height."""
    width = max(box.width for _, box in levels)
    return placed(width, ((complex((width - box.width) / 2, y), box) for y, box in levels))


def raised(box: Box, rise: float) -> Box:
    return Box(box.width, box.height + rise, box.depth - rise, ((1j * rise, box),), box.italic)


def centred_on(box: Box, axis: float) -> Box:
    return raised(box, axis - (box.height - box.depth) / 2)


def scaled(box: Box, factor: float) -> Box:
    items = (
        Ink(each.curves * factor, each.colour) if isinstance(each, Ink) else each
        for each in box.drawn()
    )
    contents = tuple((0j, item) for item in items)
    return Box(box.width * factor, box.height * factor, box.depth * factor, contents)


def hidden(box: Box) -> Box:
    """Keep a box's size and marks, without its ink."""
    return replace(box, contents=tuple((0, item) for item in box.drawn() if isinstance(item, Mark)))
