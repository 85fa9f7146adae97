"""Coordinates on an image: from 0% to 100% of its width and of its height, from the top left."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.space import Axis, Space
from lessonreel.values.percent import as_percent

IMAGE = "#image"
"""The name of the part that the image itself is."""

_FURTHEST = 2


@dataclass
class _Side(Axis):
    """`whole` is the step from one edge to the other, where the image's width is 1."""

    whole: float = 1.0

    def measure(self, value: Any) -> Any:
        shares = super().measure(value)
        if (furthest := np.abs(shares[np.isfinite(shares)]).max(initial=0)) > _FURTHEST:
            raise Problem(
                f"on an image, places and sizes run from 0% to 100%, and this is {furthest:,.0%}"
            )
        return shares * self.whole

    def length(self, value: Any) -> float:
        return self.one(value) * float(np.sign(self.whole))

    def amount(self, numbers: Any) -> Any:
        return as_percent(numbers / self.whole)


class ImageSpace(Space):
    """Inside it both axes have one scale, so a circle is round."""

    def __init__(self, height: float = 1.0) -> None:
        """`height` is the image's, in widths."""
        super().__init__(_Side("an image", 1), _Side("an image", 1, -height))
        self.bounds = Bounds(-1j * height, 1 + 0j)

    def value(self, point: complex) -> Any:
        return as_percent([self.x.amount(point.real), self.y.amount(point.imag)])
