"""The functions that every expression can call."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values.expressions import angles, counting, geometry, rounding, summaries
from lessonreel.values.expressions.arithmetic import calculate, in_unit, like, numeric, pure
from lessonreel.values.noise import is_list
from lessonreel.values.problems import TwoReadings, UnitProblem
from lessonreel.values.units.quantities import magnitude, parse_unit, powers_of, reduced, with_unit
from lessonreel.values.written import is_exact


def unit(name: str) -> Any:
    if not isinstance(name, str):
        raise UnitProblem('a unit\'s name goes in quotes, as in unit("km")')
    return with_unit(1, parse_unit(name))


def to(value: Any, target: Any) -> Any:
    """Converts to a named unit, as in `value.to("mile")`, or to the unit of another value."""
    return in_unit(value, parse_unit(target) if isinstance(target, str) else powers_of(target))


def negate(value: Any) -> Any:
    value = numeric(value)
    number = magnitude(value)
    return like(value, calculate("*", number, -1) if is_list(number) else -number)


def _abs(value: Any) -> Any:
    value = numeric(value)
    number = magnitude(value)
    if is_list(number) and is_exact(number):
        return calculate("*", value, np.sign(np.asarray(number)).astype(int))
    return like(value, abs(number))


def _sqrt(value: Any) -> Any:
    value = reduced(numeric(value))
    number = magnitude(value)
    if not is_list(number) and number < 0:
        raise Problem("a negative number has no square root")
    return calculate("**", value, Fraction(1, 2) if isinstance(number, Fraction) else 0.5)


def _exp(value: Any) -> Any:
    return np.exp(np.asarray(pure("exp", value), float))


def _logarithm(name: str, value: Any) -> Any:
    """`name` is "log" or "log10", as Python and numpy spell them."""
    number = pure("logarithm", value)
    if is_list(number):
        return getattr(np, name)(np.asarray(number, float))
    if number <= 0:
        raise Problem("only a positive number has a logarithm")
    return getattr(math, name)(number)


def _log(value: Any, base: Any = None) -> Any:
    if base is None:
        raise TwoReadings(
            "log could be read two ways: write ln(x) for base e, or log10(x) for base 10"
        )
    return calculate("/", _logarithm("log", value), _logarithm("log", base))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": _abs,
    "round": rounding.nearest,
    "floor": rounding.floor,
    "ceil": rounding.ceil,
    "min": partial(summaries.extreme, "min"),
    "max": partial(summaries.extreme, "max"),
    "sum": summaries.total,
    "len": summaries.length,
    "mean": summaries.mean,
    "median": summaries.median,
    "stdev": partial(summaries.deviation, "stdev"),
    "pstdev": partial(summaries.deviation, "pstdev"),
    "normal_pdf": summaries.normal_pdf,
    "normal_cdf": summaries.normal_cdf,
    "sqrt": _sqrt,
    "exp": _exp,
    "log": _log,
    "ln": partial(_logarithm, "log"),
    "log10": partial(_logarithm, "log10"),
    "sin": partial(angles.wave, "sin"),
    "cos": partial(angles.wave, "cos"),
    "tan": angles.tan,
    "asin": partial(angles.inverse, "asin"),
    "acos": partial(angles.inverse, "acos"),
    "atan": partial(angles.inverse, "atan"),
    "atan2": angles.atan2,
    "polar": geometry.polar,
    "rotate": geometry.rotate,
    "distance": geometry.distance,
    "angle_at": geometry.angle_at,
    "gcd": partial(counting.common, "gcd"),
    "lcm": partial(counting.common, "lcm"),
    "factorial": counting.factorial,
    "comb": counting.comb,
    "fraction": counting.fraction,
    "range": counting.steps,
    "all": lambda claims: bool(np.all(magnitude(numeric(claims)))),
    "any": lambda claims: bool(np.any(magnitude(numeric(claims)))),
    "unit": unit,
}
CONSTANTS = {"pi": math.pi}
