"""Reads the compact tables in which a language lists its words."""

import unicodedata
from collections.abc import Mapping


def entries(text: str) -> dict[str, str]:
    """Each is a key, a space and its words. A semicolon or a line's end parts them.

    >>> entries("sin sine; ln natural log")
    {'sin': 'sine', 'ln': 'natural log'}
    """
    pairs = (entry.split(maxsplit=1) for entry in text.replace("\n", ";").split(";"))
    return {pair[0]: pair[1].strip() for pair in pairs if pair}


def by_character(text: str) -> dict[str, str]:
    """Like `entries`, but each character of a key has those words."""
    return {character: words for key, words in entries(text).items() for character in key}


def letter_name(letter: str, symbols: Mapping[str, str], respelled: Mapping[str, str]) -> str:
    """The name of a Latin or Greek letter, whatever its case or font; any other, as it is.

    `respelled` has the Latin letters in lower case, and the Greek ones by their names in Unicode.
    """
    if letter in symbols:
        return symbols[letter]
    plain = unicodedata.normalize("NFKC", letter).lower()
    name = unicodedata.name(plain[0], "").split()
    word = name[-1].lower() if name[:1] == ["GREEK"] else plain
    return respelled.get(word, word)
