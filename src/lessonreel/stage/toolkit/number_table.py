"""A table that fills a column at a time, as the narration reaches each."""

from collections.abc import Mapping, Sequence
from typing import Any

from manim import LEFT, RIGHT, Animation, AnimationGroup, ApplyMethod, VGroup, VMobject

from lessonreel.base.findings import Problem, suggestion
from lessonreel.stage.theme import Color
from lessonreel.stage.toolkit.layout import PIXEL, SMALLEST_TEXT, Box
from lessonreel.stage.toolkit.live_text import live_number
from lessonreel.stage.toolkit.parts.arguments import is_live
from lessonreel.stage.toolkit.parts.drawing import draw
from lessonreel.stage.toolkit.shapes import appear, panel
from lessonreel.stage.toolkit.text import Source, number, text
from lessonreel.stage.typeset.label import Label

_PAD, _GAP = 0.28, 0.14
_LINE = 1.6  # the least height of a row, in ems


class NumberTable(VGroup):
    """A card in `box`, for so many `rows` under a line of headings, and over a `footer`.

    `shares` names the columns from the left, with their shares of the width. Those on show spread
    over the card, and make room as more arrive. Rows that do not fit are left out before the last
    one, where dots say so.
    """

    def __init__(
        self,
        box: Box,
        shares: Mapping[str, float],
        rows: int,
        *,
        footer: str = "",
        size: float = 44,
    ) -> None:
        super().__init__()
        self._room, self._shares, self._count = box.inset(_PAD, 0.12), shares, rows
        most = max(int(self._room.height / (size * _LINE * PIXEL)) - 1 - bool(footer), 3)
        shown: list[int | None] = [*range(rows)]
        if rows > most:
            shown[most - 2 : -1] = [None]
        lines = self._room.rows(1.2, *[1] * len(shown), *[1.2] * bool(footer), gap=0)
        self._head, self._foot, self._size = lines[0], lines[-1] if footer else None, size
        self._rows = dict(zip(shown, lines[1:], strict=False))
        self._footer = text(footer, size=size * 0.85, color="muted")
        self.columns: dict[str, VGroup] = {}
        self._arrived: list[VGroup] = []
        self._card = VGroup(panel(box), self._rule(self._head.bottom)).set_z_index(-1)
        self.add(self._card)

    def fill(
        self, name: str, heading: str | VMobject, values: Sequence[Source], color: Color = "text"
    ) -> Animation:
        """Write a column, with a value for each row. A tracker or a function stays live."""
        if name not in self._shares or name in self.columns:
            empty = [each for each in self._shares if each not in self.columns]
            raise Problem(f"the table has no empty column '{name}'{suggestion(name, empty)}")
        if len(values) != self._count:
            raise Problem(f"the table has {self._count} rows, and '{name}' has {len(values)}")
        before = {each: self._right_of(each) for each in self.columns}
        column = self.columns[name] = VGroup()
        if isinstance(heading, str):
            heading = text(heading, size=self._size, color=color)
        column.add(self._placed(heading, name, self._head))
        style: dict[str, Any] = {"size": self._size, "color": color, "bold": True}
        for row, line in self._rows.items():
            if row is None:
                cell = text("…", size=self._size, color="muted")
            elif is_live(values[row]):
                cell = live_number(values[row], edge=RIGHT, width=self.width_of(name), **style)
            else:
                cell = number(values[row], **style)
            column.add(self._placed(cell, name, line))
        slides: list[Animation] = []
        for each, was in before.items():
            other, step = self.columns[each], (self._right_of(each) - was) * RIGHT
            if other in self._arrived:
                slides.append(ApplyMethod(other.shift, step, run_time=0.35))
            else:  # it comes in together with this one
                other.shift(step)
        return _Filling(slides, column, self._arrived)

    def total(self, name: str, value: Source, color: Color = "text") -> Animation:
        """Write a value in the footer, as the last item of a column that is on show."""
        if not self._foot or name not in self.columns:
            raise Problem(f"a total needs a footer, and the column '{name}' on show")
        cell = number(value, size=self._size, color=color, bold=True)
        arriving: list[VMobject] = [self._placed(cell, name, self._foot)]
        if self._footer not in self.submobjects:
            arriving += [self._footer.middle_at(self._foot.at(LEFT), LEFT)]
            arriving += [self._rule(self._foot.top)]
            self.add(*arriving[1:])
        self.columns[name].add(cell)
        return AnimationGroup(*map(appear, arriving))

    def row(self, index: int) -> Box:
        """Give a row's box, or that of the dots if it is left out."""
        return self._rows.get(range(self._count)[index]) or self._rows[None]

    def _rule(self, y: float) -> VMobject:
        left, right = self._room.left, self._room.right
        return draw("line", from_=[left, y], to=[right, y], color="line", weight=0.35)

    def width_of(self, name: str) -> float:
        """Give the room in a column, beyond which its cells shrink."""
        return self._room.width * self._shares[name] / sum(self._shares.values()) - _GAP

    def _right_of(self, name: str) -> float:
        """The room of the columns that are still to come is shared out between the others."""
        shown = [each for each in self._shares if each in self.columns]
        widths = [self.width_of(each) + _GAP for each in shown]
        spare = (self._room.width - sum(widths)) / (len(shown) + 1)
        place = shown.index(name) + 1
        return self._room.left + sum(widths[:place]) + spare * place

    def _placed(self, cell: VMobject, name: str, line: Box) -> VMobject:
        least = SMALLEST_TEXT / cell.size if isinstance(cell, Label) and cell.size else 0
        cell.scale(min(1, max(least, self.width_of(name) / (cell.width or 1))))
        at = (self._right_of(name), line.center[1], 0)
        return cell.middle_at(at, RIGHT) if isinstance(cell, Label) else cell.move_to(at, RIGHT)


class _Filling(AnimationGroup):
    """A column fades in as others make room. Once that has begun, it is one of the `arrived`."""

    def __init__(self, slides: list[Animation], column: VGroup, arrived: list[VGroup]) -> None:
        arrival = appear(column, shift=0.3 * LEFT)
        room = [AnimationGroup(*slides)] if slides else []
        super().__init__(*room, arrival, lag_ratio=0.4)
        self._column, self._arrived = column, arrived

    def begin(self) -> None:
        self._arrived.append(self._column)
        super().begin()
