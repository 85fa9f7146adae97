"""Numbers that know more than a float can: the zeros that were typed, or an exact value."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, Self

import numpy as np

from lessonreel.values.percent import Percent, Percents, as_percent

EXACT_INTEGERS = 2**53


class Typed(float):
    """A number whose `digits`, such as "2.50", end in a zero. Arithmetic gives a plain float."""

    digits: str

    def typed_as(self, digits: str) -> Self:
        self.digits = digits
        return self


class TypedPercent(Typed, Percent):
    """For 5.0%, the number is 0.05 and the digits are "5.0"."""


class Written(np.ndarray[Any, Any]):
    """A list of floats that gives back the fractions, typed or long numbers it was made of."""

    originals: Any = None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return np.asarray(array)[()]

    def __getitem__(self, index: Any) -> Any:
        item = super().__getitem__(index)
        if self.originals is None or self.originals.shape != self.shape:
            return item
        original = self.originals[index]
        if isinstance(item, Written):
            item.originals = original
            return item
        return original if float(original) == item else item  # a scene may have changed it

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))


class WrittenPercents(Written, Percents):
    """A list of percentages, some of them typed with zeros."""


def is_fraction(number: object) -> bool:
    """Whether this is a fraction, or a list that holds one."""
    return any(type(item) is Fraction for item in _originals(number))


def is_exact(number: object) -> bool:
    """Whether a float would lose something of this number, or of an item of this list."""
    return any(
        type(item) is Fraction or (type(item) is int and abs(item) > EXACT_INTEGERS)
        for item in _originals(number)
    )


def _originals(number: object) -> Any:
    if isinstance(number, Written) and number.originals is not None:
        return number.originals.flat
    return (number,)


def items_of(numbers: Any) -> Any:
    """An array of Python's own numbers, each as exact as it was given."""
    if isinstance(numbers, Written):
        return np.array([items_of(item) if np.ndim(item) else item for item in numbers], object)
    return np.array(numbers, object)


def remembering(array: Any, items: Sequence[Any], *, are_percent: bool = False) -> Any:
    """Gives the array of these items, as a `Written` list if it holds less than they do."""
    if not any(isinstance(item, (Typed, Written)) or is_exact(item) for item in items):
        return as_percent(array) if are_percent else array
    written = np.asarray(array, float).view(WrittenPercents if are_percent else Written)
    if are_percent:
        items = [
            item if isinstance(item, Percent | Percents) else as_percent(item) for item in items
        ]
    written.originals = np.array([items_of(i) if np.ndim(i) else i for i in items], object)
    return written
