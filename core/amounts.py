"""Arithmetic that treats plain numbers and amounts with units alike."""

from typing import Any, TypeAlias

import numpy as np

Amount: TypeAlias = Any  # a number, with or without a unit
Column: TypeAlias = Any  # an array of amounts, one for each row

FLOAT_NOISE = 1e-12  # a relative gap this small comes from rounding, not from the maths


def magnitude(amount: Amount) -> Any:
    """Give an amount's bare number, such as the 5 of 5 km."""
    return getattr(amount, "magnitude", amount)


def unit(amount: Amount) -> Amount:
    """Give one of an amount's unit, such as 1 km for 5 km. For a plain number, give 1."""
    return 1 * getattr(amount, "units", 1)


def count_in(amount: Amount, one: Amount) -> Any:
    """Say how many of `one` make `amount`. Counted in 1 km, 5 miles is 8.04672.

    A plain number is returned as it is.
    """
    return (amount / one).m_as("") if hasattr(amount, "units") else amount


def mean(column: Column) -> Amount:
    return column.sum() / len(column)


def difference(a: Amount, b: Amount) -> Amount:
    """Give a − b, or exactly zero if they differ only by float noise, as 0.1·3 and 0.3 do."""
    gap = a - b
    is_real = abs(magnitude(gap)) >= FLOAT_NOISE * abs(magnitude(a))
    if np.ndim(is_real):  # a column, whose rows are judged one by one
        return gap * np.where(is_real, 1, 0)
    return gap if is_real else gap * 0  # multiplying by zero keeps the unit


def with_entry(column: Column, entry: Amount) -> Column:
    """Give a copy of the column with `entry` as one more row."""
    one = unit(column)
    return np.append(magnitude(column), count_in(entry, one)) * one
