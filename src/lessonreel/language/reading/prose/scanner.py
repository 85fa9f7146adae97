"""Goes through a passage once, and has the first rule that fits each place say it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lessonreel.language.parts.speech import Insert, SaidWord, WrittenWord
from lessonreel.language.reading.prose import found
from lessonreel.language.reading.prose.found import Found, Reader, compiled
from lessonreel.language.reading.wording import Wording
from lessonreel.values.format.unit_symbols import currency_of

_PASSED_OVER = re.compile(r"[^\W\d_⁰¹²³⁴-⁹ⁿ₀-₉ₐ-ₜᵢⱼ¼-¾⅐-ⅿͰ-Ͽἀ-῾]+|[Ͱ-Ͽἀ-῾]+|.", re.S)
# Most words are passed at once, as no rule could fit them.
_PLAIN_WORD = re.compile(r" |(?<!\S)[A-Za-z][a-z]{3,}+(?=[,;:]? )")
_UNUSUAL = re.compile(r"[^\x00-\x7f⁰¹²³⁴-⁹₀-₉]")
_NEEDLESS_SPACE = re.compile(r"(?<=[(\[“‘]) | (?=[,.;:!?)\]”…—]|-\w|['’]s\b|[\"’]\W*$)")


@dataclass(frozen=True)
class ProseReader:
    wording: Wording
    rules: Sequence[tuple[str, Reader]]

    def read(self, words: Sequence[WrittenWord]) -> list[SaidWord]:
        """Notation that spans several written words, such as "5 km", is said on the first."""
        text, inserts = _searchable(words)
        spoken, joined = [""], [False]
        for typed, said in self._stretches(text, inserts):
            current = spoken.pop()
            if said is not None:
                is_attached = current[-1:] in ('"', "'", "-")
                current += f"{'' if is_attached else ' '}{said} "
            elif typed != " ":
                current += typed
            if typed == " ":
                spoken += [current, ""]
                joined.append(False)
            else:
                spoken.append(current)
                joined += [True] * typed.count(" ")
        heads = iter(_NEEDLESS_SPACE.sub("", " ".join(each.split())) for each in spoken)
        return [SaidWord("" if flag else next(heads), flag) for flag in joined][: len(words)]

    def say(self, text: str) -> str:
        """Text that has no inserts, in words, with its punctuation kept."""
        said = self.read([[word] for word in text.split()])
        return " ".join(word.spoken for word in said if word.spoken)

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], Reader]]:
        return [(compiled(pattern, self.wording), reader) for pattern, reader in self.rules]

    def _stretches(
        self, text: str, inserts: Mapping[int, Insert]
    ) -> Iterator[tuple[str, str | None]]:
        """Each stretch of the text with its words, which are None if it is said as it is typed."""
        at = 0
        while at < len(text):
            match, words = _PLAIN_WORD.match(text, at), None
            if not match:
                match, words = self._first_rule(text, at, inserts)
            yield match[0], words
            at = match.end()

    def _first_rule(
        self, text: str, at: int, inserts: Mapping[int, Insert]
    ) -> tuple[re.Match[str], str | None]:
        for pattern, reader in self._compiled:
            if match := pattern.match(text, at):
                words = reader(Found(match, inserts, self.wording, self.say))
                if words is not None:
                    return match, words
        match = _PASSED_OVER.match(text, at)
        assert match
        return match, inserts[at].spoken if at in inserts else None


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
            texts.append(part)
            length += len(part)
    return "".join(texts), inserts


def _usual(character: re.Match[str]) -> str:
    """Digits of other scripts, and ①, become 0 to 9. Nothing typed can pass for an insert."""
    if character[0] in found.MARKS:
        return ""
    return str(unicodedata.digit(character[0], character[0]))


def _mark(insert: Insert) -> str:
    if not insert.formatted:
        return found.FORMULA if insert.is_formula else found.WORDS
    powers = insert.formatted.powers
    if insert.formatted.numeral and not powers:
        return found.BARE_NUMBER
    is_money = insert.formatted.numeral and len(powers) == 1 and currency_of(powers)
    return found.MONEY if is_money else found.OTHER_AMOUNT
