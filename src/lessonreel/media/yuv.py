"""Drawn pixels in the encoder's colours: yuv420p, BT.709, limited range."""

import threading
from functools import lru_cache
from math import log10
from typing import Any, NamedTuple, Protocol, cast

import av
import numpy as np
from av.video.reformatter import Colorspace, VideoReformatter
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""Rows of bytes, which Manim declares as wider integers."""
PixelBox = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


class YuvPatch(NamedTuple):
    """A converted part of a frame."""

    box: PixelBox
    planes: list[Pixels]

    def paste(self, frame_planes: list[Pixels]) -> None:
        left, top, right, bottom = self.box
        for plane, part, step in zip(frame_planes, self.planes, (1, 2, 2), strict=True):
            plane[top // step : bottom // step, left // step : right // step] = part


class Patch(Protocol):
    """A part of a frame, whose RGBA pixels any thread may ask for. The box has even corners."""

    @property
    def box(self) -> PixelBox: ...

    def pixels(self) -> Pixels: ...


class DrawnPatch(NamedTuple):
    """A patch that is drawn already."""

    box: PixelBox
    rgba: Pixels

    @classmethod
    def of(cls, frame: Pixels, box: PixelBox) -> "DrawnPatch":
        left, top, right, bottom = box
        return cls(box, frame[top:bottom, left:right])

    def pixels(self) -> Pixels:
        return self.rgba


class Converter(threading.local):
    """Each thread keeps its own set-up for the sizes that it has converted."""

    def __init__(self) -> None:
        self._for_size = lru_cache(128)(lambda size: VideoReformatter())

    def patch(self, drawn: Patch) -> YuvPatch:
        part = drawn.pixels()
        converted = self._for_size(part.shape).reformat(
            av.VideoFrame.from_numpy_buffer(part, format="rgba"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range="MPEG",
            interpolation="AREA",  # looks at no pixel outside the patch, so leaves no seam
            threads=1,
        )
        return YuvPatch(drawn.box, planes(converted))


def without_alpha(rgba: Pixels) -> Pixels:
    """Drops the alpha channel, in a tenth of the time that NumPy takes to copy the other three."""
    frame = av.VideoFrame.from_numpy_buffer(rgba, format="rgba")
    return np.ascontiguousarray(frame.to_ndarray(format="rgb24", threads=1), np.uint8)


def planes(frame: av.VideoFrame) -> list[Pixels]:
    """Returns the Y, U and V planes as views of the frame's own memory."""
    return [
        np.frombuffer(cast(bytes, plane), np.uint8).reshape(plane.height, -1)[:, : plane.width]
        for plane in frame.planes
    ]


def luma_psnr(first: av.VideoFrame, second: av.VideoFrame) -> float:
    one, other = planes(first)[0], planes(second)[0]
    squares = 1e-9
    for top in range(0, first.height, 32):  # a band at a time stays in the processor's cache
        errors = np.subtract(one[top : top + 32], other[top : top + 32], dtype=np.float32).ravel()
        squares += float(errors @ errors)
    return 10 * log10(255**2 * one.size / squares)
