"""Cuts one shape into pieces, so that a tall bracket is as many mobjects as it is with LaTeX."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from lessonreel.formulas.typst_svg import straight
from lessonreel.tex.boxes import Curves

_OVERLAP = 0.01  # pieces that only touched would show a seam


def cut(outlines: Sequence[Curves], lengths: Sequence[float]) -> list[Curves]:
    """Join outlines that start at x = 0, and cut them across into pieces of these lengths."""
    if len(lengths) == 1:
        return [np.concatenate(outlines)]
    spans = [(curves.real.min(), curves.real.max(), curves) for curves in outlines]
    pieces = []
    for start, end in pairwise([-1, *accumulate(lengths[:-1]), sum(lengths) + 1]):
        near = [curves for left, right, curves in spans if left < end and right > start]
        pieces.append(_between(np.concatenate(near), start - _OVERLAP, end + _OVERLAP))
    return pieces


def _between(curves: Curves, left: float, right: float) -> Curves:
    """Keep what each contour has between two sides, and close it along them."""
    parts = curves.reshape(-1, 4)
    kept: list[list[complex]] = []
    for contour in np.split(parts, np.flatnonzero(abs(parts[1:, 0] - parts[:-1, 3]) > 1e-6) + 1):
        inside = contour.tolist()
        for side in (left, right):
            inside = [half for curve in inside for half in _split_at(curve, side)]
        inside = [curve for curve in inside if left < (curve[0].real + curve[3].real) / 2 < right]
        for curve, following in pairwise([*inside, *inside[:1]]):
            kept.append(curve)
            if abs(following[0] - curve[3]) > 1e-6:
                kept.append(straight(curve[3], following[0]))
    return np.array(kept, complex).ravel()


def _split_at(curve: list[complex], x: float) -> list[list[complex]]:
    """A font's curves end at their extremes, so none crosses a line twice."""
    if (curve[0].real < x) == (curve[3].real < x):
        return [curve]
    low, high = 0.0, 1.0
    for _ in range(20):
        before, after = _halves(curve, middle := (low + high) / 2)
        has_crossed = (after[0].real < x) != (curve[0].real < x)
        low, high = (low, middle) if has_crossed else (middle, high)
    return [before, after]


def _halves(curve: list[complex], along: float) -> tuple[list[complex], list[complex]]:
    """Split a curve by de Casteljau's method."""
    rounds = [curve]
    for _ in range(3):
        rounds.append([start + (end - start) * along for start, end in pairwise(rounds[-1])])
    return [points[0] for points in rounds], [points[-1] for points in reversed(rounds)]
