"""The formulas, tables, lists and sliders that stand beside a drawing, or below it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.model import Aside
from lessonreel.figures.motion import Motion
from lessonreel.figures.sketching import Key, Placed, Sketch
from lessonreel.figures.view import View
from lessonreel.figures.wording import Counter, Wording
from lessonreel.stage.figure.counting import Counters
from lessonreel.stage.figure.instant import Instant, smooth
from lessonreel.stage.figure.lettering import Glyphs, Lettering
from lessonreel.stage.figure.paint import CLEAR, Frame, Paint, Rgba, mixed, plate, written_at
from lessonreel.stage.figure.painter import Painter
from lessonreel.stage.toolkit.layout import PIXEL, SMALLEST_TEXT

_SIZES = (72, 62, 54, 48, 42, 36, 32, SMALLEST_TEXT)
_LARGEST_WITH_A_DRAWING = 62
_GAP, _MARGIN = 0.42, 0.55
_RISE = 0.25j
_PROSE = 0.78  # of a formula's size
_ITEM_EMS, _BULLET = 15, 0.8
_CELL_GAP, _ROW_GAP = 1.1, 0.6  # in ems
_SLIDER = 3.6 + 1.15j
_MAKING_ROOM = 0.3  # the seconds that the drawing has to move aside
_AROUND_A_TERM, _AROUND_A_LINE = 0.08 + 0.12j, 0.18 + 0.12j
_ANYWHERE = Bounds(-20 - 20j, 20 + 20j)


@dataclass(frozen=True)
class _Grid:
    """An aside's columns and rows, in ems, wide enough for every state of its values."""

    widths: list[float]
    above: list[float]  # each row's reach above its baseline
    below: list[float]

    @property
    def size(self) -> complex:
        width = sum(self.widths) + _CELL_GAP * (len(self.widths) - 1)
        return complex(width, sum(self.above) + sum(self.below) + _ROW_GAP * (len(self.above) - 1))


