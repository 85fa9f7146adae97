"""An image that lies exactly on the frame's pixels, so that it is copied and never resampled."""

from typing import Any

import numpy as np
from manim import ImageMobject
from PIL import Image

from lessonreel.figures.bounds import Bounds
from lessonreel.media.yuv import PixelBox


class Pixels(ImageMobject):
    def __init__(self, camera: Any) -> None:
        super().__init__(np.zeros((1, 1, 4), np.uint8))
        self.density: float = camera.pixel_height / camera.frame_height
        self._middle = complex(camera.pixel_width, camera.pixel_height) / 2

    def box_of(self, bounds: Bounds, step: int = 1) -> PixelBox:
        """Gives the pixels nearest to that part of the stage. Each side is a multiple of `step`."""
        low, high = (self._middle + corner.conjugate() * self.density for corner in bounds)
        left, top, right, bottom = (
            step * round(side / step) for side in (low.real, high.imag, high.real, low.imag)
        )
        return left, top, max(right, left + step), max(bottom, top + step)

    def bounds_of(self, box: PixelBox) -> Bounds:
        """The reverse of `box_of`."""
        corners = complex(box[0], box[3]), complex(box[2], box[1])
        return Bounds(*((each - self._middle).conjugate() / self.density for each in corners))

    def display(self, image: Image.Image, box: PixelBox) -> None:
        """The image must be opaque, and of the box's size."""
        self.pixel_array = np.asarray(image.convert("RGBA"))  # read-only, as the renderer wants
        low, high = self.bounds_of(box)
        self.points = np.array(
            [[x, y, 0] for y in (high.imag, low.imag) for x in (low.real, high.real)]
        )
