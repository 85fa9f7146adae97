"""Comparing numbers, lists, quantities and text."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values import noise
from lessonreel.values.expressions.arithmetic import aligned, numeric
from lessonreel.values.expressions.magnitudes import check_shapes
from lessonreel.values.lists import check_size
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.units.quantities import (
    plain,
)


def compare(symbol: str, a: Any, b: Any) -> Any:
    """Compares without float noise, and item by item if a value is a list."""
    if symbol in ("in", "not in"):
        return _contains(b, a) == (symbol == "in")
    if symbol in ("==", "!=") and not (is_numeric(a) or is_numeric(b)):
        if is_list(a) and isinstance(b, str):
            return np.array([item == b for item in a], bool) == (symbol == "==")
        return noise.same(a, b) == (symbol == "==")
    if symbol in ("==", "!=") and (a is None or b is None):
        return symbol == "!="
    x, y, _ = aligned(numeric(a), numeric(b))
    check_shapes(x, y)
    if any(isinstance(side, float) and math.isnan(side) for side in (x, y)):
        raise Problem("cannot compare a result that is not a number (NaN)")
    equal = noise.close(x, y)
    if symbol in ("==", "!="):
        return plain(equal == (symbol == "=="))
    beyond = x < y if symbol[0] == "<" else x > y
    return plain(beyond | equal if "=" in symbol else beyond & np.logical_not(equal))


def _contains(items: Any, item: Any) -> bool:
    if is_numeric(items) and is_list(items) and not is_list(item):
        return bool(np.any(compare("==", items, item)))
    if is_list(items) or isinstance(items, Mapping | range):
        check_size(len(items))
        return any(noise.same(item, each) for each in items)
    if not (isinstance(items, str) and isinstance(item, str)):
        raise Problem("'in' looks for an item in a list, or for text in text")
    return item in items