class Panel:
    """Lays them out for each rest. Those on show are centred, and make room as more arrive."""

    def __init__(self, motion: Motion, sketches: Sequence[Sketch], painter: Painter) -> None:
        self._painter, self._motion = painter, motion
        self._asides = {aside.name: aside for aside in motion.sketcher.asides}
        self._grids = {
            name: self._grid(aside, [each.asides[name] for each in sketches if name in each.asides])
            for name, aside in self._asides.items()
        }
        self._shown = [
            [
                *((name, None) for name in sketch.asides),
                *(placed.key for placed in sketch if placed.part.is_beside),
            ]
            for sketch in map(motion.at_rest, range(len(motion.rests)))
        ]
        self.size, self.is_below = float(SMALLEST_TEXT), False
        self.bounds = Bounds(0j, 0j)
        self.legibility = 1.0  # of the last arrangement; it is next to nothing if that overflows
        self._places: list[dict[Key, complex]] = []

    def is_open(self, rest: int) -> bool:
        return bool(self._shown[rest])

    def arrange(
        self, stage: Bounds, worth: Callable[[Bounds], float] | None, may_be_below: bool
    ) -> Bounds:
        """Takes its share of the stage, and gives the rest.

        `worth` says how large the drawing would be in a given room. It is None if there is none.
        """
        best: tuple[float, float, bool, Bounds, Bounds] | None = None
        for size in _SIZES:
            for is_below in (False, True) if may_be_below and worth else (False,):
                self.size, self.is_below = size, is_below
                needed = self._needed(stage.size.real)
                own, room = _divided(stage, needed, is_below) if worth else (stage, stage)
                most = stage.size
                if worth:  # the drawing keeps at least half of the stage
                    most -= 0.5j * most.imag if is_below else 0.45 * most.real
                excess = max(needed.real / most.real, needed.imag / most.imag)
                if excess > 1:
                    score = -excess
                elif worth:
                    is_too_large = size > _LARGEST_WITH_A_DRAWING
                    score = 0 if is_too_large else worth(room) / worth(stage) * size**0.8
                else:
                    score = size
                if best is None or score > best[0]:
                    best = score, size, is_below, own, room
        assert best
        score, self.size, self.is_below, self.bounds, room = best
        if any(self._shown):
            self.legibility = (self.size / _LARGEST_WITH_A_DRAWING) ** 0.4 if score > 0 else 0.01
        if worth and self.is_below:  # under a flat drawing, the two draw together
            while room.size.imag > stage.size.imag * 0.65 and worth(_raised(room)) >= worth(room):
                room = _raised(room)
                self.bounds = Bounds(self.bounds.low, self.bounds.high + _RISE)
        self._places = [self._laid(keys, self.bounds) for keys in self._shown]
        return room

    def _text_size(self, aside: Aside) -> float:
        return self.size if aside.kind == "formula" else max(SMALLEST_TEXT, self.size * _PROSE)

    def _extent(self, key: Key) -> complex:
        if aside := self._asides.get(key[0]):
            return self._grids[aside.name].size * self._text_size(aside) * PIXEL
        return _SLIDER

    def _rows(self, keys: Sequence[Key], width: float) -> list[list[Key]]:
        """Below the drawing, things stand side by side while they fit."""
        rows: list[list[Key]] = []
        for key in keys:
            is_item = key[0] in self._asides and self._asides[key[0]].kind == "item"
            if (
                rows
                and self.is_below
                and not is_item
                and self._row_size([*rows[-1], key]).real <= width
            ):
                rows[-1].append(key)
            else:
                rows.append([key])
        return rows

    def _row_size(self, row: Sequence[Key]) -> complex:
        extents = [self._extent(key) for key in row]
        width = sum(each.real for each in extents) + 2 * _MARGIN * (len(row) - 1)
        return complex(width, max(each.imag for each in extents))

    def _needed(self, width: float) -> complex:
        pages = [[self._row_size(row) for row in self._rows(keys, width)] for keys in self._shown]
        return complex(
            max((row.real for page in pages for row in page), default=0),
            max(sum(row.imag + _GAP for row in page) - _GAP for page in pages),
        )

    def _laid(self, keys: Sequence[Key], bounds: Bounds) -> dict[Key, complex]:
        """Gives the top left corner of each."""
        rows = self._rows(keys, bounds.size.real)
        sizes = [self._row_size(row) for row in rows]
        top = bounds.middle.imag + (sum(size.imag + _GAP for size in sizes) - _GAP) / 2
        widest = self._needed(bounds.size.real).real
        places = {}
        for row, size in zip(rows, sizes, strict=True):
            left = bounds.middle.real - (size.real if self.is_below else widest) / 2
            for key in row:
                extent = self._extent(key)
                places[key] = complex(left, top - (size.imag - extent.imag) / 2)
                left += extent.real + 2 * _MARGIN
            top -= size.imag + _GAP
        return places

    def _letter(
        self, aside: Aside, cell: Wording, counters: Sequence[Counter | None] = ()
    ) -> Lettering:
        ems = math.inf if aside.kind == "formula" else _ITEM_EMS
        return self._painter.letterer.letter(cell, counters, ems=ems, align="left")

    def _grid(self, aside: Aside, states: Sequence[list[list[Wording]]]) -> _Grid:
        if not states:
            return _Grid([0], [0], [0])
        corners = np.array(
            [
                [[self._letter(aside, cell).bounds for cell in row] for row in state]
                for state in states
            ]
        )
        low, high = corners[..., 0], corners[..., 1]
        widths = high.real.max((0, 1)) + (_BULLET if aside.kind == "item" else 0)
        above, below = high.imag.max((0, 2)).clip(0.73), (-low.imag).max((0, 2)).clip(0.25)
        return _Grid(widths.tolist(), above.tolist(), below.tolist())

    def paint(
        self, sketch: Sketch, move: tuple[int, int], now: Instant, counters: Counters
    ) -> Frame:
        """`move` holds the rests before and after."""
        before, after = (self._places[rest] for rest in move)
        frame: Frame = {}
        if after and not before:
            now = replace(now, delay=_MAKING_ROOM)

        def corner(key: Key) -> complex:
            start = before.get(key, after.get(key, 0j))
            rise = -0.15j * (1 - now.arrival) if key not in before else 0
            return start + (after.get(key, start) - start) * smooth(now.time / 0.4) + rise

        for name, rows in sketch.asides.items():
            frame |= self._aside(self._asides[name], rows, corner((name, None)), now, counters)
        for placed in sketch:
            if placed.part.is_beside:
                frame |= self._slider(placed, corner(placed.key), now, counters)
        return frame

    def _slider(self, placed: Placed, corner: complex, now: Instant, counters: Counters) -> Frame:
        painter = self._painter
        view = View(corner + 0.25 - 0.68j, _SLIDER.real - 0.5 + 1j)
        frame: Frame = {(placed.key, "shapes"): painter.shapes(placed, view, now, _ANYWHERE)}
        for index, note in enumerate(placed.part.notes(view)):
            frame[placed.key, index] = painter.note(note, placed, now, _ANYWHERE)
        lettering, _ = painter.lettered(placed, counters.get(placed.key, ()))
        spot = placed.part.spots(view)[0]
        baseline = corner + 0.12 - 0.36j
        middle = baseline + lettering.bounds.middle * painter.size_of(placed) * PIXEL
        frame[placed.key, "label"] = painter.label(placed, lettering, spot, middle, 0, now)
        return frame

    def _aside(
        self,
        aside: Aside,
        rows: list[list[Wording]],
        corner: complex,
        now: Instant,
        counters: Counters,
    ) -> Frame:
        grid, size, rgb = self._grids[aside.name], self._text_size(aside), self._painter.rgb
        em = size * PIXEL
        lefts = list(accumulate((width + _CELL_GAP for width in grid.widths), initial=0.0))
        presence, top = now.presence(aside.name), 0.0
        texts: Frame = {}
        marks: list[Paint] = []
        for index, (row, above, below) in enumerate(zip(rows, grid.above, grid.below, strict=True)):
            is_header = aside.kind == "table" and not index
            item = index - 1 if aside.kind == "table" and index else None
            own = rgb("muted" if is_header else "text")
            in_row: list[Paint] = []
            for column, cell in enumerate(row):
                lettering = self._letter(aside, cell, counters.get((aside.name, index, column), ()))
                spare = grid.widths[column] - lettering.bounds.high.real
                align = aside.align[column] if aside.align else "left"
                left = (
                    _BULLET
                    if aside.kind == "item"
                    else spare * {"left": 0, "center": 0.5, "right": 1}[align]
                )
                origin = corner + complex(lefts[column] + left, -top - above) * em
                colored = self._coloring(aside, item, own, now)
                texts[aside.name, index, column] = written_at(lettering, origin, size, colored)
                in_row += texts[aside.name, index, column]
            if aside.kind == "item":
                bullet = paths.circle(corner + complex(0.2, 0.3 - above) * em, 0.13 * em)
                marks.append(Paint(bullet, (*rgb("accent"), presence)))
            top += above + below + _ROW_GAP
            if aside.kind == "table" and index < len(rows) - 1:
                start = corner - 1j * (top - _ROW_GAP / 2) * em
                rule = (*rgb("line" if is_header else "grid"), now.presence(aside.name, item))
                marks.append(Paint(paths.line(start, start + grid.size.real * em), CLEAR, rule, 2))
            if item is not None:
                ends = corner + (np.array([0, grid.size.real]) - 1j * (top - _ROW_GAP - below)) * em
                row_paints = [*in_row, Paint(ends, CLEAR)]  # so that every row is lit equally wide
                marks += self._highlight(row_paints, now, f"{aside.name}[{item}]", _AROUND_A_LINE)
        everything = [paint for paints in texts.values() for paint in paints]
        marks += self._highlight(everything, now, aside.name, _AROUND_A_LINE)
        for term in aside.terms:
            marks += self._highlight(
                [p for p in everything if p.glyphs and term in p.glyphs.parts], now, term
            )
        return {(aside.name, "marks"): marks, **texts}

    def _highlight(
        self, paints: list[Paint], now: Instant, target: str, margin: complex = _AROUND_A_TERM
    ) -> list[Paint]:
        lit = now.pointing(target in now.before.pointed, target in now.after.pointed)
        if not lit or not paints:
            return []
        bounds = Bounds.around(np.concatenate([paint.path for paint in paints]))
        edge = self._painter.rgb("yellow")
        bounds = Bounds(bounds.low - margin, bounds.high + margin).grown(0.1 * (1 - lit))
        return [plate(bounds, (*edge, 0.06 * lit), (*edge, 0.9 * lit))]

    def _coloring(
        self, aside: Aside, item: int | None, own: tuple[float, float, float], now: Instant
    ) -> Callable[[Glyphs], Rgba]:
        def colored(glyphs: Glyphs) -> Rgba:
            terms = [now.presence(term) for term in glyphs.parts if term in aside.terms]
            rgb = mixed(glyphs.color, own, 0.12) if glyphs.color else own
            return (*rgb, min([now.presence(aside.name, item), *terms]))

        return colored


def _raised(room: Bounds) -> Bounds:
    return Bounds(room.low + _RISE, room.high)


def _divided(stage: Bounds, needed: complex, is_below: bool) -> tuple[Bounds, Bounds]:
    """Gives the panel's bounds, and the drawing's."""
    low, high = stage
    if is_below:
        edge = low.imag + min(needed.imag + 0.1, stage.size.imag * 0.6)
        return Bounds(low, complex(high.real, edge)), Bounds(complex(low.real, edge + _GAP), high)
    edge = high.real - min(needed.real + 0.1, stage.size.real * 0.6)
    return Bounds(complex(edge, low.imag), high), Bounds(low, complex(edge - _MARGIN, high.imag))
