"""Speeds up turning coordinates into points, which `Axes.plot` does for every sample of a curve."""

from typing import Any

import numpy as np
from manim import Axes, LinearBase, NumberLine, TipableVMobject

from lessonreel.base.patching import ORIGINALS, replaces

_NUMBERS = frozenset({float, int, np.float64, np.int64})


def _place(line: NumberLine, number: float) -> tuple[float, float, float]:
    """Do `number_to_point` in plain floats. A line with a tip reaches to the tip's point."""
    state, parts = vars(line), line.submobjects
    first, last = state.get("start_tip"), state.get("tip")
    x0, y0, z0 = (first if first is not None and first in parts else line).points[0].tolist()
    x1, y1, z1 = (
        last.points[0] if last is not None and last in parts else line.points[-1]
    ).tolist()
    low, high = line.x_range[0], line.x_range[1]
    along = float((line.scaling.inverse_function(number) - low) / (high - low))
    rest = 1 - along
    return rest * x0 + along * x1, rest * y0 + along * y1, rest * z0 + along * z1


def _is_plain(line: Any) -> bool:
    return type(line) is NumberLine and type(line.scaling) is LinearBase and len(line.points) > 0


@replaces(
    NumberLine,
    "number_to_point",
    "27a35ff7",
    [(TipableVMobject, "get_start"), (TipableVMobject, "get_end")],
)
def number_to_point(self: NumberLine, number: Any) -> Any:
    if type(number) in _NUMBERS and _is_plain(self):
        return np.array(_place(self, number))
    return ORIGINALS[NumberLine, "number_to_point"](self, number)


@replaces(Axes, "coords_to_point", "51b8be4f", [(NumberLine, "number_to_point")])
def coords_to_point(self: Axes, *coords: Any) -> Any:
    lines: Any = [self.x_axis, *self.axes.submobjects[1 : len(coords)]]
    if not (coords and _NUMBERS.issuperset(map(type, coords)) and all(map(_is_plain, lines))):
        return ORIGINALS[Axes, "coords_to_point"](self, *coords)
    x0, y0, z0 = _place(lines[0], self._origin_shift([lines[0].x_min, lines[0].x_max]))
    x, y, z = _place(lines[0], coords[0])
    for line, number in zip(lines[1:], coords[1:], strict=False):
        x1, y1, z1 = _place(line, number)
        x, y, z = x + (x1 - x0), y + (y1 - y0), z + (z1 - z0)
    return np.array((x, y, z))
