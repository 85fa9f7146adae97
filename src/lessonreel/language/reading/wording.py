"""The tables and the few functions from which a language's readings are made."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from lessonreel.values.format.formatted import AmountForm, Form
from lessonreel.values.format.notation import Notation
from lessonreel.values.format.numerals import Numeral
from lessonreel.values.units.quantities import Powers, parse_unit

_LONGEST_AMOUNT = 36


@dataclass(frozen=True, eq=False)
class Wording:
    """Every language has the same keys in `phrases` and in `patterns`, as English shows them."""

    notation: Notation
    value: Callable[[Form], str]
    ordinal: Callable[[int], str]
    fraction: Callable[[int, int], str]  # says a typed numerator and denominator
    unit: Callable[[Powers, bool], str]  # says a unit, in the plural if the flag is set
    letter: Callable[[str], str]
    nth: Callable[[str], str]  # given a variable in words, gives its ordinal, as in "the nth term"
    phrases: Mapping[str, str]  # templates, in which each {} is filled with words
    patterns: Mapping[str, str]  # regular expressions for the typed words that settle a reading
    symbols: Mapping[str, str]
    accents: Mapping[str, str]  # by combining character
    functions: Mapping[str, str]  # by the name that is typed, such as "sin"
    elements: Mapping[str, str]  # by symbol, with the particles of nuclear equations
    abbreviations: Mapping[str, str]
    scales: Mapping[str, str]  # the word for what follows money, such as the "k" of "$5k"
    months: tuple[str, ...]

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
        number = self.amount(Numeral("", f"{whole}.{fixed}{repeating}"))
        is_simple = not fixed and len(repeating) == 1
        return self.say(
            "recurring" if is_simple else "recurring_part", number, self.digits(repeating)
        )

    def digits(self, digits: str) -> str:
        """One by one, as the decimals of a number are said."""
        return " ".join(self.say("point") if d == "." else self.whole(int(d)) for d in digits)

    def unit_named(self, unit: str, *, plural: bool = True) -> str:
        return self.unit(parse_unit(unit), plural)

    def power(self, exponent: str) -> str:
        """What follows the base, given the exponent in words: "two" gives "squared"."""
        named = {self.whole(2): "squared", self.whole(3): "cubed"}
        return self.say(named.get(exponent, "power"), exponent)
