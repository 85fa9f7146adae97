"""The tables and the few functions from which a language's readings are made."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from lessonreel.formulas.vocabulary import SPELT_OTHERWISE
from lessonreel.values.format.formatted import AmountForm, Form
from lessonreel.values.format.notation import Notation
from lessonreel.values.format.numerals import Numeral
from lessonreel.values.units.names import UNITS
from lessonreel.values.units.quantities import Powers, parse_unit

CURRENCIES = {unit.symbol: code for code, unit in UNITS.items() if unit.is_money and unit.symbol}
CURRENCIES |= {"US$": "USD"}
_LONGEST_AMOUNT = 36


@dataclass(frozen=True, eq=False)
class Wording:
    """Every language has the same keys in `phrases` and in `patterns`, as English shows them."""

    notation: Notation
    value: Callable[[Form], str]
    # Says a number and the typed word after it, so that they agree. It gives "" if that is no noun.
    counted: Callable[[Numeral, str], str]
    scaled: Callable[[Numeral, str, str], str]  # says a number, a word like "million", and a unit
    # The text is the typed ending, such as "th". With none, it is the order of a root or a row.
    ordinal: Callable[[int, str], str]
    day: Callable[[int], str]  # of a month
    hour: Callable[[int], str]  # of a time of day
    regnal: Callable[[int, str], str]  # says the number of the monarch who has that name
    fraction: Callable[[int, int], str]  # says a typed numerator and denominator
    mixed: Callable[[int, int, int, Powers], str]  # says a whole number before those, and a unit
    unit: Callable[[Powers, bool], str]  # says a unit, in the plural if the flag is set
    unit_called: Callable[[str], str]  # by its typed name, which a fraction may change
    letter: Callable[[str], str]
    nth: Callable[[str, str], str]  # like `ordinal`, for a variable in words: "the nth term"
    smoothed: Callable[[str], str]  # mends the joints between the phrases of a formula
    phrases: Mapping[str, str]  # templates, in which each {} is filled with words
    patterns: Mapping[str, str]  # regular expressions for the typed words that settle a reading
    symbols: Mapping[str, str]
    accents: Mapping[str, str]  # by combining character
    functions: Mapping[str, str]  # by the name that is typed, such as "sin"
    elements: Mapping[str, str]  # by symbol, with the particles of nuclear equations
    abbreviations: Mapping[str, str]
    scales: Mapping[str, str]  # the word for what follows money, such as the "k" of "$5k"
    months: tuple[str, ...]
    day_comes_first: bool = False  # always, in a date such as 03/04/2025

    def function(self, name: str) -> str:
        """Its words, by any of its spellings, or "" if the language has none."""
        return self.functions.get(name) or self.functions.get(SPELT_OTHERWISE.get(name, ""), "")

    def say(self, phrase: str, *parts: str) -> str:
        return self.phrases[phrase].format(*parts)

    def is_a(self, name: str, text: str) -> bool:
        """Whether all of the text fits the pattern of that name."""
        return bool(re.fullmatch(self.patterns[name], text))

    def whole(self, number: int) -> str:
        return self.amount(Numeral("-" if number < 0 else "", str(abs(number))))

    def amount(self, numeral: Numeral, unit: str = "") -> str:
        """Says the digits as given. A code such as 007 is said digit by digit."""
        powers = parse_unit(unit) if unit else {}
        digits = numeral.digits.replace(",", "")
        if len(digits) <= _LONGEST_AMOUNT and not re.match("0[0-9]", digits):
            return self.value(AmountForm(numeral, powers))
        words = f"{self.digits(digits)} {self.unit(powers, True)}".strip()
        return f"{self.say('negative')} {words}" if numeral.sign == "-" else words

    def recurring(self, whole: str, fixed: str, repeating: str) -> str:
        """Says 3.1666… from "3", "1" and "6"."""
        number = f"{self.amount(Numeral('', whole))} {self.digits(f'.{fixed}{repeating}')}"
        is_simple = not fixed and len(repeating) == 1
        return self.say(
            "recurring" if is_simple else "recurring_part", number, self.digits(repeating)
        )

    def digits(self, digits: str) -> str:
        """One by one, as the decimals of a number are said."""
        return " ".join(self.say("point") if d == "." else self.whole(int(d)) for d in digits)

    def direction(self, letter: str) -> str:
        """The point of the compass that has that letter, or "" if none has."""
        points = dict(zip(self.patterns["compass"].split("|"), "NSEW", strict=True))
        return self.say(f"compass_{points[letter]}") if letter in points else ""

    def currency(self, sign: str) -> str:
        return self.notation.dollar if sign == "$" else CURRENCIES[sign]

    def unit_named(self, unit: str, *, plural: bool = True) -> str:
        return self.unit(parse_unit(unit), plural)

    def power(self, exponent: str) -> str:
        """What follows the base, given the exponent in words: "two" gives "squared"."""
        named = {self.whole(2): "squared", self.whole(3): "cubed"}
        return self.say(named.get(exponent, "power"), exponent)


def has_named_parts(top: int, bottom: int) -> bool:
    """Whether a typed fraction is said as "eleven twelfths" is. That may be odd, or misheard."""
    is_division = (
        not top
        or bottom < 2
        or (top > bottom and (top > 20 or top % bottom == 0))
        or top == bottom > 12
    )
    sounds_like_one_number = top >= 20 and top % 10 == 0  # "twenty eighths" and "twenty-eighths"
    return not (is_division or (sounds_like_one_number and bottom < 10) or top >= 100)
