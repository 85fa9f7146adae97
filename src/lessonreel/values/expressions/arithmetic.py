"""Arithmetic over numbers, lists and quantities."""

import re
from functools import lru_cache
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.expressions.magnitudes import MAX_POWER, on_numbers
from lessonreel.values.format.formatter import format_unit
from lessonreel.values.lists import check_size, make_list
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.percent import as_percent, is_percent
from lessonreel.values.problems import UnitProblem
from lessonreel.values.results import fields_of
from lessonreel.values.scalars import calculable, not_a_number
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

_BARE = (int, float)
_ACTIONS = {
    "+": "add {0} and {1}",
    "-": "subtract {1} from {0}",
    "//": "divide {0} by {1} a whole number of times",
    "%": "take the remainder of {0} over {1}",
}


def numeric(value: Any) -> Any:
    """The value as a number, array or quantity. Raises `Problem` if it is none."""
    if isinstance(value, list | tuple | range):
        check_size(len(value))
        value = make_list(value)
    if is_numeric(value):
        return value
    if isinstance(value, str):
        return calculable(value)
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
    are_texts = isinstance(a, str) and isinstance(b, str)
    if symbol == "+" and are_texts and not (re.search(r"\d", a) and re.search(r"\d", b)):
        check_size(len(a) + len(b))
        return a + b
    if type(a) in _BARE and type(b) in _BARE:
        return on_numbers(symbol, a, b)
    a, b = numeric(a), numeric(b)
    if is_quantity(a) or is_quantity(b):
        return _with_units(symbol, a, b)
    result = on_numbers(symbol, a, b)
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
    if not (left.keys().isdisjoint(TEMPERATURES) and right.keys().isdisjoint(TEMPERATURES)):
        is_naming = symbol == "*" and not left and noise.same(magnitude(b), 1)  # 20 * unit("°C")
        if not is_naming:
            return _with_temperature(symbol, a, b)
    if symbol in _ACTIONS:
        if is_quantity(b) or symbol in ("+", "-"):
            x, y, powers = aligned(a, b, _ACTIONS[symbol])
        else:
            x, y, powers = magnitude(a), b, left
        whole_times = symbol == "//" and is_quantity(b)
        return with_unit(on_numbers(symbol, x, y), {} if whole_times else powers)
    if symbol == "**":
        b = in_unit(b, {}, "use {0} as a power; divide it by its unit")
        if left and (is_list(b) or max(abs(p * b) for p in left.values()) > MAX_POWER):
            raise Problem(f"a quantity's power must be one number, of at most {MAX_POWER}")
        powers = {name: round(float(power * b), 9) for name, power in left.items() if power * b}
        return named(with_unit(on_numbers(symbol, magnitude(a), b), _whole(powers)))
    powers = _product(tuple(left.items()), tuple(right.items()), 1 if symbol == "*" else -1)
    result = with_unit(on_numbers(symbol, magnitude(a), magnitude(b)), powers)
    if not (left and right):
        return named(result) if right and symbol == "/" else result
    is_moment = powers.get("radian") == 1  # kg·m² times rad/s² is no energy
    return reduced(result) if is_moment else named(reduced(result))


@lru_cache(maxsize=4096)
def _product(left: Factors, right: Factors, sign: int) -> Powers:
    powers = dict(left)
    for name, power in right:
        powers[name] = powers.get(name, 0) + sign * power
    if any(abs(power) > MAX_POWER for power in powers.values()):
        raise UnitProblem(f"a unit is past the limit of {MAX_POWER} for its power")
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
        return with_unit(on_numbers("-", a.magnitude, in_unit(b, left).magnitude), change)
    if symbol == "-" and right == {"kelvin": 1}:
        raise Problem("kelvins here could be a temperature or a change: convert one with .to()")
    step = b if left == right else in_unit(b, change, "add {1} and {0}")
    return with_unit(on_numbers(symbol, a.magnitude, step.magnitude), left)
