"""The named functions that a claim may use, on bounds."""

import math
from collections.abc import Callable, Sequence
from decimal import ROUND_FLOOR, Decimal

from lessonreel.formulas.bounds import NOISE, Bounds, NotArithmeticError

OF_ANGLES: dict[str, Callable[[float], float]] = {
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "sec": lambda angle: 1 / math.cos(angle),
    "csc": lambda angle: 1 / math.sin(angle),
    "cot": lambda angle: 1 / math.tan(angle),
}
TO_ANGLES = {"arcsin": math.asin, "arccos": math.acos, "arctan": math.atan}
_OTHERS = {"sinh": math.sinh, "cosh": math.cosh, "tanh": math.tanh}
_OF_FLOATS = OF_ANGLES | TO_ANGLES | _OTHERS
_OF_WHOLE_NUMBERS: dict[str, Callable[..., int]] = {"gcd": math.gcd, "lcm": math.lcm}
_MAX_COUNT = 1000
_POLE = 10**9

HUNDRED = Bounds.around(Decimal(100))
DEGREE = Bounds.of(math.pi / 180)
E = Bounds.around(Decimal(1).exp(), Decimal("1e-25"))
PI = Bounds.around(Decimal(math.pi), Decimal("0.002"))  # often taken as 3.14


def applied(name: str, arguments: Sequence[Bounds]) -> Bounds:
    """Angles are in radians. Raises an `ArithmeticError` if there is no value."""
    if name in ("min", "max") and len(arguments) > 1:
        if len({argument.dimensions for argument in arguments}) > 1:
            raise NotArithmeticError
        return (min if name == "min" else max)(arguments, key=lambda each: each.middle)
    if name in _OF_WHOLE_NUMBERS and len(arguments) > 1:
        return Bounds.around(+Decimal(_OF_WHOLE_NUMBERS[name](*map(whole, arguments))))
    if len(arguments) != 1 or arguments[0].dimensions:
        raise NotArithmeticError
    amount = arguments[0]
    if name == "exp":
        return E**amount
    if name == "ln" and amount.low > 0:
        return Bounds(amount.low.ln(), amount.high.ln())
    if name not in _OF_FLOATS:
        raise NotArithmeticError
    return _by_floats(_OF_FLOATS[name], amount)


def _by_floats(function: Callable[[float], float], amount: Bounds) -> Bounds:
    try:
        results = [Decimal(function(float(x))) for x in {amount.low, amount.middle, amount.high}]
    except ValueError:
        raise NotArithmeticError from None
    low, high = min(results), max(results)
    size = max(-low, high)
    if size > _POLE or high - low > 1 or abs(amount.middle) > _POLE:
        raise NotArithmeticError
    noise = max(size, abs(amount.middle)) * NOISE
    return Bounds(low - noise, high + noise)


def whole(amount: Bounds) -> int:
    nearest = amount.middle.to_integral_value()
    if amount.dimensions or nearest.adjusted() > 40 or abs(amount.middle - nearest) > NOISE:
        raise NotArithmeticError
    return int(nearest)


def count(amount: Bounds) -> int:
    """A whole number that is small enough to count up to."""
    if not 0 <= (number := whole(amount)) <= _MAX_COUNT:
        raise NotArithmeticError
    return number


def floor(amount: Bounds) -> Bounds:
    if amount.dimensions:
        raise NotArithmeticError
    low, high = (end.to_integral_value(ROUND_FLOOR) for end in (amount.low, amount.high))
    return Bounds(low, high)
