"""Arithmetic that does not hold, in formulas and in plain prose."""

import re

from lessonreel import formulas
from lessonreel.language.parts.checks import VALUE
from lessonreel.plan.checks.passages import Passage
from lessonreel.plan.context import Context

_SENTENCE = re.compile(r"(?:[^.!?;]|[.!?;](?!\s))+")
_RELATION = re.compile(r"[=≈≠<>≤≥]")


def check_arithmetic(context: Context) -> None:
    for formula in context.formulas:
        for message in () if formula.literal else formula.filled.false_claims:
            context.report.fault(formula.math.line, message)
    for pieces in context.passages:
        passage = Passage(pieces, with_literal=True)
        for sentence in _SENTENCE.finditer(passage.text):
            _check_sentence(sentence, passage, context)


def _check_sentence(sentence: re.Match[str], passage: Passage, context: Context) -> None:
    words = context.language.checks
    text = words.with_signs(sentence[0])
    if not _RELATION.search(text) or words.comparison.search(text):
        return
    verbs = filter(None, (_RELATION.search(sentence[0]), words.equals.search(sentence[0])))
    stated = passage.piece_at(sentence.start() + min((verb.start() for verb in verbs), default=0))
    if stated.literal:
        return  # a mistake shown on purpose: [2 + 2 = 5]{.literal}
    offsets = (sentence.start() + match.start() for match in re.finditer(VALUE, sentence[0]))
    first, *rest = text.split(VALUE)
    parts: list[str | formulas.FilledValue] = [first]
    for offset, after in zip(offsets, rest, strict=True):
        value = passage.piece_at(offset).value
        parts += [value if isinstance(value, formulas.FilledValue) else "x", after]
    for message in formulas.false_claims_in_prose(parts, words.goes_back, words.goes_on):
        context.report.fault(stated.line, message)
