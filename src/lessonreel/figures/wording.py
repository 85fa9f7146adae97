"""Text whose references are filled in anew for every frame."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal, NamedTuple

from lessonreel.values import Formatted, magnitude, same
from lessonreel.values.format.formatted import AmountForm, YearForm
from lessonreel.values.format.unit_symbols import currency_of
from lessonreel.values.percent import is_percent
from lessonreel.values.years import are_years, names_a_year

_COUNTS = 12  # a number in motion passes through at least this many readings
_MOST_DECIMALS = 6


@dataclass(frozen=True)
class Slot:
    """One `{{ expression:spec }}`."""

    expression: str
    spec: str = ""

    def spec_for(self, value: object) -> str:
        is_year = not self.spec and names_a_year(self.expression) and are_years(value)
        return "year" if is_year else self.spec


@dataclass(frozen=True)
class Stretch:
    """Prose in one style, or TeX in the style "math" or "display"."""

    style: Literal["plain", "bold", "italic", "code", "math", "display"]
    pieces: tuple[str | Slot, ...]


Template = tuple[Stretch, ...]


def slots_in(template: Template) -> Iterator[Slot]:
    return (piece for stretch in template for piece in stretch.pieces if isinstance(piece, Slot))


class Wording(NamedTuple):
    """A template, and the value of each of its slots."""

    template: Template
    values: tuple[Any, ...] = ()

    @classmethod
    def of(cls, template: Template, evaluate: Callable[[str], Any]) -> "Wording":
        return cls(template, tuple(evaluate(slot.expression) for slot in slots_in(template)))

    @classmethod
    def value(cls, value: object, spec: str = "") -> "Wording":
        return cls((Stretch("plain", (Slot("", spec),)),), (value,))


class Counter(NamedTuple):
    """How a number is written while it moves, so that its width and its ≈ do not flicker."""

    spec: str
    approximate: bool

    @classmethod
    def over(cls, values: Sequence[Any], ends: Sequence[Formatted]) -> "Counter | None":
        """`values` are from along the move, and `ends` is how the first and the last are written.

        It is None for a value that stays still, or that is not written as a plain decimal.
        """
        numerals = [end.numeral for end in ends]
        if all(same(value, values[0]) for value in values[1:]) or not all(
            numeral and numeral.exponent is None for numeral in numerals
        ):
            return None
        if isinstance(ends[0].form, YearForm):
            return cls(".0f", False)
        if all(isinstance(magnitude(value), Integral) for value in values):  # a count
            return cls(",.0f", False)
        percent = is_percent(values[0])
        numbers = [float(magnitude(value)) * (100 if percent else 1) for value in values]
        needed = math.ceil(-math.log10((max(numbers) - min(numbers) or 1) / _COUNTS))
        # The larger end sets the decimals, or a move from 0.00123 to 50 would show five.
        larger = numerals[abs(numbers[-1]) > abs(numbers[0])]
        decimals = max(needed, larger.decimals if larger else 0, 0)
        form = ends[0].form
        if decimals and isinstance(form, AmountForm) and currency_of(form.powers):
            decimals = max(2, larger.decimals if larger else 0)  # money counts in cents
        if decimals > _MOST_DECIMALS:
            return None
        return cls(f",.{decimals}{'%' if percent else 'f'}", any(e.approximate for e in ends))
