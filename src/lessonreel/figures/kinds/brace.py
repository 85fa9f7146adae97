"""A curly brace that measures the stretch between two places."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.kinds.lines import read_ends
from lessonreel.figures.marks import Shape, Spot
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View

_GAP, _DEPTH, _CURL, _THICKNESS = 0.13, 0.27, 0.24, 0.024


def brace(start: complex, end: complex, side: complex) -> Path:
    """Gives the outline of a brace that bulges to that side, thick and thin like a printed one."""
    length = abs(end - start)
    curl = min(_CURL, length / 4)
    depth = _DEPTH * (curl / _CURL) ** 0.5
    half = length / 2

    def edge(height: float) -> Path:
        level, tip = 1j * height, half + 1j * depth
        left = np.concatenate(
            [
                [0, curl * 0.12 + level * 0.8, curl * 0.45 + level, curl + level],
                paths.line(curl + level, half - curl + level),
                [half - curl + level, half - curl * 0.45 + level],
                [half - curl * 0.1 + level + (1j * depth - level) * 0.2, tip],
            ]
        )
        return np.concatenate([left, (length - left.conj())[::-1]])

    flat = np.concatenate([edge(depth / 2 + _THICKNESS), edge(depth / 2 - _THICKNESS)[::-1]])
    return np.asarray(start + flat.real * paths.unit(end - start, 1) + (flat.imag + _GAP) * side)


@dataclass(frozen=True)
class Brace(Part):
    """It lies to the right of the way from its start to its end, unless it `is_turned`."""

    start: End
    finish: End
    is_turned: bool = False

    allows = ("from", "to", "by")
    hue = "if labelled"
    has_sides = True

    @classmethod
    def read(cls, given: Given) -> Self:
        return cls(*read_ends(given))

    def extent(self) -> Path:
        return points(self.start.at, self.finish.at)

    def faces_inwards(self, middle: complex) -> bool:
        right = -1j * paths.unit(self.finish.at - self.start.at, 1)
        if self.start.size:  # over cells, since pointers come from below
            return right.imag < 0
        outward = (self.start.at + self.finish.at) / 2 - middle
        lean = (right * outward.conjugate()).real
        return lean < -1e-6 * abs(self.finish.at - self.start.at)

    def turned(self) -> Self:
        return replace(self, is_turned=not self.is_turned)

    def _laid(self, view: View) -> tuple[complex, complex, complex]:
        """A brace between two cells takes them in whole."""
        along = paths.unit(view.step(self.finish.at - self.start.at), 1)
        side = along * (1j if self.is_turned else -1j)
        start, end = (
            each.reached_from(way, view) + each.reached_from(side, view) - view(each.at)
            for each, way in (
                (self.start._replace(gap=0), -along),
                (self.finish._replace(gap=0), along),
            )
        )
        return start, end, side

    def shapes(self, view: View) -> list[Shape]:
        start, end, side = self._laid(view)
        return [Shape(brace(start, end, side), 1, 1, opacity=min(1, abs(end - start) * 8))]

    def arriving(self, view: View, progress: float) -> list[Shape]:
        start, end, side = self._laid(view)
        short = (end - start) * (1 - progress) / 2
        return [Shape(brace(start + short, end - short, side), 1, 1, opacity=progress)]

    def spots(self, view: View) -> list[Spot]:
        start, end, side = self._laid(view)
        tip = (start + end) / 2 + side * (_GAP + _DEPTH)
        return [
            Spot(tip, side * turn, cost, 0.13)
            for turn, cost in ((1, 0), (np.exp(0.7j), 1), (np.exp(-0.7j), 1))
        ]
