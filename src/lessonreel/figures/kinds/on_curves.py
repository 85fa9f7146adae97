"""The area under a curve, and its tangent."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.given import Given
from lessonreel.figures.kinds.curve import Curve
from lessonreel.figures.kinds.dots import RADIUS, dot, popping
from lessonreel.figures.marks import THIN, Shape, Spot, spots_around, spots_beside
from lessonreel.figures.part import Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View

_REACH = 1.9  # of a tangent, to each side, on the screen
_SHADE = 0.42


@dataclass(frozen=True, eq=False)
class Area(Part):
    """`rim` is the stretch of the curve that bounds it, and `shown` is the curve's own."""

    rim: Path
    shown: Bounds

    needs = ("under",)
    allows = ("from", "to")
    words = ("under",)

    @classmethod
    def read(cls, given: Given) -> Self:
        curve = given.part("under", Curve)
        inputs, found, shown = curve.samples
        first, last = sorted((inputs[0], inputs[-1]))
        ends = [
            given.read("from", curve.inputs.one, first),
            given.read("to", curve.inputs.one, last),
        ]
        start, end = np.clip(sorted(ends), first, last)
        between = found[(start < inputs) & (inputs < end)][:: 1 if inputs[0] <= inputs[-1] else -1]
        edges = curve.at(np.array([start, end]))
        rim = np.concatenate([edges[:1], between, edges[1:]])
        if not np.isfinite(rim).any():
            raise Problem("the curve has no value between 'from' and 'to'")
        return cls(rim, shown)

    def extent(self) -> Path:
        low, high = Bounds.around(self.rim)
        heights = np.clip([low.imag, high.imag], self.shown.low.imag, self.shown.high.imag)
        return points(low.real, high.real, *(low.real + 1j * heights))

    def _drawn(self, view: View, progress: float) -> list[Shape]:
        rim = self.rim[: max(1, round(len(self.rim) * progress))]
        known = np.isfinite(rim)
        stretches = np.split(rim[known], np.cumsum(known)[~known])
        outlines = [
            paths.polygon(view(np.concatenate([each[:1].real, each, each[-1:].real])))
            for each in stretches
            if len(each)
        ]
        ends = rim[known][[0, -1]] if known.any() else paths.NOTHING
        return [
            Shape(np.concatenate([paths.NOTHING, *outlines]), 0, _SHADE, is_area=True),
            Shape(paths.segments(view(ends.real + 0j), view(ends)), THIN),
        ]

    def shapes(self, view: View) -> list[Shape]:
        return self._drawn(view, 1)

    def arriving(self, view: View, progress: float) -> list[Shape]:
        return self._drawn(view, progress)

    def spots(self, view: View) -> list[Spot]:
        rim = self.rim[np.isfinite(self.rim)]
        weights = np.abs(rim.imag * np.gradient(rim.real)) + 1e-300 if len(rim) > 1 else None
        middle = np.average(rim, weights=weights)
        top = view(complex(middle.real, np.interp(middle.real, rim.real, rim.imag)))
        inside = view(complex(middle.real, middle.imag / 2))
        outside = [
            Spot(top, paths.unit(side), 0.8 + gap, gap)
            for gap in (0.2, 0.45)
            for side in (1j, 1 + 1j, -1 + 1j)
        ]
        return [Spot(inside), *outside]


@dataclass(frozen=True)
class Tangent(Part):
    at: complex
    along: complex

    needs = ("of", "at")
    words = ("of",)

    @classmethod
    def read(cls, given: Given) -> Self:
        curve = given.part("of", Curve)
        where = given.read("at", curve.inputs.one)
        step = (abs(curve.samples.inputs[-1] - curve.samples.inputs[0]) or 1) * 1e-6
        before, at, after = curve.at(where + np.array([-step, 0, step])).tolist()
        steps = [each for each in (after - before, after - at, at - before) if np.isfinite(each)]
        if not np.isfinite(at) or not steps:
            raise Problem("the curve has no value at this 'at'")
        return cls(at, steps[0] / step)

    def extent(self) -> Path:
        return points(self.at)

    def _ends(self, view: View, progress: float = 1) -> tuple[complex, complex]:
        reach = paths.unit(view.step(self.along), 1) * _REACH * progress
        return view(self.at) - reach, view(self.at) + reach

    def shapes(self, view: View) -> list[Shape]:
        return self.arriving(view, 1)

    def arriving(self, view: View, progress: float) -> list[Shape]:
        line = Shape(paths.line(*self._ends(view, progress)))
        return [line, *dot(view(self.at), RADIUS * popping(progress))]

    def spots(self, view: View) -> list[Spot]:
        start, end = self._ends(view)
        at = view(self.at)
        return spots_beside(start, end, view.middle) + spots_around(at, 1j, 0.3, 1)
