"""Rows that stack downwards, on a fresh page when the last is full."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from manim import UP, VGroup

from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.toolkit.layout import SAFE, Box
from lessonreel.stage.toolkit.shapes import appear
from lessonreel.stage.typeset.label import Label


@dataclass(eq=False)
class Row:
    """One row of a `Column`. `shape` contains `label`, and is already in place horizontally."""

    shape: VGroup
    label: Label
    gap: float = 0.3
    height: float = field(init=False)

    def __post_init__(self) -> None:
        self.height = Box.around(self.shape).height


def height_of(rows: Sequence[Row]) -> float:
    return sum(row.gap + row.height for row in rows) - (rows[0].gap if rows else 0)


class Column:
    def __init__(self, scene: BuiltIn, box: Box, expected: float) -> None:
        """Start low enough in `box` that content of the `expected` height will be centred."""
        self._scene, self._box = scene, box
        self._top = box.top - max(box.height - expected, 0) * 0.5
        self.showing: list[Row] = []

    def has_room(self, row: Row) -> bool:
        return not self.showing or self._top - row.gap - row.height >= self._box.bottom - 1e-6

    def place(self, row: Row) -> VGroup:
        if not self.has_room(row):
            self._scene.clear_away(each.shape for each in self.showing)
            self.showing, self._top = [], self._box.top
        self._top -= row.gap if self.showing else 0
        row.shape.shift(UP * (self._top - Box.around(row.shape).top))
        self._top -= row.height
        self.showing.append(row)
        return row.shape

    def take_back(self, row: Row) -> None:
        """Free the room of the last row."""
        self.showing.remove(row)
        self._top += row.height + (row.gap if self.showing else 0)

    def show(self, rows: Sequence[Row], unread: Label | None = None) -> None:
        """Show the rows of one cue, and clear none away before it can be read."""
        for row in rows:
            if unread is not None and not self.has_room(row):
                self._scene.let_read(unread)
            self._scene.play(appear(self.place(row)))
            unread = row.label


class PlacedRows(Column):
    """Rows that are in their places already, and all fit."""

    def __init__(self, scene: BuiltIn) -> None:
        super().__init__(scene, SAFE, 0)

    def has_room(self, row: Row) -> bool:
        return True

    def place(self, row: Row) -> VGroup:
        self.showing.append(row)
        return row.shape
