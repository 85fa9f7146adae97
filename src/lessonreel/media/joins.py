"""Leads one picture into the next, from their clips alone, so that neither is drawn again."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain, islice, repeat

import numpy as np
from numpy.typing import NDArray

from lessonreel.media import h264
from lessonreel.media.clip import Clip
from lessonreel.media.planes import Planes
from lessonreel.media.riding_title import RidingTitle
from lessonreel.media.video import SECOND_GENERATION, pictures_of
from lessonreel.quality import Quality

_DISSOLVE = 0.4  # seconds
_SLOWEST_DISSOLVE = 0.8
_TITLE_MOVE = 0.5
_MERE_ENTRANCE = 1.5  # an opening of up to this many seconds only brings its picture in
_CELLS_HIGH = 36
_SHARED_CELLS = 8  # about a word


def is_empty(clip: Clip, blank: Clip) -> bool:
    """Says whether the clip never shows more than the bare stage."""
    return clip.is_still and not rest_of(clip).differs_from(rest_of(blank)).any()


def arrival(before: Clip, clip: Clip, blank: Clip, quality: Quality) -> Clip:
    """Dissolves the picture on which `before` ends into `clip`, as that plays.

    If the two have something in common, the clip's own entrance would make it blink, so the
    dissolve goes straight to the finished picture.
    """
    old = rest_of(before)
    if _carries_on(old, clip, blank, quality):
        return clip
    if _would_blink(old, clip, blank, quality):
        steps = map(partial(old.towards, rest_of(clip)), shares_of(_DISSOLVE, quality))
        return encoded(steps, quality, clip.rest)
    shares = shares_of(_dissolve_seconds(clip, quality), quality)
    # From its next keyframe on, the clip is used as it is.
    keys = (at for at, packet in enumerate(clip.packets) if packet and h264.is_key(packet))
    joint = next((at for at in keys if at >= len(shares)), None)
    ending = (clip.rest,) if joint is None else clip.packets[joint:]
    frames = _dissolved(old, _frames(clip, quality), shares)
    return encoded(islice(frames, joint or max(len(shares), clip.frames - 1)), quality, *ending)


def titled_arrival(before: Clip, clip: Clip, title: Clip, blank: Clip, quality: Quality) -> Clip:
    """The same, with the picture standing back under the title."""
    old, riding = rest_of(before), RidingTitle(rest_of(title), rest_of(blank))
    frames, shares = _frames(clip, quality), shares_of(_TITLE_MOVE, quality)
    if _carries_on(old, clip, blank, quality):
        return encoded_to_rest(_eased(riding.over, frames, shares), quality)
    if _would_blink(old, clip, blank, quality):
        return encoded_to_rest(
            _eased(riding.over, _dissolved(old, [rest_of(clip)], shares), shares), quality
        )
    shares = shares_of(_dissolve_seconds(clip, quality), quality)
    return encoded_to_rest(
        _dissolved(old, (riding.over(each, 1) for each in frames), shares), quality
    )


def title_exit(clip: Clip, title: Clip, blank: Clip, quality: Quality) -> Clip:
    """The title leaves, and the picture on which `clip` ends takes the whole stage."""
    picture, riding = rest_of(clip), RidingTitle(rest_of(title), rest_of(blank))
    shares = shares_of(_TITLE_MOVE, quality)
    return encoded((riding.over(picture, 1 - share) for share in shares), quality, clip.rest)


def title_alone(before: Clip, title: Clip, blank: Clip, quality: Quality) -> Clip:
    """Dissolves to the title in the middle of the stage, for a picture that starts empty."""
    card = RidingTitle(rest_of(title), rest_of(blank)).alone()
    return encoded_to_rest(
        _dissolved(rest_of(before), [card], shares_of(_DISSOLVE, quality)), quality
    )


def rest_of(clip: Clip) -> Planes:
    return _decoded(clip.header, clip.rest)


@lru_cache(8)
def _decoded(header: bytes, keyframe: bytes) -> Planes:
    return Planes.of(h264.Decoder(header).decode(keyframe))


def _frames(clip: Clip, quality: Quality) -> Iterator[Planes]:
    return map(Planes.of, pictures_of(clip, quality))


def shares_of(seconds: float, quality: Quality) -> list[float]:
    """Gives how far an eased move has gone in each frame but its last."""
    count = max(round(seconds * quality.fps), 2)
    return [(3 - 2 * at / count) * (at / count) ** 2 for at in range(1, count)]


def _dissolve_seconds(clip: Clip, quality: Quality) -> float:
    """The old picture lingers for as long as the new one takes to become visible."""
    return min(max(0.7 * clip.frames / quality.fps, _DISSOLVE), _SLOWEST_DISSOLVE)


def _dissolved(old: Planes, frames: Iterable[Planes], shares: list[float]) -> Iterator[Planes]:
    return _eased(old.towards, frames, shares)


def _eased(
    mix: Callable[[Planes, float], Planes], frames: Iterable[Planes], shares: list[float]
) -> Iterator[Planes]:
    """Mixes each frame by its share, and holds the last until the shares have come to 1."""
    due = iter([*shares, 1.0])
    for frame, share in zip(frames, chain(due, repeat(1.0)), strict=False):
        yield mix(frame, share)
    for share in due:
        yield mix(frame, share)


def _carries_on(old: Planes, clip: Clip, blank: Clip, quality: Quality) -> bool:
    """Says whether the clip starts from the old picture, and so makes its own way out of it."""
    changed = np.count_nonzero(old.differs_from(next(_frames(clip, quality))))
    return bool(changed <= 0.2 * np.count_nonzero(old.differs_from(rest_of(blank))))


def _would_blink(old: Planes, clip: Clip, blank: Clip, quality: Quality) -> bool:
    """Says whether the clip only brings in a picture, of which some is on the stage already."""
    if clip.frames > _MERE_ENTRANCE * quality.fps:
        return False
    new = rest_of(clip)
    ink = _cells(new.differs_from(rest_of(blank)))
    has_edges = (ink > 0.02) & (ink < 0.9)
    return int((has_edges & (_cells(old.differs_from(new)) == 0)).sum()) >= _SHARED_CELLS


def _cells(marked: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Gives the share of the pixels that are marked in each square of a coarse grid."""
    side = max(min(marked.shape) // _CELLS_HIGH, 1)
    rows, columns = marked.shape[0] // side, marked.shape[1] // side
    squares = marked[: rows * side, : columns * side].reshape(rows, side, columns, side)
    return np.asarray(squares.sum(1, dtype=np.uint16).sum(2) / side**2)


def encoded(frames: Iterable[Planes], quality: Quality, *ending: bytes) -> Clip:
    encoder = h264.Encoder(quality)
    between_keys = h264.SEEK_SECONDS * quality.fps
    packets = [
        encoder.encode(each.frame(), key=at % between_keys == 0) for at, each in enumerate(frames)
    ]
    return Clip(encoder.header, b"", (*packets, *ending))


def encoded_to_rest(frames: Iterator[Planes], quality: Quality) -> Clip:
    """Encodes frames that end on a new resting picture."""
    latest = [next(frames)]

    def all_but_last() -> Iterator[Planes]:
        for frame in frames:
            yield latest.pop()
            latest.append(frame)

    motion = encoded(all_but_last(), quality)
    rest = h264.Encoder(quality, SECOND_GENERATION).encode(latest[0].frame(), key=True)
    return Clip(motion.header, b"", (*motion.packets, rest))
