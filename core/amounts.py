"""Arithmetic that treats plain numbers and amounts with units alike."""

from typing import Any, TypeAlias

import numpy as np

Amount: TypeAlias = Any  # a number, with or without a unit
Column: TypeAlias = Any  # an array of amounts, one for each row

FLOAT_NOISE = 1e-12  # a relative gap this small comes from rounding, not from the maths


def magnitude(amount: Amount) -> Any:
    """The 5 of 5 km."""
    return getattr(amount, "magnitude", amount)


def unit(amount: Amount) -> Amount:
    """The 1 km of 5 km, or 1 for a plain number."""
    return 1 * getattr(amount, "units", 1)


def count_in(amount: Amount, one: Amount) -> Any:
    """How many of `one` make `amount`: 5 miles counted in 1 km is 8.04672, and plain 5 is 5."""
    return (amount / one).m_as("") if hasattr(amount, "units") else amount


def mean(column: Column) -> Amount:
    return column.sum() / len(column)


def difference(a: Amount, b: Amount) -> Amount:
    """a − b, and exactly zero where only float noise parts them: 0.1·3 − 0.3 is 0."""
    gap = a - b
    is_real = abs(magnitude(gap)) >= FLOAT_NOISE * abs(magnitude(a))
    if np.ndim(is_real):  # a column, whose rows are judged one by one
        return gap * np.where(is_real, 1, 0)
    return gap if is_real else gap * 0  # multiplying by zero keeps the unit


def with_entry(column: Column, entry: Amount) -> Column:
    """The column with one more row."""
    one = unit(column)
    return np.append(magnitude(column), count_in(entry, one)) * one
