"""Outlines as cubic Bézier curves, each of four points, which is how Manim holds them."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lessonreel.figures.bounds import Bounds

Path = NDArray[np.complex128]

NOTHING: Path = np.zeros(0, complex)
_THIRDS = np.linspace(0, 1, 4)
_DASH, _DASH_PITCH = 0.11, 0.23
_MOST_DASHES = 2000


def unit(vector: complex, otherwise: complex = 1j) -> complex:
    """Gives the vector's direction, with a length of 1."""
    return vector / abs(vector) if abs(vector) > 1e-9 else otherwise


def line(start: complex, end: complex) -> Path:
    return start + (end - start) * _THIRDS


def segments(starts: Path, ends: Path) -> Path:
    return np.asarray(starts[:, None] + (ends - starts)[:, None] * _THIRDS).ravel()


def polyline(points: ArrayLike) -> Path:
    """Joins the points in order. One that is not finite leaves a gap."""
    corners = np.asarray(points, complex)
    whole = np.isfinite(corners[:-1]) & np.isfinite(corners[1:])
    return segments(corners[:-1][whole], corners[1:][whole])


def polygon(corners: Sequence[complex] | Path) -> Path:
    return segments(np.asarray(corners, complex), np.array([*corners[1:], corners[0]], complex))


def arc(centre: complex, radius: float, start: float, sweep: float, pieces: int = 8) -> Path:
    """Angles are in radians, anticlockwise from the x axis."""
    turns = np.exp(1j * (start + sweep * np.arange(pieces + 1) / pieces))
    handle = 4j / 3 * math.tan(sweep / pieces / 4)
    first, last = turns[:-1], turns[1:]
    curves = np.stack([first, first * (1 + handle), last * (1 - handle), last], axis=1)
    return np.asarray(centre + radius * curves.ravel())


_CIRCLE = arc(0, 1, 0, math.tau)
SMALL_CIRCLE = arc(0, 1, 0, math.tau, 4)


def circle(centre: complex, radius: float) -> Path:
    return centre + radius * (SMALL_CIRCLE if radius < 0.3 else _CIRCLE)


def rounded_box(middle: complex, size: complex, radius: float) -> Path:
    return middle + _rounded_box(complex(round(size.real, 9), round(size.imag, 9)), radius)


@lru_cache(maxsize=256)
def _rounded_box(size: complex, radius: float) -> Path:
    """A label's plate keeps its size as it moves."""
    x, y = abs(size.real) / 2, abs(size.imag) / 2
    radius = min(radius, x, y)
    inner = (x - radius) * np.array([1, -1, -1, 1]) + (y - radius) * np.array([1j, 1j, -1j, -1j])
    corners = inner[:, None] + radius * SMALL_CIRCLE.reshape(4, 4)
    sides = segments(corners[:, 3], corners[[1, 2, 3, 0], 0]).reshape(4, 4)
    return np.concatenate([corners, sides], axis=1).ravel()


@cache
def _weights(steps: int) -> NDArray[np.float64]:
    """Gives what to multiply a curve's four points by, to get points along it."""
    along, powers = np.linspace(0, 1, steps + 1), np.arange(4)[:, None]
    return np.asarray(np.array([[1], [3], [3], [1]]) * along**powers * (1 - along) ** (3 - powers))


def pieces(path: Path) -> tuple[Path, Path]:
    """Gives the starts and the ends of short straight pieces that follow the path."""
    curves = path.reshape(-1, 4)
    if np.abs(curves[:, 1] * 3 - curves[:, 0] * 2 - curves[:, 3]).max(initial=0) < 1e-6:
        return curves[:, 0], curves[:, 3]
    points = curves @ _weights(6 if np.abs(curves[:, 3] - curves[:, 0]).max() < 1 else 32)
    return points[:, :-1].ravel(), points[:, 1:].ravel()


def traced(path: Path, share: float) -> Path:
    """Gives as much of the path as a pen has drawn at that share of its length."""
    if share >= 1 or not len(path):
        return path
    starts, ends = pieces(path)
    lengths = np.abs(ends - starts)
    reached = np.cumsum(lengths)
    last = min(int(np.searchsorted(reached, reached[-1] * share)), len(starts) - 1)
    ends = ends[: last + 1].copy()
    ends[last] -= unit(ends[last] - starts[last]) * (reached[last] - reached[-1] * share)
    return segments(starts[: last + 1], ends)


def dashes(path: Path) -> Path:
    """Dashes are counted from the start, so that they stay still while a line grows."""
    starts, ends = pieces(path)
    lengths = np.abs(ends - starts)
    reached = np.cumsum(lengths)
    if not len(starts) or not 0 < reached[-1] < _MOST_DASHES * _DASH_PITCH:
        return path

    def at(distances: NDArray[np.float64]) -> Path:
        index = np.searchsorted(reached, distances).clip(max=len(starts) - 1)
        back = (reached[index] - distances) / np.maximum(lengths[index], 1e-12)
        return np.asarray(ends[index] - (ends - starts)[index] * back.clip(0, 1))

    distances = np.arange(0, reached[-1], _DASH_PITCH)
    first, last = at(distances), at(distances + _DASH)
    is_whole = np.abs(last - first) < _DASH * 1.01  # or it would bridge a gap
    return segments(first[is_whole], last[is_whole])


def clipped(path: Path, bounds: Bounds) -> Path:
    """Cuts a line off where it leaves the bounds."""
    if _is_inside(path, bounds):
        return path
    starts, ends = pieces(path)
    steps = ends - starts
    enter, leave = np.zeros(len(starts)), np.ones(len(starts))
    for axis in (np.real, np.imag):
        with np.errstate(all="ignore"):
            crossings = (axis(np.array(bounds.grown(1e-6)))[:, None] - axis(starts)) / axis(steps)
        enter, leave = np.maximum(enter, crossings.min(0)), np.minimum(leave, crossings.max(0))
    seen = enter < leave
    starts, steps = starts[seen], steps[seen]
    return segments(starts + steps * enter[seen], starts + steps * leave[seen])


def confined(path: Path, bounds: Bounds) -> Path:
    """Presses a closed outline against the bounds, which cuts its inside off there."""
    if _is_inside(path, bounds):
        return path
    starts, ends = pieces(path)
    steps = ends - starts
    # A corner where a piece crosses a side keeps the part that is inside in place.
    with np.errstate(all="ignore"):
        crossings = [
            (axis(side) - axis(starts)) / axis(steps)
            for axis in (np.real, np.imag)
            for side in bounds
        ]
    shares = np.sort(np.nan_to_num(np.stack([0 * steps.real, *crossings], 1)).clip(0, 1), 1)
    points = np.concatenate([starts[:, None] + steps[:, None] * shares, ends[:, None]], 1)
    (low, high) = bounds
    points = points.real.clip(low.real, high.real) + 1j * points.imag.clip(low.imag, high.imag)
    first, last = points[:, :-1].ravel(), points[:, 1:].ravel()
    return segments(first[first != last], last[first != last])


def _is_inside(path: Path, bounds: Bounds) -> bool:
    return all(bounds.beyond(corner) < 1e-6 for corner in Bounds.around(path))
