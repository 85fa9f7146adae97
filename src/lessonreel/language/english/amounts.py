"""Typed numbers and units, put into words by the formatter's own helpers."""

import re
from fractions import Fraction
from functools import lru_cache
from math import gcd

from lessonreel.base.findings import Problem
from lessonreel.values.format.formatter import format_typed, format_value
from lessonreel.values.format.numerals import say_digits, say_whole
from lessonreel.values.format.unit_symbols import say_unit
from lessonreel.values.units.names import RATIOS, SPELLINGS, UNITS
from lessonreel.values.units.quantities import parse_unit

CURRENCIES = {u.symbol: code for code, u in UNITS.items() if u.is_money and len(u.symbol) == 1}

_LONGEST_AMOUNT = 36


@lru_cache(maxsize=4096)
def is_unit(text: str) -> bool:
    """Whether text like "km/h" or "m/s^2" is a unit, and more than "/s"."""
    names = re.findall(r"[^\s*/^\d-]+", text)
    if not text[:1].strip("/*^-0123456789") or not all(
        n in SPELLINGS or n in RATIOS for n in names
    ):
        return False
    try:
        return bool(parse_unit(text)) and names not in (["turn"], ["turns"])
    except Problem:
        return False


def amount_words(digits: str, unit: str = "") -> str:
    """With the digits as typed: "2.50" is "two point five zero", or with "USD", in cents."""
    digits = "0" * digits.startswith(".") + digits.replace(",", "")
    if len(digits) > _LONGEST_AMOUNT or re.match("0[0-9]", digits):
        one_by_one = " ".join("point" if digit == "." else say_digits(digit) for digit in digits)
        return f"{one_by_one} {unit_words(unit)}" if unit else one_by_one
    return format_typed(f"{digits} {unit}").spoken if unit else say_digits(digits)


def unit_words(unit: str, *, plural: bool = True) -> str:
    return say_unit(parse_unit(unit), plural=plural)


def ordinal_words(number: int) -> str:
    return say_whole(number, "ordinal")


def fraction_words(numerator: int, denominator: int) -> str:
    """Like "three quarters" for an everyday fraction, and otherwise "two over four"."""
    if 0 < numerator < denominator <= 10 and gcd(numerator, denominator) == 1:
        return format_value(Fraction(numerator, denominator)).spoken
    return f"{say_whole(numerator)} over {say_whole(denominator)}"
