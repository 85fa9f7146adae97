"""An arrow: between two places, or a vector such as a force, or a pointer to one place."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.kinds.lines import on_screen, read_ends
from lessonreel.figures.marks import Shape, Spot, spots_beside
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.space import Space
from lessonreel.figures.view import View
from lessonreel.values import is_quantity, magnitude
from lessonreel.values.noise import is_list, is_numeric

WIDTH = 5.5
_HEAD = 0.27
HEAD_OUTLINE = paths.polygon([0, -1 + 0.42j, -0.78, -1 - 0.42j])
_POINTER = 0.72


def arrow(start: complex, tip: complex) -> list[Shape]:
    """A short arrow has a smaller head, and a thinner line, so that its length stays true."""
    length, along = abs(tip - start), paths.unit(tip - start)
    head = min(_HEAD, length * 0.55)
    return [
        Shape(paths.line(start, tip - along * head * 0.75), WIDTH * (head / _HEAD) ** 0.5),
        Shape(tip + along * head * HEAD_OUTLINE, 0, 1),
    ]


@dataclass(frozen=True)
class Arrow(Part):
    """With a `dimension`, its `vector` is in that dimension's base unit and sets its length.

    It then lacks one of its ends. With neither a start nor a dimension, it is a pointer.
    """

    start: End | None
    finish: End | None
    vector: complex = 1j
    dimension: str = ""

    allows = ("from", "to", "by")

    @classmethod
    def read(cls, given: Given) -> Self:
        ends = [key for key in ("from", "to") if key in given]
        if ends == ["to"] and "by" not in given:
            return cls(None, given.end("to"))
        if len(ends) != 1 or "by" not in given:
            return cls(*read_ends(given))
        end = given.end(ends[0])
        vector, dimension = given.read("by", lambda by: _vector(by, given.space))
        if dimension:
            start, finish = (end, None) if "from" in given else (None, end)
            return cls(start, finish, vector, dimension)
        if "from" in given:
            return cls(end, End(end.at + vector))
        return cls(End(end.at - vector), end)

    def extent(self) -> Path:
        return points(*(end.at for end in (self.start, self.finish) if end))

    def _ends(self, view: View) -> tuple[complex, complex]:
        if self.start and self.finish:
            return on_screen(self.start, self.finish, view)
        step = self.vector * (view.arrows.get(self.dimension, 1) if self.dimension else _POINTER)
        if self.start:
            # A force starts at the middle of its body, so that lengths can be compared.
            return view(self.start.at), view(self.start.at) + step
        assert self.finish
        tip = self.finish.reached_from(-paths.unit(step), view) - paths.unit(step) * 0.04
        return tip - step, tip

    def shapes(self, view: View) -> list[Shape]:
        return arrow(*self._ends(view))

    def arriving(self, view: View, progress: float) -> list[Shape]:
        start, tip = self._ends(view)
        return arrow(start, start + (tip - start) * progress)

    def spots(self, view: View) -> list[Spot]:
        start, tip = self._ends(view)
        along = paths.unit(tip - start)
        if self.start and self.finish:
            return [*spots_beside(start, tip, view.middle), Spot(tip, along, 0.7)]
        free, away = (tip, along) if self.start else (start, -along)
        gap = max(0.13, 0.28 - abs(tip - start))  # a short arrow may hide under a dot
        turns = (1, np.exp(0.9j), np.exp(-0.9j))
        ends = [Spot(free, away * turn, 0.4 if turn != 1 else 0, gap) for turn in turns]
        return ends + spots_beside(start, tip, view.middle, 0.6)


def _vector(by: Any, space: Space) -> tuple[complex, str]:
    """Gives the step in the figure's units, or else in base units, with its dimension's name."""
    is_pair = is_numeric(by) and is_list(by) and np.shape(magnitude(by)) == (2,)
    if not is_pair:
        return space.point(by), ""
    dimensions = [_dimension(each) for each in (by, space.x.unit, space.y.unit)]
    fits = [
        own == dimensions[0] or not size
        for own, size in zip(dimensions[1:], magnitude(by), strict=True)
    ]
    if all(fits) and (dimensions[0] in dimensions[1:] or not is_quantity(by)):
        return space.point(by), ""
    base = by.to_root_units().magnitude if is_quantity(by) else by
    return complex(*np.asarray(base, float).tolist()), dimensions[0]


def _dimension(value: Any) -> str:
    return str(sorted(value.dimensionality.items())) if is_quantity(value) else "[]"
