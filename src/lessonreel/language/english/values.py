"""A formatted value in words."""

import re

from lessonreel.language.english.numbers import say_digits, say_whole
from lessonreel.language.english.units import HUNDREDTHS, say_unit
from lessonreel.values.format.formatted import (
    AmountForm,
    Formatted,
    FractionForm,
    ListForm,
    TextForm,
    UnitForm,
    YearForm,
)
from lessonreel.values.format.numerals import Numeral
from lessonreel.values.format.unit_symbols import currency_of
from lessonreel.values.units.names import typed_name

_SIGNS = {"": "", "-": "negative ", "+": "plus "}


def say_value(formatted: Formatted) -> str:
    """All of a value in words.

    >>> from lessonreel.values import format_value, quantity
    >>> say_value(format_value(quantity("12.5 USD")))
    'twelve dollars and fifty cents'
    """
    return " ".join(value_phrases(formatted))


def value_phrases(formatted: Formatted) -> list[str]:
    """A list is divided after each comma. Any other value is one phrase."""
    match formatted.form:
        case TextForm(text):
            return [text]
        case AmountForm() as amount:
            return [_say_amount(amount)]
        case FractionForm() as fraction:
            return [_say_fraction_of(fraction)]
        case YearForm(numeral):
            return [say_whole(int(numeral.value), "year")]
        case UnitForm(powers, plural):
            return [say_unit(powers, plural=plural)]
        case ListForm(items):
            return _list_phrases([say_value(item) for item in items])


def say_fraction(numerator: int, denominator: int) -> str:
    sign, count = _SIGNS["-" if numerator < 0 else ""], abs(numerator)
    if denominator == 2:
        parts = "half" if count == 1 else "halves"
    elif denominator <= 20 or denominator in (100, 1000):
        part = say_whole(denominator, "ordinal").removeprefix("one ")
        part = "quarter" if denominator == 4 else part
        parts = part if count == 1 else f"{part}s"
    else:
        parts = f"over {say_whole(denominator)}"
    return f"{sign}{say_whole(count)} {parts}"


def _say_fraction_of(fraction: FractionForm) -> str:
    """Gives "three quarters of a cup", "one and a half cups" or "three halves"."""
    top, bottom, powers = abs(fraction.numerator), fraction.denominator, fraction.powers
    words = say_fraction(top % bottom if fraction.mixed else top, bottom)
    if fraction.mixed:
        if top % bottom == 1 and " over " not in words:
            words = _one(words.removeprefix("one "))
        words = f"{say_whole(top // bottom)} and {words}"
    if powers and fraction.adjective:
        words = f"{words} {say_unit(powers, plural=False)}".replace(" ", "-")
    elif powers and (fraction.mixed or " over " in words):
        words = f"{words} {say_unit(powers, plural=True)}"
    elif powers:
        words = f"{words} of {_one(say_unit(powers, plural=False))}"
    return _SIGNS["-" if fraction.numerator < 0 else ""] + words


def _one(noun: str) -> str:
    """The noun, which is a unit or a part such as "eighth", with "a" or "an"."""
    return f"an {noun}" if re.match(r"[aeio]|hour", noun) else f"a {noun}"


def _say_numeral(numeral: Numeral) -> str:
    power = f"ten to the power of {say_digits(str(numeral.exponent or 0))}"
    return numeral.joined(say_digits(numeral.digits), " times ", power)


def _say_amount(amount: AmountForm) -> str:
    """As an adjective it is singular and has hyphens, as in "a fifteen-kilometer ride"."""
    numeral, powers = amount.numeral, amount.powers
    currency = currency_of(powers)
    if currency and (coins := _say_coins(numeral, currency, singular=amount.adjective)):
        per = {name: power for name, power in powers.items() if name != currency}
        words = f"{coins} {say_unit(per, plural=False)}".strip()
        if amount.adjective:
            words = words.replace(" ", "-")
    elif amount.adjective:
        words = f"{_say_numeral(numeral)}-{say_unit(powers, plural=False).replace(' ', '-')}"
    else:
        words = f"{_say_numeral(numeral)} {say_unit(powers, plural=not numeral.is_one)}".strip()
    return _SIGNS[numeral.sign] + words


def _say_coins(numeral: Numeral, currency: str, *, singular: bool) -> str:
    """Gives "twelve dollars and fifty cents", or nothing if the amount is not in whole cents."""
    if currency not in HUNDREDTHS or numeral.decimals not in (1, 2) or numeral.exponent is not None:
        return ""
    whole, _, decimals = numeral.digits.replace(",", "").partition(".")
    large, small = int(whole), int(decimals.ljust(2, "0"))
    parts = []
    if large or not small:
        parts.append(f"{say_whole(large)} {typed_name(currency, large != 1 and not singular)}")
    if small:
        one, several = HUNDREDTHS[currency]
        parts.append(f"{say_whole(small)} {one if singular or small == 1 else several}")
    return " and ".join(parts)


def _list_phrases(items: list[str]) -> list[str]:
    *first, before_last, last = items
    phrases = [f"{item}," for item in first]
    # Without a pause, 2,500 and 5 would sound like 2,505.
    if re.search(r"(hundred|thousand|illion)$| and ", before_last):
        return [*phrases, f"{before_last},", f"and {last}"]
    return [*phrases, f"{before_last} and {last}"]
