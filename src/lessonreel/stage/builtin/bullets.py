"""A list, item by item."""

from functools import partial

from manim import RIGHT, UP, Circle, VGroup, VMobject

from lessonreel.base.pictures import Bullets, Item
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.column import Row, height_of
from lessonreel.stage.builtin.prose import may_fit, portions
from lessonreel.stage.builtin.stack import Stack
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import PIXEL, Box
from lessonreel.stage.typeset.runs import unlisted_label

_LARGEST = 88
_SIZES = (64, 58, 52, 48, 44)
_SCROLLING = 48
_DEEPEST = 5


class BulletsScene(BuiltIn):
    picture: Bullets

    def construct(self) -> None:
        box, self._heading = self.headed(self.picture.heading)
        items = self.picture.items
        self._indent = 0.5 + 0.55 * max((len(item.marker) for item in items), default=0)
        size = _SCROLLING
        texts = [item.text for item in items]
        for trial in (each for each in _SIZES if len(items) < 14 and may_fit(texts, each, box)):
            height = height_of([row for item in items for row in self._rows(item, trial, box)])
            if height <= box.height:
                size = trial
                break
        self._stack = Stack(box, _LARGEST / size)
        self.steps = (partial(self._show, self._rows(item, size, box)) for item in items)

    def _show(self, rows: list[Row]) -> None:
        """The heading comes with the first item, so the picture before stays up until then."""
        for index, row in enumerate(rows):
            if index and self._stack.would_scroll(row.shape, row.gap):
                self.let_read(rows[index - 1].label)
            moves = self._stack.add(row.shape, row.gap)
            self.bring_in(*moves, arriving=[*self._heading, row.shape])
            self._heading = []

    def _rows(self, item: Item, size: float, box: Box) -> list[Row]:
        em = size * PIXEL
        left = box.left + 0.3 + max(self._indent, 1.1) * em + min(item.depth, _DEEPEST) * 1.5 * em
        own = size * (0.86 if item.depth else 1)
        rows: list[Row] = []
        for label in portions(item.text, (own, 40, 36), box.right - 0.3 - left, box.height - em):
            label.place((left, 0, 0))
            # From ascender to descender, so that baselines are evenly spaced.
            strut = VMobject(stroke_width=0).set_points_as_corners(
                [(left, 0.8 * own * PIXEL, 0), (left, -0.22 * own * PIXEL, 0)]
            )
            shape = VGroup(strut, label)
            if not rows:
                shape.add(_marker(item, label.size or own, left - 0.45 * em))
            rows.append(Row(shape, label, em * (0.5 if item.depth else 0.8)))
        return rows


def _marker(item: Item, size: float, right: float) -> VMobject:
    if item.marker:
        return unlisted_label(item.marker, size, "accent", bold=True).place(RIGHT * right, RIGHT)
    em = size * PIXEL
    dot = Circle(0.14 * em, color("accent"), stroke_width=2.5, fill_opacity=0 if item.depth else 1)
    return dot.move_to(RIGHT * (right - 0.1 * em) + UP * 0.3 * em, RIGHT)
