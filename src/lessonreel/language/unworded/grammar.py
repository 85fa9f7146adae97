"""No word is made to agree with a value, and a rounded one is marked with ≈."""

import re

from lessonreel.language.model import Language
from lessonreel.language.parts.grammar import Grammar
from lessonreel.language.unworded.writing import NEVER

_TITLE = re.compile(r"[^\W\d]|[DS]ra?|Prof|Mme|Fig")  # or an initial


def _stop_ends_sentence(word: str, following: str) -> bool:
    return not following[:1].islower() and not (word[:1].isupper() and _TITLE.fullmatch(word))


def grammar(language: Language) -> Grammar:
    return Grammar(
        hedge=lambda before, after: "≈ ",
        agree=lambda text, spoken: text,
        follow=lambda before, words: words,
        stop_ends_sentence=_stop_ends_sentence,
        aside=re.compile(r"\([^\W\d]{3}"),
        possessive=NEVER,
        never_terms=(),
    )
