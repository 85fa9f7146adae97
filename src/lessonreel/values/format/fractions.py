"""How a fraction or a mixed number is written."""

from fractions import Fraction
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.values.format.formatted import (
    Formatted,
    FractionForm,
)
from lessonreel.values.format.notation import Notation
from lessonreel.values.format.numerals import (
    SHOWN_SIGNS,
    default_numeral,
    exact,
)
from lessonreel.values.format.unit_symbols import after_number, currency_of
from lessonreel.values.noise import close
from lessonreel.values.percent import Percent
from lessonreel.values.units.quantities import Powers

_LARGEST_DENOMINATOR = 10**8


def is_shown_as_fraction(number: Any, powers: Powers) -> bool:
    if not isinstance(number, Fraction) or currency_of(powers):
        return False
    if powers and max(powers.values()) < 0:  # 1/2 per second would be written 1/2/s
        return False
    return 1 < number.denominator <= _LARGEST_DENOMINATOR and abs(number.numerator) < 10**10


def as_fraction(number: Any, powers: Powers) -> Fraction:
    """A decimal such as 2.75, or what 7 / 3 leaves, has a mixed number too."""
    fraction = number
    if not isinstance(number, Fraction):
        fraction = Fraction(exact(number)).limit_denominator(1000)
    is_shown = fraction.denominator == 1 or is_shown_as_fraction(fraction, powers)
    if isinstance(number, Percent) or not (is_shown and close(fraction, number)):
        raise Problem("the format 'mixed' is for a fraction, such as 7/4 or fraction(n, d)")
    return Fraction(fraction)


def format_fraction(number: Fraction, powers: Powers, spec: str, notation: Notation) -> Formatted:
    is_mixed = (spec == "mixed" or bool(powers)) and abs(number) > 1  # nobody asks for 3/2 cups
    whole = int(abs(number)) if is_mixed else 0
    parts = [default_numeral(n) for n in (whole, *(abs(number) - whole).as_integer_ratio())]
    shown, tex = [part.shown(notation) for part in parts], [part.tex(notation) for part in parts]
    lead, tex_lead = (f"{shown[0]} ", tex[0]) if is_mixed else ("", "")
    is_plural = abs(number) > 1 and spec != "adj" and notation.takes_plural(f"{whole}.5")
    unit, tex_unit = after_number(powers, notation, plural=is_plural)
    sign = "-" if number < 0 else ""
    return Formatted(
        f"{SHOWN_SIGNS[sign]}{lead}{shown[1]}/{shown[2]}{unit}",
        rf"{sign}{tex_lead}\frac{{{tex[1]}}}{{{tex[2]}}}{tex_unit}",
        FractionForm(number.numerator, number.denominator, powers, is_mixed, spec == "adj"),
        negative=number < 0,
        compound=True,
        has_operator=True,
    )
