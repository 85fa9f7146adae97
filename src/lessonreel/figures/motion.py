"""A figure through its whole block: at each rest, and at any moment of a move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from lessonreel.base.directions import Direction, Rest, part_name, rests
from lessonreel.figures.batch import FEWEST_FRAMES, Batch
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.given import PartProblem
from lessonreel.figures.kinds.number_line import NumberLine
from lessonreel.figures.sketching import Key, Sketch, Sketcher
from lessonreel.values import Scope, magnitude
from lessonreel.values.expressions.arithmetic import like

_GOLDEN = (5**0.5 - 1) / 2


def between(start: Any, end: Any, share: float) -> Any:
    """Gives the number, quantity or list that share of the way. Both are in one unit."""
    first, last = np.asarray(magnitude(start), float), np.asarray(magnitude(end), float)
    return like(end, (first + (last - first) * share)[()])


def uneven_shares(count: int) -> list[float]:
    """Gives moments of a move that are neither whole steps nor in time with anything periodic."""
    return [(index + 0.2 + 0.6 * ((index + 1) * _GOLDEN % 1)) / count for index in range(count)]


class _Start(NamedTuple):
    """The scope in which a move begins, its own values there, and the parts that it changes."""

    scope: Scope
    values: dict[str, Any]
    changing: set[str]


class Motion:
    """Move `n` is direction `n`, and leads from rest `n` to rest `n + 1`."""

    def __init__(
        self, sketcher: Sketcher, directions: Sequence[Direction], start: Rest | None = None
    ) -> None:
        self.sketcher, self.directions = sketcher, list(directions)
        self.rests: list[Rest] = rests(directions, start)
        self._sketches: list[Sketch] = []
        self._batched: dict[tuple[int, float], tuple[Batch, int]] = {}
        self._turned: dict[Key, bool] = {}
        self._starts: dict[int, _Start] = {}

    def shown(self, rest: int) -> set[str]:
        state = self.rests[rest]
        names = {*self.sketcher.specs, *(aside.name for aside in self.sketcher.asides)}
        in_part = {part_name(target) for target, is_shown in state.shown.items() if is_shown}
        return names & in_part | set(filter(state.shows, names))

    def at_rest(self, rest: int) -> Sketch:
        if not self._sketches:
            self._place_stack()
        while len(self._sketches) <= rest:
            index = len(self._sketches)
            known = self._still_in(index - 1) if index else {}
            sketch = self.sketcher.sketch(self.rests[index].values, self.shown(index), known)
            self._sketches.append(self._facing_outwards(sketch, known))
        return self._sketches[rest]

    def values_during(self, move: int, share: float, *, late: bool) -> dict[str, object]:
        """A value that fades across has its old state, or if `late` its new one."""
        direction, before = self.directions[move], self.rests[move].values
        starts = self.starts_of(move)
        values = dict(before)
        for name, end in direction.values.items():
            if name not in direction.fading and 0 < share < 1:
                values[name] = between(starts[name], end, share)
            elif late if name in direction.fading else share >= 1:
                values[name] = end
        return values

    def values_at(self, move: int, share: float) -> dict[str, object]:
        """Gives one state for that share of the move, with no fade between two."""
        direction = self.directions[move]
        if direction.stops is None:
            return self.values_during(move, share, late=share >= 0.5)
        states = [*direction.stops, direction.values]
        return {**self.rests[move].values, **states[min(int(share * len(states)), len(states) - 1)]}

    def expect(self, move: int, shares: Sequence[float]) -> None:
        """Is told which moments of the move `at` will be asked for, so as to batch them."""
        direction = self.directions[move]
        inside = sorted({round(share, 9) for share in shares} - {0, 1})
        self._batched = {}
        if len(inside) >= FEWEST_FRAMES and not direction.fading and direction.stops is None:
            states = [self._moved(move, self.values_during(move, at, late=True)) for at in inside]
            batch = Batch(self._start_of(move).scope, states, list(direction.values))
            self._batched = {(move, share): (batch, row) for row, share in enumerate(inside)}

    def at(self, move: int, share: float, *, late: bool) -> Sketch:
        frame = self._batched.get((move, round(share, 9)))
        values = self.values_during(move, round(share, 9), late=late)
        return self.during(move, values, frame)

    def during(
        self, move: int, values: Mapping[str, object], frame: tuple[Batch, int] | None = None
    ) -> Sketch:
        """Holds what is on show at either end of the move."""
        known = {**self._still_in(move), **self._still_in(move, self.at_rest(move + 1))}
        wanted = self.shown(move) | self.shown(move + 1)
        moved, start = self._moved(move, values), self._start_of(move).scope
        try:
            sketch = self.sketcher.sketch(moved, wanted, known, frame, start)
        except PartProblem as problem:
            # A part that is only arriving or leaving need not have a place at the other end.
            if problem.name in known or problem.name in self.shown(move) & self.shown(move + 1):
                raise
            ends = {**self.at_rest(move).parts, **self.at_rest(move + 1).parts}
            passing = self.shown(move) ^ self.shown(move + 1)
            known |= {name: copies for name, copies in ends.items() if name in passing}
            sketch = self.sketcher.sketch(moved, wanted, known, start=start)
        return self._facing_outwards(sketch, known)

    def samples(self, move: int, count: int) -> list[tuple[float, Sketch]]:
        """Gives sketches from along the move, or none if no value passes through other states."""
        direction = self.directions[move]
        if direction.stops is not None:
            stops, before = direction.stops, self.rests[move].values
            some = sorted({int(share * len(stops)) for share in uneven_shares(count) if stops})
            return [
                ((n + 1) / (len(stops) + 1), self.during(move, {**before, **stops[n]}))
                for n in some
            ]
        if direction.over == 0 or direction.values.keys() <= set(direction.fading):
            return []
        self.expect(move, shares := uneven_shares(count))
        return [(share, self.at(move, share, late=share > 0.5)) for share in shares]

    def starts_of(self, move: int) -> Mapping[str, Any]:
        return self._start_of(move).values

    def _start_of(self, move: int) -> _Start:
        if move not in self._starts:
            names = self.directions[move].values
            scope = self.sketcher.scope.changed(self.rests[move].values, lazily=True)
            values = {name: scope.evaluate(name) for name in names}
            self._starts[move] = _Start(scope.moving(names), values, self.sketcher.following(names))
        return self._starts[move]

    def _moved(self, move: int, values: Mapping[str, object]) -> dict[str, object]:
        """Leaves out the values that earlier moves set, which the move's start has already."""
        return {name: values[name] for name in self.directions[move].values if name in values}

    def _still_in(self, move: int, sketch: Sketch | None = None) -> dict[str, Any]:
        changing = self._start_of(move).changing
        parts = (sketch or self.at_rest(move)).parts
        return {name: copies for name, copies in parts.items() if name not in changing}

    def _place_stack(self) -> None:
        """Stacked parts go over a number line, as wide as its first whole, or under all else."""
        sketcher, free = self.sketcher, set(self.sketcher.free_parts())
        parts = [
            placed.part
            for index, rest in enumerate(self.rests if free else ())
            for placed in sketcher.sketch(rest.values, free & self.shown(index))
            if not placed.part.is_beside
        ]
        if not parts:
            return
        low, high = Bounds.around(np.concatenate([part.extent() for part in parts]))
        if line := next((part for part in parts if isinstance(part, NumberLine)), None):
            left, right = (
                (0, 1) if line.start <= 0 and 1 <= line.finish <= 4 else (low.real, high.real)
            )
            top = high.imag + (right - left) * (0.19 * sketcher.stacked_rows + 0.09)
        else:
            width = max((high - low).real, (high - low).imag * 1.5) or 10
            left, right = (low + high).real / 2 - width / 2, (low + high).real / 2 + width / 2
            top = low.imag - width * 0.1
        sketcher.space.stack = Bounds(complex(left, top), complex(right, top))

    def _facing_outwards(self, sketch: Sketch, known: Mapping[str, Any]) -> Sketch:
        """A brace takes its side when it first has a length, and keeps it."""
        middle: complex | None = None
        for name, copies in sketch.parts.items():
            if name in known or not copies or not copies[0].part.has_sides:
                continue
            if middle is None:
                extents = [placed.part.extent() for placed in sketch if not placed.part.is_beside]
                middle = complex(np.mean([Bounds.around(each).middle for each in extents]))
            for index, placed in enumerate(copies):
                if placed.key not in self._turned and Bounds.around(placed.part.extent()).size:
                    self._turned[placed.key] = placed.part.faces_inwards(middle)
                if self._turned.get(placed.key):
                    copies[index] = replace(placed, part=placed.part.turned())
        return sketch
