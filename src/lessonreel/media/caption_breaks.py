"""Where narration breaks into captions and lines: the cheapest set of breaks, by phrase."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import inf

from lessonreel.language.parts.captions import CaptionWords
from lessonreel.timeline.model import TimedSentence, TimedWord

LINE_WIDTH = 42
SHORTEST = 0.834
LONGEST = 7.0
_LONGEST_SILENCE = 1.0  # within a caption, so that none gives away what follows a pause

_OPERATOR = re.compile("[−+×·÷/^=≈<>≤≥-]")
_REST_OF_AN_AMOUNT = re.compile(r"\d{3}\b|[%€$£]")  # as in 12 000 and 5 %
_CLOSERS = "\"'”’)]」』）»\xa0"
_NEVER_FIRST = "，。、；：？！ー々" + _CLOSERS
_NEVER_LAST = "「『（“"


@dataclass(frozen=True)
class Chunk:
    """Text that is never broken. `glue` joins it to the chunk before, at a `cost` if they part."""

    text: str
    start: float
    end: float
    glue: str
    cost: float
    starts_sentence: bool


@dataclass(frozen=True)
class Caption:
    start: float
    end: float
    lines: tuple[str, ...]


def break_into_captions(
    sentences: Iterable[TimedSentence], duration: float, words: CaptionWords
) -> list[Caption]:
    """Each caption lasts just as long as its words are spoken."""
    chunks = tuple(chunk for sentence in sentences for chunk in _chunks(sentence, words))
    return list(_cheapest_captions(chunks, duration))


@lru_cache(maxsize=1)  # each caption format asks for the same breaks in turn
def _cheapest_captions(chunks: tuple[Chunk, ...], duration: float) -> list[Caption]:
    edges = list(accumulate((len(p.glue) + _width(p.text) for p in chunks), initial=0))
    starts = [edge + len(chunk.glue) for edge, chunk in zip(edges, chunks, strict=False)]

    def width(first: int, last: int) -> int:
        return edges[last] - starts[first]

    def best_line_break(first: int, last: int) -> tuple[float, int]:
        if width(first, last) <= LINE_WIDTH:
            return 0.0, last
        options = [(inf, last)]
        bottom_fits_from = bisect_left(starts, edges[last] - LINE_WIDTH, first + 1, last)
        top_fits_until = bisect_right(edges, starts[first] + LINE_WIDTH, first + 1, last)
        for middle in range(bottom_fits_from, top_fits_until):
            imbalance = width(first, middle) - width(middle, last)
            options.append((chunks[middle].cost / 2 + (imbalance / 16) ** 2, middle))
        return min(options)

    # For the chunks before each place: their least cost, and their last caption's two lines.
    best = [(0.0, 0, 0)]
    for last in range(1, len(chunks) + 1):
        free_until = chunks[last].start if last < len(chunks) else duration
        options = []
        joined_sentences = 0
        for first in reversed(range(last)):
            layout, middle = best_line_break(first, last)
            chunk = chunks[first]
            if layout == inf:
                break
            cost = 4 + chunk.cost + layout + 60 * joined_sentences
            cost += max(0, 28 - width(first, last)) / 3
            if free_until - chunk.start < SHORTEST:
                cost += 1000
            cost += 1000 * max(0, chunks[last - 1].end - chunk.start - LONGEST)
            options.append((best[first][0] + cost, first, middle))
            if chunk.starts_sentence:
                joined_sentences += 1
            if first and chunk.start - chunks[first - 1].end > _LONGEST_SILENCE:
                break
        best.append(min(options))

    captions = []
    last = len(chunks)
    while last:
        _, first, middle = best[last]
        lines = tuple(_text(line) for line in (chunks[first:middle], chunks[middle:last]) if line)
        captions.append(Caption(chunks[first].start, chunks[last - 1].end, lines))
        last = first
    return captions[::-1]


def _text(chunks: Sequence[Chunk]) -> str:
    return "".join(chunk.glue + chunk.text for chunk in chunks).lstrip()


def _chunks(sentence: TimedSentence, words: CaptionWords) -> Iterator[Chunk]:
    """A timed word may be a formula, or a run of Chinese: its parts share its time by width."""
    before = ""
    for word in sentence.words or [TimedWord(sentence.shown, sentence.start, sentence.end)]:
        parts = [part for run in _runs(word.shown) for part in _unbreakable(run)]
        widths = list(accumulate((_width(text) or 1 for _, text in parts), initial=0))
        for index, (glue, text) in enumerate(parts):
            start, end = (
                word.start + (word.end - word.start) * reached / widths[-1]
                for reached in widths[index : index + 2]
            )
            cost = _break_cost(before, text, words) + (8 if index and glue else 0)
            yield Chunk(text, start, end, glue, cost, starts_sentence=not before)
            before = text


def _runs(shown: str) -> list[str]:
    """Split at any space or control character that allows a break."""
    return re.findall(r"(?:[^\s\x00-\x1f]|[\xa0\u202f](?=\S))+", shown.strip())


def _unbreakable(run: str) -> Iterator[tuple[str, str]]:
    """Gives (glue, text) pairs. A run breaks beside Chinese or Japanese, or if it fills a line."""
    if run.isascii() and len(run) <= LINE_WIDTH:
        yield " ", run
        return
    glue, text = " ", run[0]
    for letter in run[1:]:
        may_break = any(map(_is_unspaced, (text[-1], letter))) and _width(letter)
        may_break = may_break and letter not in _NEVER_FIRST and text[-1] not in _NEVER_LAST
        if may_break or _width(text + letter) > LINE_WIDTH:
            yield glue, text
            glue, text = "", ""
        text += letter
    yield glue, text


def _is_unspaced(letter: str) -> bool:
    return _width(letter) == 2 and not unicodedata.name(letter, "").startswith("HANGUL")


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
        if not unicodedata.combining(letter)
    )


def _break_cost(before: str, after: str, words: CaptionWords) -> float:
    mark = before.rstrip(_CLOSERS)[-1:]
    if mark in ".?!:;。？！：；":  # also when nothing comes before
        return 0
    if mark in ",—–，、" or after[0] in "(—–¿¡«":
        return 2
    if mark.isdigit() and _REST_OF_AN_AMOUNT.match(after):
        return 60
    leading = (words.need_the_next_word, words.prepositions, words.conjunctions)
    if _OPERATOR.fullmatch(before) or any(before.lower() in kind for kind in leading):
        return 26
    if after in words.conjunctions:
        return 6
    if after in words.prepositions:
        return 9
    return 20 if mark.isdigit() or _OPERATOR.fullmatch(after) else 15
