"""Rounding, as it is done at school and in a spreadsheet. A percentage is rounded as shown."""

from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.expressions.arithmetic import like, numeric
from lessonreel.values.expressions.magnitudes import as_whole
from lessonreel.values.format.numerals import MAX_DIGITS, exact
from lessonreel.values.percent import is_percent
from lessonreel.values.units.quantities import magnitude


def nearest(value: Any, ndigits: int = 0) -> Any:
    """Halves go away from zero."""
    if not isinstance(ndigits, int) or abs(ndigits) > 300:
        raise Problem("round takes a whole number of decimals, of at most 300")
    return _rounded(value, ndigits, ROUND_HALF_UP)


def floor(value: Any) -> Any:
    return _rounded(value, 0, ROUND_FLOOR)


def ceil(value: Any) -> Any:
    return _rounded(value, 0, ROUND_CEILING)


def _rounded(value: Any, decimals: int, way: str) -> Any:
    value = numeric(value)
    number = magnitude(value)
    if is_percent(value):
        decimals += 2
    if noise.is_list(number):
        scaled = np.asarray(number, float) * 10.0**decimals
        rounded = np.where(np.abs(scaled) < 1e14, _whole(scaled, way) / 10.0**decimals, number)
        return like(value, as_whole(rounded) if decimals <= 0 else rounded)
    decimal = exact(number).quantize(
        Decimal(1).scaleb(-decimals), context=Context(2 * MAX_DIGITS, way)
    )
    return like(value, int(decimal) if decimals <= 0 else float(decimal))


def _whole(numbers: Any, way: str) -> Any:
    """Float noise must not tip a number over: 0.3 / 0.1 is just under 3."""
    halves = np.round(numbers * 2) / 2
    numbers = np.where(noise.close(numbers, halves), halves, numbers)
    if way == ROUND_HALF_UP:
        return np.sign(numbers) * np.floor(np.abs(numbers) + 0.5)
    return np.floor(numbers) if way == ROUND_FLOOR else np.ceil(numbers)
