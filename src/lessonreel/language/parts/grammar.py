"""What planning must know of a language to fit values into sentences and to divide them."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

_SENTENCE_START = re.compile(r"(?:\A|[.!?][\"”’)]*\s)\s*\Z")


@dataclass(frozen=True)
class Grammar:
    # Given the text before a rounded number, gives the word for "about", with a space after it.
    hedge: Callable[[str], str]
    # Given typed text and the spoken words that follow it, makes the text's last word agree.
    agree: Callable[[str, str], str]
    # Given a word before a full stop and the next word, tells a sentence's end from "Dr. Lee".
    stop_ends_sentence: Callable[[str, str], bool]
    aside: re.Pattern[str]  # matches a word that opens a remark in brackets
    suffix: re.Pattern[str]  # matches an ending that is said as part of a value, as in "5th"
    possessive: re.Pattern[str]  # is sought at the end of a word that has a pronunciation
    variable: re.Pattern[str]  # matches a letter that is no word by itself
    said_with_next: Collection[str]  # words that are said together with the next, as in "et al."
    never_terms: Collection[str]  # in bold, these stress a word or label a paragraph


def starts_sentence(before: str) -> bool:
    """Whether what follows that text is the first word of a sentence."""
    return bool(_SENTENCE_START.search(before))
