"""Arithmetic that does not hold, in formulas and in plain prose."""

import re

from lessonreel import formulas
from lessonreel.plan.checks.passages import VALUE, Passage
from lessonreel.plan.context import Context

_SYMBOLS = {
    "plus": "+",
    "minus": "−",
    "times": "×",
    "multiplied by": "×",
    "divided by": "÷",
    "squared": "²",
    "cubed": "³",
    "equals": "=",
    "is equal to": "=",
    "is about": "≈",
    "is": "=",
    "makes": "=",
    "gives": "=",
}
_NUMBER_END = rf"(?<=[\d%)²³{VALUE}])"
_NUMBER_START = rf"(?=[(−$€£-]*[\d{VALUE}])"
_POWER = re.compile(rf"{_NUMBER_END} (squared|cubed)\b")
_OPERATOR = re.compile(
    rf"{_NUMBER_END} (plus|minus|times|(?:multiplied|divided) by) {_NUMBER_START}"
)
# "Is" states an equation only after a sum: "2 × 5 is 10", but not "the cost at 5 is 13".
_EQUALS = re.compile(
    rf"((?:[\d%){VALUE}] ?[-+−×·*÷/] ?[(−$€£-]*[\d{VALUE}][\d.,%)]{{0,30}}|[²³])) "
    rf"(equals|is equal to|is about|is|makes|gives) {_NUMBER_START}"
)
_SENTENCE = re.compile(r"(?:[^.!?;]|[.!?;](?!\s))+")
_RELATION = re.compile(r"[=≈≠<>≤≥]")
_COMPARISON = re.compile(rf"= [(−$€£-]*[\d{VALUE}][\d.,%]* (?:more|less|fewer|short|away|too)\b")


def check_arithmetic(context: Context) -> None:
    for formula in context.formulas:
        for message in () if formula.literal else formula.filled.false_claims:
            context.report.fault(formula.math.line, message)
    for pieces in context.passages:
        passage = Passage(pieces, with_literal=True)
        for sentence in _SENTENCE.finditer(passage.text):
            _check_sentence(sentence, passage, context)


def _check_sentence(sentence: re.Match[str], passage: Passage, context: Context) -> None:
    text = _POWER.sub(lambda match: _SYMBOLS[match[1]], sentence[0])
    text = _OPERATOR.sub(lambda match: f" {_SYMBOLS[match[1]]} ", text)
    text = _EQUALS.sub(lambda match: f"{match[1]} {_SYMBOLS[match[2]]} ", text)
    if not _RELATION.search(text) or _COMPARISON.search(text):
        return
    verb = re.search(rf"[=≈≠<>≤≥]|{_NUMBER_END} (?:is|equals|makes|gives) ", sentence[0])
    stated = passage.piece_at(sentence.start() + (verb.start() if verb else 0))
    if stated.literal:
        return  # a mistake shown on purpose: [2 + 2 = 5]{.literal}
    offsets = (sentence.start() + match.start() for match in re.finditer(VALUE, sentence[0]))
    first, *rest = text.split(VALUE)
    parts: list[str | formulas.Reference] = [first]
    for offset, after in zip(offsets, rest, strict=True):
        value = passage.piece_at(offset).value
        parts += [value if isinstance(value, formulas.Reference) else "x", after]
    for message in formulas.false_claims_in_prose(parts):
        context.report.fault(stated.line, message)
