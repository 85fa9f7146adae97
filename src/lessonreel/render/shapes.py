"""What one mobject puts on the screen, frozen so that it can be painted again at any time."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple, Protocol

import cairo
import numpy as np
from numpy.typing import NDArray

from lessonreel.media.yuv import PixelBox, Pixels

_MITER_REACH = 5
"""How many line widths from its path a mitred corner can reach, at Cairo's default limit."""


class Shape(Protocol):
    box: PixelBox
    """No pixel outside this is touched."""

    def paint(
        self, context: "cairo.Context[cairo.ImageSurface]", pixels: Pixels, clip: PixelBox
    ) -> None: ...


class Outline:
    """The Bézier curves of a vectorized mobject, as a Cairo path."""

    __slots__ = ("extents", "matrix", "path")

    def __init__(
        self,
        context: "cairo.Context[cairo.ImageSurface]",
        points: NDArray[np.float64],
        tolerance: float,
    ) -> None:
        context.new_path()
        curve_to = context.curve_to
        first_x = first_y = x = y = np.inf
        curves = points[: len(points) // 4 * 4, :2].reshape(-1, 8).tolist()

        def close_if_round() -> None:
            if _near(first_x, first_y, x, y, tolerance):
                context.close_path()

        for x0, y0, x1, y1, x2, y2, x3, y3 in curves:
            if (x0 != x or y0 != y) and not _near(x, y, x0, y0, tolerance):
                close_if_round()
                context.move_to(x0, y0)
                first_x, first_y = x0, y0
            curve_to(x1, y1, x2, y2, x3, y3)
            x, y = x3, y3
        close_if_round()
        self.path = context.copy_path()
        self.matrix = context.get_matrix()
        left, bottom, right, top = context.path_extents()
        self.extents = (*context.user_to_device(left, top), *context.user_to_device(right, bottom))


def _near(x0: float, y0: float, x1: float, y1: float, tolerance: float) -> bool:
    """Say whether one curve carries on from another, by Manim's own test."""
    return abs(x0 - x1) <= tolerance + 1e-5 * abs(x1) and abs(y0 - y1) <= tolerance + 1e-5 * abs(y1)


class PaintLayer(NamedTuple):
    """One stroke of an outline, or its fill if `width` is 0.

    Several colours make a gradient between the two `ends`.
    """

    colours: tuple[tuple[float, float, float, float], ...]
    width: float
    ends: tuple[float, ...]

    def source(self) -> cairo.Pattern:
        # Red and blue change places, since Cairo takes Manim's RGBA pixels for BGRA.
        if len(self.colours) == 1:
            red, green, blue, alpha = self.colours[0]
            return cairo.SolidPattern(blue, green, red, alpha)
        gradient = cairo.LinearGradient(*self.ends)
        for index, (red, green, blue, alpha) in enumerate(self.colours):
            gradient.add_color_stop_rgba(index / (len(self.colours) - 1), blue, green, red, alpha)
        return gradient


class VectorShape:
    """An outline with the strokes and fill that are painted on it."""

    __slots__ = ("box", "cap", "join", "layers", "outline")

    def __init__(
        self,
        outline: Outline,
        layers: Sequence[PaintLayer],
        join: cairo.LineJoin,
        cap: cairo.LineCap,
    ) -> None:
        self.outline, self.join, self.cap = outline, join, cap
        self.layers = [(layer.source(), layer.width) for layer in layers]
        scale = max(abs(outline.matrix.xx), abs(outline.matrix.yy))
        reach = max([layer.width for layer in layers]) * scale * _MITER_REACH + 1
        left, top, right, bottom = outline.extents
        self.box: PixelBox = (
            floor(left - reach),
            floor(top - reach),
            ceil(right + reach),
            ceil(bottom + reach),
        )

    def paint(
        self, context: "cairo.Context[cairo.ImageSurface]", pixels: Pixels, clip: PixelBox
    ) -> None:
        context.set_matrix(self.outline.matrix)
        context.new_path()
        context.append_path(self.outline.path)
        for source, width in self.layers:
            context.set_source(source)
            if width:
                context.set_line_width(width)
                context.set_line_join(self.join)
                context.set_line_cap(self.cap)
                context.stroke_preserve()
            else:
                context.fill_preserve()
