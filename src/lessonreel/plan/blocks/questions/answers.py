"""A numeric question's answer: as it is shown, and as it is graded."""

from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.plan.blocks.questions.roundings import right_roundings
from lessonreel.timeline.marking import Band, Marking
from lessonreel.values import Formatted, Percent, format_unit, format_value, is_quantity, magnitude
from lessonreel.values.format.formatted import FractionForm
from lessonreel.values.format.notation import Notation
from lessonreel.values.format.unit_symbols import currency_of
from lessonreel.values.noise import denoised, is_list, is_numeric
from lessonreel.values.units.quantities import convert, plain, powers_of, reduced

_MOST_DECIMALS = 12


@dataclass(frozen=True)
class Asking:
    """The block's arguments that say how its answer is shown and marked."""

    spec: str = ""
    tolerance: Any = None
    sigfigs: int | None = None
    decimals: int | None = None

    @property
    def rounds(self) -> bool:
        return self.sigfigs is not None or self.decimals is not None


@dataclass(frozen=True)
class Answer:
    """The numbers of `marking` are in `unit`, which is what the learner types in."""

    value: Any
    formatted: Formatted
    unit: Formatted
    marking: Marking
    asking: Asking


def numeric_answer(value: Any, asking: Asking, notation: Notation) -> Answer:
    """The answer as shown is always marked right."""
    value = _one_number(value, asking)
    formatted = format_value(value, _spec(value, asking), notation)
    number = _as_typed(_shown(formatted) if asking.rounds else _magnitude(value))
    unit = format_unit(value, notation)
    marking = Marking(answer=number, tolerance=0.0, unit=unit.shown)
    if asking.tolerance is not None:
        allowed = _in_unit_of(asking.tolerance, value)
        formatted = _within(Band(number, allowed), formatted, value, asking, notation)
        marking = replace(marking, tolerance=allowed)
    elif isinstance(formatted.form, FractionForm):
        marking = replace(marking, fraction=str(Fraction(magnitude(value))))
    elif not asking.rounds:
        bands = right_roundings(denoised(number), _shown(formatted), _exact_to(number, formatted))
        reach = max(abs(denoised(b.centre) - denoised(number)) + denoised(b.margin) for b in bands)
        # Just past the furthest, so that a platform's own float arithmetic cannot tip it.
        marking = replace(marking, tolerance=float(f"{float(reach) * 1.01:.3g}"), accepted=bands)
    return Answer(value, formatted, unit, replace(marking, answer_shown=formatted.shown), asking)


def wrong_answer(value: Any, answer: Answer, notation: Notation) -> Marking:
    """What a learner would type who arrived at `value`, rounded as the answer may be."""
    value = _one_number(value, answer.asking)
    try:
        if is_quantity(value):
            value = convert(value, powers_of(answer.value))
    except TypeError:
        pass  # a wrong method may well give a wrong unit, but the box takes only the number
    number = _magnitude(value)
    if isinstance(number, Fraction) and not answer.marking.fraction:
        number = _as_typed(number)
    if isinstance(answer.value, Percent):
        number = Percent(number / 100)
    elif is_quantity(answer.value):
        number = type(answer.value)(number, answer.value.units)
    # The answer's own format may not suit this number, nor its tolerance.
    asking = replace(answer.asking, spec="", tolerance=None)
    wrong = numeric_answer(number, asking, notation).marking
    if answer.asking.tolerance is None:
        return wrong
    reach = max(wrong.tolerance or 0.0, answer.marking.tolerance or 0.0)
    return replace(wrong, tolerance=reach, accepted=())


def _one_number(value: Any, asking: Asking) -> Any:
    if not is_numeric(value) or is_list(value) or isinstance(plain(value), bool):
        raise Problem("it must be one number; for words, offer choices with '- [x]' and '- [ ]'")
    if format_unit(reduced(value)) == format_unit(value):
        value = plain(reduced(value))
    return Percent(value) if asking.spec.endswith("%") and not is_quantity(value) else value


def _spec(value: Any, asking: Asking) -> str:
    if asking.rounds and asking.spec not in ("", "%"):
        raise Problem("'sigfigs' and 'decimals' set the digits themselves; remove the format")
    if asking.sigfigs is not None:
        return f"{asking.sigfigs}sf"
    return asking.spec if asking.decimals is None else _decimals_spec(value, asking.decimals)


def _decimals_spec(value: Any, decimals: int) -> str:
    return f",.{decimals}{'%' if isinstance(value, Percent) else 'f'}"


def _exact_to(number: float, formatted: Formatted) -> int | None:
    """The decimals to which a whole number or money must be right. Standard form is neither."""
    if formatted.numeral and formatted.numeral.exponent:
        return None
    if number.is_integer():
        return 0
    return 2 if currency_of(formatted.powers) and abs(number) >= 0.1 else None


def _magnitude(value: Any) -> Any:
    return magnitude(value) * 100 if isinstance(value, Percent) else magnitude(value)


def _as_typed(number: Any) -> float:
    if abs(number) >= 1e300:
        raise Problem("it is too large for a platform to grade; offer choices instead")
    return float(denoised(float(number)))


def _shown(formatted: Formatted) -> Decimal:
    if formatted.numeral is None:
        raise Problem(f"'{formatted.shown}' is not a number that a learner could type")
    return formatted.numeral.value


def _within(
    right: Band, formatted: Formatted, value: Any, asking: Asking, notation: Notation
) -> Formatted:
    """A tight tolerance calls for more digits than the formatter would give."""
    for decimals in range(_MOST_DECIMALS + 1):
        if isinstance(formatted.form, FractionForm) or right.holds(float(_shown(formatted))):
            return formatted
        if asking.spec:
            break
        formatted = format_value(value, _decimals_spec(value, decimals), notation)
        formatted = replace(formatted, approximate=float(_shown(formatted)) != right.centre)
    raise Problem(f"the tolerance would mark the answer as shown, {formatted.shown}, wrong")


def _in_unit_of(tolerance: Any, answer: Any) -> float:
    if not is_numeric(tolerance) or is_list(tolerance) or not 0 <= magnitude(tolerance) < 1e300:
        raise Problem("the tolerance must be one number, zero or more")
    if isinstance(tolerance, Percent):
        share = _as_typed(tolerance * abs(_magnitude(answer)))
        if isinstance(answer, Percent) and share != (points := _as_typed(tolerance * 100)):
            raise Problem(
                f"the answer is a percentage, so write tolerance={points:g} for that many"
                f" percentage points, or tolerance={share:g} for {points:g}% of the answer"
            )
        return share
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
    return _as_typed(ends[1] - ends[0])
