"""The shapes that Manim draws without Cairo: images and point clouds."""

from types import SimpleNamespace
from typing import Any

import numpy as np
from manim import Camera, PMobject
from manim.mobject.types.image_mobject import AbstractImageMobject
from PIL import Image

from lessonreel.media.yuv import PixelBox, Pixels


class ImageShape:
    """An image, scaled and turned by Manim's own code, but on a frame no larger than it needs."""

    def __init__(self, camera: Camera, image: AbstractImageMobject) -> None:
        corners = camera.points_to_subpixel_coords(image, image.points)
        size = (camera.pixel_width, camera.pixel_height)
        left, top = map(int, corners.min(axis=0).clip(0, size))
        right, bottom = map(int, corners.max(axis=0).clip(0, size))
        self.box: PixelBox = (0, 0, 0, 0)
        drawn: list[Image.Image] = []
        small_camera: Any = SimpleNamespace(
            pixel_width=right - left,
            pixel_height=bottom - top,
            points_to_subpixel_coords=lambda *_: corners - (left, top),
            overlay_PIL_image=lambda _, layer: drawn.append(layer),
        )
        if left < right and top < bottom:
            Camera.display_image_mobject(small_camera, image, np.empty(0, int))
        if drawn:
            self.box, self._layer = (left, top, right, bottom), np.asarray(drawn[0])

    def paint(self, pixels: Pixels, clip: PixelBox) -> None:
        under = _shared(pixels, clip, self.box)
        over = Image.fromarray(_shared(self._layer, self.box, clip))
        under[:] = np.asarray(Image.alpha_composite(Image.fromarray(under), over))


class CopiedShape:
    """An opaque image that lies exactly on the frame's pixels."""

    def __init__(self, image: Pixels, box: PixelBox) -> None:
        self.image, self.box = image, box

    @classmethod
    def of(cls, camera: Camera, image: AbstractImageMobject) -> "CopiedShape | None":
        """Gives None for any other image."""
        pixels = image.get_pixel_array()
        height, width = pixels.shape[:2]
        corners = camera.points_to_subpixel_coords(image, image.points)
        left, top = np.rint(corners[0]).astype(int).tolist()
        exact = [(x, y) for y in (top, top + height) for x in (left, left + width)]
        is_exact = corners.shape == (4, 2) and np.allclose(corners, exact, rtol=0, atol=1e-3)
        if not is_exact or pixels[:, :, 3].min() < 255:
            return None
        return cls(pixels, (left, top, left + width, top + height))

    def paint(self, pixels: Pixels, clip: PixelBox) -> None:
        _shared(pixels, clip, self.box)[:] = _shared(self.image, self.box, clip)


class PointCloudShape:
    """A point cloud, drawn as square dots that overwrite what is under them."""

    def __init__(self, camera: Camera, cloud: PMobject) -> None:
        centres = camera.points_to_pixel_coords(cloud, cloud.points)
        thickness = camera.adjusted_thickness(cloud.stroke_width)
        self._x, self._y = camera.thickened_coordinates(centres, thickness).T
        colours = (255 * cloud.rgbas).astype(np.uint8)
        self._colours = np.resize(colours, (len(self._x), 4))
        self.box: PixelBox = (0, 0, 0, 0)
        if len(self._x):
            x, y = self._x, self._y
            self.box = (int(x.min()), int(y.min()), int(x.max()) + 1, int(y.max()) + 1)

    def paint(self, pixels: Pixels, clip: PixelBox) -> None:
        left, top, right, bottom = clip
        inside = (self._x >= left) & (self._x < right) & (self._y >= top) & (self._y < bottom)
        pixels[self._y[inside] - top, self._x[inside] - left] = self._colours[inside]


RasterShape = ImageShape | CopiedShape | PointCloudShape
"""Each can `paint` on the `pixels` of the part of a frame that lies in `clip`."""


def _shared(pixels: Pixels, box: PixelBox, other: PixelBox) -> Pixels:
    """Of the pixels that fill `box`, give those that are also in `other`."""
    x, y = box[:2]
    left, top, right, bottom = (
        max(edge - at, 0) for edge, at in zip(other, (x, y, x, y), strict=True)
    )
    return pixels[top:bottom, left:right]
