"""What a rule for prose is, and what it can ask about the place where it matched."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from lessonreel.language.parts.speech import Insert
from lessonreel.language.reading.prose.patterns import compiled
from lessonreel.language.reading.wording import Wording
from lessonreel.values.format.formatted import FractionForm
from lessonreel.values.format.numerals import Numeral

_REACH = 60
_SENTENCE_END = re.compile(r"[.?!] (?=[A-ZÀ-Ý¿¡])")


@dataclass(frozen=True)
class Reading:
    """A rule's words, if they go on to `end`, or if they only stand in for either of `choices`."""

    words: str
    end: int | None = None
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Found:
    match: re.Match[str]
    inserts: Mapping[int, Insert]
    wording: Wording
    read: Callable[[str], str]  # says a part of the match by itself

    def __getitem__(self, group: int) -> str:
        return self.match[group] or ""

    def say(self, phrase: str, *parts: str) -> str:
        return self.wording.say(phrase, *parts)

    def before(self, pattern: str) -> "Found | None":
        """The match of a pattern that ends where this one starts."""
        end = self.match.start()
        search = compiled(rf"(?:{pattern})\Z", self.wording).search
        match = search(self.match.string, max(0, end - _REACH), end)
        return match and replace(self, match=match)

    def after(self, pattern: str) -> "Found | None":
        """The match of a pattern that starts where this one ends."""
        match = compiled(pattern, self.wording).match(self.match.string, self.match.end())
        return match and replace(self, match=match)

    def is_near(self, pattern: str, *, in_sentence: bool = True) -> bool:
        """Whether the pattern is found a little before or after the match."""
        text, (start, end) = self.match.string, self.match.span()
        earlier, later = text[max(0, start - 2 * _REACH) : start], text[end : end + 2 * _REACH]
        if in_sentence:
            earlier, later = _SENTENCE_END.split(earlier)[-1], _SENTENCE_END.split(later)[0]
        return any(map(compiled(pattern, self.wording).search, (earlier, later)))

    @property
    def ends_sentence(self) -> bool:
        return bool(self.after(r"[\"”’)»]*(?:\Z| [\"“‘(«¿¡]*[A-ZÀ-Ý](?:['’a-zà-ÿ]| [a-z]{2}))"))

    def insert(self, group: int) -> Insert | None:
        return self.inserts.get(self.match.start(group))

    def numeral(self, group: int) -> Numeral:
        """The number that the group matched, whether it is typed or a value."""
        insert = self.insert(group)
        if insert and insert.formatted and insert.formatted.numeral:
            return insert.formatted.numeral
        whole, mark, decimals = self.wording.notation.with_points(self[group]).partition(".")
        whole, decimals = (re.sub(r"\D", "", digits) for digits in (whole, decimals))
        return Numeral("", (whole or "0") + (f".{decimals}" if mark else ""))

    def size(self, group: int) -> Decimal:
        """That number, or the number of a value of any kind."""
        insert = self.insert(group)
        if insert and insert.formatted and isinstance(form := insert.formatted.form, FractionForm):
            return Decimal(form.numerator) / form.denominator
        return self.numeral(group).value

    def whole(self, group: int) -> int | None:
        """That number, if it is a counting number of a size that has a name."""
        numeral = self.numeral(group)
        digits = numeral.digits.replace(",", "")
        is_whole = re.fullmatch(r"0|[1-9]\d{0,14}", digits) and numeral.exponent is None
        return int(digits) if is_whole and not numeral.sign else None

    def amount(self, group: int, unit: str = "") -> str:
        insert = self.insert(group)
        return (
            insert.spoken if insert and not unit else self.wording.amount(self.numeral(group), unit)
        )

    def variable(self, text: str) -> str:
        """Says text in which a lone letter is no word."""
        is_letter = self.wording.is_a("letter_word", text)
        return self.wording.letter(text) if is_letter else self.read(text)


Reader = Callable[[Found], str | Reading | None]
"""Gives the words for what was matched, or None to leave it to a later rule."""


class Rule(NamedTuple):
    pattern: str
    reader: Reader
    applies: Callable[[Wording], bool]  # a language spends no time on a rule that cannot fit it


class Rules(list[Rule]):
    def add(
        self, pattern: str, only_if: Callable[[Wording], bool] = lambda wording: True
    ) -> Callable[[Reader], Reader]:
        """Of two patterns on one function, the lower is tried first."""

        def register(reader: Reader) -> Reader:
            self.append(Rule(pattern, reader, only_if))
            return reader

        return register


def has_decimal_comma(wording: Wording) -> bool:
    return wording.notation.decimal_mark == ","


def has_pattern(name: str) -> Callable[[Wording], bool]:
    return lambda wording: wording.patterns[name] != "(?!)"
