"""The sentences that a lesson says or shows though its author did not write them."""

from collections.abc import Callable
from dataclasses import dataclass

from lessonreel.script.cross_references import CrossReferenceWords


@dataclass(frozen=True)
class StockPhrases:
    untitled: str  # the title of a lesson that has none
    answer_in: str  # asks for an answer in a {unit}
    # Given a question and a unit, both as spoken, tells whether the question asks for that unit.
    asks_for_unit: Callable[[str, str], bool]
    # Each of these three is given a question as shown. It gives the sentence that asks for that
    # form of answer, or nothing if the question asks for it already.
    ask_for_figures: Callable[[str, int], str]
    ask_for_decimals: Callable[[str, int], str]
    ask_for_fraction: Callable[[str], str]
    several_right: str
    answer_is: str  # leads up to the answer, and ends with a space
    answers_are: str  # leads up to the letters of the right choices, and ends with a space
    cross_references: CrossReferenceWords
