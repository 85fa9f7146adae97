"""A table, paged down its rows and, if it is too wide, across its columns."""

from collections.abc import Iterator, Sequence
from functools import partial
from heapq import nlargest
from itertools import accumulate, zip_longest

from manim import LEFT, ORIGIN, RIGHT, UP, Line, Mobject, VGroup

from lessonreel.base.pictures import Grid
from lessonreel.base.richtext import Rich, plain_text
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.prose import abridged, portions, prose
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import PIXEL, Box
from lessonreel.stage.toolkit.shapes import appear, panel
from lessonreel.stage.typeset.label import Label

_SIZES = (96, 86, 76, 66, 58, 52, 46, 42, 38, 34, 30)
_PAGED_SIZE = 36
_PAD = 0.3
_NARROWEST = 2.0  # a column of prose may be squeezed to this
_EDGES = {"left": LEFT, "center": ORIGIN, "right": RIGHT}
_LEAST_HOLD = 3.0


class TableScene(BuiltIn):
    picture: Grid

    def construct(self) -> None:
        self._box, heading = self.headed(self.picture.heading)
        self._page: list[Mobject] = []
        pages = enumerate(self._pages(), 1)
        self.steps = (partial(self._turn_to, number, page) for number, page in pages)
        self._heading = heading
        self.next()
        if self._step_due():
            self.number_page("1")

    def hold(self, reading: float, following: str) -> float:
        return _LEAST_HOLD if following else min(_LEAST_HOLD + reading / 2, 10.0)

    def _turn_to(self, number: int, page: list[Mobject]) -> None:
        self.clear_away(self._page)
        if number > 1:
            self.number_page(str(number))
        self._page = page
        self.play(
            appear(*(self._heading if number == 1 else ()), *page, shift=ORIGIN, run_time=0.35)
        )

    def _pages(self) -> Iterator[list[Mobject]]:
        grid, box = self.picture, self._box
        columns = list(zip_longest(grid.header, *grid.rows, fillvalue=()))
        ems = [_widest(column) for column in columns]
        fits = [
            size
            for size in _SIZES
            if sum(ems) * size * PIXEL + 2 * _PAD * len(ems) <= box.width
            and (len(grid.rows) + 1) * _pitch(size) <= box.height
        ]
        size = fits[0] if fits else _PAGED_SIZE
        wanted = [em * size * PIXEL + 0.02 for em in ems]
        for chosen in _column_groups(wanted, box.width):
            widths = _shared([wanted[index] for index in chosen], box.width)
            yield from self._pages_of([columns[index] for index in chosen], chosen, widths, size)
        if not columns:
            yield [VGroup()]

    def _pages_of(
        self, columns: list[tuple[Rich, ...]], chosen: list[int], widths: list[float], size: float
    ) -> Iterator[list[Mobject]]:
        box = self._box
        aligns = [(*self.picture.align, *["left"] * (index + 1))[index] for index in chosen]
        spare = min((box.width - sum(widths)) / len(widths) / 2, 2 * _PAD)
        lefts = list(accumulate((width + 2 * spare for width in widths), initial=0.0))
        half = lefts[-1] / 2

        def line_of(cells: Sequence[Label | None]) -> VGroup:
            """Lay out one row of cells, hanging from y = 0, with a rule underneath."""
            labels = VGroup()
            for cell, left, width, align in zip(cells, lefts, widths, aligns, strict=False):
                if cell is not None and cell.text:
                    edge = _EDGES[align]
                    x = left - half + spare + width * (edge[0] + 1) / 2
                    labels.add(cell.place(ORIGIN).set_x(x, edge))
            em, ink = size * PIXEL, Box.around(labels)
            margin = (_pitch(size) - em) / 2
            above = max(ink.top, 0.86 * em) + margin
            bottom = (ink.bottom - 0.05 * em if ink.bottom < -0.3 * em else -0.14 * em) - margin
            rule = Line((-half, bottom, 0), (half, bottom, 0), color=color("grid"), stroke_width=2)
            return VGroup(rule, labels).shift(UP * -above)

        names = [
            abridged(column[0], (size, 28), width, 1.2, color="accent", bold=True, align=align)
            for column, width, align in zip(columns, widths, aligns, strict=True)
        ]
        header = line_of(names)
        header[0].set_stroke(color("line"), 3)
        head = -header[0].get_y() if any(name.text for name in names) else 0.0
        room = box.height - head - _pitch(size)
        page: list[VGroup] = []
        used = head

        def finished() -> list[Mobject]:
            top = box.top - (box.height - used) / 2
            lines = [header.copy(), *page] if head else page
            card = panel(Box(-half, -used, half, 0))
            if page:
                page[-1][0].set_stroke(width=0)
            return [each.shift(UP * top) for each in (card, *lines)]

        for cells in list(zip(*columns, strict=True))[1:]:
            pieces = [
                portions(cell, (size, 28), width, room, align=align)
                for cell, width, align in zip(cells, widths, aligns, strict=True)
            ]
            for line in map(line_of, zip_longest(*pieces)):
                height = -line[0].get_y()
                if page and used + height > box.height + 1e-6:
                    yield finished()
                    page, used = [], head
                page.append(line.shift(UP * -used))
                used += height
        yield finished()


def _pitch(size: float) -> float:
    return 1.8 * size * PIXEL


def _widest(column: Sequence[Rich]) -> float:
    """Estimate the width of a column, in ems.

    Only the longest cells are measured, and a tenth is added if there are others.
    """
    cells = nlargest(12, column[1:], key=lambda cell: len(plain_text(cell)))
    labels = [prose(column[0], 100, 40, bold=True)]
    labels += [prose(cell, 100, 40) for cell in cells]
    widest = max(label.anchor(RIGHT)[0] - label.anchor(LEFT)[0] for label in labels)
    return float(max(widest / (100 * PIXEL), 1) * (1.1 if len(column) > 13 else 1))


def _column_groups(wanted: list[float], width: float) -> Iterator[list[int]]:
    """Split the columns into groups that fit. The first names the rows, so is in every group."""
    least = [min(each, _NARROWEST) + 2 * _PAD for each in wanted]
    group, used = [0], least[0] if least else 0
    for index in range(1, len(wanted)):
        if used + least[index] > width:
            yield group
            group, used = [0], least[0]
        group.append(index)
        used += least[index]
    if wanted:
        yield group


def _shared(wanted: list[float], width: float) -> list[float]:
    """Share out the width: narrow columns get what they want, and wide ones divide the rest."""
    left = width - 2 * _PAD * len(wanted)
    for done, each in enumerate(sorted(wanted)):
        if each > (share := left / (len(wanted) - done)):
            return [min(want, share) for want in wanted]
        left -= each
    return wanted
