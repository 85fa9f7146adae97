"""How far each of a direction's effects has got, at one instant of its move."""

import math
from dataclasses import dataclass

from lessonreel.base.directions import Direction, Rest

SHOW_SECONDS, _HIDE, _POINT, CAMERA_SECONDS = 0.8, 0.35, 0.35, 0.9
_MOVE, _FADE, _STEP = 1.6, 0.7, 0.5
_RAMP = 0.3


def clamped(share: float) -> float:
    return max(0.0, min(1.0, share))


def smooth(share: float) -> float:
    share = clamped(share)
    return share * share * (3 - 2 * share)


def move_seconds(direction: Direction) -> float:
    """How long its values take to move."""
    if not direction.values:
        return 0.0
    if direction.over is not None:
        return direction.over
    if direction.stops is not None:
        return min(4.0, max(_FADE, _STEP * (len(direction.stops) + 1)))
    return _FADE if direction.values.keys() <= set(direction.fading) else _MOVE


def camera_share(time: float) -> float:
    """It is quick off the mark, so that the room is there before what needs it."""
    return smooth(1 - (1 - clamped(time / CAMERA_SECONDS)) ** 1.6)


def seconds(direction: Direction, *, camera_moves: bool = False) -> float:
    return max(
        move_seconds(direction),
        SHOW_SECONDS if direction.show else 0,
        _HIDE if direction.hide else 0,
        _POINT if direction.point is not None else 0,
        CAMERA_SECONDS if camera_moves else 0,
    )


def move_share(direction: Direction, time: float) -> float:
    """A move that is given a long time keeps a steady speed, since its value may be a clock."""
    length = move_seconds(direction)
    if time >= length:
        return 1.0
    if direction.stops is not None:
        return time / length
    if length < 2:
        return smooth(time / length)
    speed = 1 / (length - _RAMP)
    if (left := length - time) < _RAMP:
        return 1 - speed * left**2 / (2 * _RAMP)
    return speed * (time**2 / (2 * _RAMP) if time < _RAMP else time - _RAMP / 2)


@dataclass(frozen=True)
class Instant:
    """The moment `time` seconds into the move from one rest to the next.

    Parts that are shown wait for `delay`, if room must first be made for them.
    """

    before: Rest
    after: Rest
    time: float = float("inf")
    delay: float = 0.0

    @property
    def arrival(self) -> float:
        """It starts fast, so that a part is there by the end of the word that names it."""
        return 1 - math.pow(1 - clamped((self.time - self.delay) / SHOW_SECONDS), 2.4)

    @property
    def has_arrived(self) -> bool:
        """Whether all that the move shows has come, and all that it hides has gone."""
        return self.time >= self.delay + SHOW_SECONDS

    @property
    def has_pointed(self) -> bool:
        return self.time >= _POINT or self.before.pointed == self.after.pointed

    def is_arriving(self, name: str, item: int | None = None) -> bool:
        is_new = self.after.shows(name, item) and not self.before.shows(name, item)
        return is_new and self.arrival < 1

    def presence(self, name: str, item: int | None = None) -> float:
        """Gives the opacity of something that fades in when shown and out when hidden."""
        was, stays = self.before.shows(name, item), self.after.shows(name, item)
        if was == stays:
            return float(stays)
        return clamped(self.arrival * 1.7 - 0.3) if stays else 1 - smooth(self.time / _HIDE)

    def pointing(self, before: float, after: float) -> float:
        """Gives the amount of a highlight or a dimming that changes with `point`."""
        return before + (after - before) * smooth(self.time / _POINT)
