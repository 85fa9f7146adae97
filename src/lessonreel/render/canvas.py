"""The camera's pixels, kept up to date by repainting only what changed."""

from collections.abc import Callable, Sequence
from typing import Any

import cairo
import numpy as np
from manim import Camera

from lessonreel.media.yuv import PixelBox, Pixels
from lessonreel.render.regions import area, common_start, cover, differing, differing_pixels
from lessonreel.render.shapes import Shape

_SHAPE_COST = 40_000
"""Starting on a shape takes about as long as painting this many pixels."""


class _Surface:
    """Pixels that Cairo can draw on."""

    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels
        height, width = pixels.shape[:2]
        self.whole: PixelBox = (0, 0, width, height)
        surface = cairo.ImageSurface.create_for_data(
            pixels.data, cairo.FORMAT_ARGB32, width, height
        )
        self._context = cairo.Context(surface)

    def paint(self, box: PixelBox, under: Pixels, shapes: Sequence[Shape]) -> None:
        left, top, right, bottom = box
        if under is not self.pixels:
            self.pixels[top:bottom, left:right] = under[top:bottom, left:right]
        context = self._context
        context.identity_matrix()
        context.reset_clip()
        context.new_path()
        context.rectangle(left, top, right - left, bottom - top)
        context.clip()
        for shape in _touching(box, shapes):
            shape.paint(context, self.pixels, box)


class Canvas:
    """Paints each frame over the last one, touching only the boxes that changed.

    The lowest shapes often stay still under something that moves. Once repainting them has cost as
    much as painting them whole, they are kept as pixels, in the base.
    """

    def __init__(self, camera: Camera) -> None:
        self._frame = _Surface(camera.pixel_array)
        self._base = _Surface(np.empty_like(camera.pixel_array))
        self._shapes: Sequence[Shape] = ()
        self._in_base = 0
        self._waste = 0
        self._backdrop: Pixels | None = None
        self._replacement: Pixels | None = None
        for name in ("set_pixel_array", "display_multiple_vectorized_mobjects"):
            setattr(camera, name, self._invalidating(getattr(camera, name)))

    def paint(self, backdrop: Pixels, shapes: Sequence[Shape]) -> list[PixelBox]:
        """Make the pixels show these shapes in order, and say where they had to change."""
        if backdrop is not self._backdrop:
            steady, boxes = 0, [self._frame.whole]
        elif shapes == self._shapes:
            return []
        else:
            steady = common_start(self._shapes, shapes)
            changed = differing(self._shapes[steady:], shapes[steady:])
            boxes = cover((shape.box for shape in changed), *self._frame.whole[2:])
        self._backdrop, self._shapes, self._replacement = backdrop, shapes, None
        if steady < self._in_base:
            self._in_base = self._waste = 0
        under = self._base.pixels if self._in_base else backdrop
        if self._worth_keeping(shapes[self._in_base : steady], boxes):
            self._base.paint(self._base.whole, under, shapes[self._in_base : steady])
            under, self._in_base, self._waste = self._base.pixels, steady, 0
        for box in boxes:
            self._frame.paint(box, under, shapes[self._in_base :])
        return boxes

    def replace(self, pixels: Pixels) -> list[PixelBox]:
        """Take note of a whole frame that was drawn elsewhere, and say where it is new."""
        before, self._replacement, self._backdrop = self._replacement, pixels.copy(), None
        if before is None:
            return [self._frame.whole]
        return cover(differing_pixels(before, self._replacement), *self._frame.whole[2:])

    def _worth_keeping(self, steady: Sequence[Shape], boxes: Sequence[PixelBox]) -> bool:
        whole = self._frame.whole
        waste = sum(_cost(box, steady) for box in boxes)
        self._waste += waste
        return waste > 0 and self._waste > area(whole) // 2 + _cost(whole, steady)

    def _invalidating(self, method: Callable[..., Any]) -> Callable[..., Any]:
        """Wrap a camera method that draws by itself, so that the next frame is painted whole."""

        def invalidate(*arguments: Any, **options: Any) -> Any:
            self._backdrop = None
            return method(*arguments, **options)

        return invalidate


def _touching(box: PixelBox, shapes: Sequence[Shape]) -> list[Shape]:
    left, top, right, bottom = box
    return [
        shape
        for shape in shapes
        if (its := shape.box)[0] < right and its[2] > left and its[1] < bottom and its[3] > top
    ]


def _cost(box: PixelBox, shapes: Sequence[Shape]) -> int:
    most = area(box)
    return sum([_SHAPE_COST + min(area(shape.box), most) for shape in _touching(box, shapes)])
