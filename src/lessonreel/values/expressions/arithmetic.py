"""Arithmetic and comparison over numbers, lists and quantities."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.format.formatter import format_unit
from lessonreel.values.format.numerals import MAX_DIGITS, TOO_LARGE, TOO_MANY_DIGITS
from lessonreel.values.lists import check_size, make_list
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.percent import as_percent, is_percent
from lessonreel.values.problems import TooLarge, UnitProblem
from lessonreel.values.results import fields_of
from lessonreel.values.scalars import not_a_number
from lessonreel.values.units.named import named
from lessonreel.values.units.names import TEMPERATURES, unit_entry
from lessonreel.values.units.quantities import (
    Factors,
    Powers,
    as_change,
    convert,
    is_quantity,
    magnitude,
    plain,
    powers_of,
    reduced,
    with_unit,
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
_ACTIONS = {
    "+": "add {0} and {1}",
    "-": "subtract {1} from {0}",
    "//": "divide {0} by {1} a whole number of times",
    "%": "take the remainder of {0} over {1}",
}
_MAX_POWER = 100
_MAX_EXACT_ITEMS = 1000


def numeric(value: Any) -> Any:
    """The value as a number, array or quantity. Raises `Problem` if it is none."""
    if isinstance(value, list | tuple | range):
        check_size(len(value))
        value = make_list(value)
    if is_numeric(value):
        return value
    if isinstance(value, str):
        raise not_a_number(value)
    if isinstance(value, tuple):
        texts = [item for item in value if isinstance(item, str)]
        if texts:
            raise not_a_number(texts[0])
        raise UnitProblem("the list's items differ in unit or length")
    parts = f"; name one of its parts: {', '.join(fields_of(value))}" if fields_of(value) else ""
    raise Problem(f"a {type(value).__name__} is not a number{parts}")


def in_unit(value: Any, powers: Powers, action: str = "convert {0} to {1}") -> Any:
    """The value in that unit, or a `Problem` that names both units."""
    given = powers_of(value)
    if given == powers:
        return value
    try:
        return convert(value, powers)
    except TypeError:
        raise mismatch(given, powers, action) from None


def pure(function: str, value: Any) -> Any:
    """Gives the value as a plain number, with an angle in radians."""
    return in_unit(numeric(value), {}, f"take the {function} of {{0}}; divide it by its unit")


def like(model: Any, number: Any) -> Any:
    """Gives the number the unit of `model`."""
    return as_percent(number) if is_percent(model) else with_unit(plain(number), powers_of(model))


def mismatch(first: Powers, second: Powers, action: str) -> Problem:
    names = [format_unit(with_unit(1, p)).shown or "a plain number" for p in (first, second)]
    currencies = [{name for name in p if unit_entry(name).is_money} for p in (first, second)]
    exchange = all(currencies) and currencies[0] != currencies[1]
    hint = "; multiply by an exchange rate, such as 1.1 USD/EUR" if exchange else ""
    if ("either_calorie" in first) != ("either_calorie" in second):
        hint = "; write cal for the calorie of physics, or Cal or kcal for that of food"
    return UnitProblem(f"unit mismatch: cannot {action.format(*names)}{hint}")


def aligned(a: Any, b: Any, action: str = "compare {0} and {1}") -> tuple[Any, Any, Powers]:
    """Both magnitudes in one unit, and that unit. A bare 0 suits any unit."""
    powers = powers_of(a) or powers_of(b)
    if is_quantity(a) and is_quantity(b):
        b = in_unit(b, powers, action.format("{1}", "{0}"))
    elif powers and np.any(b if is_quantity(a) else a):
        raise mismatch(powers_of(a), powers_of(b), action)
    return magnitude(a), magnitude(b), powers


def calculate(symbol: str, a: Any, b: Any) -> Any:
    if symbol == "+" and isinstance(a, str) and isinstance(b, str):
        if re.search(r"\d", a) and re.search(r"\d", b):  # "$5k" + "$2k"
            raise not_a_number(a)
        check_size(len(a) + len(b))
        return a + b
    a, b = numeric(a), numeric(b)
    if is_quantity(a) or is_quantity(b):
        return _with_units(symbol, a, b)
    result = _on_numbers(symbol, a, b)
    return as_percent(result) if _gives_percent(symbol, a, b) else result


def _gives_percent(symbol: str, a: Any, b: Any) -> bool:
    """Whether the result is a percentage. `rate * 2` is not, as it looks like `rate * 1000`."""
    if is_percent(a) and is_percent(b):
        return symbol in ("+", "-", "*")
    if is_percent(b):
        return symbol == "-" and type(a) is int and a == 1  # what is left
    return is_percent(a) and symbol == "/"  # a yearly rate / 12


def _with_units(symbol: str, a: Any, b: Any) -> Any:
    left, right = powers_of(a), powers_of(b)
    if symbol == "/" and is_percent(a):  # 5% a year
        a, left = a * 100, {"percent": 1}
    if any(name in left or name in right for name in TEMPERATURES):
        is_naming = symbol == "*" and not left and noise.same(magnitude(b), 1)  # 20 * unit("°C")
        if not is_naming:
            return _with_temperature(symbol, a, b)
    if symbol in _ACTIONS:
        if is_quantity(b) or symbol in ("+", "-"):
            x, y, powers = aligned(a, b, _ACTIONS[symbol])
        else:
            x, y, powers = magnitude(a), b, left
        whole_times = symbol == "//" and is_quantity(b)
        return with_unit(_on_numbers(symbol, x, y), {} if whole_times else powers)
    if symbol == "**":
        b = in_unit(b, {}, "use {0} as a power; divide it by its unit")
        if left and (is_list(b) or max(abs(p * b) for p in left.values()) > _MAX_POWER):
            raise Problem(f"a quantity's power must be one number, of at most {_MAX_POWER}")
        powers = {name: round(float(power * b), 9) for name, power in left.items() if power * b}
        return named(with_unit(_on_numbers(symbol, magnitude(a), b), _whole(powers)))
    powers = _product(tuple(left.items()), tuple(right.items()), 1 if symbol == "*" else -1)
    result = with_unit(_on_numbers(symbol, magnitude(a), magnitude(b)), powers)
    if not (left and right):
        return named(result) if right and symbol == "/" else result
    is_moment = powers.get("radian") == 1  # kg·m² times rad/s² is no energy
    return reduced(result) if is_moment else named(reduced(result))


@lru_cache(maxsize=4096)
def _product(left: Factors, right: Factors, sign: int) -> Powers:
    powers = dict(left)
    for name, power in right:
        powers[name] = powers.get(name, 0) + sign * power
    if any(abs(power) > _MAX_POWER for power in powers.values()):
        raise UnitProblem(f"a unit is past the limit of {_MAX_POWER} for its power")
    return _whole(powers)


def _whole(powers: Powers) -> Powers:
    return {name: round(p) if abs(p - round(p)) < 1e-6 else p for name, p in powers.items() if p}


def _with_temperature(symbol: str, a: Any, b: Any) -> Any:
    """°C and °F have no true zero, so they can only be moved by a change, or subtracted."""
    if symbol not in ("+", "-"):
        raise Problem(
            'a temperature in °C or °F cannot be multiplied or divided: use .to("K"), '
            "or write a change of temperature like 5 Δ°C"
        )
    if symbol == "+" and not powers_of(a).keys() & TEMPERATURES:
        a, b = b, a
    left, right = powers_of(a), powers_of(b)
    if not (left and right) or a.dimensionality != b.dimensionality:
        raise mismatch(left, right, _ACTIONS[symbol])
    change = as_change(left)
    if symbol == "-" and right.keys() & TEMPERATURES:
        return with_unit(_on_numbers("-", a.magnitude, in_unit(b, left).magnitude), change)
    if symbol == "-" and right == {"kelvin": 1}:
        raise Problem("kelvins here could be a temperature or a change: convert one with .to()")
    step = b if left == right else in_unit(b, change, "add {1} and {0}")
    return with_unit(_on_numbers(symbol, a.magnitude, step.magnitude), left)


def _on_numbers(symbol: str, a: Any, b: Any) -> Any:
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
    if not isinstance(power, Fraction) or max(abs(power.numerator), power.denominator) > _MAX_POWER:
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
        return _on_numbers(symbol, x, y)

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


def compare(symbol: str, a: Any, b: Any) -> Any:
    """Compares without float noise, and item by item if a value is a list."""
    if symbol in ("in", "not in"):
        return _contains(b, a) == (symbol == "in")
    if symbol in ("==", "!=") and not (is_numeric(a) or is_numeric(b)):
        if is_list(a) and isinstance(b, str):
            return np.array([item == b for item in a], bool) == (symbol == "==")
        return noise.same(a, b) == (symbol == "==")
    if symbol in ("==", "!=") and (a is None or b is None):
        return symbol == "!="
    x, y, _ = aligned(numeric(a), numeric(b))
    check_shapes(x, y)
    if any(isinstance(side, float) and math.isnan(side) for side in (x, y)):
        raise Problem("cannot compare a result that is not a number (NaN)")
    equal = noise.close(x, y)
    if symbol in ("==", "!="):
        return plain(equal == (symbol == "=="))
    beyond = x < y if symbol[0] == "<" else x > y
    return plain(beyond | equal if "=" in symbol else beyond & np.logical_not(equal))


def _contains(items: Any, item: Any) -> bool:
    if is_numeric(items) and is_list(items) and not is_list(item):
        return bool(np.any(compare("==", items, item)))
    if is_list(items) or isinstance(items, Mapping | range):
        check_size(len(items))
        return any(noise.same(item, each) for each in items)
    if not (isinstance(items, str) and isinstance(item, str)):
        raise Problem("'in' looks for an item in a list, or for text in text")
    return item in items
