"""A row of cells: an array's items, or the equal shares of a fraction bar."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.given import Given, truth
from lessonreel.figures.marks import LINE, THIN, Note, Shape, Spot
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View
from lessonreel.figures.wording import Wording
from lessonreel.values import is_quantity, same
from lessonreel.values.noise import is_list, is_numeric, whole

MAX_CELLS = 400
_HEIGHT, _PITCH = 0.115, 0.19  # as shares of the stack's width
_BAR_FILL, _ITEM_FILL = 0.72, 0.3


@dataclass(frozen=True)
class Cells(Part):
    """`filled` holds how full each cell is, from 0 to 1."""

    middle: complex
    size: complex
    filled: tuple[float, ...]
    contents: tuple[object, ...] = ()

    allows = ("items", "count", "filled", "at", "width")

    @classmethod
    def read(cls, given: Given) -> Self:
        if ("items" in given) == ("count" in given):
            raise Problem("cells take either items= or count=")
        contents = given.read("items", _contents, ())
        count = len(contents) or given.read("count", lambda count: _within_limit(whole(count)))
        filled = given.read("filled", lambda value: _filled(value, count), (0.0,) * count)
        stack = given.space.stack
        width = given.size("width", stack.size.real)
        size = complex(width, width * _HEIGHT)
        if contents:  # square cells
            side = width / count if "width" in given else min(width / count, size.imag * 1.15)
            size = complex(side * count, side)
        if "at" in given:
            return cls(given.point("at"), size, filled, contents)
        drop = stack.size.real * (_HEIGHT / 2 + given.row * _PITCH)
        left = stack.low.real if "width" in given else stack.middle.real - size.real / 2
        return cls(complex(left + size.real / 2, stack.high.imag - drop), size, filled, contents)

    @property
    def items(self) -> int:
        return len(self.filled)

    def extent(self) -> Path:
        return points(self.middle - self.size / 2, self.middle + self.size / 2)

    def end(self, item: int | None = None) -> End:
        if item is None:
            return End(self.middle, self.size, 0.06)
        width = self.size.real / self.items
        middle = self.middle - self.size.real / 2 + (item + 0.5) * width
        return End(middle, complex(width, self.size.imag), 0.06)

    def shapes(self, view: View) -> list[Shape]:
        return self.arriving(view, 1)

    def arriving(self, view: View, progress: float) -> list[Shape]:
        """Each cell is a whole shape, so that one can be pointed at or hidden."""
        fills, outlines = [], []
        turns = np.clip(progress * 2 - np.linspace(0, 1, self.items), 0, 1).tolist()
        strength = _ITEM_FILL if self.contents else _BAR_FILL
        for item, (share, turn) in enumerate(zip(self.filled, turns, strict=True)):
            cell = self.end(item)
            middle, size = view(cell.at), view.step(cell.size)
            if self.contents:
                size -= min(0.09, size.real / 8) * (1 + 1j)
            radius = 0.09 if self.contents else 0.0
            outline = paths.rounded_box(middle, size, radius)
            part = complex(size.real * (share or 1), size.imag)
            inside = paths.rounded_box(middle - (size - part) / 2, part, radius)
            fills.append(Shape(outline, 0, 1, "panel", item=item, opacity=turn))
            fills.append(
                Shape(
                    inside, 0, strength, is_area=bool(share), item=item, opacity=turn * bool(share)
                )
            )
            if self.contents:
                color = "" if share or not any(self.filled) else "line"
                outlines.append(Shape(outline, THIN + 0.6, 0, color, item=item, opacity=turn))
            else:
                width = THIN if self.items < 60 else 1.2
                outlines.append(Shape(outline, width, 0, "text", item=item, opacity=turn))
        if not self.contents:
            whole_bar = paths.rounded_box(view(self.middle), view.step(self.size), 0.02)
            outlines.append(Shape(paths.traced(whole_bar, progress), LINE, 0, "text"))
        return fills + outlines

    def notes(self, view: View) -> list[Note]:
        room = view.step(self.end(0).size) * 0.72
        size = min(60, max(28, room.imag * 68))
        is_dim = [any(self.filled) and not share for share in self.filled]
        return [
            Note(
                Wording.value(content),
                view(self.end(item).at),
                size=size,
                color="muted" if is_dim[item] else "text",
                item=item,
                room=room,
            )
            for item, content in enumerate(self.contents)
        ]

    def spots(self, view: View) -> list[Spot]:
        middle, half = view(self.middle), view.step(self.size) / 2
        return [
            Spot(middle - half.real, -1, 0, 0.3),
            Spot(middle + half.real, 1, 0.5, 0.3),
            Spot(middle + 1j * half.imag, 1j, 0.9),
            Spot(middle - 1j * half.imag, -1j, 1),
        ]


def _within_limit(count: int) -> int:
    if not 1 <= count <= MAX_CELLS:
        raise Problem(f"a row has from 1 to {MAX_CELLS} cells, and this has {count:,}")
    return count


def _contents(value: Any) -> tuple[object, ...]:
    if not (is_list(value) or isinstance(value, str | range)):
        raise Problem("this takes a list")
    _within_limit(len(value))
    return tuple(value)


def _filled(value: Any, count: int) -> tuple[float, ...]:
    if is_list(value):
        if len(value) != count:
            raise Problem(f"there are {count} cells, and this has {len(value)} conditions")
        return tuple(float(truth(each)) for each in value)
    if not is_numeric(value) or is_quantity(value):
        raise Problem("this takes a count, or a list of conditions")
    number = round(value) if same(value, round(value)) else float(value)
    if not 0 <= number <= count:
        raise Problem(f"there are {count} cells, so {number:.4g} cannot be filled")
    return tuple(min(1.0, max(0.0, number - item)) for item in range(count))
