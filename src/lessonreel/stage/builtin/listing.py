"""Highlighted code, with one line lit at a time."""

from collections.abc import Iterator, Sequence
from math import ceil

from manim import LEFT, ORIGIN, RIGHT, Mobject, Rectangle, Transform, VGroup

from lessonreel.base.directions import Direction
from lessonreel.base.pictures import Listing
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.syntax import Line, cells, coloured_lines, wrapped
from lessonreel.stage.builtin.text_director import TextDirector
from lessonreel.stage.directing import Director
from lessonreel.stage.scene import cue
from lessonreel.stage.text_tags import TextContent
from lessonreel.stage.theme import color, wash
from lessonreel.stage.toolkit.layout import PIXEL, Box
from lessonreel.stage.toolkit.shapes import appear, panel
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.runs import typeset_runs, unlisted_label

_SIZES = (84, 72, 64, 56, 50, 44, 40, 36, 34, 32, 30)
_ADVANCE, _PITCH = 0.6 * PIXEL, 1.45 * PIXEL  # of a character and of a row, for each px of size
_PAGED_SIZE, _LARGE_ENOUGH = 34, 44
_PAD = 0.25
_WORTH_A_WRAP = 1.2


def _largest_size(columns: int, rows: int, room: Box) -> int:
    narrow = (size for size in _SIZES if columns * size * _ADVANCE <= room.width)
    return next((size for size in narrow if rows * size * _PITCH <= room.height), 0)


