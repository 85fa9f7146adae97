"""Calling core/ so that numpy's integers, which wrap around in silence, give no wrong number."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import Any

import numpy as np

from lessonreel.values.lists import make_list
from lessonreel.values.noise import is_list, is_numeric, same
from lessonreel.values.results import fields_of
from lessonreel.values.tables.table import Table
from lessonreel.values.units.quantities import magnitude, powers_of, with_unit


def call_core(function: Callable[..., Any], arguments: list[Any], keywords: dict[str, Any]) -> Any:
    """Nothing outside a function can see it overflow, so its result is checked with floats.

    If they differ, Python's own integers settle it. They are too slow to use every time.
    """

    def call(kind: type | None) -> Any:
        named = {name: _copy(value, kind) for name, value in keywords.items()}
        return function(*(_copy(value, kind) for value in arguments), **named)

    result = call(None)
    if not any(map(_holds_integers, [*arguments, *keywords.values()])):
        return result
    best = result
    with suppress(Exception):  # it may index with them, or count
        best = call(float)
        if _agree(result, best):
            return result
    with suppress(Exception):  # np.sqrt, for one, takes no Python integers
        exact = call(object)
        if _agree(result, exact):
            return result
        if not (fields_of(exact) and _agree(best, exact)):
            best = _tidy(exact)
    is_random = best is not result and not _agree(result, call(None))
    return result if is_random else best


def _holds_integers(value: Any) -> bool:
    if isinstance(value, Table):
        return any(map(_holds_integers, value.stored.values()))
    number = magnitude(value)
    return isinstance(number, np.ndarray) and number.dtype.kind == "i"


def _copy(value: Any, kind: type | None) -> Any:
    """A copy, so that `w -= step` inside core/ cannot change the lesson's own value."""
    if isinstance(value, Table):
        return Table({name: _copy(column, kind) for name, column in value.stored.items()})
    if kind and _holds_integers(value):
        return with_unit(magnitude(value).astype(kind), powers_of(value))
    return copy(value) if isinstance(magnitude(value), np.ndarray | list) else value


def _tidy(value: Any) -> Any:
    number = magnitude(value)
    if isinstance(number, np.ndarray) and number.dtype == object and number.ndim:
        return with_unit(make_list([_tidy(item) for item in number]), powers_of(value))
    return value


def _agree(a: Any, b: Any) -> bool:
    """Compares only the numbers, since text made from 2.0 is not that made from 2."""
    b = _tidy(b)
    if fields := fields_of(a):
        others = fields_of(b)
        return all(_agree(part, others.get(name)) for name, part in fields.items())
    if is_numeric(a) and is_list(a):
        return same(_without_gaps(a), _without_gaps(b))
    if is_list(a):
        return is_list(b) and len(a) == len(b) and all(map(_agree, a, b))
    return not is_numeric(a) or same(a, b) or bool(a != a)


def _without_gaps(numbers: Any) -> Any:
    return np.nan_to_num(np.asarray(magnitude(numbers), float))
