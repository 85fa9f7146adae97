"""A straight line, and the two ends that lines, arrows and braces share."""

from dataclasses import dataclass
from typing import Self

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.marks import Shape, Spot, spots_beside
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View


def read_ends(given: Given) -> tuple[End, End]:
    """Reads any two of `from`, `to` and `by`."""
    if sum(key in given for key in ("from", "to", "by")) != 2:
        raise Problem("this takes from=, and either to= or by=")
    if "by" not in given:
        return given.end("from"), given.end("to")
    step = given.read("by", given.space.point)
    if "from" in given:
        start = given.end("from")
        return start, End(start.at + step)
    end = given.end("to")
    return End(end.at - step), end


def on_screen(start: End, end: End, view: View) -> tuple[complex, complex]:
    """Gives the two ends, each at the edge of whatever it names."""
    along = paths.unit(view.step(end.at - start.at))
    first, last = start.reached_from(along, view), end.reached_from(-along, view)
    return (first, last) if ((last - first) * along.conjugate()).real > 0 else (first, first)


@dataclass(frozen=True)
class Line(Part):
    start: End
    finish: End

    allows = ("from", "to", "by")
    hue = "if labelled"

    @classmethod
    def read(cls, given: Given) -> Self:
        return cls(*read_ends(given))

    def extent(self) -> Path:
        return points(self.start.at, self.finish.at)

    def shapes(self, view: View) -> list[Shape]:
        return [Shape(paths.line(*on_screen(self.start, self.finish, view)))]

    def spots(self, view: View) -> list[Spot]:
        start, end = on_screen(self.start, self.finish, view)
        along = paths.unit(end - start)
        beyond = [Spot(end, along, 2.1), Spot(start, -along, 2.1)]
        return spots_beside(start, end, view.middle) + beyond
