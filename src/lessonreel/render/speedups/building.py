"""Building mobjects, which `always_redraw` does for every frame."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from manim import Arc, ManimColor, VMobject
from manim.utils import space_ops

from lessonreel.base.patching import ORIGINALS, replaces
from lessonreel.render.memo import Memo
from lessonreel.render.outlines import Points

_ARCS = Memo(100)


@replaces(space_ops, "normalize", "73e39877")
def normalize(vect: Any, fall_back: Any = None) -> Any:
    if type(vect) is np.ndarray and vect.ndim == 1 and vect.dtype == float:
        length = math.hypot(*vect.tolist())
        if length > 1e-100:
            return vect / length
    return ORIGINALS[space_ops, "normalize"](vect, fall_back)


@replaces(Arc, "_set_pre_positioned_points", "f064dbb2", [(VMobject, "set_anchors_and_handles")])
def set_arc_points(self: Arc) -> None:
    """Every dot and circle starts as the same arc."""
    key = (self.start_angle, self.angle, self.num_components, self.dim)
    if (points := _ARCS[repr(key)]) is None:
        ORIGINALS[Arc, "_set_pre_positioned_points"](self)
        _ARCS.trim()
        _ARCS.keep(repr(key), self.points.copy())
    else:
        self.points = points.copy()


@lru_cache(8)
def _weights(samples: int) -> Points:
    """Give the share of each of a curve's four points in each step along it."""
    t = np.linspace(0, 1, samples)[:, None]
    return np.diff((1, 3, 3, 1) * t ** np.arange(4) * (1 - t) ** np.arange(3, -1, -1), axis=0)


@replaces(
    VMobject, "get_nth_curve_length_pieces", "89e09d92", [(VMobject, "get_nth_curve_function")]
)
def get_nth_curve_length_pieces(self: VMobject, n: int, sample_points: int | None = None) -> Any:
    """Each arrow measures its tip, and each dashed line its own length."""
    points = self.get_nth_curve_points(n)
    if len(points) != 4:
        return ORIGINALS[VMobject, "get_nth_curve_length_pieces"](self, n, sample_points)
    steps = _weights(10 if sample_points is None else sample_points).dot(points - points[0])
    return np.sqrt((steps * steps).sum(axis=1))


def _colours(rgbas: Any) -> list[ManimColor | None]:
    colours: list[ManimColor | None] = []
    for red, green, blue, alpha in rgbas.tolist():
        colour = None
        if red or green or blue or alpha:
            colour = ManimColor.__new__(ManimColor)
            colour._internal_value = np.array((red, green, blue, 1.0))
        colours.append(colour)
    return colours


@replaces(VMobject, "get_fill_colors", "85f1c497", [(ManimColor, "__init__")])
def get_fill_colors(self: VMobject) -> list[ManimColor | None]:
    return _colours(self.get_fill_rgbas())


@replaces(VMobject, "get_stroke_colors", "230ed679", [(ManimColor, "__init__")])
def get_stroke_colors(self: VMobject, background: bool = False) -> list[ManimColor | None]:
    return _colours(self.get_stroke_rgbas(background))
