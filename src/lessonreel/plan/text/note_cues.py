"""Ties each of a paragraph's notes to the word on which it comes up."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import cast

from lessonreel.base.richtext import Rich, plain_text
from lessonreel.plan.model import Cue, Sentence
from lessonreel.plan.text.notes import Note, length_of


def text_of(cue: Cue) -> Rich:
    """It is empty for a cue that only takes the earlier notes away."""
    return cast(Rich, cue.arguments["text"])


def note_cues(
    notes: Sequence[Note], sentences: Sequence[Sentence], first: int, earlier: Sequence[Cue]
) -> list[Cue]:
    """The paragraph starts at the sentence `first`, and the notes of the `earlier` cues go then.

    Left up, one paragraph's value would seem to belong to the next one's term.
    """
    places = [
        (at, position, length_of(word.shown))
        for at, sentence in enumerate(sentences[first:], first)
        for position, word in enumerate(sentence.words)
    ]
    if not places:
        return []
    ends = list(accumulate(length for _, _, length in places))
    cues: dict[str, Cue] = {}
    if earlier and text_of(earlier[-1]):
        cues[""] = Cue(sentences[first].line, "note", first, 0, {"text": ()})
    for note in notes:
        at, word, _ = places[min(bisect_right(ends, note.offset), len(places) - 1)]
        cue = Cue(sentences[at].line, "note", at, word, {"text": note.text})
        cues.setdefault(plain_text(note.text).casefold(), cue)
    return list(cues.values())
