"""A knob, which is turned as far as a value stands in its range."""

import cmath
import math
from dataclasses import dataclass
from typing import Self

from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.kinds.slider import read_share
from lessonreel.figures.marks import WASH, Shape, Spot, spots_around
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View

_LOWEST, _SWEEP = math.radians(225), math.radians(-270)
_TRACK = 1.28  # times the radius
_RADIUS = 0.5  # on the screen, if none is given


@dataclass(frozen=True)
class Knob(Part):
    """`share` runs from 0, fully anticlockwise, to 1."""

    at: complex
    share: float
    radius: float | None = None

    needs = ("at", "of", "from", "to")
    allows = ("radius",)

    @classmethod
    def read(cls, given: Given) -> Self:
        radius = given.size("radius") if "radius" in given else None
        return cls(given.point("at"), read_share(given), radius)

    def extent(self) -> Path:
        reach = (self.radius or 0) * _TRACK * (1 + 1j)
        return points(self.at - reach, self.at + reach)

    def _radius(self, view: View) -> float:
        return _RADIUS if self.radius is None else self.radius * view.scale.real

    def shapes(self, view: View) -> list[Shape]:
        at, radius = view(self.at), self._radius(view)
        face, width = paths.circle(at, radius), 3 + 6 * radius
        reach = cmath.rect(radius, _LOWEST + _SWEEP * self.share)
        return [
            Shape(paths.arc(at, radius * _TRACK, _LOWEST, _SWEEP), 2, color="line"),
            Shape(face, 0, 1, "background"),
            Shape(face, width / 2, WASH, is_area=True),
            Shape(paths.line(at + 0.15 * reach, at + 0.8 * reach), width),
        ]

    def spots(self, view: View) -> list[Spot]:
        reach = self._radius(view) * _TRACK
        around = spots_around(view(self.at), -1j, 0.12)
        return [spot._replace(at=spot.at + spot.side * reach) for spot in around]

    def end(self, item: int | None = None) -> End:
        if self.radius is None:
            return End(self.at, gap=_RADIUS * _TRACK + 0.08)
        return End(self.at, self.radius * _TRACK * (2 + 2j), 0.08, is_round=True)
