"""Finding a line by brute force: try every setting on a grid, and keep the best."""

from dataclasses import dataclass

import numpy as np

from core.amounts import FLOAT_NOISE, Amount, Column, count_in, difference, magnitude, unit
from core.fit import Fit, fit_line

MOST_TRIES = 10_000_000


@dataclass(frozen=True)
class Search:
    """The result of a grid search: the best setting, and the score of every setting tried.

    `ties` counts the settings with the best score. `scores[i, j]` is the score of `ws[i], bs[j]`.
    """

    w: Amount
    b: Amount
    error: Amount
    tries: int
    ties: int
    ws: Column
    bs: Column
    scores: Column


def grid_search(x: Column, y: Column, ws: Column, bs: Column) -> Search:
    w, b = every_pair(ws, bs)
    total = 0
    for distance, time in zip(x, y, strict=True):
        prediction = w * distance + b
        total += abs(prediction - time)
    score = total / len(x)
    return lowest(score, ws, bs)


def every_pair(ws: Column, bs: Column) -> tuple[Column, Column]:
    """Turn `ws` into a column and `bs` into a row, so that arithmetic on them covers the grid."""
    _refuse_beyond_reach(len(ws) * len(bs))
    return ws[:, np.newaxis], bs[np.newaxis, :]


def lowest(scores: Column, ws: Column, bs: Column) -> Search:
    """Pick the setting with the lowest score. If scores tie but for float noise, the first wins."""
    heights = magnitude(scores)
    winners = np.argwhere(heights <= heights.min() + FLOAT_NOISE * heights.max())
    i, j = winners[0]
    is_real = heights[i, j] > FLOAT_NOISE * heights.max()
    error = scores[i, j] if is_real else scores[i, j] * 0
    return Search(ws[i], bs[j], error, heights.size, len(winners), ws, bs, scores)


def best_so_far(search: Search, count: int) -> Search:
    """Give the search as it stood once it had tried the first `count` values of w."""
    return lowest(search.scores[:count], search.ws[:count], search.bs)


def walk_downhill(start: Fit, w_stride: Amount, b_stride: Amount, steps: int) -> list[Fit]:
    """List the fits along a walk from `start`, in which each step takes the best line nearby."""
    reach = np.linspace(-1, 1, 21)
    path = [start]
    for _ in range(steps):
        here = path[-1]
        best = grid_search(here.x, here.y, here.w + reach * w_stride, here.b + reach * b_stride)
        if magnitude(difference(here.mean_absolute_error, best.error)) <= 0:
            break
        path.append(fit_line(here.x, here.y, best.w, best.b))
    return path


def knob_values(first: Amount, last: Amount, step: Amount) -> Column:
    """List the values from `first` to `last` inclusive. A plain `step` is in `last`'s unit.

    >>> knob_values(0, 0.3, 0.1).tolist()
    [0.0, 0.1, 0.2, 0.3]
    """
    one = unit(last)
    low, high, gap = (count_in(amount, one) for amount in (first, last, step))
    if gap <= 0 or high < low:
        raise ValueError("a knob needs a step above zero, and its last value after its first")
    count = int((high - low) / gap * (1 + FLOAT_NOISE)) + 1
    _refuse_beyond_reach(count)
    return np.round(low + gap * np.arange(count), 12 - int(np.log10(gap))) * one


def brute_force_tries(values: int, knobs: int) -> int:
    """Count the settings in a grid: (values per knob) to the power of (knobs)."""
    if not (values == int(values) >= 1 and 0 <= knobs == int(knobs) <= 1000):
        raise ValueError("a grid needs a whole number of values, and of knobs up to 1,000")
    return int(int(values) ** int(knobs))


def _refuse_beyond_reach(tries: int) -> None:
    if tries > MOST_TRIES:
        raise ValueError(f"a grid may have {MOST_TRIES:,} settings, and this has {tries:,}")
