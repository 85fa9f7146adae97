"""Arithmetic that works, but that a teacher may well mean in another way, and so is refused."""

import ast
import math
import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from lessonreel.values import noise
from lessonreel.values.percent import is_percent
from lessonreel.values.problems import TwoReadings
from lessonreel.values.units.quantities import is_quantity, magnitude, powers_of

Leaves = Callable[[ast.expr], tuple[Sequence[Any], Sequence[Any]]]

_ANGLE_NAME = re.compile(
    r"(?!.*rad(?!iu)).*(?:(?<!ri)(?<!ct)angle|theta|θ|incline|tilt|deg).*", re.I
)


def check_angle(call: str, node: ast.expr, angle: Any, leaves: Leaves) -> None:
    """Refuses `sin(30)`, which a teacher means in degrees and Python in radians.

    A value named like `angle` or `theta` may be a slope of a few degrees, too.
    `call` is how the call is written up to the angle.
    """
    if is_quantity(angle) or not _size(angle) >= 2:
        return
    is_typed = isinstance(node, ast.Constant)
    is_whole = isinstance(angle, int)
    is_named = isinstance(node, ast.Name) and _ANGLE_NAME.fullmatch(node.id)
    is_slope = is_named and _size(angle) % 0.5 == 0 and leaves(node)[0]
    is_large = _size(angle) > math.pi
    if is_slope or (
        is_large and ((is_typed and is_whole) or _may_be_degrees(angle, *leaves(node)))
    ):
        text = _text(node)
        start = text if is_typed else f"{_factor(node)} * 1"
        raise TwoReadings(
            f"{call}{text}) could be read two ways: write {call}{start}°) "
            f"for degrees, or {call}{start} rad) for radians"
        )


def _may_be_degrees(angle: Any, fixed: Sequence[Any], sampled: Sequence[Any]) -> bool:
    """What comes from pi or from quantities is radians, and so is a curve over a few turns."""
    if not all(map(_is_short_decimal, fixed)) or any(map(is_quantity, sampled)):
        return False
    least = 90 if sampled else 2 * math.pi
    return _size(angle) >= least and any(_size(each) >= least for each in sampled or fixed)


def check_conversion(node: ast.expr, result: Any) -> None:
    """Refuses `asin(x) * 180 / pi` and `30° * pi / 180`, which convert an angle a second time."""
    if powers_of(result).keys() not in ({"degree"}, {"radian"}):
        return
    factors, waiting = set(), [node]
    while waiting:
        part = waiting.pop()
        if isinstance(part, ast.BinOp) and isinstance(part.op, ast.Mult | ast.Div):
            waiting += [part.left, part.right]
        elif isinstance(part, ast.Name | ast.Constant):
            factors.add(ast.unparse(part))
    # In x * pi / 180 * 1 rad, the unit comes only after the conversion.
    if {"pi", "180"} <= factors and not {"1°", "1 rad"} & factors:
        raise TwoReadings(
            f"'{_text(node)}' converts an angle that already has a unit: "
            'leave out pi and 180, and use .to("°") or .to("rad")'
        )


def check_percent_sum(node: ast.BinOp, left: Any, right: Any) -> None:
    """Refuses `200 + 5%`, which is 210 to a shopper and 200.05 to Python. `1 + rate` stays."""
    number, place = (right, node.right) if is_percent(left) else (left, node.left)
    if not noise.is_numeric(number) or (is_quantity(number) and "percent" in powers_of(number)):
        return
    while isinstance(place, ast.BinOp) and isinstance(place.op, ast.Add | ast.Sub):
        place = place.left
    starts_with_one = isinstance(place, ast.Constant) and place.value == 1
    is_given = isinstance(place, ast.Name | ast.Constant) and not noise.is_list(number)
    size = _size(number)
    # What was worked out, and is no more than the whole, is a share already: 2 * rate + 1%.
    if not is_quantity(number) and (
        starts_with_one or size in (0, 1) or (size < 1 and not is_given)
    ):
        return
    amount, share = (node.right, node.left) if is_percent(left) else (node.left, node.right)
    sign = "+" if isinstance(node.op, ast.Add) else "-"
    other = "" if is_quantity(number) else f", or {_factor(share)}.magnitude for its bare number"
    raise TwoReadings(
        f"'{_text(node)}' could be read two ways: write {_factor(amount)} * (1 {sign} "
        f"{_factor(share)}) to change it by that share{other}"
    )


def _text(node: ast.expr) -> str:
    return ast.unparse(node)[:60]


def _factor(node: ast.expr) -> str:
    return f"({_text(node)})" if isinstance(node, ast.BinOp) else _text(node)


def _size(numbers: Any) -> float:
    if isinstance(numbers, float):
        return abs(numbers)
    return float(np.nanmax(np.abs(np.asarray(magnitude(numbers), float)), initial=0))


def _is_short_decimal(value: Any) -> bool:
    if is_quantity(value) or not noise.is_numeric(value):
        return False
    numbers = np.asarray(value, float)
    return bool(np.all(noise.close(numbers, np.round(numbers, 4))))
