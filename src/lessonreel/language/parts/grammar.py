"""What planning must know of a language to fit values into sentences and to divide them."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

_SENTENCE_START = re.compile(r"(?:\A|[.!?][\"”’)»\xa0]*\s)[\s¿¡]*\Z")


@dataclass(frozen=True)
class Grammar:
    # Given the text before a rounded number, and the words from that number on, gives the word
    # for "about", with a space after it.
    hedge: Callable[[str, str], str]
    # Given typed text and the spoken words that follow it, makes the text's last word agree.
    agree: Callable[[str, str], str]
    # Given the spoken word before some notation and that notation's words, leaves out what
    # would be said twice, as the "is" of "the value is < 1" would.
    follow: Callable[[str, str], str]
    # Given a word before a full stop and the next word, tells a sentence's end from "Dr. Lee".
    stop_ends_sentence: Callable[[str, str], bool]
    aside: re.Pattern[str]  # matches a word that opens a remark in brackets
    possessive: re.Pattern[str]  # is sought at the end of a word that has a pronunciation
    never_terms: Collection[str]  # in bold, these stress a word or label a paragraph
    # Given a value as shown and the typed text after it, fits an ending such as "th" to it.
    ending: Callable[[str, str], str] = lambda shown, after: after
    # The words that belong to an amount, without which it would be another.
    in_amounts: Collection[str] = ()  # "million", "square"
    before_amounts: Collection[str] = ()  # "minus", "at least"
    between_amounts: Collection[str] = ()  # the "to" of "3 to 5 km"
    rate: str = ""  # "per", which any word may follow
    before_rates: Collection[str] = ()  # the "an" of "5 km an hour"


def starts_sentence(before: str) -> bool:
    """Whether what follows that text is the first word of a sentence."""
    return bool(_SENTENCE_START.search(before))
