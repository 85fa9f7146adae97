"""An icon: a line drawing from the Lucide set, or a solid one from the `icons` folder."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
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
_SOLID = files("lessonreel.figures") / "icons"


@cache
def _solid_names() -> frozenset[str]:
    return frozenset(file.name.removesuffix(".svg") for file in _SOLID.iterdir())


@cache
def icon_names() -> frozenset[str]:
    return frozenset(lucide.get_icon_list()) | _solid_names()


@cache
def drawing(name: str) -> tuple[Shape, ...]:
    """Gives the icon's shapes, in a square of side 1 around the origin, with lines of width 1.

    In a solid icon's file, black stands for the part's colour and white for the background.
    """
    if name not in icon_names():
        raise Problem(f"there is no such icon{suggestion(name, icon_names())}")
    if name in _solid_names():
        return tuple(
            Shape(_path(each), 0, each.fill.opacity, "background" if each.fill.red else "")
            for each in _elements((_SOLID / f"{name}.svg").read_text("utf-8"))
        )
    lines = np.concatenate([_path(each) for each in _elements(lucide.lucide_icon(name))])
    return (Shape(lines, 1, is_area=True),)


def _elements(svg: str) -> list[svgelements.Shape]:
    elements = svgelements.SVG.parse(StringIO(svg)).elements()
    return [each for each in elements if isinstance(each, svgelements.Shape)]


def _path(element: svgelements.Shape) -> Path:
    path = abs(svgelements.Path(element))
    path.approximate_arcs_with_cubics()
    curves = np.array([point for piece in path for point in _cubic(piece)], complex)
    return np.asarray((curves.conj() - _GRID / 2 * (1 - 1j)) / _GRID)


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
            drawing(name := name.lower().replace("_", "-").replace(" ", "-"))
        return cls(name, given.point("at"), given.size("size") if "size" in given else None)

    def extent(self) -> Path:
        reach = (self.size or 0) * (0.5 + 0.5j)
        return points(self.at - reach, self.at + reach)

    def _side(self, view: View) -> float:
        return _SIZE if self.size is None else self.size * view.scale.real

    def shapes(self, view: View) -> list[Shape]:
        side = self._side(view)
        width = min(7, max(2, 5 * side**0.6))
        return [
            shape._replace(path=view(self.at) + shape.path * side, width=shape.width * width)
            for shape in drawing(self.name)
        ]

    def spots(self, view: View) -> list[Spot]:
        radius = self._side(view) / 2
        around = spots_around(view(self.at), -1j, 0.14)
        return [spot._replace(at=spot.at + spot.side * radius) for spot in around]

    def end(self, item: int | None = None) -> End:
        if self.size is None:
            return End(self.at, gap=_SIZE * 0.62)
        return End(self.at, self.size * (1 + 1j), 0.1, is_round=True)
