"""Finds the picture that some words are about, by the longer words that the two share."""

import re
from collections.abc import Iterable

from lessonreel.base.pictures import Illustration
from lessonreel.base.richtext import plain_text
from lessonreel.plan.model import Block

# Short words are common to every subject, and a word's start survives most of its endings.
_STEM = re.compile(r"\b[^\W\d_]{5}|(?=([\u3040-\u9fff]{2}))")
_LEAST_SHARE = 0.3


def stems_of(block: Block) -> frozenset[str]:
    texts = [block.chapter or "", *(sentence.shown for sentence in block.sentences)]
    if isinstance(block.picture, Illustration):
        texts.append(plain_text(block.picture.caption))
    return frozenset(stem[1] or stem[0] for stem in _STEM.finditer(" ".join(texts).casefold()))


def closest(card: Block, pictures: Iterable[tuple[Block, frozenset[str]]]) -> Block | None:
    """Gives the picture with most of the card's words, if it has enough. The first wins a tie."""
    stems = stems_of(card)
    best, its_stems = max(pictures, key=lambda each: len(stems & each[1]), default=(None, stems))
    return best if len(stems & its_stems) >= max(_LEAST_SHARE * len(stems), 1) else None
