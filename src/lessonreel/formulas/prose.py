"""Finds the arithmetic that is typed as plain prose, like "2 × 5 = 11", and makes it a formula."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from lessonreel.base.findings import Problem
from lessonreel.formulas.filling import FilledFormula, FilledValue, fill
from lessonreel.formulas.prose_terms import (
    FRACTIONS,
    OF,
    RAISED,
    TIMES,
    VALUE,
    WORD,
    Operands,
    Terms,
    read_terms,
)
from lessonreel.formulas.statements import Side, statements
from lessonreel.values.units.quantities import is_unit

_SIGNS = f"-+−–×·⋅∙∗*÷/^{OF}"
_RELATIONS = "=≈≠<>≤≥"
_OPERAND = rf"[\d{VALUE}{FRACTIONS}]"
_RUN = re.compile(
    rf"(?>(?:(?<={_OPERAND}){TIMES}|(?<= ){TIMES}"
    rf"|(?<={_OPERAND})(?: ?(?>{WORD})|!)(?= *+(?:[{_SIGNS}{_RELATIONS})]|{TIMES}))"
    rf"|[{_SIGNS}{_RELATIONS}()$€£%√∛π{RAISED}⁻ \u2009\u202f]|{_OPERAND}|[.,](?=\d))+)"
)
_RELATION = re.compile(f"<=|>=|[{_RELATIONS}]")
_SENTENCE = re.compile(r"(?:[^.!?;]|[.!?;](?!\s)|!(?= [=×*/÷]))+\??")
_LAST_WORD = re.compile(rf"(?<={_OPERAND}|[{RAISED}]) ?({WORD})")
_RANGE = re.compile(r" *\(?(\d{1,9})[-–](\d{1,9})\)? *")
_DASH = re.compile(f" [-–] (?=[^{_SIGNS}]*+[{_SIGNS}])")
_AMOUNT_BEFORE = re.compile(rf"[\d{VALUE}] ?{WORD}(?: \w+){{0,2}},? ?\Z")
_AMOUNT_AFTER = re.compile(rf",? (?:\w+ )?[\d{VALUE}]")
_NEXT_UNIT = re.compile(rf" (?:\d+|{VALUE}) ?{WORD}")
_SHARES = re.compile(r" *(?:0\.\d+ *[=≈] *[\d.]+ ?%|[\d.]+ ?% *[=≈] *0\.\d+) *")
_LOOK_AROUND = 40

Span = tuple[int, int]


@dataclass(frozen=True)
class Surroundings:
    """A language's words that make the figures beside them only part of something longer."""

    goes_back: re.Pattern[str]  # ends text that is part of the sum after it, as "half of" is
    goes_on: re.Pattern[str]  # starts text that is part of the sum before it, as "million" is
    governs: re.Pattern[str]  # ends text after which one number is no subject: "the cost at"
    equates: re.Pattern[str] = re.compile("(?!)")  # starts words that claim as much as = does


@dataclass(frozen=True)
class ProseClaim:
    """`at` is where the relation is in the text, and `places` where the formula's values are."""

    at: int
    formula: FilledFormula
    places: tuple[int | None, ...]

    @property
    def is_worked(self) -> bool:
        """Whether there is more to it than one number on each side."""
        return any(_is_worked(s) for each in statements(self.formula.tree) for s in each.sides)


def _is_worked(side: Side) -> bool:
    kinds = [node.kind for part in side for node in part.walk()]
    has_sign = any(node.is_symbol("!×") for node in side) or "root" in kinds or "name" in kinds
    return has_sign or kinds.count("number") + kinds.count("value") > 1


def claims_in_passage(
    passage: str,
    value_at: Callable[[int], object],
    with_signs: Callable[[str], str],
    words: Surroundings,
) -> Iterator[tuple[int, ProseClaim]]:
    """Each claim, after the place where its sentence starts.

    `with_signs` puts signs in place of a language's words, such as "plus", and keeps the length.
    """
    for sentence in _SENTENCE.finditer(passage):
        start = sentence.start()
        if not re.search(rf"[\d{VALUE}]", sentence[0]):
            continue
        text = with_signs(sentence[0])
        operands = {
            found.start(): value
            for found in re.finditer(VALUE, text)
            if isinstance(value := value_at(start + found.start()), FilledValue | FilledFormula)
        }
        for claim in claims_in_prose(text, operands, words):
            # With no sum in it, "8 km is $19" gives a price, and no equation.
            is_loose = text[claim.at] in "=≈" and sentence[0][claim.at] not in _RELATIONS
            if claim.is_worked or not is_loose or words.equates.match(sentence[0], claim.at):
                yield start, claim


