"""Chooses, for a whole block, where the drawing lies at each rest and where its labels go."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lessonreel.base.directions import Direction, Rest, item_of, part_name
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.kinds.arrow import Arrow
from lessonreel.figures.motion import Motion
from lessonreel.figures.paths import Path
from lessonreel.figures.placing import Choice, Moment, place_labels, with_far_spots
from lessonreel.figures.sketching import Placed, Sketch
from lessonreel.figures.view import View
from lessonreel.stage.figure.inscribing import inscription_box
from lessonreel.stage.figure.painter import Painter

_PART_SAMPLES = 1500  # how many parts are worked out between rests, in all, to see where they go
_MARGIN = 0.12
_MOST_OVERHANG = 4.0  # beyond this it is a pole's spike, which is cut off
_ARROW_SHARE = 0.36  # of the room's height, for the longest arrow of each dimension
_FORCE_LABEL = 0.6
_MOST_ACTS = 24
_WORTH_GROWING, _MOST_GROWTH, _LOPSIDED = 1.3, 1.9, 0.14
_MOST_ZOOM, _ZOOM_ON_A_POINT = 12.0, 3.0


@dataclass(frozen=True)
class Glimpse:
    """A sketch at a `time` that counts rests, as a `Moment`'s does."""

    time: float
    sketch: Sketch

    @property
    def drawn(self) -> Iterator[Placed]:
        return (placed for placed in self.sketch if not placed.part.is_beside)


