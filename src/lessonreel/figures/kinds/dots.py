"""A dot, and text on its own."""

from dataclasses import dataclass
from typing import Self

from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.marks import Shape, Spot, spots_around
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View

RADIUS = 0.105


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


@dataclass(frozen=True)
class Text(Part):
    at: complex

    needs = ("at", "label")
    hue = "never"

    @classmethod
    def read(cls, given: Given) -> Self:
        return cls(given.point("at"))

    def extent(self) -> Path:
        return points(self.at)

    def spots(self, view: View) -> list[Spot]:
        at = view(self.at)
        return [Spot(at), *spots_around(at, at - view.middle, 0.1, 1.5)]

    def end(self, item: int | None = None) -> End:
        return End(self.at, gap=0.4)
