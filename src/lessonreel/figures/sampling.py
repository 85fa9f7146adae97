"""Points along a curve: more where it bends, and a gap where it jumps or has no value."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.paths import Path

Floats = NDArray[np.float64]

_GOLDEN = (5**0.5 - 1) / 2
_STRAY = 4e-4  # of the curve's size, which is about half a pixel
_JUMP = 0.01
_ROUNDS = 16
_NOWHERE = complex(np.nan, np.nan)


class Samples(NamedTuple):
    """`shown` is the part of the plane that is worth showing, which leaves a pole's spike out."""

    inputs: Floats
    points: Path
    shown: Bounds


def sample(
    at: Callable[[Floats], Path], start: float, end: float, first: int, most: int
) -> Samples:
    """Starts with `first` points and adds up to `most`. `at` gives NaN where there is no point."""
    # Even steps could land on the same phase of every cycle, and show a wave as a flat line.
    shares = (np.arange(first) + (np.arange(first) ** 2 * _GOLDEN % 1 - 0.5) * 0.6) / (first - 1)
    shares[0], shares[-1] = 0, 1
    inputs = start + (end - start) * shares
    points = at(inputs)
    usual = _usual(points)
    rough = _is_rough(inputs, points, usual)
    for _ in range(_ROUNDS):
        if not rough.any() or len(inputs) + rough.sum() > most:
            rough[:] = False
            break
        places = np.flatnonzero(rough)
        middles = (inputs[places] + inputs[places + 1]) / 2
        found = at(middles)
        before, after = points[places], points[places + 1]
        with np.errstate(all="ignore"):
            size = _scaled(found - usual.middle, usual)
            strays = _scaled(found - (before + after) / 2, usual) > _STRAY * np.maximum(size, 1)
        strays |= (np.isfinite(before) != np.isfinite(after)) | ~np.isfinite(found)
        inputs, points = (
            np.insert(inputs, places + 1, middles),
            np.insert(points, places + 1, found),
        )
        rough[places] = strays
        rough = np.insert(rough, places + 1, strays)
        rough &= np.isfinite(points[:-1]) | np.isfinite(points[1:])
    with np.errstate(all="ignore"):
        jumps = np.flatnonzero(rough & (_scaled(np.diff(points), usual) > _JUMP))
    inputs, points = (
        np.insert(inputs, jumps + 1, inputs[jumps]),
        np.insert(points, jumps + 1, _NOWHERE),
    )
    return Samples(inputs, points, _worth_showing(points, usual))


def _usual(points: Path) -> Bounds:
    """Gives the bounds of most of the points, without the few that lie near a pole."""
    finite = points[np.isfinite(points)]
    whole = Bounds.around(finite)
    if len(finite) < 20:
        return whole
    few = len(finite) // 16
    low, high = np.sort(finite.imag)[[few, -1 - few]]
    if high - low < whole.size.imag * 1e-3 and len(np.unique(finite.imag.round(12))) < 20:
        return whole
    return Bounds(complex(whole.low.real, low), complex(whole.high.real, high))


def _scaled(steps: Path, bounds: Bounds) -> Floats:
    size = bounds.size
    return np.hypot(steps.real / (size.real or 1), steps.imag / (size.imag or 1))


def _is_rough(inputs: Floats, points: Path, usual: Bounds) -> NDArray[np.bool_]:
    """Says for each step whether the curve bends there, or starts or stops having a value."""
    with np.errstate(all="ignore"):
        share = (inputs[1:-1] - inputs[:-2]) / (inputs[2:] - inputs[:-2])
        bends = _scaled(points[1:-1] - points[:-2] - (points[2:] - points[:-2]) * share, usual)
    rough: NDArray[np.bool_] = np.isfinite(points[:-1]) != np.isfinite(points[1:])
    rough[:-1] |= bends > 4 * _STRAY
    rough[1:] |= bends > 4 * _STRAY
    return rough


def _worth_showing(points: Path, usual: Bounds) -> Bounds:
    """A curve that runs off to infinity is shown only as far as it usually goes, and a little more.

    It does so if it is still climbing steeply where its samples end, at a gap.
    """
    whole = Bounds.around(points)
    has_value = np.isfinite(points)
    at_gap = np.zeros(len(points), bool)
    at_gap[:-1] |= has_value[:-1] & ~has_value[1:]
    at_gap[1:] |= has_value[1:] & ~has_value[:-1]
    heights, reach = points[at_gap].imag, usual.size.imag
    low, high = whole.low.imag, whole.high.imag
    if reach and (heights < usual.low.imag - 3 * reach).any():
        low = usual.low.imag - reach / 4
    if reach and (heights > usual.high.imag + 3 * reach).any():
        high = usual.high.imag + reach / 4
    return Bounds(complex(whole.low.real, low), complex(whole.high.real, high))
