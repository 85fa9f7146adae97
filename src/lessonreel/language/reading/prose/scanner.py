"""Goes through a passage once, and has the first rule that fits each place say it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lessonreel.language.parts.speech import Insert, SaidWord, WrittenWord
from lessonreel.language.reading.prose import patterns
from lessonreel.language.reading.prose.found import Found, Reader, Reading, Rule
from lessonreel.language.reading.wording import Wording
from lessonreel.values.format.unit_symbols import currency_of

_PASSED_OVER = re.compile(r"[^\W\d_⁰¹²³⁴-⁹ⁿ₀-₉ₐ-ₜᵢⱼ¼-¾⅐-ⅿͰ-Ͽἀ-῾]+|[Ͱ-Ͽἀ-῾]+")
# Most words and punctuation are passed at once, as no rule could fit them.
_PLAIN_WORD = (
    r"[ ,;?)]|(?:(?<=\w)\.|(?<=[^\W\d]):)(?= |\Z)"
    r"|(?<!\S)(?!{abbreviation}){plain_word}(?=[.,;:]?(?: [^(]|\Z))"
)
# Without a pause, "3.14 (2 d.p.)" would sound like 3.142.
_BETWEEN_NUMBERS = (
    rf"(?<=\d|{{value}}) (?=\d|{{value}})|(?<=\d|{{value}}|{patterns.FORMULA}) \((?:\d|{{value}})"
)
_VARIANTS = {"µ": "μ", "⋅": "·", "∙": "·", "‐": "-", "‑": "-"}
_BULLET_AS_DOT = re.compile("(?<=.)•(?=.)")
_UNUSUAL = re.compile(r"[^\x00-\x7f⁰¹²³⁴-⁹₀-₉]")
_NEEDLESS = re.compile(r", (?=[,.;:!?])|(?<=[(\[“‘]) | (?=[,.;:!?)\]”…—]|-\w|['’]s\b|[\"’]\W*$)")


@dataclass(frozen=True)
class ProseReader:
    wording: Wording
    rules: Sequence[Rule]

    def read(self, words: Sequence[WrittenWord]) -> list[SaidWord]:
        """Notation that spans several written words, such as "5 km", is said on the first."""
        text, inserts = _searchable(words)
        said: list[SaidWord] = []
        spoken, choices, joined = "", tuple[str, ...](), 0
        between_numbers = patterns.compiled(_BETWEEN_NUMBERS, self.wording)
        for at, typed, reading in [*self._stretches(text, inserts), (len(text), " ", None)]:
            if reading:
                is_attached = spoken[-1:] in ('"', "'", "-")
                spoken += f"{'' if is_attached else ' '}{reading.words} "
                choices, joined = choices or reading.choices, joined + typed.count(" ")
            elif typed != " ":
                spoken += typed
            else:
                spoken += "," if between_numbers.match(text, at) else ""
                said.append(SaidWord(_NEEDLESS.sub("", " ".join(spoken.split())), choices=choices))
                said += [SaidWord("", joins_previous=True)] * joined
                spoken, choices, joined = "", (), 0
        return said[: len(words)]

    def say(self, text: str) -> str:
        """Text that has no inserts, in words, with its punctuation kept."""
        said = self.read([[word] for word in text.split()])
        return " ".join(word.spoken for word in said if word.spoken)

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], Reader]]:
        return [
            (patterns.compiled(rule.pattern, self.wording), rule.reader)
            for rule in self.rules
            if rule.applies(self.wording)
        ]

    def _stretches(
        self, text: str, inserts: Mapping[int, Insert]
    ) -> Iterator[tuple[int, str, Reading | None]]:
        """Each stretch with its place and its reading, which is None if it is said as typed."""
        at, plain_word = 0, patterns.compiled(_PLAIN_WORD, self.wording)
        while at < len(text):
            if plain := plain_word.match(text, at):
                reading, end = None, plain.end()
            else:
                reading, end = self._first_rule(text, at, inserts)
            yield at, text[at:end], reading
            at = end

    def _first_rule(
        self, text: str, at: int, inserts: Mapping[int, Insert]
    ) -> tuple[Reading | None, int]:
        for pattern, reader in self._compiled:
            if match := pattern.match(text, at):
                reading = reader(Found(match, inserts, self.wording, self.say))
                if isinstance(reading, str):
                    return Reading(reading), match.end()
                if reading:
                    return reading, reading.end or match.end()
        if at in inserts:
            return Reading(inserts[at].spoken), at + 1
        passed = _PASSED_OVER.match(text, at)
        return None, passed.end() if passed else at + 1


def _searchable(words: Sequence[WrittenWord]) -> tuple[str, dict[int, Insert]]:
    """The words with a single space between them, and the inserts by their place in that text."""
    texts: list[str] = []
    inserts = {}
    length = 0
    for index, word in enumerate(words):
        for part in [" ", *word] if index else word:
            if isinstance(part, Insert):
                inserts[length] = part
                part = _mark(part)
            elif not part.isascii():
                part = _UNUSUAL.sub(_usual, unicodedata.normalize("NFC", part))
                part = _BULLET_AS_DOT.sub("·", part)
            texts.append(part)
            length += len(part)
    return "".join(texts), inserts


def _usual(character: re.Match[str]) -> str:
    """Digits of other scripts, and ①, become 0 to 9. Nothing typed can pass for an insert."""
    if character[0] in patterns.MARKS:
        return ""
    return str(unicodedata.digit(character[0], _VARIANTS.get(character[0], character[0])))


def _mark(insert: Insert) -> str:
    if not insert.formatted:
        return patterns.FORMULA if insert.is_formula else patterns.WORDS
    powers = insert.formatted.powers
    if insert.formatted.numeral and not powers:
        return patterns.BARE_NUMBER
    is_money = insert.formatted.numeral and len(powers) == 1 and currency_of(powers)
    return patterns.MONEY if is_money else patterns.OTHER_AMOUNT
