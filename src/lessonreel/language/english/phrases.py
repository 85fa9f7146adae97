"""The stock phrases of English lessons."""

import re

from lessonreel.language.english.numbers import say_whole
from lessonreel.language.parts.phrases import StockPhrases
from lessonreel.language.reading.requests import Request, unless_asked
from lessonreel.script.cross_references import CrossReferenceWords

_TARGETS = {"fig": "the figure", "tbl": "the table", "tab": "the table", "eq": "the equation"}


def _asks_for_unit(question: str, unit: str) -> bool:
    return bool(re.search(rf"\b(?:[Ii]n|many) {re.escape(unit)}\b(?! per)", question))


PHRASES = StockPhrases(
    untitled="Lesson",
    answer_in="Give your answer in {unit}.",
    asks_for_unit=_asks_for_unit,
    ask_for_figures=Request(
        one="Round to 1 significant figure.",
        several="Round to {} significant figures.",
        asked=r"sig(?:nificant|\b)|s\.? ?f\b",
        count_in_words=say_whole,
    ),
    ask_for_decimals=Request(
        one="Round to 1 decimal place.",
        several="Round to {} decimal places.",
        asked=r"decimal|places?\b|d\.? ?p\b",
        count_in_words=say_whole,
        none="Round to the nearest whole number.",
        none_asked="nearest whole",
    ),
    ask_for_fraction=unless_asked(
        "Answer with a fraction.", r"\b(?:what|which|as an?(?: \w+)?) fraction\b|mixed number"
    ),
    several_right="More than one is right.",
    answer_is="The answer is ",
    answers_are="The answers are ",
    cross_references=CrossReferenceWords(
        by_prefix=_TARGETS,
        otherwise="another section",
        named=re.compile(r"(?i)(?:the )?\b(figure|table|equation|section|chapter|article)\s$"),
        with_article=lambda noun: f"the {noun}",
        cited="the cited work",
        before_cited=("see", "in", "by", "from", "of"),
    ),
)
