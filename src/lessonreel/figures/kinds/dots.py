"""A dot, and text on its own."""

from dataclasses import dataclass
from numbers import Real
from typing import Any, Self

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.marks import Shape, Spot, spots_around
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View

RADIUS = 0.105
_LARGEST_SCALE = 5


def dot(at: complex, radius: float = RADIUS) -> list[Shape]:
    """A rim in the background's colour lifts the dot off the lines that pass under it."""
    return [
        Shape(paths.circle(at, radius * 1.25), 0, 1, "background"),
        Shape(paths.circle(at, radius), 2.5, 1, is_area=True),
    ]


def popping(progress: float) -> float:
    """Gives the size of something that grows from nothing, and overshoots a little."""
    left = 1 - progress
    return 1 - left**3 * 3.2 + left**2 * 2.2


@dataclass(frozen=True)
class Dot(Part):
    at: complex

    needs = ("at",)
    hue = "never"

    @classmethod
    def read(cls, given: Given) -> Self:
        return cls(given.point("at"))

    def extent(self) -> Path:
        return points(self.at)

    def shapes(self, view: View) -> list[Shape]:
        return dot(view(self.at))

    def arriving(self, view: View, progress: float) -> list[Shape]:
        return dot(view(self.at), RADIUS * popping(progress))

    def spots(self, view: View) -> list[Spot]:
        at = view(self.at)
        return spots_around(at, at - view.middle + 1j, RADIUS + 0.13)

    def end(self, item: int | None = None) -> End:
        return End(self.at, gap=RADIUS)


def _scale(value: Any) -> float:
    if not isinstance(value, Real) or not 1 <= float(value) <= _LARGEST_SCALE:
        raise Problem(f"this takes a plain number from 1 to {_LARGEST_SCALE}")
    return float(value)


@dataclass(frozen=True)
class Text(Part):
    """`scale` is its size, as a multiple of the other labels'."""

    at: complex
    scale: float = 1.0

    needs = ("at", "label")
    allows = ("scale",)
    hue = "never"

    @classmethod
    def read(cls, given: Given) -> Self:
        return cls(given.point("at"), given.read("scale", _scale, 1.0))

    def extent(self) -> Path:
        return points(self.at)

    def spots(self, view: View) -> list[Spot]:
        at = view(self.at)
        return [Spot(at), *spots_around(at, at - view.middle, 0.1, 1.5)]

    def end(self, item: int | None = None) -> End:
        return End(self.at, gap=0.4)
