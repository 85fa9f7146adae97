"""The stock phrases of English lessons."""

import re

from lessonreel.language.parts.phrases import StockPhrases
from lessonreel.script.cross_references import CrossReferenceWords

_TARGETS = {"fig": "the figure", "tbl": "the table", "tab": "the table", "eq": "the equation"}


def _asks_for_unit(question: str, unit: str) -> bool:
    return bool(re.search(rf"\b(?:[Ii]n|many) {re.escape(unit)}\b(?! per)", question))


PHRASES = StockPhrases(
    untitled="Lesson",
    answer_in="Give your answer in {unit}.",
    asks_for_unit=_asks_for_unit,
    several_right="More than one is right.",
    answer_is="The answer is ",
    answers_are="The answers are ",
    cross_references=CrossReferenceWords(
        by_prefix=_TARGETS,
        otherwise="another section",
        named=re.compile(r"(?i)(?:the )?\b(figure|table|equation|section|chapter)\s$"),
        with_article=lambda noun: f"the {noun}",
    ),
)
