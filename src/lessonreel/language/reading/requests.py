"""The sentences that ask for an answer's form, unless the question has asked for it already."""

import re
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Request:
    """`one` and `several` are sentences, with {} for the count."""

    one: str
    several: str
    asked: str  # a pattern for the words after the count, in a question that asks already
    count_in_words: Callable[[int], str]  # gives a pattern
    # For a count of 0, the sentence and its pattern.
    none: str = ""
    none_asked: str = ""

    def __call__(self, question: str, count: int) -> str:
        number = rf"(?<![\w.,])(?:{count}|{self.count_in_words(count)})"
        asked = rf"{number} ?(?:{self.asked})" if count else self.none_asked
        if re.search(asked, question, re.I):
            return ""
        return {0: self.none, 1: self.one}.get(count, self.several).format(count)


def unless_asked(sentence: str, asked: str) -> Callable[[str], str]:
    return lambda question: "" if re.search(asked, question, re.I) else sentence
