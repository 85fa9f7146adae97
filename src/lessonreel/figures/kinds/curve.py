"""A curve: the graph of `y=`, or the track of a point `at=`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.given import Given, PartProblem
from lessonreel.figures.marks import Shape, Spot, spots_around
from lessonreel.figures.part import Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.sampling import Floats, Samples, sample
from lessonreel.figures.space import Axis
from lessonreel.figures.view import View
from lessonreel.values import AlreadyReported, is_quantity, magnitude, unit_of
from lessonreel.values.noise import is_numeric
from lessonreel.values.problems import TooLarge, UnitProblem, UnknownName

WIDTH = 5.5
_AT_ONCE = (241, 40_000)  # the first and the most samples, if the expression takes a whole list
_ONE_BY_ONE = (61, 1200)
_NOWHERE = complex(np.nan, np.nan)
# Only arithmetic leaves a gap. These faults may hide in one branch of an `if`.
_NO_GAP = (UnknownName, UnitProblem, TooLarge, AlreadyReported, PartProblem)


class _Formula:
    """Evaluates a curve's expression at values of its variable."""

    def __init__(self, given: Given, inputs: Axis) -> None:
        self.given, self.inputs = given, inputs
        self.key = "y" if "y" in given else "at"
        self.variable = given.arguments.get("x", "x")
        self.failure: Problem | None = None

    def _value(self, numbers: Any) -> Any:
        variable = {self.variable: self.inputs.amount(numbers)}
        source = self.given.arguments[self.key]
        try:
            return self.given.evaluate(source, variable)
        except UnknownName as problem:
            if self.variable in self.given.scope.names_in(source):
                raise
            advice = f"the curve's variable is {self.variable}, unless x= names another"
            raise UnknownName(f"{problem} ({advice})") from None

    def one_by_one(self, numbers: Floats) -> Path:
        space, found = self.given.space, np.full(len(numbers), _NOWHERE)
        for index, number in enumerate(numbers.tolist()):
            try:
                value = self._value(number)
            except _NO_GAP:
                raise
            except Problem as problem:
                self.failure = self.failure or problem
            else:
                is_height = self.key == "y"
                found[index] = (
                    complex(number, space.y.one(value)) if is_height else space.point(value)
                )
        return found

    def at_once(self, numbers: Floats) -> Path:
        """The variable is a column, so that a point times it gives one point a row."""
        space, value = self.given.space, self._value(numbers[:, None])
        if self.key == "y":
            across, up = numbers[:, None], space.y.measure(value)
        elif isinstance(value, tuple) and len(value) == 2:
            across, up = space.x.measure(value[0]), space.y.measure(value[1])
        elif is_numeric(value) and np.shape(magnitude(value)) == (len(numbers), 2):
            across, up = space.x.measure(value[:, :1]), space.y.measure(value[:, 1:])
        else:
            raise Problem("the result is not one point for each input")
        found = np.empty((len(numbers), 1), complex)
        found.real, found.imag = across, up
        return np.where(np.isfinite(found), found, _NOWHERE).ravel()

    def takes_a_list(self, start: float, end: float) -> bool:
        """An `if`, an index or a function of core/ may fail on a list, or mean something else."""
        probes = start + (end - start) * np.array([0.137, 0.419, 0.643, 0.781, 0.953])
        try:
            together = self.at_once(probes)[1::2]
        except (AlreadyReported, PartProblem):
            raise
        except (Problem, ValueError):
            return False
        return bool(np.allclose(together, self.one_by_one(probes[1::2]), 1e-9, 0, equal_nan=True))


@dataclass(frozen=True, eq=False)
class Curve(Part):
    """`at` gives its points for values of its variable, which are measured on `inputs`."""

    samples: Samples
    at: Callable[[Floats], Path]
    inputs: Axis
    is_filled: bool = False

    allows = ("y", "at", "x", "from", "to")
    words = ("x",)

    @classmethod
    def read(cls, given: Given) -> Self:
        if ("y" in given) == ("at" in given):
            raise Problem("a curve takes either y= or at=")
        inputs = given.space.x if "y" in given else Axis("its variable")
        start, end = (given.read(key, inputs.one) for key in ("from", "to"))
        if start is None or end is None:
            if "at" in given or not (span := given.span()):
                raise Problem("a curve needs from= and to=, as in x=t from=0 to=10")
            start = span.low.real if start is None else start
            end = span.high.real if end is None else end
        if inputs.unit is None:  # both ends are zero, and the expression still needs their unit
            units = (unit_of(given.value(key)) for key in ("to", "from"))
            inputs = Axis(inputs.name, max(units, key=is_quantity))
        formula = _Formula(given, inputs)
        with given.blaming(formula.key):
            if not np.isfinite(end - start):
                raise Problem("its ends are too far apart")
            is_quick = formula.takes_a_list(start, end)
            at = formula.at_once if is_quick else formula.one_by_one
            samples = sample(at, start, end, *(_AT_ONCE if is_quick else _ONE_BY_ONE))
            if not np.isfinite(samples.points).any():
                raise formula.failure or Problem("it has no value anywhere between 'from' and 'to'")
        return cls(samples, at, inputs, "fill" in given)

    def extent(self) -> Path:
        return points(*self.samples.shown)

    def shapes(self, view: View) -> list[Shape]:
        return [Shape(paths.polyline(self._on_screen(view)), WIDTH, is_area=self.is_filled)]

    def _on_screen(self, view: View) -> Path:
        with np.errstate(all="ignore"):
            placed = view(self.samples.points)
            return np.asarray(placed.real.clip(-1e3, 1e3) + 1j * placed.imag.clip(-1e3, 1e3))

    def spots(self, view: View) -> list[Spot]:
        """A curve is named where it ends, or else beside a stretch of it that is in view."""
        placed, (low, high) = self._on_screen(view), view.room.grown(0.01)
        seen = placed[
            (low.real <= placed.real) & (placed.real <= high.real)
            & (low.imag <= placed.imag) & (placed.imag <= high.imag)
        ]  # fmt: skip
        seen = seen if len(seen) else placed[np.isfinite(placed)]
        last = complex(seen[-1])
        spots = [Spot(last + 0.25j * rise, 1, 0.3 * abs(rise)) for rise in (0, 1, -1, 2, -2)]
        spots += spots_around(last, 1 + 1j, 0.16, 0.9)
        reached = np.cumsum(np.abs(np.diff(seen, prepend=seen[0])))
        for rank, share in enumerate((0.5, 0.8, 0.65, 0.35, 0.2)):
            before, at, after = np.interp(
                reached[-1] * share + np.array([-0.1, 0, 0.1]), reached, seen
            )
            left = 1j * paths.unit(after - before, 1)
            spots += [Spot(at, left, 0.7 + rank / 10), Spot(at, -left, 0.9 + rank / 10)]
        return spots