def claims_in_prose(text: str, operands: Operands, words: Surroundings) -> Iterator[ProseClaim]:
    """Each relation in a sentence that has `VALUE` wherever `operands` has an entry.

    A side is left out if it is only part of an expression, as in "half of 8 + 2 = 6".
    """
    for run in _RUN.finditer(text):
        if not (relations := list(_RELATION.finditer(text, *run.span()))):
            continue
        start, end = _trimmed(text, *run.span())
        edges = [start, *(at for relation in relations for at in relation.span()), end]
        spans: list[Span | None] = list(zip(edges[::2], edges[1::2], strict=True))
        if _goes_back(text, start, edges[1], words):
            spans[0] = None
        has_words = bool(re.search(WORD, re.sub(TIMES, " ", text[start : edges[-2]])))
        spans[-1] = _last_side(text, edges[-2], end, words, has_words=has_words)
        for relation, (left, right) in zip(relations, pairwise(spans), strict=True):
            if left and right and (claim := _claim(text, left, relation, right, operands)):
                yield claim


def _trimmed(text: str, start: int, end: int) -> Span:
    """The run without blanks, and without any brackets or dash of the sentence's own."""
    run = text[start:end].lstrip()
    start, run = end - len(run), run.rstrip(" (–-")
    is_aside = run.count("(") > run.count(")") or re.fullmatch(r"\([^()]*\)", run)
    if run.startswith("(") and is_aside:
        start, run = start + 1, run[1:]
    if run.count(")") > run.count("("):
        run = run.removesuffix(")")
    return start, start + len(run)


def _before(text: str, at: int) -> str:
    """The words before a place, with one space for the blanks where a sign's words were."""
    return re.sub(" +", " ", text[max(0, at - _LOOK_AROUND) : at])


def _goes_back(text: str, start: int, end: int, words: Surroundings) -> bool:
    before, side = _before(text, start).removesuffix("("), text[start:end].strip()
    if words.goes_back.search(before) or re.match("[-+−–] ", side):
        return True
    return not re.search(f"[{_SIGNS}]", side[1:]) and bool(words.governs.search(before))


def _last_side(
    text: str, start: int, end: int, words: Surroundings, *, has_words: bool
) -> Span | None:
    """The word after a result belongs to it if the sum had words too: 2 km + 3 km = 5 km."""
    word = _LAST_WORD.match(text, end) if has_words else None
    if word and (is_unit(word[1]) or not words.goes_on.match(text, word.start(1))):
        end = word.end() if is_unit(word[1]) or len(word[1]) > 2 else end
        if is_unit(word[1]) and _NEXT_UNIT.match(text, end):  # = 2 hours 15 minutes
            return None
    blanks = re.compile(" *").match(text, end)
    return None if blanks and words.goes_on.match(text, blanks.end()) else (start, end)


def _claim(
    text: str, left: Span, relation: re.Match[str], right: Span, operands: Operands
) -> ProseClaim | None:
    span = _RANGE.fullmatch(text, *left)
    if span and int(span[1]) < int(span[2]) and not re.match(" *[-−–]", text[slice(*right)]):
        return None  # pages 10–20 = 11 pages
    second = read_terms(text, *right, operands)
    claims = []
    for start in _starts(text, *left):
        first = read_terms(text, start, left[1], operands)
        if not _counts_alike(first, second):
            return None
        try:
            formula = fill([*first.parts, f" {relation[0]} ", *second.parts])
        except Problem:
            return None
        claims.append(ProseClaim(relation.start(), formula, (*first.places, *second.places)))
    claim = (
        claims[0] if len(claims) == 1 else min(claims, key=lambda c: bool(c.formula.false_claims))
    )
    is_stated = claim.is_worked or VALUE in text[left[0] : right[1]]
    converts = relation[0] in "=≈" and _converts(text, left, right, first, second)
    return claim if is_stated or converts else None


def _converts(text: str, left: Span, right: Span, first: Terms, second: Terms) -> bool:
    """Whether two typed amounts are one in two units, as in 2 km = 2000 m or 0.2 = 20%."""
    if first.units and second.units:
        # In 2 h 15 min = 135 min, the 15 min is only part of an amount.
        is_part = _AMOUNT_BEFORE.search(_before(text, left[0])) or _AMOUNT_AFTER.match(
            text, right[1]
        )
        return first.units != second.units and not is_part
    return bool(_SHARES.fullmatch(text, left[0], right[1]))


def _starts(text: str, start: int, end: int) -> Iterator[int]:
    """Where a left side may start. A dash may subtract, or introduce: "Step 1 – 2 + 2 = 4"."""
    yield start
    dash = _DASH.search(text, start, end)
    follows_label = re.search(r"[A-Z]\w{3,} \Z", _before(text, start))
    is_first = dash and not re.search(f"[{_SIGNS}]", text[start : dash.start()])
    if dash and is_first and (follows_label or "–" in dash[0]):
        yield dash.end()


def _counts_alike(left: Terms, right: Terms) -> bool:
    """Apples may be added to apples. In "2 m + 3 = 7" the letter may be unknown, and no unit."""
    if any(len(unit) == 1 for unit in left.units) and not right.units:
        return False
    is_alike = left.nouns == right.nouns or (left.is_share and not right.nouns)
    return not left.nouns or (len(left.nouns) == 1 and is_alike)
