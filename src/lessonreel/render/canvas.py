"""The camera's picture, kept up to date by repainting only what changed."""

from collections.abc import Callable, Sequence
from typing import Any

from manim import Camera

from lessonreel.media.yuv import DrawnPatch, Patch, PixelBox, Pixels, area
from lessonreel.render.painting import Painting, Underlay, painted
from lessonreel.render.regions import common_start, cover, differing, differing_pixels
from lessonreel.render.shapes import Shape

_SHAPE_COST = 10_000
"""Starting on a shape takes about as long as painting this many pixels."""
_MOST_STALE_BOXES = 1000
_WORTH_A_THREAD = 1_500_000
"""Less than this many pixels are painted sooner than another thread could take them over."""


class Canvas:
    """Says what to paint over each frame to make the next, touching only the boxes that changed.

    The lowest shapes often stay still under something that moves. Once repainting them has cost as
    much as painting them whole, they are kept as pixels, in the base.

    The camera's own pixels are painted only when something asks for them.
    """

    def __init__(self, camera: Camera) -> None:
        self._pixels: Pixels = camera.pixel_array
        self._size = self._pixels.shape[1], self._pixels.shape[0]
        self._whole: PixelBox = (0, 0, *self._size)
        self._stale: list[PixelBox] = []
        self._shapes: Sequence[Shape] = ()
        self._bare = self._base = Underlay(self._pixels)
        self._in_base = 0
        self._waste = 0
        self._backdrop: Pixels | None = None
        self._replacement: Pixels | None = None
        self._watch(camera)

    def change_to(self, backdrop: Pixels, shapes: Sequence[Shape]) -> list[Patch]:
        """Show these shapes in order, and give the parts of the frame that had to change."""
        if backdrop is not self._backdrop:
            steady, boxes = 0, [self._whole]
        elif shapes == self._shapes:
            return []
        else:
            steady = common_start(self._shapes, shapes)
            changed = differing(self._shapes[steady:], shapes[steady:])
            boxes = cover([shape.box for shape in changed], *self._size)
        self._backdrop, self._shapes, self._replacement = backdrop, shapes, None
        if steady < self._in_base:
            self._in_base = self._waste = 0
        if backdrop is not self._bare.pixels:
            self._bare = Underlay(backdrop)
        if not self._in_base:
            self._base = self._bare
        if self._worth_keeping(shapes[self._in_base : steady], boxes):
            kept = shapes[self._in_base : steady]
            self._base = Underlay(painted(self._whole, self._base.pixels, kept))
            self._in_base, self._waste = steady, 0
        self._stale += boxes
        if len(self._stale) > _MOST_STALE_BOXES:
            self._stale = [self._whole]
        above = shapes[self._in_base :]
        parts = [(box, _touching(box, above)) for box in boxes]
        if sum(area(box) + _SHAPE_COST * len(some) for box, some in parts) < _WORTH_A_THREAD:
            return [DrawnPatch(box, painted(box, self._base.pixels, some)) for box, some in parts]
        return [Painting(box, self._base, some) for box, some in parts]

    def replace(self, pixels: Pixels) -> list[DrawnPatch]:
        """Take note of a whole frame that was drawn elsewhere, and give the parts that are new."""
        before, now = self._replacement, pixels.copy()
        self._replacement, self._backdrop = now, None
        boxes = [self._whole] if before is None else differing_pixels(before, now)
        return [DrawnPatch.of(now, box) for box in cover(boxes, *self._size)]

    def _worth_keeping(self, steady: Sequence[Shape], boxes: Sequence[PixelBox]) -> bool:
        waste = sum(_cost(box, steady) for box in boxes)
        self._waste += waste
        return waste > 0 and self._waste > area(self._whole) // 2 + _cost(self._whole, steady)

    def _watch(self, camera: Camera) -> None:
        """Learn of it whenever the camera's pixels are read, or the camera draws by itself."""

        def read(camera: Camera) -> Any:
            self._catch_up()
            return vars(camera)["pixel_array"]

        def write(camera: Camera, pixels: Pixels) -> None:
            vars(camera)["pixel_array"] = pixels

        kind = type(camera)
        camera.__class__ = type(kind.__name__, (kind,), {"pixel_array": property(read, write)})
        for name in ("set_pixel_array", "display_multiple_vectorized_mobjects"):
            setattr(camera, name, self._invalidating(getattr(camera, name)))

    def _catch_up(self) -> None:
        above = self._shapes[self._in_base :]
        for box in cover(self._stale, *self._size):
            left, top, right, bottom = box
            self._pixels[top:bottom, left:right] = painted(
                box, self._base.pixels, _touching(box, above)
            )
        self._stale.clear()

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
