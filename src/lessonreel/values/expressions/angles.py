"""Trigonometry, and telling when a plain number may be meant as degrees."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.expressions.arithmetic import aligned, calculate, check_shapes, numeric, pure
from lessonreel.values.units.quantities import is_quantity, plain, with_unit

TAKE_AN_ANGLE = ("sin", "cos", "tan")
_DEGREES = {"degree": 1}


def wave(name: str, angle: Any) -> Any:
    """The sine or the cosine, which is exactly 0 where it should be."""
    radians = pure(name, angle)
    if not noise.is_list(radians) and math.isfinite(radians):
        height = getattr(math, name)(radians)
        return 0.0 if abs(height) < min(abs(radians) * 1e-15, 1e-9) else height
    radians = np.asarray(radians, float)
    height = getattr(np, name)(radians)
    return np.where(np.abs(height) < np.minimum(np.abs(radians) * 1e-15, 1e-9), 0.0, height)


def tan(angle: Any) -> Any:
    return calculate("/", plain(wave("sin", angle)), plain(wave("cos", angle)))


def inverse(name: str, ratio: Any) -> Any:
    """Gives asin, acos or atan, as an angle in degrees."""
    ratio = np.asarray(pure(name, ratio), float)
    if name != "atan":
        ratio = np.where(noise.close(np.abs(ratio), 1.0), np.sign(ratio), ratio)
        if not ratio.ndim and abs(ratio) > 1:
            raise Problem(f"{name} takes a number from -1 to 1, and this is {ratio:.4g}")
    return with_unit(plain(np.degrees(getattr(np, "arc" + name[1:])(ratio))), _DEGREES)


def atan2(y: Any, x: Any) -> Any:
    y, x, _ = aligned(numeric(y), numeric(x))
    check_shapes(y, x)
    radians = np.arctan2(np.asarray(y, float) + 0.0, np.asarray(x, float) + 0.0)  # no -0
    return with_unit(plain(np.degrees(radians)), _DEGREES)


def may_be_degrees(angle: Any, fixed: Sequence[Any], sampled: Sequence[Any]) -> bool:
    """Whether a plain angle, worked out from these numbers, is as likely degrees as radians.

    One that comes from pi or from quantities is radians. So is a curve over a few turns.
    """
    if not all(map(_is_short_decimal, fixed)) or any(map(is_quantity, sampled)):
        return False
    least = 90 if sampled else 2 * math.pi
    return _size(angle) >= least and any(_size(each) >= least for each in sampled or fixed)


def _size(numbers: Any) -> float:
    return float(np.nanmax(np.abs(np.asarray(numbers, float)), initial=0))


def _is_short_decimal(value: Any) -> bool:
    if is_quantity(value) or not noise.is_numeric(value):
        return False
    numbers = np.asarray(value, float)
    return bool(np.all(noise.close(numbers, np.round(numbers, 4))))
