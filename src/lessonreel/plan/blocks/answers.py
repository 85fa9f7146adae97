"""A numeric question's answer: as it is shown, and as it is graded."""

import math
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.values import Formatted, Percent, format_unit, format_value, is_quantity, magnitude
from lessonreel.values.format.notation import Notation
from lessonreel.values.noise import denoised, is_list, is_numeric
from lessonreel.values.units.quantities import convert, plain, powers_of, reduced

_MOST_DECIMALS = 12


@dataclass(frozen=True)
class Answer:
    """`number` and `tolerance` are in `unit`, which is what the learner types in."""

    value: object
    formatted: Formatted
    number: float
    tolerance: float
    unit: Formatted


def numeric_answer(value: Any, tolerance: Any, spec: str, notation: Notation) -> Answer:
    """The answer as shown is always marked right. `tolerance` may be None."""
    if not is_numeric(value) or is_list(value) or isinstance(plain(value), bool):
        raise Problem("it must be one number; for words, offer choices with '- [x]' and '- [ ]'")
    if format_unit(reduced(value)) == format_unit(value):
        value = plain(reduced(value))
    if spec.endswith("%") and not is_quantity(value):
        value = Percent(value)
    formatted = format_value(value, spec, notation)
    try:
        number = float(
            denoised(float(magnitude(value)) * (100 if isinstance(value, Percent) else 1))
        )
    except (OverflowError, StopIteration):
        raise Problem("it is too large for a platform to grade; offer choices instead") from None
    if tolerance is None:
        allowed = _half_last_place(formatted, number, is_fraction=isinstance(value, Fraction))
    else:
        allowed = _in_unit_of(tolerance, value)
        # A tight tolerance calls for more digits than the formatter would give.
        for decimals in range(_MOST_DECIMALS + 1):
            if (
                isinstance(value, Fraction)
                or abs(float(_shown(formatted)) - number) <= allowed * 1.000001
            ):
                break
            if spec or decimals == _MOST_DECIMALS:
                raise Problem(
                    f"the tolerance would mark the answer as shown, {formatted.shown}, wrong"
                )
            formatted = format_value(
                value, f",.{decimals}{'%' if isinstance(value, Percent) else 'f'}", notation
            )
            formatted = replace(formatted, approximate=float(_shown(formatted)) != number)
    return Answer(value, formatted, number, allowed, format_unit(value, notation))


def _shown(formatted: Formatted) -> Decimal:
    if formatted.numeral is None:
        raise Problem(f"'{formatted.shown}' is not a number that a learner could type")
    return formatted.numeral.value


def _half_last_place(formatted: Formatted, number: float, *, is_fraction: bool) -> float:
    """Nothing if the answer is shown exactly; otherwise whatever rounds as it does."""
    if is_fraction:
        formatted = format_value(number)
    shown = _shown(formatted)
    if math.isclose(float(shown), number, rel_tol=1e-12):
        return 0.0
    half = float(Decimal(5).scaleb(int(shown.as_tuple().exponent) - 1))
    # Just past the gap, so that a platform's own float arithmetic cannot tip it.
    return max(min(half, abs(number) / 100), float(f"{abs(float(shown) - number) * 1.01:.3g}"))


def _in_unit_of(tolerance: Any, answer: Any) -> float:
    if not is_numeric(tolerance) or is_list(tolerance) or not 0 <= magnitude(tolerance) < 1e300:
        raise Problem("the tolerance must be one number, zero or more")
    if isinstance(tolerance, Percent):
        whole = 100 if isinstance(answer, Percent) else abs(float(magnitude(answer)))
        return float(denoised(float(tolerance) * whole))
    if not is_quantity(tolerance):
        return float(tolerance)
    try:
        # The difference from zero, so that a tolerance of 1 °C is 1.8 °F.
        ends = [
            magnitude(convert(type(tolerance)(n, tolerance.units), powers_of(answer)))
            for n in (0, tolerance.magnitude)
        ]
    except TypeError:
        raise Problem("unit mismatch between the tolerance and the answer") from None
    return float(denoised(float(ends[1] - ends[0])))
