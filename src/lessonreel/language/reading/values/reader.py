"""A formatted value in words, with each number in the gender of its noun."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from lessonreel.language.reading.values.numbers import Gender, Numbers
from lessonreel.language.reading.wording import has_named_parts
from lessonreel.values.format.formatted import (
    AmountForm,
    Form,
    FractionForm,
    ListForm,
    TextForm,
    UnitForm,
    YearForm,
)
from lessonreel.values.format.notation import Notation
from lessonreel.values.format.numerals import Numeral
from lessonreel.values.format.unit_symbols import currency_of, sides
from lessonreel.values.units.quantities import Powers, parse_unit

_LENGTHS = ("meter", "inch", "foot", "yard", "mile")


@dataclass(frozen=True)
class ValueTable:
    """Words that agree are given as "masculine/feminine", and then as the same in the plural."""

    feminine: re.Pattern[str]  # fits all of a feminine noun, in lower case
    feminine_units: tuple[str, ...]  # masculine when typed, as "livre" is, which is also a book
    no_noun: re.Pattern[str]  # fits all of a word that often follows a number, and is not counted
    takes_of: re.Pattern[str]  # ends a number that needs "of" before its noun, as a million does
    of: Callable[[str], str]  # puts "of" before a noun
    half_of: Callable[[str, bool], str]  # says half of a noun, given whether it is feminine
    and_a_half: str
    square: str
    cubic: str
    # Given a numerator and a denominator, gives the name of the parts, or "" if none is used.
    parts: Callable[[int, int], str]
    hundredths: Mapping[str, str]  # "singular/plural", by currency
    with_coins: str  # a template for the whole units and the hundredths


@dataclass(frozen=True)
class ValueReader:
    notation: Notation
    numbers: Numbers
    table: ValueTable
    words: Mapping[str, str]  # the language's phrases

    def say(self, form: Form) -> str:
        return " ".join(self.phrases(form))

    def phrases(self, form: Form) -> list[str]:
        """A list is divided after each comma. Any other value is one phrase."""
        match form:
            case TextForm(text):
                return [text]
            case AmountForm(numeral, powers):
                return [self._signed(numeral.sign, self._amount(numeral, powers))]
            case FractionForm(numerator):
                return [self._signed("-" if numerator < 0 else "", self._fraction(form))]
            case YearForm(numeral):
                return [self.numbers.whole(int(numeral.value))]
            case UnitForm(powers):
                return [self.unit(powers, plural=True)]
            case ListForm(items):
                return self._list([item.form for item in items])

    def unit(self, powers: Powers, plural: bool) -> str:
        return " ".join(filter(None, self._unit_parts(powers, plural)))

    def counted(self, numeral: Numeral, noun: str) -> str:
        """Only a plural shows that a word is what a larger number counts."""
        is_plural = noun.endswith(("s", "x")) or noun == self.numbers.whole(1000)
        if self.table.no_noun.fullmatch(noun) or not (is_plural or numeral.is_one):
            return ""
        gender: Gender = "masculine" if noun in self.table.feminine_units else self._gender(noun)
        return self._signed(numeral.sign, self._before(numeral, noun, gender))

    def scaled(self, numeral: Numeral, scale: str, unit: str) -> str:
        """`scale` is a word such as "millón/millones"."""
        word = scale.split("/")[-1 if numeral.takes_plural(self.notation) else 0]
        said, noun = self._before(numeral, word), self.unit(parse_unit(unit), plural=True)
        if numeral.is_one and word.split()[0] == self.numbers.whole(1000):
            said = word
        noun = self.table.of(noun) if self.table.takes_of.search(said) else noun
        return self._signed(numeral.sign, f"{said} {noun}")

    def typed_fraction(self, top: int, bottom: int) -> str:
        return self._plain_fraction(top, bottom, is_named=has_named_parts(top, bottom))

    def mixed(self, whole: int, top: int, bottom: int, powers: Powers) -> str:
        return self._fraction(FractionForm(whole * bottom + top, bottom, powers, mixed=True))

    def _gender(self, noun: str) -> Gender:
        first = re.split("[ -]", noun.lower())[0]
        is_feminine = first in self.table.feminine_units or self.table.feminine.fullmatch(first)
        return "feminine" if is_feminine else "masculine"

    def _agreeing(self, forms: str, noun: str, plural: bool = False) -> str:
        return forms.split("/")[2 * plural + (self._gender(noun) == "feminine")]

    def _signed(self, sign: str, words: str) -> str:
        return f"{self.words['negative' if sign == '-' else 'positive']} {words}" if sign else words

    def _numeral(self, numeral: Numeral, gender: Gender) -> str:
        if numeral.exponent is None:
            return self.numbers.digits(numeral.digits, gender)
        exponent = self._signed(
            "-" * (numeral.exponent < 0), self.numbers.whole(abs(numeral.exponent))
        )
        power = f"{self.numbers.whole(10)} {self.words['power'].format(exponent)}"
        return numeral.joined(
            self.numbers.digits(numeral.digits), f" {self.words['times']} ", power
        )

    def _before(self, numeral: Numeral, noun: str, gender: Gender | None = None) -> str:
        """The number, with no sign, and then its noun."""
        number = self._numeral(numeral, gender or self._gender(noun))
        return f"{number} {self.table.of(noun) if self.table.takes_of.search(number) else noun}"

    def _unit_parts(self, powers: Powers, plural: bool) -> tuple[str, str]:
        """The words above the line, of which the first is counted, and those below it."""
        above, below = sides(powers)

        def factor(name: str, power: float, plural: bool) -> str:
            word = self.notation.unit_word(name, plural)
            if power in (2, 3) and name.endswith(_LENGTHS):
                forms = self.table.square if power == 2 else self.table.cubic
                return f"{word} {self._agreeing(forms, word, plural)}"
            if power == 1:
                return word
            phrase = self.words[{2.0: "squared", 3.0: "cubed"}.get(power, "power")]
            return f"{word} {phrase.format(self.numbers.digits(f'{round(power, 2):g}'))}"

        return (
            " ".join(factor(*each, plural and each == above[0]) for each in above),
            " ".join(self.words["per"].format(factor(*each, False)) for each in below),
        )

    def _amount(self, numeral: Numeral, powers: Powers) -> str:
        noun, per = self._unit_parts(powers, numeral.takes_plural(self.notation))
        if not noun or "percent" in powers:
            said = f"{self._numeral(numeral, 'alone')} {noun}"
        else:
            said = self._coins(numeral, currency_of(powers) or "") or self._before(numeral, noun)
        return f"{said.strip()} {per}".strip()

    def _coins(self, numeral: Numeral, currency: str) -> str:
        """Says money that is in whole cents. It gives nothing for any other amount."""
        hundredths = self.table.hundredths.get(currency)
        if not hundredths or numeral.decimals not in (1, 2) or numeral.exponent is not None:
            return ""
        whole, _, decimals = numeral.digits.replace(",", "").partition(".")
        large, small = int(whole), int(decimals.ljust(2, "0"))
        units = self._amount(Numeral("", str(large)), {currency: 1})
        coins = self._before(Numeral("", str(small)), hundredths.split("/")[small != 1])
        if large and small:
            return self.table.with_coins.format(units, coins)
        return coins if small else units

    def _plain_fraction(self, top: int, bottom: int, *, is_named: bool = True) -> str:
        if is_named and (parts := self.table.parts(top, bottom)):
            return f"{self.numbers.whole(top, 'masculine')} {parts}"
        return f"{self.numbers.whole(top)} {self.words['over']} {self.numbers.whole(bottom)}"

    def _fraction(self, form: FractionForm) -> str:
        """The unit follows the whole part of a mixed number, as in "dos horas y media"."""
        top, bottom = abs(form.numerator), form.denominator
        whole, top = divmod(top, bottom) if form.mixed else (0, top)
        noun, per = self._unit_parts(form.powers, self.notation.takes_plural(str(whole or 1)))
        said, is_half = self._plain_fraction(top, bottom), (top, bottom) == (1, 2)
        if whole:
            count = Numeral("", str(whole))
            lead = self._before(count, noun) if noun else self._numeral(count, "alone")
            part = self._agreeing(self.table.and_a_half, noun) if is_half else said
            said = self.words["mixed"].format(lead, part)
        elif noun and is_half and "percent" not in form.powers:
            said = self.table.half_of(noun, self._gender(noun) == "feminine")
        elif noun:
            said = f"{said} {noun if 'percent' in form.powers else self.table.of(noun)}"
        return f"{said} {per}".strip()

    def _list(self, forms: list[Form]) -> list[str]:
        *first, before_last, last = map(self.say, forms)
        phrases, joint = [f"{item}," for item in first], self.notation.last_joint
        # Without a pause, 30 and 1 would sound like 31.
        shorter = forms[-2]
        if not isinstance(shorter, AmountForm) or re.search(r"\d0\Z", shorter.numeral.digits):
            return [*phrases, f"{before_last},", joint.lstrip() + last]
        return [*phrases, before_last + joint + last]
