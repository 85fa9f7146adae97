"""Numbers in words, and the words that numbers are made of."""

# ruff: noqa: SIM905 (a list of words reads best as one string)

import re
from collections.abc import Sequence
from functools import lru_cache

UP_TO_TEN = "zero one two three four five six seven eight nine ten".split()
TEENS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
SMALL_NUMBERS = (*UP_TO_TEN, *TEENS, *TENS)
NUMBERS = (*SMALL_NUMBERS, "hundred", *SCALES)


@lru_cache(maxsize=4096)
def say_whole(number: int, form: str = "cardinal") -> str:
    """`form` is "cardinal", "ordinal" or "year"."""
    from num2words import num2words

    if number >= 10**36:  # nobody knows the names past decillions
        return " ".join(say_whole(int(digit)) for digit in str(number))
    return str(num2words(number, to=form)).replace(",", "").replace(" and ", " ")


def say_digits(digits: str) -> str:
    """Every decimal that is given is said.

    >>> say_digits("1,200.50")
    'one thousand two hundred point five zero'
    """
    whole, _, decimals = digits.replace(",", "").lstrip("-").partition(".")
    words = ["negative"] if digits.startswith("-") else []
    words.append(say_whole(int(whole or 0)))
    if decimals:
        words += ["point", *(say_whole(int(digit)) for digit in decimals)]
    return " ".join(words)


def joints_in_large_numbers(words: Sequence[str]) -> set[int]:
    """Where a word is followed by another of the same number, in numbers of a thousand or more.

    >>> joints_in_large_numbers("sixty one or one thousand ten.".split())
    {3, 4}
    """
    bare = [word.lower().strip('.,;:?!"()') for word in words]
    kinds = "".join(
        "S" if word in SCALES else "n" if word in NUMBERS else "&" if word == "and" else "."
        for word in bare
    )
    return {
        index
        for number in re.finditer("[nS](?:&?[nS]){2,}", kinds)
        if "S" in number[0]
        for index in range(number.start(), number.end() - 1)
        if words[index][-1].isalpha() or bare[index] in SCALES
    }
