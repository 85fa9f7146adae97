"""The words that decide where a caption may break. All are in lower case."""

from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class CaptionWords:
    """A break is good before a conjunction, fair before a preposition, and bad after any here."""

    conjunctions: Collection[str]
    prepositions: Collection[str]
    need_the_next_word: Collection[str]  # such as articles
