"""Arithmetic on bare numbers and lists: exact where it can be, and free of float noise."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.format.numerals import MAX_DIGITS, TOO_LARGE, TOO_MANY_DIGITS
from lessonreel.values.lists import check_size, make_list
from lessonreel.values.problems import TooLarge
from lessonreel.values.units.quantities import (
    magnitude,
    plain,
)
from lessonreel.values.written import EXACT_INTEGERS, is_exact, items_of

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
MAX_POWER = 100
_MAX_EXACT_ITEMS = 1000


def on_numbers(symbol: str, a: Any, b: Any) -> Any:
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return _on_arrays(symbol, a, b)
    a, b = plain(a), plain(b)
    if symbol == "**" and isinstance(a, int | Fraction) and isinstance(b, int | Fraction):
        size = max(abs(a.numerator), a.denominator)
        if size > 1 and max(b, -b) > (MAX_DIGITS + 1) / math.log10(size):
            raise TooLarge(TOO_MANY_DIGITS)
    result = _OPERATORS[symbol](a, b)
    if symbol == "**" and isinstance(result, float) and type(a) is Fraction:
        result = _exact_root(a, b, result)
    if isinstance(result, complex):
        raise Problem("a negative number has no real fractional power")
    if not isinstance(result, float):
        if max(abs(result.numerator), result.denominator) >= TOO_LARGE:
            raise TooLarge(TOO_MANY_DIGITS)
        return result
    if symbol in ("+", "-"):
        return noise.without_cancellation(result, max(abs(a), abs(b)))
    if symbol in ("//", "%"):
        return plain(_divide_whole(symbol, a, b))
    if result == 0 and a and b:
        raise Problem("the result is past the limit for decimals, about 1e-308 to 1e308")
    if noise.is_residue(result) and not any(
        isinstance(x, float) and noise.is_residue(x) for x in (a, b)
    ):
        return Fraction(result)  # 0.5**50 looks like noise, but is exact
    return result


def _exact_root(base: Fraction, power: Any, result: float) -> Fraction | float:
    """The square root of 4/9 is 2/3."""
    if not isinstance(power, Fraction) or max(abs(power.numerator), power.denominator) > MAX_POWER:
        return result
    root = Fraction(result).limit_denominator(10**6)
    return root if root**power.denominator == base**power.numerator else result


def _divide_whole(symbol: str, a: Any, b: Any) -> Any:
    """Divides without float noise: 0.3 // 0.1 is 3, where floats alone make it 2."""
    a, b = np.asarray(a, float), np.asarray(b, float)
    if symbol == "%" and np.any(np.isfinite(a) & (np.abs(a) > EXACT_INTEGERS)):
        raise Problem("this number is too large for a decimal to keep its remainder")
    times = np.round(a / b)
    fits = noise.close(a / b, times)
    return np.where(fits, times, a // b) if symbol == "//" else np.where(fits, 0.0, a % b)


def _on_arrays(symbol: str, a: Any, b: Any) -> Any:
    """Works in floats, as numpy's integers wrap around. Whole results become integers again."""
    if isinstance(a, np.ndarray) and isinstance(b, np.ndarray) and a.shape != b.shape:
        check_shapes(a, b)
    if (is_exact(a) or is_exact(b)) and _are_rational(a, b):
        return _item_by_item(symbol, a, b)
    x, y = np.asarray(a, float), np.asarray(b, float)
    result = _divide_whole(symbol, x, y) if symbol in ("//", "%") else _OPERATORS[symbol](x, y)
    if symbol != "/" and np.asarray(a).dtype.kind in "biu" and np.asarray(b).dtype.kind in "biu":
        is_long = np.abs(result).max(initial=0) > EXACT_INTEGERS
        return _item_by_item(symbol, a, b) if is_long and _are_rational(a, b) else as_whole(result)
    if symbol in ("+", "-"):
        return noise.without_cancellation(result, np.maximum(np.abs(x), np.abs(y)))
    return result


def _are_rational(*sides: Any) -> bool:
    """Whether exact arithmetic is possible, on lists that are short enough for it."""
    if math.prod(np.broadcast_shapes(*map(np.shape, sides))) > _MAX_EXACT_ITEMS:
        return False
    return all(isinstance(item, int | Fraction) for side in sides for item in items_of(side).flat)


def _item_by_item(symbol: str, a: Any, b: Any) -> Any:
    def one(x: Any, y: Any) -> Any:
        if isinstance(x, np.ndarray):
            return make_list([one(*pair) for pair in zip(x, y, strict=True)])
        return on_numbers(symbol, x, y)

    return one(*np.broadcast_arrays(items_of(a), items_of(b)))


def as_whole(array: Any) -> Any:
    """An array of floats as integers, if that loses nothing."""
    exact = np.all(np.abs(array) <= EXACT_INTEGERS) and np.all(array == np.rint(array))
    return array.astype(int) if exact else array


def check_shapes(*values: Any) -> None:
    shapes = [np.shape(magnitude(value)) for value in values]
    try:
        check_size(math.prod(np.broadcast_shapes(*shapes)))
    except ValueError:
        lengths = " and ".join("×".join(map(str, shape)) for shape in shapes if shape)
        raise Problem(f"the lists differ in length: {lengths}") from None
