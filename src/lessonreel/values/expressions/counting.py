"""Functions of whole numbers, and `range`."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.expressions.arithmetic import like, numeric, pure
from lessonreel.values.expressions.magnitudes import as_whole, check_shapes
from lessonreel.values.format.numerals import MAX_DIGITS, TOO_LARGE, TOO_MANY_DIGITS, exact
from lessonreel.values.lists import check_size, make_list
from lessonreel.values.problems import TooLarge, UnitProblem
from lessonreel.values.units.quantities import is_quantity, magnitude, plain
from lessonreel.values.written import items_of


def _whole(name: str, number: Any) -> int:
    decimal = exact(plain(number))
    if decimal != decimal.to_integral_value():
        raise Problem(f"{name} takes whole numbers, and this is {decimal:.6g}")
    return int(decimal)


def _each(name: str, function: Callable[..., int], *values: Any) -> Any:
    """Applies a function of whole numbers, item by item if a value is a list."""
    numbers = [pure(name, value) for value in values]
    check_shapes(*numbers)

    def one(*row: Any) -> int:
        wholes = [_whole(name, number) for number in row]
        if min(wholes) < 0:
            raise Problem(f"{name} takes no negative number")
        return function(*wholes)

    if not any(map(noise.is_list, numbers)):
        return one(*numbers)
    return make_list([one(*row) for row in np.broadcast(*map(items_of, numbers))])


def factorial(n: Any) -> Any:
    def bounded(n: int) -> int:
        if n > MAX_DIGITS:
            raise TooLarge(TOO_MANY_DIGITS)
        return math.factorial(n)

    return _each("factorial", bounded, n)


def comb(n: Any, k: Any) -> Any:
    def bounded(n: int, k: int) -> int:
        fewer = min(k, n - k)
        # The result is at least (n / fewer) ** fewer.
        if fewer > 0 and fewer > MAX_DIGITS / (math.log10(n) - math.log10(fewer)):
            raise TooLarge(TOO_MANY_DIGITS)
        return math.comb(n, k)

    return _each("comb", bounded, n, k)


def common(name: str, *values: Any) -> Any:
    """Gives the gcd or the lcm, of several numbers or of one list."""
    items = numeric(values[0] if len(values) == 1 else values)
    if np.ndim(magnitude(items)) != 1 or not len(items):
        raise Problem(f"{name} takes several numbers or one list, as in {name}(a, b)")

    def step(so_far: int, number: int) -> int:
        if so_far >= TOO_LARGE:
            raise TooLarge(TOO_MANY_DIGITS)
        return int(getattr(math, name)(so_far, number))

    return like(items, abs(reduce(step, (_whole(name, item) for item in magnitude(items)))))


def fraction(numerator: Any, denominator: Any = 1) -> Any:
    """An exact fraction. A decimal counts as it is written, so 0.75 is 3/4."""

    def one(*parts: Any) -> Fraction:
        top, bottom = (p if isinstance(p, Fraction) else Fraction(exact(plain(p))) for p in parts)
        return top / bottom

    top, bottom = pure("fraction", numerator), pure("fraction", denominator)
    if not (noise.is_list(top) or noise.is_list(bottom)):
        return one(top, bottom)
    check_shapes(top, bottom)
    return make_list([one(*pair) for pair in np.broadcast(items_of(top), items_of(bottom))])


def steps(*ends: Any) -> Any:
    """Python's `range`, which leaves out its end, but with decimals and units too."""
    if any(map(noise.is_list, ends)):
        raise Problem("range counts, as in range(1, 5); a list's spread is max(xs) - min(xs)")
    if not 1 <= len(ends) <= 3:
        raise TypeError
    if len(ends) < 3 and any(map(is_quantity, ends)):
        raise UnitProblem("a range with a unit needs its step, as in range(0 m, 10 m, 2 m)")
    given = numeric([0, *ends] if len(ends) == 1 else ends)
    start, stop, step = (Fraction(exact(plain(n))) for n in [*magnitude(given), 1][:3])
    if not step:
        raise Problem("a range's step cannot be 0")
    count = max(0, math.ceil(exact(float((stop - start) / step))))
    check_size(count)
    return like(given, as_whole(float(start) + np.arange(count) * float(step)))
