"""The words that the checks for typed numbers and for false arithmetic must know."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from lessonreel.formulas.prose import Surroundings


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
    # Given the words after a number, gives the unit that they name, as `values:` spells it, or "".
    unit_called: Callable[[str], str]
    # Rewrites a sentence's arithmetic words as signs: "2 plus 2 is 4" becomes "2 +    2 =  4".
    # Blanks keep every number in its place. Each value in the sentence is a `VALUE`.
    with_signs: Callable[[str], str]
    surroundings: Surroundings
    # Found near a false sum in someone's notes, this says that it may be there on purpose.
    doubt: re.Pattern[str]
    other_arithmetic: re.Pattern[str]  # finds a subject in which 1 + 1 need not be 2
    balancing: re.Pattern[str]  # finds that a lesson teaches how to balance chemical equations
    unbalanced: re.Pattern[str]  # finds words that call an equation unbalanced, or ask if it is
