"""The words that replace another tool's cross-reference, since a video numbers nothing."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class CrossReferenceWords:
    """Each language gives these."""

    by_prefix: Mapping[str, str]  # by the start of the label, such as the "fig" of "fig:a"
    otherwise: str
    # Finds a noun that the author put before the reference. Its first group is that noun.
    named: re.Pattern[str]
    with_article: Callable[[str], str]  # turns that noun, in lower case, into "the figure"
    cited: str = "…"  # for a citation that the sentence needs, as in "@lee2001 says"
    before_cited: tuple[str, ...] = ()  # words after which any citation is needed


def fitted(words: str, before: str) -> str:
    """Gives the words a capital letter, if they start a sentence."""
    starts_sentence = not before.strip() or re.search(r"[^\W\d]{4}[.!?]\s+\Z", before[-20:])
    return words[:1].upper() + words[1:] if starts_sentence else words
