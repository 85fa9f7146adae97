"""What a lesson's words can do to a picture: `set`, `show`, `hide`, `point` and `zoom`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

KEYS = ("set", "show", "hide", "point", "zoom")
MOVE_KEYS = ("over", "by")


@dataclass(frozen=True)
class Direction:
    """One span's keys. A target is a part's name, or one of its items, as in "row[3]".

    `values` says where each moved value ends. Those that are `fading` have no states between, and
    with `by=` all pass through the `stops`. An empty `point` stops pointing, and an empty `zoom`
    goes back; None leaves either as it is.
    """

    values: Mapping[str, object] = field(default_factory=dict)
    fading: tuple[str, ...] = ()
    stops: tuple[Mapping[str, object], ...] | None = None
    over: float | None = None
    show: tuple[str, ...] = ()
    hide: tuple[str, ...] = ()
    point: tuple[str, ...] | None = None
    zoom: tuple[str, ...] | None = None

    @property
    def name(self) -> str:
        """The first of its keys, which names its cue in the timeline."""
        used = (self.values, self.show, self.hide, self.point is not None, True)
        return next(key for key, is_used in zip(KEYS, used, strict=True) if is_used)

    @property
    def targets(self) -> tuple[str, ...]:
        return (*self.show, *self.hide, *(self.point or ()), *(self.zoom or ()))


@dataclass(frozen=True)
class Rest:
    """How the directions so far have left the picture."""

    values: Mapping[str, object] = field(default_factory=dict)
    shown: Mapping[str, bool] = field(default_factory=dict)
    pointed: tuple[str, ...] = ()
    zoomed: tuple[str, ...] = ()

    def shows(self, name: str, item: int | None = None) -> bool:
        whole = self.shown.get(name, True)
        return whole if item is None else self.shown.get(item_name(name, item), whole)

    def shows_any_of(self, name: str) -> bool:
        return self.shows(name) or any(
            is_shown and part_name(target) == name for target, is_shown in self.shown.items()
        )

    def points_at(self, name: str, item: int | None = None) -> bool:
        return name in self.pointed or (item is not None and item_name(name, item) in self.pointed)

    def after(self, direction: Direction) -> "Rest":
        whole = {*direction.show, *direction.hide}
        shown = {t: is_shown for t, is_shown in self.shown.items() if part_name(t) not in whole}
        shown |= dict.fromkeys(direction.hide, False) | dict.fromkeys(direction.show, True)
        pointed = self.pointed if direction.point is None else direction.point
        return Rest(
            {**self.values, **direction.values},
            shown,
            tuple(target for target in pointed if target not in direction.hide),
            self.zoomed if direction.zoom is None else direction.zoom,
        )


def rests(directions: Sequence[Direction], start: Rest | None = None) -> list[Rest]:
    """Gives the opening's state, and then the state after each direction.

    A part starts hidden if it is shown before it is ever hidden, unless the `start` says otherwise.
    """
    start = start or Rest()
    first: dict[str, bool] = {}
    for direction in directions:
        for target in (*direction.hide, *direction.show):
            if part_name(target) not in first and part_name(target) not in start.shown:
                first.setdefault(target, target in direction.hide)
    hidden = {target: False for target, is_there in first.items() if not is_there}
    states = [replace(start, shown={**hidden, **start.shown})]
    for direction in directions:
        states.append(states[-1].after(direction))
    return states


def direction_in(arguments: Mapping[str, object]) -> Direction | None:
    """The direction that a cue carries as its one argument, if it is that kind of cue."""
    direction = arguments.get("direction")
    return direction if isinstance(direction, Direction) else None


def directions_in(cues: Iterable[Mapping[str, object]]) -> list[Direction]:
    return [direction for arguments in cues if (direction := direction_in(arguments))]


def item_name(name: str, item: int) -> str:
    return f"{name}[{item}]"


def part_name(target: str) -> str:
    return target.partition("[")[0]


def item_of(target: str) -> int | None:
    index = target.partition("[")[2]
    return int(index[:-1]) if index else None
