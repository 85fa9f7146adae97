"""What one mobject puts on the screen, frozen so that it can be painted again at any time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

import cairo

from lessonreel.media.yuv import PixelBox
from lessonreel.render.outlines import Outline
from lessonreel.render.rasters import RasterShape

Colour = tuple[float, float, float, float]

_MITER_REACH = 5
"""How many line widths from its path a mitred corner can reach, at Cairo's default limit."""


class Layer(NamedTuple):
    """One stroke of an outline, or its fill if `width` is 0. Several colours make a gradient."""

    colours: Sequence[Colour]
    width: float


@dataclass(slots=True, eq=False)
class Paint:
    """The strokes and fill that leave a mark, in the order in which they are painted."""

    layers: Sequence[Layer]
    join: cairo.LineJoin
    cap: cairo.LineCap
    widest: float
    is_graded: bool


class VectorShape:
    """A painted outline, which `matrix` takes to pixels. A gradient runs between the `ends`."""

    __slots__ = ("box", "ends", "matrix", "outline", "paint")

    def __init__(
        self, outline: Outline, paint: Paint, ends: Sequence[float], matrix: cairo.Matrix
    ) -> None:
        self.outline, self.paint, self.ends, self.matrix = outline, paint, ends, matrix
        left, bottom, right, top = outline.extents
        left, top = matrix.transform_point(left, top)
        right, bottom = matrix.transform_point(right, bottom)
        reach = paint.widest * max(abs(matrix.xx), abs(matrix.yy)) * _MITER_REACH + 1
        self.box: PixelBox = (
            floor(left - reach),
            floor(top - reach),
            ceil(right + reach),
            ceil(bottom + reach),
        )

    def draw(self, context: "cairo.Context[cairo.Surface]") -> None:
        """Draw on a context that has this shape's matrix, or a shifted one."""
        paint = self.paint
        context.new_path()
        if shift := self.outline.shift:
            context.save()
            context.translate(*shift)
            context.append_path(self.outline.path)
            context.restore()
        else:
            context.append_path(self.outline.path)
        for colours, width in paint.layers:
            # Red and blue change places, since Cairo takes Manim's RGBA pixels for BGRA.
            if len(colours) == 1:
                red, green, blue, alpha = colours[0]
                context.set_source_rgba(blue, green, red, alpha)
            else:
                gradient, last = cairo.LinearGradient(*self.ends), len(colours) - 1
                for index, (red, green, blue, alpha) in enumerate(colours):
                    gradient.add_color_stop_rgba(index / last, blue, green, red, alpha)
                context.set_source(gradient)
            if width:
                context.set_line_width(width)
                context.set_line_join(paint.join)
                context.set_line_cap(paint.cap)
                context.stroke_preserve()
            else:
                context.fill_preserve()


Shape = VectorShape | RasterShape
"""Each has a `box`, outside which it touches no pixel."""
