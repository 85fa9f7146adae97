"""A decoded frame as its Y, U and V planes, to be blended and scaled with no change of colour."""

from dataclasses import dataclass
from typing import Self

import av
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from lessonreel.media.converter import WholePatch
from lessonreel.media.yuv import Pixels, parts, planes

_NOISE = 20  # of 255: the most that encoding changes a pixel of a resting picture by
_BAND = 128  # rows, which stay in the processor's cache


def even(pixels: float) -> int:
    return 2 * round(pixels / 2)


@dataclass(frozen=True)
class Planes:
    """Every size and place that it is given must be even. No method changes it."""

    arrays: list[Pixels]

    @classmethod
    def of(cls, frame: av.VideoFrame) -> Self:
        return cls(planes(frame))

    @property
    def size(self) -> tuple[int, int]:
        height, width = self.arrays[0].shape
        return width, height

    @property
    def floor(self) -> int:
        """The top of the caption strip. What is below never moves, since the logo is there."""
        return even(self.size[1] * 7 / 8)

    def frame(self) -> av.VideoFrame:
        frame = av.VideoFrame(*self.size, "yuv420p")
        WholePatch((0, 0, *self.size), self.arrays).paste(planes(frame))
        return frame

    def towards(self, other: "Planes", share: float) -> "Planes":
        if not 0 < share < 1:
            return self if share <= 0 else other
        weight = round(256 * share)
        blended = [np.empty(array.shape, np.uint8) for array in self.arrays]
        for one, two, both in zip(self.arrays, other.arrays, blended, strict=True):
            for top in range(0, len(both), _BAND):
                band = slice(top, top + _BAND)
                total = np.multiply(one[band], 256 - weight, dtype=np.uint16)
                total += np.multiply(two[band], weight, dtype=np.uint16)
                np.right_shift(total, 8, out=both[band], casting="unsafe")
        return Planes(blended)

    def differs_from(self, other: "Planes") -> NDArray[np.bool_]:
        """Marks each pixel whose brightness is not the same in both."""
        one, two = self.arrays[0], other.arrays[0]
        return np.asarray(np.maximum(one, two) - np.minimum(one, two) > _NOISE)

    def rows(self, top: int, bottom: int) -> "Planes":
        return Planes(parts(self.arrays, (0, top, self.size[0], bottom)))

    def resized(self, width: int, height: int) -> "Planes":
        return Planes.of(self.frame().reformat(width, height, interpolation="BILINEAR", threads=1))

    def enlarged(self, box: tuple[float, float, float, float], height: int) -> "Planes":
        """Gives what is in the box at full width. Its edges may lie between pixels."""
        left, top, right, bottom = box
        images = (
            Image.fromarray(array).resize(
                (array.shape[1], height // step),
                Image.Resampling.BICUBIC,
                (left / step, top / step, right / step, bottom / step),
            )
            for array, step in zip(self.arrays, (1, 2, 2), strict=True)
        )
        return Planes([np.asarray(image) for image in images])

    def with_patch(self, patch: "Planes", left: int, top: int) -> "Planes":
        (width, height), arrays = patch.size, [array.copy() for array in self.arrays]
        WholePatch((left, top, left + width, top + height), patch.arrays).paste(arrays)
        return Planes(arrays)
