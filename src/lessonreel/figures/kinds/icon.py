"""An icon from the Lucide set, which is drawn in lines like every other part."""

from dataclasses import dataclass
from functools import cache
from io import StringIO
from typing import Self

import lucide
import numpy as np
import svgelements

from lessonreel.base.findings import Problem, suggestion
from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.marks import Shape, Spot, spots_around
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View

_GRID = 24  # the side of the square that every icon is drawn in
_SIZE = 1.0  # on the screen, if none is given


@cache
def icon_names() -> frozenset[str]:
    return frozenset(lucide.get_icon_list())


@cache
def outline(name: str) -> Path:
    """Gives the icon's lines, in a square of side 1 around the origin."""
    if name not in icon_names():
        raise Problem(f"there is no such icon{suggestion(name, icon_names())}")
    curves: list[complex] = []
    for element in svgelements.SVG.parse(StringIO(lucide.lucide_icon(name))).elements():
        if isinstance(element, svgelements.Shape):
            path = abs(svgelements.Path(element))
            path.approximate_arcs_with_cubics()
            for piece in path:
                curves += _cubic(piece)
    return np.asarray((np.array(curves).conj() - _GRID / 2 * (1 - 1j)) / _GRID)


def _cubic(piece: svgelements.PathSegment) -> list[complex]:
    if isinstance(piece, svgelements.Move):
        return []
    start, end = complex(piece.start), complex(piece.end)
    if isinstance(piece, svgelements.CubicBezier):
        return [start, complex(piece.control1), complex(piece.control2), end]
    if isinstance(piece, svgelements.QuadraticBezier):
        control = complex(piece.control)
        return [start, (start + 2 * control) / 3, (end + 2 * control) / 3, end]
    return list(paths.line(start, end))


@dataclass(frozen=True)
class Icon(Part):
    name: str
    at: complex
    size: float | None = None

    needs = ("name", "at")
    allows = ("size",)
    words = ("name",)

    @classmethod
    def read(cls, given: Given) -> Self:
        """The name may also be a value that holds one."""
        name = given.arguments["name"]
        if name not in icon_names() and (name in given.extra or name in given.scope.names):
            name = str(given.value("name"))
        with given.blaming("name"):
            outline(name := name.lower().replace("_", "-").replace(" ", "-"))
        return cls(name, given.point("at"), given.size("size") if "size" in given else None)

    def extent(self) -> Path:
        reach = (self.size or 0) * (0.5 + 0.5j)
        return points(self.at - reach, self.at + reach)

    def _side(self, view: View) -> float:
        return _SIZE if self.size is None else self.size * view.scale.real

    def shapes(self, view: View) -> list[Shape]:
        side = self._side(view)
        width = min(7, max(2, 5 * side**0.6))
        return [Shape(view(self.at) + outline(self.name) * side, width, is_area=True)]

    def spots(self, view: View) -> list[Spot]:
        radius = self._side(view) / 2
        around = spots_around(view(self.at), -1j, 0.14)
        return [spot._replace(at=spot.at + spot.side * radius) for spot in around]

    def end(self, item: int | None = None) -> End:
        if self.size is None:
            return End(self.at, gap=_SIZE * 0.62)
        return End(self.at, self.size * (1 + 1j), 0.1, is_round=True)
