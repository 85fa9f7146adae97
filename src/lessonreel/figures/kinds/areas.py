"""Closed shapes, whose labels sit inside them if there is room."""

import cmath
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.given import Given
from lessonreel.figures.marks import LINE, WASH, Shape, Spot
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View
from lessonreel.values.noise import is_list

MAX_CORNERS = 1000
_ROUND = np.exp(1j * np.pi / 4 * np.array([2, 1, 3, 0, 4, 6, 7, 5]))


def _spots(inside: complex, rim: Path, sides: Path, view: View) -> list[Spot]:
    """Gives the inside, a little around it, and then the places outside the rim."""
    outward = paths.unit(inside - view.middle)
    spots = [Spot(inside)]
    spots += [Spot(inside + (at - inside) * 0.5, 0j, 0.9) for at in rim.tolist()]
    return spots + [
        Spot(at, side, 1.3 - 0.3 * (side * outward.conjugate()).real)
        for at, side in zip(rim.tolist(), sides.tolist(), strict=True)
    ]


def _spots_of_polygon(corners: Path, view: View) -> list[Spot]:
    following: Path = np.concatenate([corners[1:], corners[:1]])
    crosses = (corners.conj() * following).imag
    twice_area = crosses.sum()
    is_flat = abs(twice_area) < 1e-9
    inside = corners.mean() if is_flat else ((corners + following) * crosses).sum() / twice_area / 3
    some = np.arange(8) * len(corners) // 8
    outward = [
        paths.unit(step) * (-1j if twice_area > 0 else 1j) for step in (following - corners)[some]
    ]
    return _spots(
        complex(inside), np.asarray((corners + following)[some] / 2), np.array(outward), view
    )


@dataclass(frozen=True, eq=False)
class Polygon(Part):
    corners: Path

    needs = ("corners",)

    @classmethod
    def read(cls, given: Given) -> Self:
        def corners(value: Any) -> Path:
            if not is_list(value) or not 3 <= len(value) <= MAX_CORNERS or not is_list(value[0]):
                raise Problem(f"this takes from 3 to {MAX_CORNERS:,} points, as in [A, B, C]")
            return points(*map(given.space.point, value))

        return cls(given.read("corners", corners))

    def extent(self) -> Path:
        return self.corners

    def shapes(self, view: View) -> list[Shape]:
        return [Shape(paths.polygon(view(self.corners)), LINE, WASH, is_area=True)]

    def spots(self, view: View) -> list[Spot]:
        return _spots_of_polygon(view(self.corners), view)

    def end(self, item: int | None = None) -> End:
        return End(complex(self.corners.mean()))


@dataclass(frozen=True)
class Box(Part):
    """`at` is its middle, about which it is turned by `turn` radians."""

    at: complex
    size: complex
    turn: float = 0.0

    needs = ("at", "width")
    allows = ("height", "turn")

    @classmethod
    def read(cls, given: Given) -> Self:
        width = given.size("width")
        size = complex(width, given.size("height", width, upright=True))
        return cls(given.point("at"), size, given.angle("turn"))

    def extent(self) -> Path:
        half = self.size / 2
        corners = points(half, -half.conjugate(), -half, half.conjugate())
        return self.at + corners * cmath.exp(1j * self.turn)

    def shapes(self, view: View) -> list[Shape]:
        size = view.step(self.size)
        level = paths.rounded_box(0, size, min(0.06, size.real / 8, size.imag / 8))
        outline = view(self.at + view.unscaled(level) * cmath.exp(1j * self.turn))
        return [Shape(outline, LINE, WASH, is_area=True)]

    def spots(self, view: View) -> list[Spot]:
        return _spots_of_polygon(view(self.extent()), view)

    def end(self, item: int | None = None) -> End:
        return End(self.at, Bounds.around(self.extent()).size, 0.05)


class Ellipse(Box):
    """It fills the box that has the same arguments."""

    def _rim(self, outline: Path) -> Path:
        """Stretches and turns points of the unit circle."""
        level = (outline.real * self.size.real + 1j * outline.imag * self.size.imag) / 2
        return np.asarray(self.at + level * cmath.exp(1j * self.turn))

    def extent(self) -> Path:
        across, up = self._rim(points(1, 1j)) - self.at
        reach = complex(np.hypot(across.real, up.real), np.hypot(across.imag, up.imag))
        return points(self.at - reach, self.at + reach)

    def shapes(self, view: View) -> list[Shape]:
        return [Shape(view(self._rim(paths.circle(0, 1))), LINE, WASH, is_area=True)]

    def spots(self, view: View) -> list[Spot]:
        sides = _ROUND * cmath.exp(1j * self.turn)
        return _spots(view(self.at), view(self._rim(_ROUND)), sides, view)

    def end(self, item: int | None = None) -> End:
        return super().end(item)._replace(is_round=True)


@dataclass(frozen=True)
class Circle(Part):
    """On a plot's axes, whose scales differ, the radius is measured along x."""

    at: complex
    radius: float
    has_one_unit: bool = True

    needs = ("at", "radius")

    @classmethod
    def read(cls, given: Given) -> Self:
        space = given.space
        return cls(given.point("at"), given.size("radius"), space.x.unit == space.y.unit)

    def extent(self) -> Path:
        reach = self.radius * (1 + 1j if self.has_one_unit else 1)
        return points(self.at - reach, self.at + reach)

    def _around(self, outline: Path, view: View) -> Path:
        if self.has_one_unit:
            return np.asarray(view(self.at + self.radius * outline))
        return np.asarray(view(self.at) + self.radius * view.scale.real * outline)

    def shapes(self, view: View) -> list[Shape]:
        return [Shape(self._around(paths.circle(0, 1), view), LINE, WASH / 2, is_area=True)]

    def spots(self, view: View) -> list[Spot]:
        return _spots(view(self.at), self._around(_ROUND, view), _ROUND, view)

    def end(self, item: int | None = None) -> End:
        return End(self.at, self.radius * (2 + 2j), 0.05, is_round=True)
