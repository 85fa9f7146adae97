"""Tells whether a live value is still what it was, which in most frames it is."""

from typing import Any

import numpy as np

from lessonreel.stage.toolkit.text import read
from lessonreel.values import is_quantity

_PLAIN = (float, int, bool, str, np.float64, np.int64, np.bool_, type(None))


def reading_of(value: Any) -> object:
    """Gives something that equals an earlier reading only if the value is surely the same."""
    kind = type(value)
    if kind in _PLAIN:
        return kind, value
    if kind is np.ndarray and value.dtype.kind in "biuf":
        return value.dtype, value.shape, value.tobytes()
    if kind in (list, tuple):
        return tuple(reading_of(read(item)) for item in value)
    if is_quantity(value):
        return reading_of(value.magnitude), *value.unit_items()
    return object()
