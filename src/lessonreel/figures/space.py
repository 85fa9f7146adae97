"""The units of a figure's coordinates."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.part import Part
from lessonreel.values import format_unit, format_value, magnitude, unit_of
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.problems import UnitProblem
from lessonreel.values.units.quantities import convert, powers_of, with_unit


@dataclass
class Axis:
    """Takes the unit of the first thing put on it that is not zero. Zero fits any unit."""

    name: str
    unit: Any = None

    def measure(self, value: Any) -> Any:
        if not is_numeric(value):
            raise Problem(f"{self.name} takes numbers")
        try:
            numbers = np.asarray(magnitude(value), float)
        except OverflowError:
            raise Problem("a number is too large to draw") from None
        if self.unit is None and numbers.any():
            self.unit = unit_of(value)
        if self.unit is None or powers_of(value) == powers_of(self.unit):
            return numbers
        try:
            return np.asarray(magnitude(convert(value, powers_of(self.unit))), float)
        except TypeError:
            if not numbers.any():
                return numbers
            given, wanted = (format_unit(each).shown or "no unit" for each in (value, self.unit))
            raise UnitProblem(
                f"unit mismatch: this has {given}, but {self.name} has {wanted}"
            ) from None

    def one(self, value: Any) -> float:
        if is_list(value):
            raise Problem(f"{self.name} takes one number here, not a list")
        return float(self.measure(value))

    def length(self, value: Any) -> float:
        """Reads a size, which is positive whichever way the axis runs."""
        return self.one(value)

    def amount(self, numbers: Any) -> Any:
        """The reverse of `measure`."""
        return with_unit(numbers, powers_of(self.unit))


@dataclass
class Space:
    """A plot has two axes. In a figure `x` and `y` are the same one, so that a circle is round.

    Parts with no position are stacked downwards from the top of `stack`, and are as wide as it.
    `groups` holds the names of a plot's bars, in the order that they were first met.
    `fixed` holds the parts that the stage has placed, such as a flowchart's nodes.
    """

    x: Axis
    y: Axis
    stack: Bounds = field(default=Bounds(-5, 5))
    groups: dict[tuple[str, int], object] = field(default_factory=dict)
    fixed: dict[str, Part] = field(default_factory=dict)

    @classmethod
    def of(cls, has_axes: bool, x_unit: Any = None, y_unit: Any = None) -> "Space":
        if has_axes:
            return cls(Axis("the x axis", x_unit), Axis("the y axis", y_unit))
        both = Axis("the figure", x_unit)
        return cls(both, both)

    @property
    def has_axes(self) -> bool:
        return self.x is not self.y

    def point(self, value: Any) -> complex:
        """Reads `[x, y]`. A lone number lies on the x axis, as on a number line."""
        if is_numeric(value) and not is_list(value):
            return complex(self.x.one(value))
        if not is_list(value) or len(value) != 2:
            raise Problem("a point is a list of two numbers, as in [3, 4]")
        if is_numeric(value) and not self.has_axes and np.ndim(magnitude(value)) == 1:
            return complex(*self.x.measure(value).tolist())
        return complex(self.x.one(value[0]), self.y.one(value[1]))

    def groups_of(self, names: Iterable[object]) -> list[int]:
        """Gives each bar's group, so that series are paired by name and not by position."""
        repeats: Counter[str] = Counter()
        keys = []
        for name in names:
            shown = " ".join(format_value(name).shown.split()).casefold()
            repeats[shown] += 1
            keys.append((shown, repeats[shown]))
            self.groups.setdefault(keys[-1], name)
        places = {key: place for place, key in enumerate(self.groups)}
        return [places[key] for key in keys]

    def value(self, point: complex) -> Any:
        """The reverse of `point`."""
        if powers_of(self.x.unit) == powers_of(self.y.unit):
            return self.x.amount(np.array([point.real, point.imag]))
        return self.x.amount(point.real), self.y.amount(point.imag)
