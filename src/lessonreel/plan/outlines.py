"""A long stretch of prose with nothing to show becomes a list of its paragraphs' openings."""

from dataclasses import replace

from lessonreel.base.pictures import Bullets, Item
from lessonreel.plan.model import Block, Cue, Sentence

_MOST_WORDS_ON_A_CARD = 60  # about 25 seconds
_ITEM_WORDS = range(4, 33)


def outlined(card: Block) -> Block | None:
    """Each item is a whole sentence, since a part of one may say something else."""
    if sum(len(sentence.words) for sentence in card.sentences) <= _MOST_WORDS_ON_A_CARD:
        return None
    chosen: dict[int, Sentence] = {}
    is_wanted = True
    for at, sentence in enumerate(card.sentences):
        is_wanted = is_wanted or sentence.starts_paragraph
        if is_wanted and _stands_alone(sentence):
            chosen[at], is_wanted = sentence, False
    if not chosen:
        return None
    items = tuple(Item(sentence.runs) for sentence in chosen.values())
    cues = tuple(Cue(sentence.line, "next", at) for at, sentence in chosen.items())
    return replace(card, scene="list", picture=Bullets((), items), cues=cues)


def _stands_alone(sentence: Sentence) -> bool:
    text = sentence.shown.rstrip('"”’)')
    is_whole = not text[:1].islower() and text.endswith((".", "?", "!"))
    return is_whole and len(sentence.words) in _ITEM_WORDS
