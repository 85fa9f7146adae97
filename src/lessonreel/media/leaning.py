"""Keeps a picture that is talked over for long from standing still: the view leans in, then out."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil

from lessonreel.media.clip import Clip
from lessonreel.media.joins import encoded, encoded_to_rest, rest_of, shares_of
from lessonreel.media.planes import Planes
from lessonreel.quality import Quality

_LONGEST_STILL = 40  # seconds
_MOVE = 1.2
_CLOSER = 0.05  # the stage's margins have this much to spare

Shots = Iterable[tuple[Clip, int]]
Make = Callable[[Callable[..., Clip], Clip], Clip]


def with_leaning(shots: Shots, fps: int, made: Make) -> Iterator[tuple[Clip, int]]:
    """Each shot has its length in frames. `made` calls a function on a clip, or recalls it."""
    for clip, frames in _without_repeats(shots):
        still = frames - clip.frames
        rounds = ceil((still / (_LONGEST_STILL * fps) - 1) / 2)
        if rounds < 1:
            yield clip, frames
            continue
        part, picture = still // (2 * rounds + 1), clip.still()
        yield clip, frames - 2 * rounds * part
        yield from [(made(leaning_in, picture), part), (made(leaning_out, picture), part)] * rounds


def _without_repeats(shots: Shots) -> Iterator[tuple[Clip, int]]:
    """A shot that only goes on showing the last picture lengthens the shot before it."""
    last: tuple[Clip, int] | None = None
    for clip, frames in shots:
        if last and clip.is_still and clip.rest == last[0].rest:
            last = last[0], last[1] + frames
        elif frames > 0:
            yield from [last] if last else []
            last = clip, frames
    yield from [last] if last else []


def leaning_in(clip: Clip, quality: Quality) -> Clip:
    picture = rest_of(clip)
    return encoded_to_rest((_closer(picture, s) for s in (*shares_of(_MOVE, quality), 1)), quality)


def leaning_out(clip: Clip, quality: Quality) -> Clip:
    picture = rest_of(clip)
    frames = (_closer(picture, 1 - share) for share in shares_of(_MOVE, quality))
    return encoded(frames, quality, clip.rest)


def _closer(picture: Planes, share: float) -> Planes:
    width, floor, cut = picture.size[0], picture.floor, _CLOSER * share / 2
    stage = picture.enlarged(
        (width * cut, floor * cut, width * (1 - cut), floor * (1 - cut)), floor
    )
    return picture.with_patch(stage, 0, 0)
