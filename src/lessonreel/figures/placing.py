"""Chooses a spot for each label at each rest, clear of lines and of the other labels.

A label changes its spot only from one rest to the next, and only if that is well worth it, so it
cannot flicker.
"""

from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.marks import Shape, Spot

_CELL = 0.05
_CORNER, _SIZE = -10 - 6j, (400, 240)
_TEXT = 2
_CLEARANCE = 0.06 + 0.05j
_ON_A_LINE, _ON_TEXT, _ON_A_FILL, _OUTSIDE = 3.0, 30.0, 0.45, 50.0
_NO_ROOM = 14.0
_CHANGING = 1.3
_IN_MOTION = 0.6  # how much a whole move counts, beside 1 for a rest
_FAR_SIDES = np.exp(1j * np.pi / 4 * np.array([1, 3, 7, 5, 2, 0, 4, 6])).tolist()

FAR = 0.6
"""A label that is at least this far from its point has a line that leads to it."""


def with_far_spots(spots: list[Spot]) -> list[Spot]:
    """Adds the last resorts: rings of spots around the first one's point."""
    at = spots[0].at
    rings = ((0.6, 2.2), (1.1, 2.8), (1.7, 3.6))
    return spots + [Spot(at, side, cost, gap) for gap, cost in rings for side in _FAR_SIDES]


class Choice(NamedTuple):
    """`is_crossed` says that even this spot has a line through it."""

    spot: int
    is_crossed: bool = False


@dataclass
class Moment:
    """A picture at `time`, which counts rests: 2.5 is halfway from the third to the fourth.

    `labels` gives each label's size and its spots, and `bounds` is where labels must stay.
    """

    time: float
    bounds: Bounds
    labels: dict[Hashable, tuple[complex, list[Spot]]] = field(default_factory=dict)

    def draw(self, shapes: Iterable[Shape], texts: Iterable[Bounds]) -> None:
        """Notes what labels must keep clear of, on a coarse grid."""
        lines, fills = Image.new("L", _SIZE), Image.new("L", _SIZE)
        pen, brush = ImageDraw.Draw(lines), ImageDraw.Draw(fills)
        for shape in shapes:
            if not len(shape.path) or shape.opacity < 0.05:
                continue
            starts, ends = ((each - _CORNER) / _CELL for each in paths.pieces(shape.path))
            breaks = np.flatnonzero(np.abs(starts[1:] - ends[:-1]) > 1e-3) + 1
            for first, last in zip([0, *breaks], [*breaks, len(starts)], strict=True):
                run = (
                    np.append(starts[first:last], ends[last - 1])
                    .view(float)
                    .clip(-1e4, 1e4)
                    .tolist()
                )
                if shape.width or shape.fill > 0.5:
                    pen.line(run, 1)
                if shape.fill:
                    (pen if shape.fill > 0.5 and not shape.color else brush).polygon(run, 1)
        self._lines, self._fills = np.array(lines), np.asarray(fills)
        for bounds in texts:
            self.take(bounds)

    def take(self, bounds: Bounds) -> None:
        self._lines[_cells(bounds)] = _TEXT

    def box(self, label: Hashable, index: int) -> Bounds:
        size, spots = self.labels[label]
        return Bounds.centred(spots[index].middle_for(size), size + 2 * _CLEARANCE)

    def cost(self, label: Hashable, index: int) -> float:
        spot, box = self.labels[label][1][index], self.box(label, index)
        cost = spot.cost
        if beyond := max(map(self.bounds.beyond, box)):
            cost += _OUTSIDE * (0.3 + beyond)
        cells = _cells(box)
        if taken := np.count_nonzero(under := self._lines[cells]):
            cost += _ON_A_LINE + min(taken / 25, 6) + (_ON_TEXT if under.max() == _TEXT else 0)
        if spot.side and (fills := self._fills[cells]).size:
            cost += _ON_A_FILL * np.count_nonzero(fills) / fills.size
        return cost

    def is_crossed(self, label: Hashable, index: int) -> bool:
        return bool(self._lines[_cells(self.box(label, index))].any())


def _cells(bounds: Bounds) -> tuple[slice, slice]:
    low, high = ((corner - _CORNER) / _CELL for corner in bounds)
    rows = slice(max(0, round(low.imag)), max(0, round(high.imag)))
    return rows, slice(max(0, round(low.real)), max(0, round(high.real)))


def place_labels(
    moments: Sequence[Moment], optional: Container[Hashable] = ()
) -> dict[Hashable, dict[int, Choice]]:
    """Gives each label's choice at each rest. Labels with the fewest spots choose first.

    An `optional` label has no choice at a rest where it would cover text or stray outside.
    """
    seen: dict[Hashable, list[Moment]] = {}
    for moment in moments:
        for label in moment.labels:
            seen.setdefault(label, []).append(moment)
    chosen = {}
    for label in sorted(seen, key=lambda label: _freedom(seen[label][0].labels[label][1])):
        best = _cheapest_course(label, seen[label])
        chosen[label] = {rest: Choice(index) for rest, index in best.items()}
        for moment in seen[label]:
            rest = round(moment.time)
            if (
                label in optional
                and moment.time == rest
                and moment.cost(label, best[rest]) > _NO_ROOM
            ):
                del chosen[label][rest]
                continue
            if moment.time == rest and moment.is_crossed(label, best[rest]):
                chosen[label][rest] = Choice(best[rest], is_crossed=True)
            moment.take(moment.box(label, best[rest]))
    return chosen


def _freedom(spots: list[Spot]) -> int:
    return sum(spot.cost < 0.65 for spot in spots)


def _cheapest_course(label: Hashable, moments: Sequence[Moment]) -> Mapping[int, int]:
    """Each moment of a move counts towards the rest that it is nearest to."""
    count = min(len(moment.labels[label][1]) for moment in moments)
    rests = sorted({round(moment.time) for moment in moments})
    rows = {rest: row for row, rest in enumerate(rests)}
    in_move = np.bincount([int(m.time) for m in moments if m.time % 1], minlength=rests[-1] + 1)
    costs = np.full((len(rests), count), np.inf)
    # A spot costs at least its own rank, so the dear ones need no look once a cheap one is clear.
    least = np.array([[spot.cost for spot in m.labels[label][1][:count]] for m in moments]).min(0)
    weights = [_IN_MOTION / in_move[int(m.time)] if m.time % 1 else 1 for m in moments]
    places = [rows[round(moment.time)] for moment in moments]
    totals = np.bincount(places, weights)
    for index in np.argsort(least, kind="stable").tolist():
        if (costs <= (least[index] * totals)[:, None]).all(0).any():
            break
        found = [weight * m.cost(label, index) for weight, m in zip(weights, moments, strict=True)]
        costs[:, index] = np.bincount(places, found)
    for row in range(1, len(rests)):
        costs[row] += np.minimum(costs[row - 1], costs[row - 1].min() + _CHANGING)
    course = [int(costs[-1].argmin())]
    for earlier in costs[-2::-1]:
        stays = earlier[course[-1]] <= earlier.min() + _CHANGING
        course.append(course[-1] if stays else int(earlier.argmin()))
    return dict(zip(rests, reversed(course), strict=True))
