"""A plot's curves, points and bars as plain numbers, all in the units of its axes."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.plan.context import Context
from lessonreel.values import AlreadyReported, Table, format_unit, magnitude, unit_of
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.problems import TooLarge, UnitProblem, UnknownName
from lessonreel.values.tables.table import column_key
from lessonreel.values.units.quantities import convert, powers_of
from lessonreel.values.years import are_years

SAMPLES = 201
MAX_POINTS = 20_000
MAX_BARS = 100


@dataclass
class Axis:
    """Takes the unit of the first thing put on it. A plain zero fits any unit."""

    name: str
    unit: Any = None

    def measure(self, value: Any) -> Any:
        if not is_numeric(value):
            raise Problem(f"the {self.name} axis takes numbers")
        try:
            numbers = np.asarray(magnitude(value), float)
        except OverflowError:
            raise Problem("a number is too large to plot") from None
        if not powers_of(value) and not numbers.ndim and numbers == 0:
            return numbers
        if self.unit is None:
            self.unit = unit_of(value)
        if powers_of(value) == powers_of(self.unit):
            return numbers
        try:
            return np.asarray(magnitude(convert(value, powers_of(self.unit))), float)
        except TypeError:
            given, wanted = (format_unit(each).shown or "no unit" for each in (value, self.unit))
            raise Problem(
                f"unit mismatch: this has {given}, but the {self.name} axis has {wanted}"
            ) from None

    def one(self, value: Any) -> float:
        if is_list(value):
            raise Problem(f"the {self.name} axis takes one number here, not a list")
        return float(self.measure(value))

    def amount(self, numbers: Any) -> Any:
        """The reverse of `measure`."""
        return type(self.unit)(numbers, self.unit.units) if powers_of(self.unit) else numbers


def sample(curve: str, variable: str, xs: Any, axes: tuple[Axis, Axis], context: Context) -> Any:
    """The curve's heights, with NaN where it has none."""
    across, up = axes
    try:
        whole = context.scope.evaluate(curve, {variable: across.amount(xs)})
    except AlreadyReported:
        raise
    except Problem:
        whole = None  # `if`, or a function that takes one number at a time
    if is_numeric(whole) and np.shape(magnitude(whole)) == xs.shape:
        heights = up.measure(whole)
    else:
        heights = _one_by_one(curve, variable, xs, axes, context)
    if not np.isfinite(heights).any():
        raise Problem("the curve has no value anywhere between 'from' and 'to'")
    return np.where(np.isfinite(heights), heights, np.nan)


def _one_by_one(
    curve: str, variable: str, xs: Any, axes: tuple[Axis, Axis], context: Context
) -> Any:
    heights = np.full(len(xs), np.nan)
    failures = []
    for index, x in enumerate(xs):
        try:
            height = context.scope.evaluate(curve, {variable: axes[0].amount(float(x))})
        except (UnknownName, UnitProblem, TooLarge):
            raise  # only arithmetic leaves a gap; these may hide in one branch of an `if`
        except Problem as problem:
            failures.append(problem)
        else:
            heights[index] = axes[1].one(height)
    if len(failures) == len(xs):
        raise failures[0]
    return heights


def columns(value: object, x: str | None, y: str | None, limit: int) -> list[tuple[str, Any]]:
    """The named columns across and up: by default a table's first two."""
    if not isinstance(value, Table) or len(value.names) < 2:
        raise Problem(
            'this takes a table of two columns, like table("data.csv") or table(x=…, y=…)'
        )
    if not 0 < len(value) <= limit:
        raise Problem(f"a plot shows from 1 to {limit:,} of these, and this has {len(value):,}")
    headers = {column_key(name): name for name in value.names}
    x, y = (n if not n or n in value.names else headers.get(column_key(n), n) for n in (x, y))
    x = x or next(name for name in value.names if name != y)
    across = value.column(x)
    y = y or next(name for name, column in value.stored.items() if column is not across)
    return [(x, across), (y, value.column(y))]


def bar_names(column: Any, context: Context) -> tuple[str, ...]:
    return tuple(context.format(cell, "year" if are_years(cell) else "").shown for cell in column)
