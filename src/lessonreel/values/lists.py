"""Lists: numbers make an array, so that arithmetic is elementwise; anything else a tuple."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values.noise import is_numeric
from lessonreel.values.percent import is_percent
from lessonreel.values.problems import TooLarge
from lessonreel.values.tables.table import Table
from lessonreel.values.units.quantities import convert, is_quantity, magnitude, powers_of, with_unit
from lessonreel.values.written import EXACT_INTEGERS, remembering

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
    """Quantities of one kind take the first one's unit, and so does a bare 0."""
    if not all(map(is_numeric, items)):
        return make_tuple(items)
    check_size(sum(map(size_of, items)))
    shapes: set[Any] = {getattr(magnitude(item), "shape", ()) for item in items}
    if len(columns := shapes - {()}) == 1 and len(shape := columns.pop()) == 2 and shape[1] == 1:
        return _side_by_side(items, shape[0])
    if len(shapes) > 1:
        return tuple(items)
    powers = next(filter(None, map(powers_of, items)), None)
    if powers is None:
        return _array(items)
    if not all(is_quantity(item) or _is_zero(item) for item in items):
        return tuple(items)
    try:
        numbers = [
            magnitude(convert(item, powers)) if is_quantity(item) else item for item in items
        ]
    except TypeError:  # they measure different things
        return tuple(items)
    array = _array(numbers)
    return tuple(items) if isinstance(array, tuple) else with_unit(array, powers)


def _side_by_side(items: Sequence[Any], rows: int) -> Any:
    """A curve asks for all its points at once, with its variable as a column. Each gets a row."""
    lists = [
        with_unit(np.broadcast_to(magnitude(x), (rows, 1)).ravel(), powers_of(x)) for x in items
    ]
    joined = make_list(lists)
    return (
        tuple(items)
        if isinstance(joined, tuple)
        else with_unit(magnitude(joined).T, powers_of(joined))
    )


def _is_zero(number: Any) -> bool:
    return not (number.any() if isinstance(number, np.ndarray) else number)


def _array(items: Sequence[Any]) -> Any:
    array = np.array(items)
    if array.dtype.kind not in "bf" and np.any(np.abs(array) > EXACT_INTEGERS):
        try:
            array = array.astype(float)
        except OverflowError:
            return tuple(items)
    array = array.astype(float) if array.dtype == object else array
    are_percent = any(map(is_percent, items)) and all(is_percent(x) or _is_zero(x) for x in items)
    return remembering(array, items, are_percent=are_percent)
