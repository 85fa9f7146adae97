"""The dashed line that a plot's mark drops to the x axis."""

from dataclasses import dataclass
from typing import Self

from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.marks import THIN, Shape, Spot
from lessonreel.figures.part import Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View


@dataclass(frozen=True)
class Guide(Part):
    at: complex

    needs = ("at",)
    hue = "never"

    @classmethod
    def read(cls, given: Given) -> Self:
        return cls(given.point("at"))

    def extent(self) -> Path:
        return points(self.at)

    def _foot(self, view: View) -> complex:
        return complex(view(self.at).real, view.room.low.imag)

    def shapes(self, view: View) -> list[Shape]:
        return [Shape(paths.dashes(paths.line(self._foot(view), view(self.at))), THIN)]

    def spots(self, view: View) -> list[Spot]:
        return [
            Spot(self._foot(view) + 1j * rise, side, cost + rise - 0.3)
            for rise in (0.3, 0.8)
            for side, cost in ((1, 0), (-1, 0.1))
        ]