def _size_for(lines: Sequence[Line], gutter: int, room: Box) -> int:
    """Keep every line whole, unless a long signature alone would make all the rest small."""
    widths = [cells(line) + gutter for line in lines] or [gutter]
    whole = _largest_size(max(widths), len(lines), room)
    if len(lines) > 2 and whole:
        # A row may be broken from its middle on, and the next one is set further in.
        columns = max(*widths[1:], (widths[0] + 4) * 2 // 3 + gutter)
        broken = _largest_size(columns, len(lines) + 1, room)
        if broken >= whole * _WORTH_A_WRAP and whole < _LARGE_ENOUGH:
            return broken
    return whole or _PAGED_SIZE


class ListingScene(BuiltIn):
    picture: Listing

    def directed_by(self, directions: Sequence[Direction]) -> Director:
        self._director = _ListingDirector(self, directions)
        return self._director

    def rows_of(self, target: str) -> VGroup:
        """Give the text of a target's lines on this page, having turned to them if it has none."""
        lines = self.picture.lines_named(target)
        if not self._texts.keys() & set(lines):
            first = next((at for at, row in enumerate(self._rows) if row[0] in lines), 0)
            self._turn_to(first // self._per_page)
        return VGroup(*(label for line in lines for label in self._texts.get(line, ())))

    def construct(self) -> None:
        box, heading = self.headed(self.picture.heading)
        lines = coloured_lines(self.picture.code, self.picture.language)
        output = [[(c, "accent") for c in line] for line in self.picture.output.splitlines()]
        lines = lines if self.picture.code or not output else []
        self._code_lines = len(lines)
        self._gutter = len(str(len(lines))) + 2 if len(lines) > 1 or output else 1
        lines += output
        longest = max(map(cells, lines), default=0) + self._gutter
        room = box.inset(_PAD)
        size = self._size = _size_for(lines, self._gutter, room)
        columns = int(room.width / (size * _ADVANCE)) - self._gutter
        self._rows = [
            (index, *row) for index, line in enumerate(lines) for row in wrapped(line, columns)
        ]
        self._pages = ceil(len(self._rows) / int(room.height / (size * _PITCH))) or 1
        self._per_page = ceil(len(self._rows) / self._pages)
        half = min(max(longest * size * _ADVANCE + 4 * _PAD, 6), box.width) / 2
        height = self._per_page * size * _PITCH + 2 * _PAD
        top = box.top - (box.height - height) / 2
        self._card = Box(-half, top - height, half, top)
        self._unseen = dict.fromkeys(range(self._pages))
        self._light: Mobject | None = None
        self._page, self._listing = 0, self._lay_page(0)
        self.open_with(*heading, VGroup(panel(self._card).set_z_index(-2), self._listing))

    def hold(self, reading: float, following: str) -> float:
        return 0.5 if following == "line" else min(1 + reading / 2, 10.0)

    @cue
    def next(self) -> None:
        later = (page for page in range(self._page + 1, self._pages))
        self._turn_to(next(iter(self._unseen), next(later, self._page)))

    def leftovers(self) -> Iterator[str]:
        while self._unseen:
            yield "next"

    @cue
    def line(self, at: str) -> None:
        # Blank lines at the end are not shown.
        index = min(self.picture.line_with(at) or 0, self._rows[-1][0])
        rows = [place for place, row in enumerate(self._rows) if row[0] == index]
        self._turn_to(rows[0] // self._per_page)
        shown = [row % self._per_page for row in rows if row // self._per_page == self._page]
        pitch = self._size * _PITCH
        bar = Rectangle(wash("accent"), len(shown) * pitch, self._card.width, stroke_width=0)
        edge = Rectangle(color("accent"), len(shown) * pitch, 0.06, stroke_width=0)
        light = VGroup(bar, edge.align_to(bar, LEFT)).set_fill(opacity=1).set_z_index(-1)
        light.set_y((self._row_y(shown[0]) + self._row_y(shown[-1])) / 2)
        if self._light is None:
            self._light = light
            self.play(appear(light, shift=ORIGIN, run_time=0.3))
        else:
            self.play(Transform(self._light, light), run_time=0.35)

    def _turn_to(self, page: int) -> None:
        if page != self._page:
            self.clear_away([self._listing, *([self._light] if self._light else [])])
            self._page, self._listing, self._light = page, self._lay_page(page), None
            self.play(appear(self._listing, shift=ORIGIN, run_time=0.3))

    def _row_y(self, place: int) -> float:
        return self._card.top - _PAD - (place + 0.5) * self._size * _PITCH

    def _sign_of(self, index: int) -> str:
        """Give what stands in the gutter. A lone line's number would read as its text."""
        if index < self._code_lines:
            return str(index + 1) if self._code_lines > 1 else ""
        return "→" if index == self._code_lines else ""

    def _lay_page(self, page: int) -> VGroup:
        self._unseen.pop(page, None)
        if self._pages > 1:
            self.number_page(f"{page + 1} / {self._pages}")
        advance, first = self._size * _ADVANCE, page * self._per_page
        left = self._card.left + _PAD + self._gutter * advance
        listing = VGroup()
        self._texts: dict[int, list[Label]] = {}
        for place, (index, indent, runs) in enumerate(self._rows[first : first + self._per_page]):
            y = self._row_y(place)
            starts_line = first + place == 0 or self._rows[first + place - 1][0] != index
            if starts_line and (sign := self._sign_of(index)):
                number = unlisted_label(sign, max(self._size * 0.8, 28))
                listing.add(number.middle_at((left - 1.6 * advance, y, 0), RIGHT))
            content = TextContent("".join(str(run.content) for run in runs))
            label = typeset_runs(runs, content, self._size)
            listing.add(label.middle_at((left + indent * advance, y, 0), LEFT))
            self._texts.setdefault(index, []).append(label)
        for target, is_shown in self._director.rest.shown.items():
            for line in self.picture.lines_named(target):
                VGroup(*self._texts.get(line, ())).set_fill(opacity=float(is_shown))
        return listing


class _ListingDirector(TextDirector):
    scene: ListingScene

    def find(self, target: str) -> Mobject:
        return self.scene.rows_of(target)

    def ringed(self, target: str) -> list[Mobject]:
        return list(self.scene.rows_of(target))
