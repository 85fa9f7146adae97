"""The functions that every expression can call."""

import math
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import partial
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.expressions.arithmetic import (
    aligned,
    as_whole,
    calculate,
    check_shapes,
    in_unit,
    numeric,
)
from lessonreel.values.format.numerals import MAX_DIGITS, exact
from lessonreel.values.percent import as_percent, is_percent
from lessonreel.values.problems import UnitProblem
from lessonreel.values.units.names import TEMPERATURES
from lessonreel.values.units.quantities import (
    magnitude,
    parse_unit,
    plain,
    powers_of,
    reduced,
    with_unit,
)


def like(model: Any, number: Any) -> Any:
    """Gives the number the unit of `model`."""
    return as_percent(number) if is_percent(model) else with_unit(plain(number), powers_of(model))


def unit(name: str) -> Any:
    if not isinstance(name, str):
        raise UnitProblem('a unit\'s name goes in quotes, as in unit("km")')
    return with_unit(1, parse_unit(name))


def to(value: Any, target: Any) -> Any:
    """Converts to a named unit, as in `value.to("mile")`, or to the unit of another value."""
    return in_unit(value, parse_unit(target) if isinstance(target, str) else powers_of(target))


def negate(value: Any) -> Any:
    value = numeric(value)
    return like(value, calculate("*", magnitude(value), -1))


def _abs(value: Any) -> Any:
    value = numeric(value)
    return like(value, abs(magnitude(value)))


def _round(value: Any, ndigits: int = 0) -> Any:
    """Halves go up, as at school and in a spreadsheet; a percentage is rounded as shown."""
    value = numeric(value)
    if not isinstance(ndigits, int) or abs(ndigits) > 300:
        raise Problem("round takes a whole number of decimals, of at most 300")
    number = magnitude(value)
    if is_percent(value):
        ndigits += 2
    if np.ndim(number):
        scaled = np.abs(np.asarray(number, float)) * 10.0**ndigits
        half = np.floor(scaled) + 0.5
        up = (scaled > half) | noise.close(scaled, half)
        rounded = np.sign(number) * (np.floor(scaled) + up) / 10.0**ndigits
        rounded = np.where(scaled < 1e14, rounded, number)
        return like(value, as_whole(rounded) if ndigits <= 0 else rounded)
    context = Context(2 * MAX_DIGITS, ROUND_HALF_UP)
    decimal = exact(number).quantize(Decimal(1).scaleb(-ndigits), context=context)
    return like(value, int(decimal) if ndigits <= 0 else float(decimal))


def _items(name: str, values: Any) -> Any:
    values = numeric(values)
    if not noise.is_list(values):
        raise Problem(f"{name} takes a list, as in {name}([a, b])")
    if not np.size(magnitude(values)) and name != "sum":
        raise Problem(f"an empty list has no {name}")
    return values


def _extreme(name: str, *values: Any) -> Any:
    """Finds the min or max of one list, or of several values item by item, as in `max(0, t)`."""
    if len(values) < 2:
        items = _items(name, values[0] if values else ())
        return like(items, getattr(np, name)(magnitude(items)))
    best, *others = map(numeric, values)
    for other in others:
        x, y, powers = aligned(best, other)
        check_shapes(x, y)
        if np.ndim(x) or np.ndim(y):
            best = with_unit(np.minimum(x, y) if name == "min" else np.maximum(x, y), powers)
        else:
            best = with_unit(min(x, y) if name == "min" else max(x, y), powers)
    return best


def _total(values: Any) -> Any:
    numbers = np.asarray(magnitude(values))
    if numbers.dtype.kind != "f":
        return sum(numbers.ravel().tolist())
    return noise.without_cancellation(float(numbers.sum()), np.abs(numbers).max(initial=0))


def _sum(values: Any) -> Any:
    values = _items("sum", values)
    if powers_of(values).keys() & TEMPERATURES:
        raise Problem('temperatures in °C or °F have no sum: use mean, or .to("K")')
    return like(values, _total(values))


def _mean(values: Any) -> Any:
    values = _items("mean", values)
    return like(values, _total(values) / np.size(magnitude(values)))


def _len(values: Any) -> int:
    if noise.is_numeric(values) and not noise.is_list(values):
        raise Problem("len takes a list, a table or text, not one number")
    return len(values)


def _sqrt(value: Any) -> Any:
    value = reduced(numeric(value))
    if not np.ndim(magnitude(value)) and magnitude(value) < 0:
        raise Problem("a negative number has no square root")
    return calculate("**", value, 0.5)


def _pure(name: str, value: Any) -> Any:
    """Gives the value as a plain number, with an angle in radians."""
    return in_unit(numeric(value), {}, f"take the {name} of {{0}}; divide it by its unit")


def _exp(value: Any) -> Any:
    return np.exp(np.asarray(_pure("exp", value), float))


def _log(value: Any, base: Any = math.e) -> Any:
    def natural(number: Any) -> Any:
        if np.ndim(number):
            return np.log(np.asarray(number, float))
        if number <= 0:
            raise Problem("only a positive number has a logarithm")
        return math.log(number)

    return calculate("/", natural(_pure("log", value)), natural(_pure("log", base)))


def _wave(name: str, angle: Any) -> Any:
    radians = np.asarray(_pure(name, angle), float)
    height = getattr(np, name)(radians)
    return np.where(np.abs(height) < np.minimum(np.abs(radians) * 1e-15, 1e-9), 0.0, height)


def _tan(angle: Any) -> Any:
    return calculate("/", plain(_wave("sin", angle)), plain(_wave("cos", angle)))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": _abs,
    "round": _round,
    "min": partial(_extreme, "min"),
    "max": partial(_extreme, "max"),
    "sum": _sum,
    "len": _len,
    "mean": _mean,
    "sqrt": _sqrt,
    "exp": _exp,
    "log": _log,
    "sin": partial(_wave, "sin"),
    "cos": partial(_wave, "cos"),
    "tan": _tan,
    "all": lambda claims: bool(np.all(magnitude(numeric(claims)))),
    "any": lambda claims: bool(np.any(magnitude(numeric(claims)))),
    "unit": unit,
}
CONSTANTS = {"pi": math.pi}
