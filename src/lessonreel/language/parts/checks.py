"""The words that the checks for typed numbers and for false arithmetic must know."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

VALUE = "\ufffc"  # stands for each value in the text that a check searches


@dataclass(frozen=True)
class AmountInWords:
    """`certain` is False where it is an amount only if the lesson has a value that equals it."""

    start: int
    end: int
    value: float
    certain: bool = True


@dataclass(frozen=True)
class CheckWords:
    amounts_in_words: Callable[[str], Iterable[AmountInWords]]
    # Given the text before some digits, the digits and the text after them, tells whether they
    # name something, as in "Lesson 3".
    is_name: Callable[[str, str, str], bool]
    # Rewrites a sentence's arithmetic words as signs: "2 plus 2 is 4" becomes "2 + 2 = 4".
    with_signs: Callable[[str], str]
    equals: re.Pattern[str]  # finds the number and the word that state a result, as in "2 is "
    comparison: re.Pattern[str]  # finds an = that states no result, as in "= 2 more"
    goes_back: re.Pattern[str]  # ends text that is part of the sum after it, as "half of " is
    goes_on: re.Pattern[str]  # starts text that is part of the sum before it, as "million" is
