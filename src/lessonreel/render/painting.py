"""Paints shapes over a part of the frame, at once or later and on another core."""

from collections.abc import Sequence

import cairo
import numpy as np

from lessonreel.media.yuv import PixelBox, Pixels
from lessonreel.render.shapes import Shape, VectorShape


class Underlay:
    """A whole picture that no longer changes, to be painted over any number of times."""

    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels
        # Cairo copies a surface that it has recorded as soon as that is let go, so one is shared.
        self.surface = _surface(pixels)


def painted(box: PixelBox, under: Pixels, shapes: Sequence[Shape]) -> Pixels:
    """Give the part of the frame `under` that lies in `box`, with these shapes painted on it."""
    left, top, right, bottom = box
    pixels = under[top:bottom, left:right].copy()
    _paint(cairo.Context(_surface(pixels)), pixels, box, shapes)
    return pixels


class Painting:
    """What `painted` would give, with the calls that paint it written down.

    Cairo plays them back in one call, without Python's lock, so threads can paint side by side.
    """

    def __init__(self, box: PixelBox, under: Underlay, shapes: Sequence[Shape]) -> None:
        self.box = left, top, right, bottom = box
        self._shape = (bottom - top, right - left, 4)
        done = len(shapes)
        while done and type(shapes[done - 1]) is VectorShape:
            done -= 1
        if done:  # Images and point clouds are not Cairo's, so they cannot be written down.
            under, left, top = Underlay(painted(box, under.pixels, shapes[:done])), 0, 0
        self._under = under
        extents = cairo.Rectangle(0, 0, self._shape[1], self._shape[0])
        self._calls = cairo.RecordingSurface(cairo.CONTENT_COLOR_ALPHA, extents)
        _paint(_copy(under.surface, left, top, self._calls), under.pixels, box, shapes[done:])

    def pixels(self) -> Pixels:
        pixels = np.empty(self._shape, np.uint8)
        _copy(self._calls, 0, 0, _surface(pixels))
        return pixels


def _paint(
    context: "cairo.Context[cairo.Surface]", pixels: Pixels, box: PixelBox, shapes: Sequence[Shape]
) -> None:
    shift, matrix = cairo.Matrix(x0=-box[0], y0=-box[1]), None
    for shape in shapes:
        if isinstance(shape, VectorShape):
            if shape.matrix is not matrix:
                matrix = shape.matrix
                context.set_matrix(matrix * shift)
            shape.draw(context)
        else:
            shape.paint(pixels, box)


def _copy(
    source: cairo.Surface, left: int, top: int, target: cairo.Surface
) -> "cairo.Context[cairo.Surface]":
    """Fill the target from this place in the source, and give a context that draws over it."""
    context = cairo.Context(target)
    context.set_operator(cairo.OPERATOR_SOURCE)
    context.set_source_surface(source, -left, -top)
    context.paint()
    context.set_operator(cairo.OPERATOR_OVER)
    return context


def _surface(pixels: Pixels) -> cairo.Surface:
    height, width = pixels.shape[:2]
    return cairo.ImageSurface.create_for_data(pixels.data, cairo.FORMAT_ARGB32, width, height)
