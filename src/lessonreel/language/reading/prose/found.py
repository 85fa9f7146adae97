"""What a rule for prose is, and what it can ask about the place where it matched."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from lessonreel.language.parts.speech import Insert
from lessonreel.language.reading.wording import Wording
from lessonreel.values.format.numerals import Numeral
from lessonreel.values.units.names import CURRENCY_BY_SIGN

# In the text that rules search, one of these characters stands for each insert. So a rule
# finds a value by its kind, and takes its number from the value itself.
BARE_NUMBER, MONEY, OTHER_AMOUNT, FORMULA, WORDS = MARKS = tuple("\ue000\ue001\ue002\ue003\ue004")
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
_REACH = 60
_SENTENCE_END = re.compile(r"[.?!] (?=[A-Z])")


@dataclass(frozen=True)
class Found:
    match: re.Match[str]
    inserts: Mapping[int, Insert]
    wording: Wording
    read: Callable[[str], str]  # says a part of the match by itself

    def __getitem__(self, group: int) -> str:
        return self.match[group] or ""

    @property
    def before(self) -> str:
        """The nearest part of the sentence before the match."""
        start = self.match.start()
        return _SENTENCE_END.split(self.match.string[max(0, start - _REACH) : start])[-1]

    def follows(self, pattern: str) -> bool:
        return bool(compiled(rf"(?:{pattern})\Z", self.wording).search(self.before))

    def precedes(self, pattern: str) -> bool:
        return bool(compiled(pattern, self.wording).match(self.match.string, self.match.end()))

    def next(self, pattern: str) -> str:
        """The pattern's first group, if the pattern comes directly after the match."""
        after = compiled(pattern, self.wording).match(self.match.string, self.match.end())
        return after[1] if after else ""

    def is_a(self, name: str, text: str) -> bool:
        """Whether all of the text fits the language's pattern of that name."""
        return bool(compiled(f"{{{name}}}", self.wording).fullmatch(text))

    def insert(self, group: int) -> Insert | None:
        return self.inserts.get(self.match.start(group))

    def numeral(self, group: int) -> Numeral:
        """The number that the group matched, whether it is typed or a value."""
        insert = self.insert(group)
        if insert and insert.formatted and insert.formatted.numeral:
            return insert.formatted.numeral
        whole, mark, decimals = self[group].partition(self.wording.notation.decimal_mark)
        return Numeral("", (re.sub(r"\D", "", whole) or "0") + (f".{decimals}" if mark else ""))

    def whole(self, group: int) -> int | None:
        """That number, if it is a counting number of a size that has a name."""
        numeral = self.numeral(group)
        digits = numeral.digits.replace(",", "")
        is_whole = re.fullmatch(r"0|[1-9]\d{0,14}", digits) and numeral.exponent is None
        return int(digits) if is_whole and not numeral.sign else None

    def variable(self, text: str) -> str:
        """Says text in which a lone letter is no word."""
        return self.wording.letter(text) if self.is_a("letter_word", text) else self.read(text)

    def amount(self, group: int, unit: str = "") -> str:
        return self.wording.amount(self.numeral(group), unit)

    def say(self, phrase: str, *parts: str) -> str:
        return self.wording.say(phrase, *parts)


Reader = Callable[[Found], str | None]
"""Gives the words for what was matched, or None to leave it to a later rule."""


class Rules(list[tuple[str, Reader]]):
    def add(self, pattern: str) -> Callable[[Reader], Reader]:
        def register(reader: Reader) -> Reader:
            self.append((pattern, reader))
            return reader

        return register


@cache
def compiled(pattern: str, wording: Wording) -> re.Pattern[str]:
    """Fills in each {name}, from the language's `patterns` or from those that all share."""
    fragments = _fragments(wording)

    def filled(text: str) -> str:
        return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{filled(fragments[name[1]])})", text)

    return re.compile(filled(pattern))


@cache
def _fragments(wording: Wording) -> Mapping[str, str]:
    point, comma = map(re.escape, (wording.notation.decimal_mark, wording.notation.group_mark))
    factor = r"(?:°[CF]?|[A-Za-zµμΩ]{1,12}(?:⁻?[¹²³]|\^-?\d)?)"
    return {
        "digits": rf"(?:\d{{1,3}}(?:{comma}\d{{3}})+(?!\d)|\d+)(?:{point}\d+)?"
        rf"|(?<![\w.]){point}\d+",
        "number": f"{{digits}}|{BARE_NUMBER}",
        "value": f"[{BARE_NUMBER}{MONEY}{OTHER_AMOUNT}]",
        "currency": f"[{''.join(CURRENCY_BY_SIGN)}]",
        "starts_amount": r"{currency}?(?:\.?\d|{value})",
        "ends_amount": rf"[\d%{BARE_NUMBER}{MONEY}{OTHER_AMOUNT}]",
        "unit": f"{factor}(?:[/·]{factor}){{0,5}}",
        "raised": f"[{RAISED}]",
        "abbreviation": "|".join(map(re.escape, wording.abbreviations)),
        "scale": "|".join(wording.scales),
        **wording.patterns,
    }
