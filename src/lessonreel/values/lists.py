"""Lists: numbers make an array, so that arithmetic is elementwise; anything else a tuple."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values.noise import EXACT_INTEGERS, is_numeric
from lessonreel.values.percent import as_percent, is_percent
from lessonreel.values.problems import TooLarge
from lessonreel.values.tables.table import Table
from lessonreel.values.units.quantities import convert, is_quantity, magnitude, powers_of, with_unit

MAX_ITEMS = 1_000_000


def size_of(value: object) -> int:
    """How many numbers or characters a value holds."""
    value = magnitude(value)
    if isinstance(value, Table):
        return len(value) * len(value.names)
    if isinstance(value, np.ndarray):
        return value.size
    return len(value) if isinstance(value, str | tuple | list) else 1


def check_size(size: int) -> None:
    if size > MAX_ITEMS:
        raise TooLarge(f"the result is past the limit of {MAX_ITEMS:,} items")


def make_tuple(items: Sequence[Any]) -> tuple[Any, ...]:
    """Allows two levels at most, since repeating `b: =[a, a]` would double without end."""
    if any(type(item) is tuple and tuple in map(type, item) for item in items):
        raise Problem("a list of mixed items is past the limit of 2 levels")
    check_size(sum(map(size_of, items)))
    return tuple(items)


def make_list(items: Sequence[Any]) -> Any:
    """Quantities of one kind take the first one's unit."""
    if not all(map(is_numeric, items)):
        return make_tuple(items)
    check_size(sum(map(size_of, items)))
    if len({np.shape(magnitude(item)) for item in items}) > 1:
        return tuple(items)
    if any(map(is_quantity, items)):
        first = items[0]
        if not all(is_quantity(x) and x.dimensionality == first.dimensionality for x in items):
            return tuple(items)
        powers = powers_of(first)
        numbers = [magnitude(x if powers_of(x) == powers else convert(x, powers)) for x in items]
        return with_unit(make_list(numbers), powers)
    array = np.array(items)
    if array.dtype.kind not in "bf" and np.any(np.abs(array) > EXACT_INTEGERS):
        try:
            array = array.astype(float)
        except OverflowError:
            return tuple(items)
    array = array.astype(float) if array.dtype == object else array
    return as_percent(array) if items and all(map(is_percent, items)) else array
