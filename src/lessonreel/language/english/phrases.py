"""The stock phrases of English lessons."""

import re

from lessonreel.language.english.numbers import say_whole
from lessonreel.language.parts.phrases import StockPhrases
from lessonreel.script.cross_references import CrossReferenceWords

_TARGETS = {"fig": "the figure", "tbl": "the table", "tab": "the table", "eq": "the equation"}


def _asks_for_unit(question: str, unit: str) -> bool:
    return bool(re.search(rf"\b(?:[Ii]n|many) {re.escape(unit)}\b(?! per)", question))


def _ask_for_digits(question: str, count: int, name: str, pattern: str) -> str:
    if re.search(rf"(?i)(?<![\w.])(?:{count}|{say_whole(count)}) ?(?:{pattern})", question):
        return ""
    return f"Round to {count} {name}{'' if count == 1 else 's'}."


def _ask_for_figures(question: str, count: int) -> str:
    return _ask_for_digits(question, count, "significant figure", r"sig(?:nificant|\b)|s\.? ?f\b")


def _ask_for_decimals(question: str, count: int) -> str:
    if count:
        return _ask_for_digits(question, count, "decimal place", r"decimal|places?\b|d\.? ?p\b")
    return "" if "nearest whole" in question else "Round to the nearest whole number."


def _ask_for_fraction(question: str) -> str:
    is_asked = re.search(r"(?i)\b(?:what|which|as an?(?: \w+)?) fraction\b|mixed number", question)
    return "" if is_asked else "Answer with a fraction."


PHRASES = StockPhrases(
    untitled="Lesson",
    answer_in="Give your answer in {unit}.",
    asks_for_unit=_asks_for_unit,
    ask_for_figures=_ask_for_figures,
    ask_for_decimals=_ask_for_decimals,
    ask_for_fraction=_ask_for_fraction,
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
