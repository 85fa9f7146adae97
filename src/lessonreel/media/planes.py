"""A decoded frame as three grey images, to be blended and scaled with no change of colour."""

from dataclasses import dataclass
from typing import Self

import av
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from lessonreel.media.yuv import planes

_STEPS = (1, 2, 2)  # how many pixels across share a sample of Y, U and V
_NOISE = 20  # of 255: the most that encoding changes a pixel of a resting picture by


def even(pixels: float) -> int:
    return 2 * round(pixels / 2)


@dataclass(frozen=True)
class Planes:
    images: tuple[Image.Image, ...]

    @classmethod
    def of(cls, frame: av.VideoFrame) -> Self:
        return cls(tuple(Image.fromarray(plane.copy()) for plane in planes(frame)))

    @property
    def size(self) -> tuple[int, int]:
        return self.images[0].size

    @property
    def floor(self) -> int:
        """The top of the caption strip. What is below never moves, since the logo is there."""
        return even(self.size[1] * 7 / 8)

    def frame(self) -> av.VideoFrame:
        frame = av.VideoFrame(*self.size, "yuv420p")
        for plane, image in zip(planes(frame), self.images, strict=True):
            plane[:] = np.asarray(image)
        return frame

    def towards(self, other: "Planes", share: float) -> "Planes":
        if not 0 < share < 1:
            return self if share <= 0 else other
        pairs = zip(self.images, other.images, strict=True)
        return Planes(tuple(Image.blend(one, two, share) for one, two in pairs))

    def differs_from(self, other: "Planes") -> NDArray[np.bool_]:
        """Marks each pixel whose brightness is not the same in both."""
        return np.asarray(ImageChops.difference(self.images[0], other.images[0])) > _NOISE

    def rows(self, top: int, bottom: int) -> "Planes":
        """Both limits must be even, as must every size and place here."""
        return Planes(
            tuple(
                image.crop((0, top // step, image.width, bottom // step))
                for image, step in zip(self.images, _STEPS, strict=True)
            )
        )

    def resized(self, width: int, height: int) -> "Planes":
        return Planes.of(self.frame().reformat(width, height, interpolation="BICUBIC", threads=1))

    def enlarged(self, box: tuple[float, float, float, float], height: int) -> "Planes":
        """Gives what is in the box at full width. Its edges may lie between pixels."""
        left, top, right, bottom = box
        return Planes(
            tuple(
                image.resize(
                    (image.width, height // step),
                    Image.Resampling.BICUBIC,
                    (left / step, top / step, right / step, bottom / step),
                )
                for image, step in zip(self.images, _STEPS, strict=True)
            )
        )

    def with_patch(self, patch: "Planes", left: int, top: int) -> "Planes":
        images = tuple(image.copy() for image in self.images)
        for image, part, step in zip(images, patch.images, _STEPS, strict=True):
            image.paste(part, (left // step, top // step))
        return Planes(images)
