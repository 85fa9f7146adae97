"""Telling a number from the float noise around it."""

import math
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values.units.quantities import convert, is_quantity, magnitude, plain, powers_of
from lessonreel.values.written import EXACT_INTEGERS


def _tolerance(size: Any) -> Any:
    """Noise starts after eleven digits, or later if a large number really has more decimals."""
    return np.maximum(np.minimum(size * 1e-11, 1e-9), size * 1e-15)


def is_residue(number: Any) -> Any:
    """Whether this is what subtracting equal floats leaves: tiny, with only a few bits set.

    A measured constant, such as 1.6e-19, uses all of its bits.
    """
    size = abs(number)
    if isinstance(size, float) and not 1e-20 < size < 1e-12:
        return False
    return (size < 1e-12) & (size > 1e-20) & (np.frexp(size)[0] * 256 % 1 == 0)


def denoised(number: float) -> Decimal:
    """The decimal that a finite float stands for: 0.64 for 0.6399999999999997."""
    if number.is_integer() and abs(number) <= EXACT_INTEGERS:
        return Decimal(int(number))
    short = float(f"{number:.8e}")
    if abs(short - number) <= _tolerance(abs(number)):
        return Decimal(repr(short))
    long = Decimal(f"{number:.15g}")
    return long if len(long.as_tuple().digits) < 15 else Decimal(repr(number))


def without_cancellation(total: Any, size: Any) -> Any:
    """Drops the digits of a sum that its terms were too large to hold: 0.1 + 0.2 - 0.3 is 0."""
    if isinstance(total, np.ndarray):
        return np.where(np.abs(total) < size * 2e-15, 0, total)
    if not isinstance(total, float) or not 0 < abs(total) < size / 1000 < math.inf:
        return total
    if total.is_integer() and size <= EXACT_INTEGERS:
        return total
    return round(total, 14 - math.floor(math.log10(size)))


def close(a: Any, b: Any) -> Any:
    """Whether plain numbers are equal apart from float noise, item by item."""
    if isinstance(a, Rational) and isinstance(b, Rational):
        return a == b
    exact = isinstance(a, Fraction) or isinstance(b, Fraction)
    a, b = np.asarray(a, float), np.asarray(b, float)
    with np.errstate(all="ignore"):
        gap = np.abs(a - b)
        near = np.isfinite(gap) & (gap <= _tolerance(np.maximum(np.abs(a), np.abs(b))))
        zero = ((a == 0) | (b == 0)) & is_residue(gap) & (not exact)
    return (a == b) | near | zero


def is_numeric(value: object) -> bool:
    """Whether the value is a number or an array of numbers, with or without a unit."""
    number = magnitude(value)
    if isinstance(number, (float, int)):
        return True
    if isinstance(number, np.ndarray | np.generic):
        return number.dtype.kind in "biuf"
    return isinstance(number, Real)


def same(a: Any, b: Any) -> bool:
    """Whether two values are equal apart from float noise, whatever their units."""
    a, b = plain(a), plain(b)
    if is_numeric(a) and is_numeric(b):
        if is_quantity(a) != is_quantity(b) or np.shape(magnitude(a)) != np.shape(magnitude(b)):
            return False
        try:
            b = convert(b, powers_of(a)) if is_quantity(a) else b
            return bool(np.all(close(magnitude(a), magnitude(b))))
        except (TypeError, OverflowError):  # another dimension, or too large for a float
            return False
    if is_list(a) and is_list(b):
        return len(a) == len(b) and all(map(same, a, b))
    return not (is_numeric(a) or is_numeric(b) or is_list(a) or is_list(b)) and bool(a == b)


def is_list(value: object) -> bool:
    items = magnitude(value)
    return items.ndim > 0 if isinstance(items, np.ndarray) else isinstance(items, list | tuple)


def whole(number: Any) -> int:
    """Gives a count or an index, which may carry float noise. Raises `Problem` if it is neither."""
    if not is_numeric(number) or is_list(number) or is_quantity(number):
        raise Problem("this takes a whole number")
    if not same(number, round(number)):
        raise Problem(f"this takes a whole number, and is {float(number):.4g}")
    return round(Fraction(plain(number)))
