"""The mark of an angle: an arc, or a square for a right angle."""

import cmath
import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lessonreel.figures import paths
from lessonreel.figures.given import Given, radians
from lessonreel.figures.marks import WASH, Shape, Spot
from lessonreel.figures.part import Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View
from lessonreel.values.noise import is_list

_FURTHER = (0, 0.25, 0.6, 1, 1.5)  # for a label that needs the sides to spread
_RADIUS, _SQUARE, _WIDTH = 0.62, 0.3, 3.6


@dataclass(frozen=True)
class Angle(Part):
    """It turns from `start` by `sweep`, in radians. `arm` is its shorter side, if that is known."""

    at: complex
    start: float
    sweep: float
    arm: complex | None = None

    needs = ("at", "from", "to")

    @classmethod
    def read(cls, given: Given) -> Self:
        """Between points it is the smaller angle. Between directions it is their difference."""
        at, arms = given.point("at"), []

        def direction(value: Any) -> float:
            if not is_list(value):
                return radians(value)
            arms.append(given.space.point(value) - at)
            return cmath.phase(arms[-1])

        start = given.read("from", direction)
        sweep = given.read("to", direction) - start
        if arms:
            sweep = math.remainder(sweep, math.tau)
        return cls(at, start, sweep, min(arms, key=abs, default=None))

    def extent(self) -> Path:
        return points(self.at)

    def _laid(self, view: View) -> tuple[complex, float, float, float]:
        """Gives the corner, the radius, the start and the sweep, as they are on the screen."""
        start, end = (
            angle + math.remainder(cmath.phase(view.step(cmath.exp(1j * angle))) - angle, math.tau)
            for angle in (self.start, self.start + self.sweep)
        )
        # A narrow angle needs a longer arc to be seen.
        radius = _RADIUS * min(1.9, max(0.75, (1 / max(abs(end - start), 1e-6)) ** 0.55))
        if self.arm is not None:
            radius = min(radius, abs(view.step(self.arm)) * 0.4)
        return view(self.at), radius, start, max(-math.tau, min(math.tau, end - start))

    def _drawn(self, view: View, progress: float) -> list[Shape]:
        at, radius, start, sweep = self._laid(view)
        if abs(abs(sweep) - math.pi / 2) < 1e-6:
            one, other = (
                min(_SQUARE, radius) * progress * np.exp(1j * np.array([start, start + sweep]))
            )
            rim = paths.polyline(at + points(one, one + other, other))
        else:
            rim = paths.arc(at, radius, start, sweep * progress)
        sector = np.concatenate([paths.line(at, rim[0]), rim, paths.line(rim[-1], at)])
        return [Shape(sector, 0, WASH, is_area=True), Shape(rim, _WIDTH)]

    def shapes(self, view: View) -> list[Shape]:
        return self._drawn(view, 1)

    def arriving(self, view: View, progress: float) -> list[Shape]:
        return self._drawn(view, progress)

    def spots(self, view: View) -> list[Spot]:
        at, radius, start, sweep = self._laid(view)
        middle = cmath.exp(1j * (start + sweep / 2))
        inside = [Spot(at + middle * (radius + far), middle, far / 2, 0.1) for far in _FURTHER]
        turn = 1j if sweep > 0 else -1j
        first, last = cmath.exp(1j * start), cmath.exp(1j * (start + sweep))
        return [
            *inside,
            Spot(at + first * radius * 0.8, -first * turn, 1.4),
            Spot(at + last * radius * 0.8, last * turn, 1.4),
            Spot(at, -middle, 1.7),
        ]
