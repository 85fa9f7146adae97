"""Makes the frame for any instant of a figure's block."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from lessonreel.base.directions import Rest, part_name
from lessonreel.base.findings import Problem
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.marks import Spot
from lessonreel.figures.motion import Motion
from lessonreel.figures.placing import Choice, with_far_spots
from lessonreel.figures.sketching import Placed, Sketch
from lessonreel.figures.view import View
from lessonreel.stage.figure.beside import Panel
from lessonreel.stage.figure.counting import Counters, counters_for
from lessonreel.stage.figure.framing import Framing
from lessonreel.stage.figure.inscribing import inscribed
from lessonreel.stage.figure.instant import Instant, clamped, move_seconds, move_share, smooth
from lessonreel.stage.figure.paint import Frame, Paint, blend
from lessonreel.stage.figure.painter import Painter

OPENING = 1.3
_STAGGER = 0.5  # between the first part of the opening and the last
_QUICKEST_GLIDE = 0.35  # steps that come faster than this are cuts


@dataclass(frozen=True)
class Shot:
    """One instant: the rests before and after it, and how far along each effect is.

    Shapes are cut off at `window`.
    """

    rests: tuple[int, int]
    now: Instant
    share: float
    view: View
    window: Bounds


class Animator:
    def __init__(
        self, motion: Motion, framing: Framing, panel: Panel, painter: Painter, *, has_grid: bool
    ) -> None:
        self.motion, self._framing, self._panel, self._painter = motion, framing, panel, painter
        self._has_grid = has_grid
        self._counters: tuple[int, Counters] = -1, {}
        self._painted: dict[Hashable, tuple[object, Frame]] = {}

    def opening(self, time: float, view: View, window: Bounds) -> Frame:
        """The parts that are there from the start arrive one just after another."""
        first, sketch = self.motion.rests[0], self.motion.at_rest(0)
        nothing = Rest(shown=dict.fromkeys([*sketch.parts, *sketch.asides], False))
        return self._frame(
            sketch, Shot((0, 0), Instant(nothing, first, time), 1, view, window), {}, _STAGGER
        )

    def moving(self, move: int, time: float, view: View, window: Bounds) -> Frame:
        """With a `time` of infinity it gives the picture that the move rests on."""
        motion, direction = self.motion, self.motion.directions[move]
        share = move_share(direction, time)
        now = Instant(motion.rests[move], motion.rests[move + 1], time)
        glide = share if move_seconds(direction) else smooth(time / 0.5)
        shot = Shot((move, move + 1), now, glide, view, window)
        if time == float("inf"):
            return self._frame(motion.at_rest(move + 1), shot, {})
        if direction.stops is not None and share < 1:
            states = [{}, *direction.stops, direction.values]
            step, within = divmod(share * (len(states) - 1), 1)
            if move_seconds(direction) / (len(states) - 1) < _QUICKEST_GLIDE:
                within = 1
            old, new = (
                partial(self._sketched, move, {**now.before.values, **state}, shot, {})
                for state in states[int(step) : int(step) + 2]
            )
            return blend(old(), new(), smooth(within / 0.7)) if within < 0.7 else new()
        counters = self._counters_for(move) if 0 < share < 1 else {}
        try:
            return self._at(move, share, shot, counters)
        except Problem:
            # A value may be lost for one instant, as 1/x is when x passes through zero.
            return self._at(move, share + (1e-4 if share < 0.5 else -1e-4), shot, counters)

    def _at(self, move: int, share: float, shot: Shot, counters: Counters) -> Frame:
        def frame(late: bool) -> Frame:
            return self._frame(self.motion.at(move, share, late=late), shot, counters)

        if self.motion.directions[move].fading and share < 1:
            return blend(frame(False), frame(True), share)
        return frame(True)

    def _sketched(
        self, move: int, values: Mapping[str, object], shot: Shot, counters: Counters
    ) -> Frame:
        return self._frame(self.motion.during(move, values), shot, counters)

    def _frame(self, sketch: Sketch, shot: Shot, counters: Counters, stagger: float = 0) -> Frame:
        """Labels lie over all shapes. A part that looks as it did is not painted again."""
        drawn = [placed for placed in sketch if not placed.part.is_beside]
        frame: Frame = {}
        labels: Frame = {}
        earlier, self._painted = self._painted, {}
        before, after = shot.now.before, shot.now.after
        passing = {part_name(target) for target, _ in before.shown.items() ^ after.shown.items()}

        def painted(key: Hashable, look: object, paint: Callable[[], Frame]) -> Frame:
            known = earlier.get(key)
            self._painted[key] = known if known and known[0] == look else (look, paint())
            return self._painted[key][1]

        for index, placed in enumerate(drawn):
            own = shot
            if stagger:
                own = replace(shot, now=replace(shot.now, delay=stagger * index / len(drawn)))
            is_passing = placed.spec.name in passing and not own.now.has_arrived
            is_calm = own.now.has_pointed and not is_passing
            look = (shot.rests, shot.view, shot.window) if is_calm else object()
            frame |= painted(placed, look, partial(self._part, placed, own))
            if placed.label:
                first, last = self._choices(placed, shot)
                look = look, counters.get(placed.key), None if first == last else shot.share
                labels |= painted(
                    (placed, "label"), look, partial(self._labelled, placed, own, counters)
                )
        return frame | labels | self._panel.paint(sketch, shot.rests, shot.now, counters)

    def _choices(self, placed: Placed, shot: Shot) -> list[Choice | None]:
        """Gives its label's spot at the rests before and after."""
        known = self._framing.choices.get(placed.key, {})
        return [known.get(rest) for rest in shot.rests]

    def _labelled(self, placed: Placed, shot: Shot, counters: Counters) -> Frame:
        return {(placed.key, "label"): self._label(placed, shot, counters)}

    def _part(self, placed: Placed, shot: Shot) -> Frame:
        painter, view, now = self._painter, shot.view, shot.now
        frame: Frame = {(placed.key, "shapes"): painter.shapes(placed, view, now, shot.window)}
        for index, note in enumerate(placed.part.notes(view)):
            frame[placed.key, index] = painter.note(note, placed, now, view.room.grown(0.4))
        return frame

    def _label(self, placed: Placed, shot: Shot, counters: Counters) -> list[Paint]:
        if inscription := placed.part.inscription(shot.view):
            own, window = counters.get(placed.key, ()), shot.view.room.grown(0.14)
            return inscribed(self._painter, placed, inscription, own, shot.now, window)
        before, after = self._choices(placed, shot)
        first, last = before or after, after or before
        if not first or not last:
            return []
        lettering, size = self._painter.lettered(placed, counters.get(placed.key, ()))
        spots = placed.part.spots(shot.view)
        if max(first.spot, last.spot) >= len(spots):
            spots = with_far_spots(spots)
        start, end = spots[first.spot], spots[last.spot]
        share = smooth(shot.share * 2 - 0.5)
        middle = start.middle_for(size) * (1 - share) + end.middle_for(size) * share
        spot = start if start is end else _towards(start, end, share)
        backing = first.is_crossed * (1 - share) + last.is_crossed * share
        if self._has_grid and spot.side:
            backing = 1
        paints = self._painter.label(placed, lettering, spot, middle, backing, shot.now)
        # A zoom may carry a part, and so its label, out of the picture.
        is_passing = before is None or after is None
        if is_passing and shot.now.presence(placed.spec.name, placed.copy) == 1:
            opacity = clamped(4 * shot.share - 3) if after else clamped(1 - 4 * shot.share)
            return [paint.faded(opacity) for paint in paints]
        return paints

    def _counters_for(self, move: int) -> Counters:
        if self._counters[0] != move:
            self._counters = move, counters_for(self.motion, move)
        return self._counters[1]


def _towards(start: Spot, end: Spot, share: float) -> Spot:
    """A leading line is drawn only at either end of a label's glide."""
    spot = start if share < 0.5 else end
    return spot._replace(gap=spot.gap * clamped(abs(2 * share - 1) * 3 - 2))
