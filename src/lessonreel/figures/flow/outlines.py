"""The shapes of nodes: how large each must be for its text, and its outline."""

import math

import numpy as np
from numpy.typing import NDArray

from lessonreel.figures import paths
from lessonreel.figures.paths import Path

_PADDING = 1.4 + 1.25j
_SLANT, _LID = 0.55, 0.32
_RADII = {"round": 0.7, "stadium": 1.6}
_EXTRA = {
    "stadium": 0.5,
    "subroutine": 0.6,
    "cylinder": 2.4j * _LID,
    "flag": _SLANT,
    "hexagon": 1.4 * _SLANT,
    **dict.fromkeys(("lean right", "lean left", "trapezoid", "inverted trapezoid"), 1.6 * _SLANT),
}
# How far each corner is drawn in, anticlockwise from the top right.
_INSETS = {
    "lean right": (0, 1, 0, 1),
    "lean left": (1, 0, 1, 0),
    "trapezoid": (1, 1, 0, 0),
    "inverted trapezoid": (0, 0, 1, 1),
    "hexagon": (1, 1, 1, 1),
    "flag": (1, 0, 0, 1),
}


def size_for(shape: str, text: complex, *, is_flat: bool) -> complex:
    """A diamond `is_flat` where height is scarcer than width."""
    if shape.endswith("circle"):
        return (abs(text) + (0.9 if shape == "circle" else 1.3)) * (1 + 1j)
    if shape == "diamond":
        inner = text + 0.3 + 0.55j
        share = 0.58 if is_flat else min(0.72, max(0.5, inner.real / (inner.real + 2 * inner.imag)))
        return complex(max(inner.real / share, 3), inner.imag / (1 - share))
    return complex(max(text.real, 1.6), text.imag) + _PADDING + _EXTRA.get(shape, 0)


def outline(shape: str, size: complex) -> Path:
    """Gives a convex outline around the origin, anticlockwise."""
    x, y = size.real / 2, size.imag / 2
    if shape.endswith("circle"):
        return paths.circle(0, x)
    if shape == "diamond":
        return _blunted([x, 1j * y, -x, -1j * y])
    if shape == "cylinder":
        top, bottom = _rim(size, 1, 0), _rim(size, -1, math.pi)
        sides = paths.line(top[-1], bottom[0]), paths.line(bottom[-1], top[0])
        return np.concatenate([top, sides[0], bottom, sides[1]])
    if shape not in _INSETS:
        return paths.rounded_box(0, size, _RADII.get(shape, 0.24))
    a, b, c, d = (_SLANT * inset for inset in _INSETS[shape])
    left, right = [-x] * (shape == "hexagon"), [x] * (shape in ("hexagon", "flag"))
    upper, lower = [x - a + 1j * y, b - x + 1j * y], [c - x - 1j * y, x - d - 1j * y]
    return _blunted([*upper, *left, *lower, *right])


def details(shape: str, size: complex) -> Path:
    """Gives the lines inside the outline."""
    if shape == "double circle":
        return paths.circle(0, size.real / 2 - 0.2)
    if shape == "cylinder":
        return _rim(size, 1, math.pi)
    if shape == "subroutine":
        tops = np.array([-1, 1]) * (size.real / 2 - 0.38) + 0.5j * size.imag
        return paths.segments(tops, tops.conj())
    return paths.NOTHING


def text_offset(shape: str) -> complex:
    return -0.8j * _LID if shape == "cylinder" else 0j


def distances(points: Path, convex: Path) -> NDArray[np.float64]:
    """Gives how far outside the outline each point is. One inside has a negative distance."""
    starts, ends = paths.pieces(convex)
    is_long = np.abs(ends - starts) > 1e-9
    starts, steps = starts[is_long], (ends - starts)[is_long]
    outwards = -1j * steps / np.abs(steps)
    heights = np.stack([outwards.real, outwards.imag], 1) @ np.stack([points.real, points.imag])
    heights -= (starts * outwards.conj()).real[:, None]
    return np.asarray(heights.max(0))


def _rim(size: complex, side: int, start: float) -> Path:
    half = paths.arc(0, 1, start, math.pi, 4)
    return np.asarray(
        half.real * size.real / 2 + 1j * (half.imag * _LID + side * (size.imag / 2 - _LID))
    )


def _blunted(corners: list[complex]) -> Path:
    """Gives a polygon whose corners are a little rounded, as a box's are."""
    at = np.array(corners, complex)
    before, after = (
        at + 0.22 * (other - at) / np.abs(other - at) for other in (np.roll(at, 1), np.roll(at, -1))
    )
    bends = np.stack([before, (before + 2 * at) / 3, (after + 2 * at) / 3, after], 1)
    sides = paths.segments(after, np.roll(before, -1)).reshape(-1, 4)
    return np.asarray(np.concatenate([bends, sides], 1).ravel())