def glimpses_of(motion: Motion) -> list[Glimpse]:
    """Looks at every rest, and at enough moments of each move to know where things go."""
    resting = [Glimpse(rest, motion.at_rest(rest)) for rest in range(len(motion.rests))]
    parts = max(sum(1 for _ in glimpse.sketch) for glimpse in resting) or 1
    moves = sum(bool(direction.values) for direction in motion.directions) or 1
    count = max(2, min(16, _PART_SAMPLES // (parts * moves)))
    moving = [
        Glimpse(move + share, sketch)
        for move in range(len(motion.directions))
        for share, sketch in motion.samples(move, count)
    ]
    return sorted(resting + moving, key=lambda glimpse: glimpse.time)


def extent_of(glimpses: Sequence[Glimpse], targets: Sequence[str] = ()) -> Path:
    """Gives the corners of every part, or only of the targets."""
    corners: list[complex] = []
    for placed in dict.fromkeys(placed for glimpse in glimpses for placed in glimpse.drawn):
        corners += _corners(placed, targets)
    return np.array(corners, complex)


def _corners(placed: Placed, targets: Sequence[str]) -> list[complex]:
    items = [item_of(target) for target in targets if part_name(target) == placed.spec.name]
    if not targets or None in items or (placed.copy is not None and placed.copy in items):
        return list(Bounds.around(placed.part.extent()))
    ends = [
        placed.part.end(item) for item in items if item is not None and item < placed.part.items
    ]
    return [corner for end in ends for corner in Bounds.centred(end.at, end.size)]


def _forces(glimpses: Sequence[Glimpse]) -> list[Arrow]:
    """Gives the arrows that have a scale of their own."""
    parts = (placed.part for glimpse in glimpses for placed in glimpse.drawn)
    return [part for part in parts if isinstance(part, Arrow) and part.dimension]


def scale_in(glimpses: Sequence[Glimpse]) -> Callable[[Bounds], float]:
    """Gives a quick estimate of the drawing's scale in any room.

    A force takes its share of the room's height however small the rest is drawn, so one that
    sticks out upwards or downwards makes a low room much worse.
    """
    whole = Bounds.around(extent_of(glimpses))
    size = whole.size or 1 + 1j
    size += abs(size) * (0.12 + 0.12j)  # for the labels
    forces = _forces(glimpses) if whole.size else []
    shares = arrow_scales(glimpses, Bounds(0j, 1 + 1j)) if forces else {}
    anchors = np.array([*Bounds.centred(whole.middle, size), *(f.extent()[0] for f in forces)])
    reaches = np.array(
        [0, 0, *(f.vector * shares[f.dimension] * (1 if f.start else -1) for f in forces)], complex
    )

    def scale(room: Bounds) -> float:
        if not forces:
            return min(room.size.real / size.real, room.size.imag / size.imag)
        overhangs = reaches * room.size.imag + np.sign(reaches) * _FORCE_LABEL
        return View(room=room).fitted(anchors, overhangs).scale.real

    return scale


def arrow_scales(glimpses: Sequence[Glimpse], room: Bounds) -> dict[str, float]:
    """One scale for each dimension, so that two forces compare truly at every moment."""
    longest: dict[str, float] = {}
    for part in _forces(glimpses):
        longest[part.dimension] = max(longest.get(part.dimension, 0), abs(part.vector))
    is_alone = not Bounds.around(extent_of(glimpses)).size
    reach = room.size.imag * _ARROW_SHARE * (1.15 if is_alone else 1)
    return {dimension: reach / (length or 1) for dimension, length in longest.items()}


def acts_of(directions: Sequence[Direction], rooms: Sequence[Bounds]) -> list[list[int]]:
    """Divides the rests where the room changes, or parts are shown while no value moves."""
    acts = [[0]]
    for rest, direction in enumerate(directions, 1):
        may_move = direction.show and not direction.values and len(acts) < _MOST_ACTS
        if may_move or rooms[rest] != rooms[rest - 1]:
            acts.append([])
        acts[-1].append(rest)
    return acts


def _view_before(later: View | None, empty: View, points: Path, overhangs: Path) -> View:
    if not later:
        return empty.fitted(points, overhangs)
    if not len(points):
        return later if later.room == empty.room else replace(later, room=empty.room)
    own = empty.fitted(points, overhangs, later.scale.real * _MOST_GROWTH)
    if later.room != empty.room:
        return own
    aside = Bounds.around(later(points) + overhangs).middle - later.middle
    is_lopsided = max(
        abs(aside.real) / later.room.size.real, abs(aside.imag) / later.room.size.imag
    )
    is_small = own.scale.real > later.scale.real * _WORTH_GROWING
    return own if is_small or is_lopsided > _LOPSIDED else later


class Framing:
    """`views` has one view for each rest. `choices` has each label's spot at each rest."""

    def __init__(
        self, glimpses: Sequence[Glimpse], rests: Sequence[Rest], painter: Painter
    ) -> None:
        self._glimpses, self._rests, self._painter = glimpses, rests, painter
        self.views: list[View] = []
        self.choices: dict[Hashable, dict[int, Choice]] = {}

    def near(self, rests: Sequence[int]) -> list[Glimpse]:
        """Gives those rests' glimpses, and those of the moves that lead to them."""
        wanted = set(rests)
        return [each for each in self._glimpses if int(np.ceil(each.time)) in wanted]

    def fit(
        self,
        rooms: Sequence[Bounds],
        acts: Sequence[Sequence[int]],
        reframed: Callable[[View, int], View],
    ) -> None:
        """Gives each act one view, which holds all that has been on show by its end.

        An act is a run of rests with one room. It takes the next act's view unless that would
        leave it small or lopsided, so the camera moves only to make room.
        """
        arrows = arrow_scales(self._glimpses, min(rooms, key=lambda room: room.size.imag))
        needs = [self.near(act) for act in acts]
        points = [extent_of(glimpses) for glimpses in needs]
        rows = [(each, 0 * each) for each in points]
        for round_ in range(3):
            self.views = []
            for index in reversed(range(len(acts))):
                so_far = (np.concatenate(column) for column in zip(*rows[: index + 1], strict=True))
                empty = View(room=rooms[acts[index][0]], arrows=arrows)
                view = _view_before(self.views[0] if self.views else None, empty, *so_far)
                self.views[:0] = [view] * len(acts[index])
            if round_ == 1:  # labels first choose freely, and the views then make room for them
                self.place(lambda view: view.room.grown(2.5))
            if round_ < 2:
                rows = [
                    self._overhangs(each, self.views[a[0]])
                    for each, a in zip(needs, acts, strict=True)
                ]
        for (_, targets), rests in self.zooms(rooms).items():
            if len(corners := self.zoomed_extent(rests, targets)):
                whole = self.views[rests[0]]
                is_point = not Bounds.around(corners).size
                most = whole.scale.real * (_ZOOM_ON_A_POINT if is_point else _MOST_ZOOM)
                margins = np.repeat([-1.4 - 0.9j, 1.4 + 0.9j], len(corners))
                close = whole.fitted(np.tile(corners, 2), margins, most)
                for rest in rests:
                    self.views[rest] = close
        for rest, view in enumerate(map(reframed, list(self.views), range(len(self.views)))):
            is_as_before = rest and vars(view) == vars(self.views[rest - 1])
            self.views[rest] = self.views[rest - 1] if is_as_before else view
        self.place(lambda view: view.room.grown(_MARGIN))

    def set_views(self, views: Sequence[View], stage: Bounds) -> None:
        """Takes views that were chosen elsewhere, as a plot's are by its axes."""
        arrows = arrow_scales(self._glimpses, stage)
        scaled = {view: replace(view, arrows=arrows) for view in views}
        self.views = [scaled[view] for view in views]

    def zooms(self, rooms: Sequence[Bounds]) -> dict[tuple[Bounds, tuple[str, ...]], list[int]]:
        found: dict[tuple[Bounds, tuple[str, ...]], list[int]] = {}
        for index, (room, rest) in enumerate(zip(rooms, self._rests, strict=True)):
            if rest.zoomed:
                found.setdefault((room, rest.zoomed), []).append(index)
        return found

    def zoomed_extent(self, rests: Sequence[int], targets: tuple[str, ...]) -> Path:
        """Targets that are hidden by now hold the camera where they were."""
        if len(corners := extent_of(self.near(rests), targets)):
            return corners
        earlier = [at for at in range(rests[0]) if self._rests[at].zoomed == targets]
        return extent_of(self.near(earlier), targets)

    def view_at(self, time: float) -> View:
        return self.views[int(time)].towards(self.views[int(np.ceil(time))], time % 1)

    def place(self, bounds_for: Callable[[View], Bounds]) -> None:
        moments = []
        for glimpse in self._glimpses:
            view = self.view_at(glimpse.time)
            moment = Moment(glimpse.time, bounds_for(view))
            inscribed = []
            for placed in glimpse.drawn:
                if placed.label and (inscription := placed.part.inscription(view)):
                    inscribed.append((placed.label, inscription))
                elif placed.label:
                    spots = placed.part.spots(view)
                    if not moment.bounds.beyond(spots[0].at):
                        size = self._painter.lettered(placed)[1]
                        moment.labels[placed.key] = size, with_far_spots(spots)
            if moment.labels:
                parts = [placed.part for placed in glimpse.drawn]
                notes = [self._painter.note_box(n)[2] for part in parts for n in part.notes(view)]
                notes += [inscription_box(self._painter, *each) for each in inscribed]
                moment.draw((shape for part in parts for shape in part.shapes(view)), notes)
                moments.append(moment)
        drawn = (placed for glimpse in self._glimpses for placed in glimpse.drawn)
        self.choices = place_labels(moments, {p.key for p in drawn if p.spec.may_lose_label})

    def _overhangs(self, glimpses: Sequence[Glimpse], view: View) -> tuple[Path, Path]:
        """Gives each part's corners, and how far what is drawn for it reaches beyond each."""
        points: list[complex] = []
        overhangs: list[complex] = []
        seen: set[tuple[Placed, int | None]] = set()
        for glimpse in glimpses:
            for placed in glimpse.drawn:
                choice = self.choices.get(placed.key, {}).get(round(glimpse.time))
                if (placed, choice and choice.spot) in seen:
                    continue
                seen.add((placed, choice and choice.spot))
                part, extent = placed.part, Bounds.around(placed.part.extent())
                near = Bounds(*map(view, extent)).grown(_MOST_OVERHANG)
                drawn = [
                    Bounds.around(shape.path) for shape in part.shapes(view) if len(shape.path)
                ]
                drawn = [each for each in drawn if not max(map(near.beyond, each))]
                drawn += [self._painter.note_box(note)[2] for note in part.notes(view)]
                low, high = Bounds.joining([Bounds(*map(view, extent)), *drawn]).grown(_MARGIN)
                points += extent
                overhangs += [low - view(extent.low), high - view(extent.high)]
                if choice:
                    spot = with_far_spots(part.spots(view))[choice.spot]
                    size = self._painter.lettered(placed)[1]
                    # The label's point moves with the scale only as far as the part itself does.
                    at = extent.nearest_to(view.unscaled(spot.at - view.origin))
                    points += [at, at]
                    overhangs += [c - view(at) for c in Bounds.centred(spot.middle_for(size), size)]
        return np.array(points, complex), np.array(overhangs, complex)
