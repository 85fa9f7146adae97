"""Where things may go, in Manim's units: the frame is 8 high, and one unit is 135 px at 1080p."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import TypeVar

import numpy as np
from manim import ORIGIN, Mobject
from manim.typing import Point3D, Point3D_Array, Vector3D

M = TypeVar("M", bound=Mobject)

PIXEL = 8 / 1080
SMALLEST_TEXT = 28
CAPTION_SHARE = 1 / 8


def corners(points: Point3D_Array) -> tuple[Point3D, Point3D]:
    """Give the low and the high corner of the box around `points`."""
    columns = np.ascontiguousarray(points.T)  # NumPy reduces along rows many times faster
    return np.minimum.reduce(columns, 1), np.maximum.reduce(columns, 1)


@dataclass(frozen=True)
class Box:
    """A rectangle to lay things out in.

    >>> [column.width for column in Box(0, 0, 11, 4).columns(3, 2, gap=1)]
    [6.0, 4.0]
    """

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, *mobjects: Mobject) -> "Box":
        drawn = [part.points for each in mobjects for part in each.family_members_with_points()]
        points = np.concatenate(drawn) if drawn else np.zeros((1, 3))
        low, high = corners(points)
        return cls(*low[:2].tolist(), *high[:2].tolist())

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def center(self) -> Point3D:
        return self.at(ORIGIN)

    def at(self, direction: Vector3D) -> Point3D:
        """Give the middle of a side, or a corner, as in `box.at(UL)`."""
        x = (self.left + self.right + direction[0] * self.width) / 2
        y = (self.bottom + self.top + direction[1] * self.height) / 2
        return np.array([x, y, 0.0])

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.left + x, self.bottom + y, self.right - x, self.top - y)

    def columns(self, *shares: float, gap: float = 0.5) -> list["Box"]:
        """Divide the box into columns from the left, with widths in these proportions."""
        spans = _spans(shares, self.width, gap)
        return [Box(self.left + a, self.bottom, self.left + b, self.top) for a, b in spans]

    def rows(self, *shares: float, gap: float = 0.3) -> list["Box"]:
        """Divide the box into rows from the top, with heights in these proportions."""
        spans = _spans(shares, self.height, gap)
        return [Box(self.left, self.top - b, self.right, self.top - a) for a, b in spans]

    def fit(self, mobject: M, align: Vector3D = ORIGIN) -> M:
        """Shrink `mobject` if it is too large, and put it in the middle or against a side."""
        size = Box.around(mobject)
        excess = max(size.width / self.width, size.height / self.height)
        if excess > 1:
            mobject.scale(1 / excess)
        return mobject.shift(self.at(align) - Box.around(mobject).at(align))

    def keep(self, mobject: M) -> M:
        """Nudge `mobject` just far enough to be inside."""
        at = Box.around(mobject)
        x = max(self.left - at.left, 0) + min(self.right - at.right, 0)
        y = max(self.bottom - at.bottom, 0) + min(self.top - at.top, 0)
        return mobject.shift(np.array([x, y, 0.0]))

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.bottom <= other.bottom and other.top <= self.top


def _spans(shares: tuple[float, ...], length: float, gap: float) -> list[tuple[float, float]]:
    unit = (length - gap * (len(shares) - 1)) / sum(shares)
    starts = accumulate((share * unit + gap for share in shares), initial=0.0)
    return [(start, following - gap) for start, following in pairwise(starts)]


FRAME = Box(-64 / 9, -4, 64 / 9, 4)
SAFE = Box(-6.5, -2.85, 6.5, 3.6)
"""The 16:9 frame without its margins and the caption strip."""

TITLE = Box(SAFE.left, 3.0, SAFE.right, SAFE.top)
BODY = Box(SAFE.left, SAFE.bottom, SAFE.right, 2.7)
"""What is left of `SAFE` under a title."""
