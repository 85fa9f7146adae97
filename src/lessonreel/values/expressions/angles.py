"""Trigonometry."""

import math
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.expressions.arithmetic import aligned, calculate, numeric, pure
from lessonreel.values.expressions.magnitudes import check_shapes
from lessonreel.values.units.quantities import plain, with_unit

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
