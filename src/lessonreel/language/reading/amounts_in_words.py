"""Number words that read as an amount: "sixteen" and "five dollars", but not "two knobs"."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from lessonreel.language.parts.checks import AmountInWords

_LARGEST_COUNT = 10  # up to here, a number in words mostly counts things in passing
_REACH = 30


@dataclass(frozen=True)
class AmountWords:
    """Each text is a pattern for words in lower case."""

    values: Mapping[str, int]  # by name, from 0; a scale multiplies what is before it
    joint: str  # may stand between two names of one number, with its spaces
    articles: str  # names of 1 that are mostly no numbers
    sign: str
    point: str
    zero: str  # another name for 0, among decimals
    unit_after: Callable[[str], int]  # the length of the unit's name that starts that text
    time: str  # the units of "the last two days"
    # What comes after the number.
    not_a_cardinal: str  # as in "twenty-first"
    operator: str
    range_word: str
    # What comes before the number, with its last space.
    before_a_scale: str  # makes an amount of a lone "hundred"
    idiom: str  # as in "a few hundred"
    states: str
    leads_to: str
    not_a_sign: str  # as in "a negative one", up to and with the sign

    def find(self, text: str) -> Iterator[AmountInWords]:
        for match in self._number.finditer(text):
            before = text[max(0, match.start() - _REACH) : match.start()].lower()
            if found := self._amount(match, before, text[match.end() :][:_REACH].lower()):
                yield found

    @cached_property
    def _name(self) -> re.Pattern[str]:
        names = sorted(self._values, key=len, reverse=True)
        return re.compile(rf"(?:{'|'.join(names).replace(' ', '[ -]')})\b", re.I)

    @cached_property
    def _values(self) -> dict[str, int]:
        return {name.replace("-", " "): value for name, value in self.values.items()}

    @cached_property
    def _number(self) -> re.Pattern[str]:
        name = self._name.pattern
        return re.compile(
            rf"\b(?P<sign>(?:{self.sign}) )?"
            rf"(?P<whole>{name}(?:(?:[ -]|{self.joint}){name}){{0,20}})"
            rf"(?: (?:{self.point})(?P<decimals>(?: (?:{name}|{self.zero})\b){{1,20}}))?",
            re.I,
        )

    def _numbers(self, words: str) -> list[int]:
        return [self._values[name.lower().replace("-", " ")] for name in self._name.findall(words)]

    def _amount(self, match: re.Match[str], before: str, after: str) -> AmountInWords | None:
        def follows(pattern: str) -> bool:
            return bool(re.search(rf"(?:{pattern})\Z", before))

        numbers, name = self._numbers(match["whole"]), self._name.pattern
        decimals = re.sub(
            rf"(?i)\b(?:{self.zero})\b", next(iter(self.values)), match["decimals"] or ""
        )
        value = _value(numbers, self._numbers(decimals))
        unit = self.unit_after(after)

        def amount(*, certain: bool = True, longer_by: int = 0) -> AmountInWords:
            signed = -value if match["sign"] else value
            return AmountInWords(match.start(), match.end() + longer_by, signed, certain)

        is_counting = len(numbers) > 1 and max(numbers) <= _LARGEST_COUNT
        has_article = bool(re.match(rf"(?i)(?:{self.articles})\b", match["whole"]))
        if is_counting or re.match(self.not_a_cardinal, after):
            return None
        if match["decimals"] or re.match(rf" (?:{self.operator}) (?:{name}|[\d\ufffc])", after):
            return amount(longer_by=unit)
        if all(map(_is_scale, numbers[has_article:])) or _is_scale(numbers[0]):
            # "A hundred dollars" is an amount, and "a million other things" a manner of speaking.
            is_meant = numbers != [1] and follows(self.before_a_scale) and not follows(self.idiom)
            is_exact = not all(map(_is_scale, numbers[1:]))
            return amount(certain=bool(unit) or is_exact, longer_by=unit) if is_meant else None
        is_vague = re.match(rf"[ -](?:{self.time})\b", after) and (
            value == 1 or follows(self.idiom)
        )
        if unit and not is_vague:
            return amount(certain=value != 0, longer_by=unit)
        ends_clause = re.match(rf"\s*(?:[.,;:!?)]|\Z)| (?:{self.range_word}) {name}", after)
        is_signed = match["sign"] and not re.search(
            rf"(?:{self.not_a_sign}) \Z", before + match["sign"].lower()
        )
        if match["sign"] and re.fullmatch(self.operator, match["sign"].strip().lower()):
            is_signed = follows(self.states) or follows(self.leads_to)  # none in "n minus one"
        if value > _LARGEST_COUNT or (is_signed and (value > 1 or ends_clause)):
            return amount()
        if (
            value
            and ends_clause
            and (follows(self.states) or (value > 1 and follows(self.leads_to)))
        ):
            return amount(certain=follows(self.states) and value > 1)
        return None


def _is_scale(number: int) -> bool:
    return number >= 100 and str(number).strip("0") == "1"


def _value(numbers: list[int], decimals: list[int]) -> float:
    """Decimals are said one by one, or as one number after their zeros."""
    total = group = 0
    for number in numbers:
        if number == 100:
            group = (group or 1) * 100
        elif not _is_scale(number):
            group += number
        elif total and number > total:  # a thousand million
            total, group = (total + group) * number, 0
        else:
            total, group = total + (group or 1) * number, 0
    digits = "".join(map(str, decimals))
    if decimals and max(decimals) >= 100:
        digits = "0" * decimals.count(0) + str(sum(decimals))
    return float(f"{total + group}.{digits or 0}")
