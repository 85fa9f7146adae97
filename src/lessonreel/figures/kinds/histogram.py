"""A histogram: how many of a list's numbers fall in each stretch of one width."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures.given import Given
from lessonreel.figures.kinds.data import bar
from lessonreel.figures.marks import Shape, Spot, spots_around
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.sampling import Floats
from lessonreel.figures.view import View
from lessonreel.values.noise import is_list

MAX_BINS = 400
_FILL = 0.3  # pale, since a curve is often drawn over it


@dataclass(frozen=True, eq=False)
class Histogram(Part):
    """Edges are multiples of the width. A number on an edge counts in the bar to its right."""

    edges: Floats
    counts: Floats

    needs = ("of", "width")

    @classmethod
    def read(cls, given: Given) -> Self:
        def numbers(value: Any) -> Any:
            if not is_list(value) or not len(value):
                raise Problem("this takes a list of numbers, or a table's column")
            return given.space.x.measure(value).ravel()

        found, width = given.read("of", numbers), given.size("width")
        if not width or np.ptp(found) / width >= MAX_BINS:
            raise Problem(f"this width gives more bars than the limit of {MAX_BINS}")
        bins = np.floor(found / width + 1e-9)
        counts = given.space.y.measure(np.bincount((bins - bins.min()).astype(int)))
        return cls((bins.min() + np.arange(len(counts) + 1)) * width, counts)

    @property
    def items(self) -> int:
        return len(self.counts)

    def extent(self) -> Path:
        return points(self.edges[0], self.edges[-1] + 1j * self.counts.max())

    def shapes(self, view: View) -> list[Shape]:
        return self.arriving(view, 1)

    def arriving(self, view: View, progress: float) -> list[Shape]:
        heights = self.counts * np.clip(progress * 1.6 - np.linspace(0, 0.6, self.items), 0, 1)
        return [
            bar(view, self.edges[item], self.edges[item + 1], height, item)._replace(fill=_FILL)
            for item, height in enumerate(heights)
            if height
        ]

    def spots(self, view: View) -> list[Spot]:
        """The label keeps above the tallest bar, or beside the shoulders."""
        tallest = int(self.counts.argmax())
        tops = [
            view(self.end(item).at) for item in (tallest, tallest // 2, (tallest + self.items) // 2)
        ]
        return [
            spot
            for top, cost in zip(tops, (0, 0.5, 0.5), strict=True)
            for spot in spots_around(top, 1j, 0.25, cost)[:3]
        ]

    def end(self, item: int | None = None) -> End:
        if item is None:
            return super().end()
        return End(complex(self.edges[item : item + 2].mean(), self.counts[item]), gap=0.05)
