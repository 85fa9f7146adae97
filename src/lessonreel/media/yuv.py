"""Drawn pixels in the encoder's colours: yuv420p, BT.709, limited range."""

from typing import Any, NamedTuple, Protocol, cast

import av
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""Rows of bytes, which Manim declares as wider integers."""
PixelBox = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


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


def planes(frame: av.VideoFrame) -> list[Pixels]:
    """Returns the Y, U and V planes as views of the frame's own memory."""
    return [
        np.frombuffer(cast(bytes, plane), np.uint8).reshape(plane.height, -1)[:, : plane.width]
        for plane in frame.planes
    ]


def parts(frame_planes: list[Pixels], box: PixelBox) -> list[Pixels]:
    """Returns views of the part of each plane that lies in a box with even corners."""
    left, top, right, bottom = box
    return [
        plane[top // step : bottom // step, left // step : right // step]
        for plane, step in zip(frame_planes, (1, 2, 2), strict=True)
    ]


def area(box: PixelBox) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])
