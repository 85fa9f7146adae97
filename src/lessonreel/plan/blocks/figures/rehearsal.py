"""Works a figure out at every rest, and along every move, before anything is drawn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from lessonreel.base.directions import Direction, Rest, item_of, part_name
from lessonreel.base.places import line_name
from lessonreel.figures.given import PartProblem
from lessonreel.figures.motion import Motion, uneven_shares
from lessonreel.figures.sketching import Sketch, Sketcher
from lessonreel.figures.space import Space
from lessonreel.figures.wording import Wording, slots_in
from lessonreel.plan.blocks.arguments import choices_tail
from lessonreel.plan.blocks.figures.asides import WrittenAside
from lessonreel.plan.blocks.figures.parts import WrittenPart
from lessonreel.plan.context import Context
from lessonreel.plan.text.filling import fill
from lessonreel.script import tree
from lessonreel.values import AlreadyReported, magnitude, same
from lessonreel.values.expressions.arithmetic import like

_PART_SAMPLES = 400  # how many parts are worked out between rests, in all


class _Fault(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


def rehearse(
    parts: Sequence[WrittenPart],
    asides: Sequence[WrittenAside],
    directions: Sequence[tuple[int, Direction]],
    space: Space,
    context: Context,
    *,
    are_beside: bool = True,
    start: Rest | None = None,
) -> Motion | None:
    """`directions` come with their lines. Gives None after reporting the first fault.

    Asides that `are_beside` a drawing cannot be zoomed in on.
    In the result, a whole number that has no states between its ends fades across.
    """
    rehearsal = _Rehearsal(parts, asides, [line for line, _ in directions], context)
    rehearsal.may_zoom_on_asides = not are_beside
    try:
        return rehearsal.run([direction for _, direction in directions], space, start)
    except PartProblem as problem:
        context.report.error(rehearsal.lines[problem.name], str(problem))
    except _Fault as fault:
        context.report.error(fault.line, fault.message)
    except AlreadyReported:
        pass
    return None


class _Rehearsal:
    def __init__(
        self,
        parts: Sequence[WrittenPart],
        asides: Sequence[WrittenAside],
        cue_lines: Sequence[int],
        context: Context,
    ) -> None:
        self._parts = {part.spec.name: part for part in parts}
        self._asides = {each.aside.name: each for each in asides}
        self._cue_lines, self._context = cue_lines, context
        self._named = [(p.spec.name, p.line) for p in parts] + [
            (a.aside.name, a.line) for a in asides
        ]
        self.lines: dict[str, int] = {}
        self.may_zoom_on_asides = False
        self._checked: dict[tuple[object, ...], Wording] = {}

    def run(self, directions: Sequence[Direction], space: Space, start: Rest | None) -> Motion:
        for name, line in self._named:
            if name in self.lines:
                raise _Fault(
                    line, f"the name '{name}' is already used on {line_name(self.lines[name])}"
                )
            self.lines[name] = line
        terms = {term for each in self._asides.values() for term in each.aside.terms}
        for line, direction in zip(self._cue_lines, directions, strict=True):
            self._check_names(direction, {*self.lines, *terms}, line)
        specs = [part.spec for part in self._parts.values()]
        asides = [each.aside for each in self._asides.values()]
        self._motion = motion = Motion(
            Sketcher(specs, asides, self._context.scope, space), directions, start
        )
        self._check_texts(motion.at_rest(0))
        self._check_asides(0)
        moves = sum(bool(direction.values) for direction in directions) or 1
        for move, direction in enumerate(directions):
            try:
                sketch = motion.at_rest(move + 1)
            except PartProblem as problem:
                if direction.values and problem.name in motion.shown(move):
                    raise self._lost(problem, move, "after this move") from None
                raise
            self._check_texts(sketch)
            if direction.values or direction.show:
                self._check_asides(move + 1)
            self._check_targets(move, sketch)
            if direction.values:
                count = _PART_SAMPLES // (moves * (1 + sum(1 for _ in sketch)))
                self._check_way(move, max(1, min(6, count)))
        return motion

    def _lost(self, problem: PartProblem, move: int, when: str) -> _Fault:
        place = line_name(self.lines[problem.name])
        return _Fault(self._cue_lines[move], f"{when}, {place} cannot be worked out: {problem}")

    def _check_names(self, direction: Direction, names: set[str], line: int) -> None:
        for name in map(part_name, direction.targets):
            if name not in names:
                known = [each for each in names if not each.startswith("#")]
                raise _Fault(line, f"unknown part '{name}'{choices_tail(name, known)}")

    def _check_targets(self, move: int, sketch: Sketch) -> None:
        direction, line = self._motion.directions[move], self._cue_lines[move]
        rest, before = self._motion.rests[move + 1], self._motion.at_rest(move)
        for target in direction.targets:
            name, item = part_name(target), item_of(target)
            if item is not None:
                count = max(self._items_of(name, each) for each in (sketch, before))
                if item >= count:
                    has = f"it has {count}, counted from 0" if count else "it has no items"
                    raise _Fault(line, f"there is no '{target}': {has}")
            is_looked_at = target in (*(direction.point or ()), *(direction.zoom or ()))
            if is_looked_at and not (
                rest.shows_any_of(name) if item is None else rest.shows(name, item)
            ):
                raise _Fault(line, f"'{target}' is not on show here; add show={target}")
        for name in () if self.may_zoom_on_asides else map(part_name, direction.zoom or ()):
            if name not in sketch.parts or any(each.part.is_beside for each in sketch.parts[name]):
                raise _Fault(line, f"'{name}' stands beside the drawing; use point= for it")

    def _items_of(self, name: str, sketch: Sketch) -> int:
        if name in sketch.asides:
            return len(sketch.asides[name]) - 1
        copies = sketch.parts.get(name, [])
        return copies[0].part.items if copies and copies[0].copy is None else len(copies)

    def _check_way(self, move: int, count: int) -> None:
        motion, direction = self._motion, self._motion.directions[move]
        before = motion.rests[move].values
        starts = motion.starts_of(move)
        gliding = {
            n: (starts[n], end) for n, end in direction.values.items() if n not in direction.fading
        }
        if direction.stops is not None:
            states: Sequence[Mapping[str, object]] = direction.stops
        elif direction.over == 0 or not gliding:
            return
        else:
            shares = [*uneven_shares(count), 0.5, *_zero_crossings(gliding)]
            states = [motion.values_during(move, share, late=True) for share in shares]
        problem = self._first_problem(move, [{**before, **state} for state in states])
        whole = {n: ends for n, ends in gliding.items() if all(map(_is_whole, ends))}
        if problem and whole and direction.stops is None:
            rounded = [
                {**before, **state} | {name: _rounded(state[name]) for name in whole}
                for state in states
            ]
            if not self._first_problem(move, rounded):
                motion.directions[move] = replace(direction, fading=(*direction.fading, *whole))
                return
        if problem:
            fault = self._lost(problem, move, "on the way")
            raise _Fault(fault.line, f"{fault.message}; add over=0 to jump past it")

    def _first_problem(
        self, move: int, states: Sequence[Mapping[str, object]]
    ) -> PartProblem | None:
        try:
            for values in states:
                self._motion.during(move, values)
        except PartProblem as problem:
            return problem
        return None

    def _check_texts(self, sketch: Sketch) -> None:
        """Puts the labels through the checks that all of a lesson's text gets."""
        for placed in sketch:
            earlier = self._checked.get(placed.key)
            if (
                placed.label
                and earlier is not placed.label
                and (placed.label.values or not earlier)
            ):
                self._checked[placed.key] = placed.label
                self._check_text(self._parts[placed.spec.name].label, placed.label)

    def _check_asides(self, rest: int) -> None:
        """A formula may go on from the one before it, so all are checked, in order."""
        state = self._motion.rests[rest]
        shown = self._motion.shown(rest) if not self.may_zoom_on_asides else self._asides
        sketch = self._motion.sketcher.sketch(state.values, self._asides.keys() & shown)
        for name, rows in sketch.asides.items():
            for row, written in zip(rows, self._asides[name].rows, strict=True):
                for wording, content in zip(row, written, strict=True):
                    self._check_text(content, wording)

    def _check_text(self, content: tree.Inlines, wording: Wording) -> None:
        expressions = (slot.expression for slot in slots_in(wording.template))
        scope = self._context.scope
        self._context.use(scope, dict(zip(expressions, wording.values, strict=True)))
        fill(content, self._context, spoken=False)
        self._context.use(scope)


def _zero_crossings(ends: Mapping[str, tuple[object, object]]) -> Iterator[float]:
    for start, end in ends.values():
        first, last = np.ravel(magnitude(start))[0], np.ravel(magnitude(end))[0]
        if first * last < 0:
            yield float(first / (first - last))


def _is_whole(value: object) -> bool:
    numbers = np.asarray(magnitude(value), float)
    return same(numbers, numbers.round())


def _rounded(value: object) -> object:
    return like(value, np.asarray(magnitude(value), float).round().astype(int)[()])
