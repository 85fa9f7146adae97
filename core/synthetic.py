"""Invented data, the same on every run."""

import numpy as np

from core.amounts import Amount, Column, magnitude, mean


def with_noise(y: Column, spread: Amount, seed: int = 0) -> Column:
    """Move each value by a normal random draw whose standard deviation is `spread`."""
    # RandomState, unlike default_rng, promises the same draws in every version of numpy.
    return y + spread * np.random.RandomState(seed).standard_normal(len(y))


def with_bend(x: Column, y: Column, depth: Amount) -> Column:
    """Bend y into a U, lifting the row that is furthest from the middle of x by `depth`."""
    squares = magnitude((x - mean(x)) ** 2)
    if not squares.any():
        raise ValueError("a bend needs at least two different inputs")
    return y + depth * squares / squares.max()
