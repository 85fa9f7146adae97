"""Remembers how a scene has moved, scaled and faded a part that is drawn anew in each frame."""

from collections.abc import Callable
from typing import Any

import numpy as np

from lessonreel.stage.toolkit.plane import as_path, as_points
from lessonreel.stage.typeset.label import Ink

Mapping2D = Callable[[Any], Any]

_SPECK = 1e-6


def unmoved(point: Any) -> Any:
    return point


class Anchor(Ink):
    """An invisible speck in the part's middle, to which Manim does whatever it does to the part.

    From its first point, the others lead to where the origin, 1 and i have gone, much scaled down.
    So it has no size of its own, and it stays true in the copies that animations make.
    """

    def __init__(self) -> None:
        super().__init__(stroke_width=0, stroke_opacity=1)
        self.settle(0j, unmoved)

    def settle(self, middle: complex, moved: Mapping2D) -> None:
        steps = moved(np.array([0, 1, 1j])) - middle
        self.points = as_points([middle, *(middle + steps * _SPECK)])

    @property
    def moved(self) -> Mapping2D:
        """Takes a point from where it was first drawn to where it belongs now."""
        middle, *others = as_path(self.points)[:4]
        origin, across, up = middle + (np.array(others) - middle) / _SPECK
        return lambda point: origin + point.real * (across - origin) + point.imag * (up - origin)

    @property
    def strength(self) -> float:
        """The part's opacity."""
        return float(self.stroke_rgbas[0, 3])
