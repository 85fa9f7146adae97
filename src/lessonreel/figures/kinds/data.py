"""Points and bars, from a table or a list."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.given import Given
from lessonreel.figures.kinds.dots import dot, popping
from lessonreel.figures.marks import THIN, Note, Shape, Spot, spots_around
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.sampling import Floats
from lessonreel.figures.view import View
from lessonreel.figures.wording import Wording
from lessonreel.values import Table, format_value
from lessonreel.values.noise import is_list
from lessonreel.values.tables.table import column_key

MAX_POINTS = 20_000
MAX_BARS = 100
BAR_FILL = 0.6
_FEW = 60
_GROUP = 0.74  # of the distance between one name and the next


def columns(value: Any, x: str | None, y: str | None, limit: int) -> list[tuple[str, Any]]:
    """Gives the named columns across and up: by default a table's first two.

    A list of points is such a table too, and a list of numbers is counted from 1.
    """
    if is_list(value) and 0 < len(value) <= limit:
        if not is_list(value[0]):
            return [("", np.arange(1, len(value) + 1)), ("", value)]
        if all(is_list(point) and len(point) == 2 for point in value):
            return [("", [point[axis] for point in value]) for axis in (0, 1)]
    if not is_list(value) and (not isinstance(value, Table) or len(value.names) < 2):
        raise Problem(
            'this takes a table of two columns, like table("data.csv") or table(x=…, y=…)'
        )
    if not isinstance(value, Table) or not 0 < len(value) <= limit:
        raise Problem(f"a plot shows from 1 to {limit:,} of these, and this has {len(value):,}")
    headers = {column_key(name): name for name in value.names}
    x, y = (n if not n or n in value.names else headers.get(column_key(n), n) for n in (x, y))
    x = x or next(name for name in value.names if name != y)
    across = value.column(x)
    y = y or next(name for name, column in value.stored.items() if column is not across)
    return [(x, across), (y, value.column(y))]


def _read_columns(given: Given, limit: int) -> list[tuple[str, Any]]:
    x, y = given.arguments.get("x"), given.arguments.get("y")
    found: list[tuple[str, Any]] = given.read("of", lambda value: columns(value, x, y, limit))
    return found


def _measured(column: Any, measure: Any) -> Floats:
    is_mixed = isinstance(column, list | tuple)
    return np.array([measure(each) for each in column]) if is_mixed else measure(column)


@dataclass(frozen=True, eq=False)
class Points(Part):
    """`headers` are the names of its two columns."""

    places: Path
    headers: tuple[str, str] = ("", "")

    needs = ("of",)
    allows = words = ("x", "y")

    @classmethod
    def read(cls, given: Given) -> Self:
        (x, xs), (y, ys) = _read_columns(given, MAX_POINTS)
        with given.blaming("of"):
            places = _measured(xs, given.space.x.measure) + 1j * _measured(
                ys, given.space.y.measure
            )
        return cls(places, (x, y))

    @property
    def items(self) -> int:
        return len(self.places) if len(self.places) <= _FEW else 0

    def extent(self) -> Path:
        return points(*Bounds.around(self.places))

    def shapes(self, view: View) -> list[Shape]:
        return self.arriving(view, 1)

    def arriving(self, view: View, progress: float) -> list[Shape]:
        places = view(self.places)
        if self.items:
            turns = np.clip(progress * 2 - np.linspace(0, 1, self.items), 0, 1)
            return [
                shape._replace(item=item)
                for item, (at, turn) in enumerate(zip(places.tolist(), turns.tolist(), strict=True))
                for shape in dot(at, 0.095 * popping(turn))
            ]
        # A cloud is one shape, with one dot for all that would cover each other.
        radius = 0.055 if len(places) < 1000 else 0.035
        cell = radius * 1.2 if len(places) > 5000 else 0.007
        places = places[np.unique((places / cell).round(), return_index=True)[1]]
        cloud = (places[:, None] + radius * paths.SMALL_CIRCLE).ravel()
        return [Shape(cloud, 0, 0.85, opacity=progress)]

    def spots(self, view: View) -> list[Spot]:
        places = view(self.places)
        last, top = places[places.real.argmax()], places[places.imag.argmax()]
        return spots_around(last, 1 + 0.3j, 0.24) + spots_around(top, 1j, 0.24, 0.7)

    def end(self, item: int | None = None) -> End:
        return super().end() if item is None else End(complex(self.places[item]), gap=0.1)


@dataclass(frozen=True, eq=False)
class Bars(Part):
    """Bars of all series are grouped by name. `places` counts each bar's group from 0.

    `among` is the series' place in each group, and the number of series.
    """

    places: Floats
    heights: Floats
    values: tuple[object, ...]
    among: tuple[int, int] = (0, 1)
    headers: tuple[str, str] = ("", "")

    needs = ("of",)
    allows = words = ("x", "y")

    @classmethod
    def read(cls, given: Given) -> Self:
        (x, names), (y, values) = _read_columns(given, MAX_BARS)
        with given.blaming("of"):
            heights = _measured(values, given.space.y.measure)
            places = given.space.groups_of(names)
        return cls(np.array(places, float), heights, tuple(values), given.among, (x, y))

    @property
    def items(self) -> int:
        return len(self.heights)

    def extent(self) -> Path:
        heights = 1j * self.heights
        return points(*Bounds.around([*(self.places - 0.6), *(self.places + 0.6 + heights)]))

    def _sides(self) -> tuple[Floats, float]:
        """Gives each bar's middle, and half a bar's width."""
        place, count = self.among
        return self.places + _GROUP * ((place + 0.5) / count - 0.5), _GROUP / count * 0.46

    def shapes(self, view: View) -> list[Shape]:
        return self.arriving(view, 1)

    def arriving(self, view: View, progress: float) -> list[Shape]:
        middles, half = self._sides()
        return [
            bar(view, middle - half, middle + half, height * progress, item)
            for item, (middle, height) in enumerate(zip(middles, self.heights, strict=True))
        ]

    def notes(self, view: View) -> list[Note]:
        """Every bar shows its value, or none does if the longest would not fit."""
        middles, half = self._sides()
        width = 2 * half * view.scale.real * (1.3 if self.among[1] == 1 else 1.05)
        written = [format_value(value) for value in self.values]
        letters = max(len(each.shown) + 2 * each.approximate for each in written)
        size = next((size for size in (38, 32, 28) if letters * size * 0.0044 <= width), 0)
        return [
            Note(Wording.value(value), view(complex(x, y)), -1j if y < 0 else 1j, size, item=item)
            for item, (x, y, value) in enumerate(
                zip(middles, self.heights, self.values, strict=True)
            )
            if size
        ]

    def spots(self, view: View) -> list[Spot]:
        """A series is named to the right of the plot, at the height of its last bar."""
        at = complex(view.room.high.real, view(1j * self.heights[-1]).imag)
        return [Spot(at + 0.25j * rise, 1, 0.2 * abs(rise)) for rise in (0, 1, -1, 2, -2, 3, -3, 4)]

    def end(self, item: int | None = None) -> End:
        if item is None:
            return super().end()
        return End(complex(self._sides()[0][item], self.heights[item]), gap=0.05)


def bar(view: View, left: float, right: float, height: float, item: int) -> Shape:
    corners = view(points(left, right, right + 1j * height, left + 1j * height))
    return Shape(paths.polygon(corners), THIN, BAR_FILL, is_area=True, item=item)
