"""A slider, which shows where a value stands in its range."""

from dataclasses import dataclass
from typing import Self

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.kinds.dots import dot
from lessonreel.figures.marks import Note, Shape
from lessonreel.figures.part import Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.space import Axis
from lessonreel.figures.view import View
from lessonreel.figures.wording import Wording


def read_share(given: Given) -> float:
    """Gives how far the value `of` lies on the way between `from` and `to`."""
    axis = Axis("its range")
    value, start, end = (given.read(key, axis.one) for key in ("of", "from", "to"))
    if start == end:
        raise Problem("'from' and 'to' must differ")
    share = (value - start) / (end - start)
    if not -1e-9 <= share <= 1 + 1e-9:
        raise Problem(f"its value, {value:.4g}, is outside its range of {start:g} to {end:g}")
    return float(share)


@dataclass(frozen=True, eq=False)
class Slider(Part):
    """It runs from 0 to 1 along x, in a view of its own."""

    share: float
    ends: tuple[object, object]

    needs = ("of", "from", "to")
    is_beside = True

    @classmethod
    def read(cls, given: Given) -> Self:
        return cls(read_share(given), (given.value("from"), given.value("to")))

    def extent(self) -> Path:
        return points(0, 1)

    def shapes(self, view: View) -> list[Shape]:
        start, knob = view(0), view(self.share)
        track = Shape(paths.line(start, view(1)), 6, color="line", opacity=0.6)
        return [track, Shape(paths.line(start, knob), 7), *dot(knob, 0.13)]

    def notes(self, view: View) -> list[Note]:
        return [
            Note(Wording.value(value), view(at) - 0.1j, side, 28, "muted", is_tick=True)
            for at, value, side in zip((0, 1), self.ends, (-1j, -1j), strict=True)
        ]
