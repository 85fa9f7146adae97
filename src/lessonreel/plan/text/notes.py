"""What is worth showing while a paragraph is read: its terms, its formulas and its key values."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby

from lessonreel.base.richtext import Rich, Run, plain_text
from lessonreel.language.parts.grammar import Grammar
from lessonreel.plan.text.pieces import Piece, rich, tidy
from lessonreel.values.units.quantities import is_unit

_LONGEST = 70  # characters
_TERM_LENGTHS = {"bold": (2, 10), "italic": (7, 4), "code": (3, 4)}  # least letters, most words
_OPENING, _CLOSING = "([“‘\"'", ")]”’\"'.,;:!?"
_NUMBER = re.compile(r"[≈~<>≤≥±+−-]?[$€£¥]?\.?\d[\d.,/×^–%°⁰¹²³⁴-⁹⁻¼-¾$€£¥-]*(?:°[CF])?")
_OPERATORS = set("=≈<>≤≥±+−×·÷/→≠")
_HAS_MEASURE = re.compile(r"[$€£¥%°]")
_ENDS_IN_NUMBER = re.compile(r"[\d⁰¹²³⁴-⁹]\)?\Z")
_MAKES_A_FORMULA = re.compile(r"[=≈<>≤≥≠→∈∼∝]|\S.{2,}\S")


@dataclass(frozen=True)
class Note:
    """`offset` counts the paragraph's characters before it, leaving out spaces."""

    offset: int
    text: Rich


@dataclass(frozen=True)
class _Word:
    """What stands between two spaces, without the punctuation around it."""

    offset: int
    runs: Rich
    opens: bool
    closes: bool

    @property
    def text(self) -> str:
        return plain_text(self.runs)

    @property
    def has_formula(self) -> bool:
        return any(run.tex for run in self.runs)

    @property
    def is_amount(self) -> bool:
        return self.has_formula or bool(_NUMBER.fullmatch(self.text))


def length_of(text: str) -> int:
    return len("".join(text.split()))


def notes_in(pieces: Sequence[Piece], grammar: Grammar) -> list[Note]:
    runs = rich(pieces)
    values = {piece.text for piece in pieces if piece.kind == "value"}
    terms = list(_terms(runs, grammar))
    in_terms = [range(t.offset, t.offset + length_of(plain_text(t.text))) for t in terms]
    amounts = (
        note
        for note in _amounts(list(_words(runs)), values, grammar)
        if not any(note.offset in span for span in in_terms)
    )
    notes = (note for note in (*terms, *amounts) if len(plain_text(note.text)) <= _LONGEST)
    return sorted(notes, key=lambda note: note.offset)


def _terms(runs: Rich, grammar: Grammar) -> Iterator[Note]:
    """Words that the author set apart, unless that only stresses them or labels a paragraph."""
    offsets = accumulate((length_of(run.text) for run in runs), initial=0)
    for offset, run in zip(offsets, runs, strict=False):
        if run.style in _TERM_LENGTHS:
            text = run.text.strip() if run.style == "code" else run.text.strip(" .,:;")
            letters, words = _TERM_LENGTHS[run.style]
            is_label = text.casefold().rstrip(" .0123456789") in grammar.never_terms
            is_term = len(text) >= letters and len(text.split()) <= words and not is_label
            # A number in bold is left to be found with its unit.
            if is_term and (run.style == "code" or not any(map(str.isdigit, text))):
                yield Note(offset, (Run(text, "code" if run.style == "code" else "plain"),))


def _words(runs: Rich) -> Iterator[_Word]:
    parts = [
        part
        for run in runs
        for part in (
            [run]
            if run.style in ("math", "code")
            else [Run(text) for text in re.findall(r"\s+|[^\s—]+|—", run.text)]
        )
    ]
    offset = 0
    for is_gap, group in groupby(parts, lambda part: part.text.isspace() or part.text == "—"):
        own = list(group)
        whole = plain_text(tuple(own))
        if not is_gap:
            if own[0].style == "plain":
                own[0] = replace(own[0], text=own[0].text.lstrip(_OPENING))
            if own[-1].style == "plain":
                own[-1] = replace(own[-1], text=own[-1].text.rstrip(_CLOSING))
            kept = tuple(run for run in own if run.text)
            text = plain_text(kept)
            yield _Word(offset, kept, not whole.startswith(text), not whole.endswith(text))
        offset += length_of(whole)


def _amounts(words: list[_Word], values: Collection[str], grammar: Grammar) -> Iterator[Note]:
    """A number is shown with all that belongs to it, since "5 km" is not "5 km an hour"."""
    end = 0
    for first, word in enumerate(words):
        if first < end or not word.is_amount:
            continue
        start, end = _start_of(words, first, grammar), first + 1
        while more := _goes_on(words, end, grammar):
            end += more
        own = words[first:end]
        text = " ".join(each.text for each in own)
        if any(each.has_formula for each in own):
            is_whole = not {text[0], text[-1]} & (_OPERATORS - {"−"})
            is_worth = (
                is_whole and bool(_MAKES_A_FORMULA.search(text)) and not _NUMBER.fullmatch(text)
            )
        else:
            has_unit = any(not each.is_amount and _measures(each, grammar) for each in own)
            # With no list of such words, the next one might be "million".
            is_whole = bool(grammar.in_amounts) or own[-1].closes or end == len(words)
            is_key = has_unit or _HAS_MEASURE.search(text) or text in values
            is_worth = is_whole and bool(is_key)
        follows_sign = start and words[start - 1].text in _OPERATORS - {"=", "≈"}
        if is_worth and not follows_sign:
            spaced = (run for each in words[start:end] for run in (*each.runs, Run(" ")))
            yield Note(word.offset, tidy(spaced))


def _start_of(words: list[_Word], first: int, grammar: Grammar) -> int:
    """Takes in words such as "minus" and "at least"."""
    for start in range(max(first - 2, 0), first):
        before = words[start:first]
        phrase = " ".join(word.text for word in before).casefold()
        is_joined = not (words[first].opens or any(word.closes for word in before))
        if is_joined and not words[first].has_formula and phrase in {*grammar.before_amounts, "≈"}:
            return start
    return first


def _measures(word: _Word, grammar: Grammar) -> bool:
    text = word.text
    if text.casefold() in grammar.between_amounts:  # "in" and "a" are seldom units
        return False
    return text.casefold() in grammar.in_amounts or text == "%" or is_unit(text[:30])


def _goes_on(words: list[_Word], at: int, grammar: Grammar) -> int:
    """Gives how many of the words from `at` on belong to the amount before them."""
    last, ahead = words[at - 1], words[at : at + 2]
    if last.closes or not ahead or ahead[0].opens:
        return 0
    is_number = not last.has_formula or bool(_ENDS_IN_NUMBER.search(last.text))
    if ahead[0].is_amount or (is_number and _measures(ahead[0], grammar)):
        return 1
    if len(ahead) < 2 or ahead[0].closes:
        return 0
    link, then = ahead
    if link.text in _OPERATORS:
        return 2
    is_linked = link.text in grammar.between_amounts and not last.has_formula
    is_range = last.is_amount and then.is_amount and not then.has_formula
    is_rate = link.text == grammar.rate or (
        link.text in grammar.before_rates and _measures(then, grammar)
    )
    return 2 if (is_linked and is_range) or (is_number and is_rate) else 0
