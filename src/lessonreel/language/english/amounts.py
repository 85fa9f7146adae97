"""Typed numbers and units, said as the same value would be."""

import re
from math import gcd

from lessonreel.language.english.numbers import say_digits, say_whole
from lessonreel.language.english.units import say_unit
from lessonreel.language.english.values import say_fraction, say_value
from lessonreel.values.format.formatter import format_typed
from lessonreel.values.units.quantities import parse_unit

_LONGEST_AMOUNT = 36


def amount_words(digits: str, unit: str = "") -> str:
    """Keeps the digits as typed: "2.50" is "two point five zero". Money is said with its cents."""
    digits = ("0" + digits if digits.startswith(".") else digits).replace(",", "")
    if len(digits) > _LONGEST_AMOUNT or re.match("0[0-9]", digits):
        one_by_one = " ".join("point" if digit == "." else say_digits(digit) for digit in digits)
        return f"{one_by_one} {unit_words(unit)}" if unit else one_by_one
    return say_value(format_typed(f"{digits} {unit}")) if unit else say_digits(digits)


def unit_words(unit: str, *, plural: bool = True) -> str:
    return say_unit(parse_unit(unit), plural=plural)


def ordinal_words(number: int) -> str:
    return say_whole(number, "ordinal")


def fraction_words(numerator: int, denominator: int) -> str:
    """An everyday fraction is said like "three quarters", and any other like "two over four"."""
    if 0 < numerator < denominator <= 10 and gcd(numerator, denominator) == 1:
        return say_fraction(numerator, denominator)
    return f"{say_whole(numerator)} over {say_whole(denominator)}"
