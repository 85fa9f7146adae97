"""Points, written as `[x, y]`."""

from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values.expressions import angles
from lessonreel.values.expressions.arithmetic import calculate, like, numeric, pure
from lessonreel.values.lists import make_list
from lessonreel.values.noise import is_list
from lessonreel.values.percent import is_percent
from lessonreel.values.units.quantities import magnitude, plain


def polar(radius: Any, angle: Any) -> Any:
    """The point at that distance from the origin, turned anticlockwise from the x axis."""
    radians = pure("direction", angle)
    turned = [plain(angles.wave(name, radians)) for name in ("cos", "sin")]
    if is_list(radius) or is_list(radians) or is_percent(radius):
        return make_list([_times(radius, each) for each in turned])
    return like(radius, np.array(turned) * float(magnitude(numeric(radius))))


def rotate(point: Any, angle: Any, about: Any = 0) -> Any:
    x, y = _coordinates(calculate("-", point, about))
    cos, sin = angles.wave("cos", angle), angles.wave("sin", angle)
    across = calculate("-", _times(x, cos), _times(y, sin))
    up = calculate("+", _times(x, sin), _times(y, cos))
    return calculate("+", make_list([across, up]), about)


def distance(first: Any, second: Any) -> Any:
    x, y = _coordinates(calculate("-", first, second))
    return calculate("**", calculate("+", _times(x, x), _times(y, y)), 0.5)


def angle_at(first: Any, corner: Any, last: Any) -> Any:
    """The angle at the middle point, as in ∠ABC, from 0° to 180°."""
    (ax, ay), (bx, by) = (_coordinates(calculate("-", end, corner)) for end in (first, last))
    if not (np.any([magnitude(ax), magnitude(ay)]) and np.any([magnitude(bx), magnitude(by)])):
        raise Problem("there is no angle where two of its points are the same")
    cross = calculate("-", _times(ax, by), _times(ay, bx))
    return angles.atan2(abs(cross), calculate("+", _times(ax, bx), _times(ay, by)))


def _times(a: Any, b: Any) -> Any:
    return calculate("*", a, plain(b))


def _coordinates(point: Any) -> tuple[Any, Any]:
    """A curve asks for many points at once, one in each row."""
    point = numeric(point)
    shape = np.shape(magnitude(point))
    if shape == (2,):
        return plain(point[0]), plain(point[1])
    if len(shape) == 2 and shape[1] == 2:
        return point[:, :1], point[:, 1:]
    raise Problem("a point is a list of two numbers, as in [3, 4]")
