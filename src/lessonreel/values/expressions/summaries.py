"""Functions that sum up a list, and the normal distribution."""

import math
import statistics
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.expressions.arithmetic import aligned, calculate, like, numeric, pure
from lessonreel.values.expressions.magnitudes import check_shapes
from lessonreel.values.percent import as_percent, is_percent
from lessonreel.values.units.names import TEMPERATURES
from lessonreel.values.units.quantities import as_change, magnitude, powers_of, with_unit
from lessonreel.values.written import is_exact, items_of


def _items(name: str, values: Any) -> Any:
    values = numeric(values)
    if not noise.is_list(values):
        raise Problem(f"{name} takes a list, as in {name}([a, b])")
    if not np.size(magnitude(values)) and name != "sum":
        raise Problem(f"an empty list has no {name}")
    return values


def extreme(name: str, *values: Any) -> Any:
    """Finds the min or max of one list, or of several values item by item, as in `max(0, t)`."""
    if len(values) < 2:
        items = _items(name, values[0] if values else ())
        numbers = magnitude(items)
        at = np.unravel_index(getattr(np, f"arg{name}")(np.asarray(numbers)), numbers.shape)
        return items[at] if is_percent(items) else like(items, numbers[at])
    best, *others = map(numeric, values)
    for other in others:
        x, y, powers = aligned(best, other)
        if noise.is_list(x) or noise.is_list(y):
            check_shapes(x, y)
            best = with_unit(np.minimum(x, y) if name == "min" else np.maximum(x, y), powers)
        else:
            best = with_unit(min(x, y) if name == "min" else max(x, y), powers)
    return as_percent(best) if all(map(is_percent, values)) else best


def _total(values: Any) -> Any:
    if is_exact(magnitude(values)):
        return sum(items_of(magnitude(values)).flat)
    numbers = np.asarray(magnitude(values))
    if numbers.dtype.kind != "f":
        return sum(numbers.ravel().tolist())
    return noise.without_cancellation(float(numbers.sum()), np.abs(numbers).max(initial=0))


def total(values: Any) -> Any:
    values = _items("sum", values)
    if powers_of(values).keys() & TEMPERATURES:
        raise Problem('temperatures in °C or °F have no sum: use mean, or .to("K")')
    return like(values, _total(values))


def mean(values: Any) -> Any:
    values = _items("mean", values)
    return like(values, _total(values) / np.size(magnitude(values)))


def median(values: Any) -> Any:
    values = _items("median", values)
    numbers = magnitude(values)
    if is_exact(numbers):
        return like(values, statistics.median(items_of(numbers).flat))
    return like(values, np.median(np.asarray(numbers, float)))


def deviation(name: str, values: Any) -> Any:
    """`stdev` is a sample's, as in a spreadsheet, and `pstdev` a whole population's."""
    values = _items(name, values)
    numbers = np.asarray(magnitude(values), float)
    if name == "stdev" and numbers.size < 2:
        raise Problem("stdev takes at least two numbers")
    spread = float(np.std(numbers - numbers.flat[0], ddof=int(name == "stdev")))
    powers = as_change(powers_of(values))
    return with_unit(spread, powers) if powers else like(values, spread)


def length(values: Any) -> int:
    if noise.is_numeric(values) and not noise.is_list(values):
        raise Problem("len takes a list, a table or text, not one number")
    return len(values)


def _standard_score(x: Any, mean: Any, sd: Any) -> tuple[Any, Any]:
    """Gives (x - mean) / sd, and sd as a change, since a spread of 2 °C is no temperature."""
    sd = numeric(sd)
    sd = with_unit(magnitude(sd), as_change(powers_of(sd)))
    if np.any(magnitude(sd) <= 0):
        raise Problem("a standard deviation must be more than 0")
    score = calculate("/", calculate("-", x, mean), sd)
    return np.asarray(pure("normal distribution", score), float), sd


def normal_pdf(x: Any, mean: Any = 0, sd: Any = 1) -> Any:
    score, sd = _standard_score(x, mean, sd)
    height = np.exp(-(score**2) / 2) / math.sqrt(2 * math.pi) / np.asarray(magnitude(sd), float)
    return with_unit(height, {name: -power for name, power in powers_of(sd).items()})


def normal_cdf(x: Any, mean: Any = 0, sd: Any = 1) -> Any:
    score, _ = _standard_score(x, mean, sd)
    return np.vectorize(math.erfc, otypes=[float])(-score / math.sqrt(2)) / 2
