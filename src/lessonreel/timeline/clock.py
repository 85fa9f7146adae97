"""Decides when each sentence and each animation starts, from their lengths alone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

LEAD_IN = 0.3
SENTENCE_GAP = 0.35
PARAGRAPH_GAP = 0.6
LINGER = 0.6
SHORTEST_HURRY = 0.2


@dataclass(frozen=True)
class Utterance:
    """A sentence's length and the start of each of its words, in seconds."""

    duration: float
    word_starts: tuple[float, ...] = ()
    pause_before: float = 0.0
    starts_paragraph: bool = False

    def offset(self, word: int) -> float:
        return self.word_starts[word] if word < len(self.word_starts) else self.duration


@dataclass(frozen=True)
class Move:
    """An animation to be timed.

    `anchor` is the sentence and the word at which it starts, and `hold` is the seconds that a
    viewer needs to read its last picture. One that `keeps_time` is never hurried. One that
    `is_heard` has sound of its own, so it plays before its sentence, while nothing is said.
    """

    frames: int
    hold: float = 0.0
    anchor: tuple[int, int] | None = None
    keeps_time: bool = False
    is_heard: bool = False


@dataclass(frozen=True)
class Slot:
    """When a move plays. `frames` is less than its own if it is hurried."""

    start: int
    frames: int
    sentence: int | None = None

    @property
    def end(self) -> int:
        return self.start + self.frames


@dataclass(frozen=True)
class Schedule:
    """The times of a block.

    There is a slot for each move. `sentence_starts` are in seconds, while the slots and `end` are
    in frames.
    """

    sentence_starts: tuple[float, ...]
    slots: tuple[Slot, ...]
    end: int


def schedule_block(
    start: int,
    fps: int,
    utterances: Sequence[Utterance],
    moves: Sequence[Move],
    pause_after: float = 0.0,
) -> Schedule:
    """Times one block.

    `moves` has the opening, then the anchored moves in order, and then the moves to be spread over
    the remaining sentences.

    A move is hurried if the next one is anchored in the same sentence and comes sooner. Otherwise
    the narration waits for it.
    """
    owners = sentences_of(moves, len(utterances))
    by_sentence: dict[int | None, list[Move]] = {}
    for move, owner in zip(moves[1:], owners[1:], strict=True):
        by_sentence.setdefault(owner, []).append(move)

    slots = [Slot(start, moves[0].frames, owners[0])]
    picture_free = slots[0].end + round(moves[0].hold * fps)
    speech_free = start / fps
    starts: list[float] = []

    def play(move: Move, at: int, sentence: int | None) -> int:
        slots.append(Slot(at, move.frames, sentence))
        return at + move.frames + round(move.hold * fps)

    for index, utterance in enumerate(utterances):
        gap = PARAGRAPH_GAP if utterance.starts_paragraph else SENTENCE_GAP
        begin = speech_free + (gap if index else LEAD_IN) + utterance.pause_before
        own = by_sentence.get(index, [])
        if own and own[0].is_heard:
            picture_free = play(own.pop(0), max(picture_free, math.ceil(begin * fps)), index)
            begin = slots[-1].end / fps + SENTENCE_GAP
        if own and own[0].anchor:
            begin = max(begin, picture_free / fps - utterance.offset(own[0].anchor[1]))
        for position, move in enumerate(own):
            at = round((begin + (utterance.offset(move.anchor[1]) if move.anchor else 0)) * fps)
            if position and move.anchor:
                last = slots[-1]
                least = last.frames if own[position - 1].keeps_time else round(SHORTEST_HURRY * fps)
                at = max(at, last.start + min(last.frames, max(1, least)))
                slots[-1] = Slot(last.start, min(last.frames, at - last.start), index)
            else:
                at = max(at, picture_free)
            picture_free = play(move, at, index)
        starts.append(begin)
        speech_free = begin + utterance.duration

    for move in by_sentence.get(None, []):
        after_speech = math.ceil(speech_free * fps) if move.anchor else 0
        picture_free = play(move, max(picture_free, after_speech), None)

    settled = max(speech_free, slots[-1].end / fps) + LINGER + pause_after
    return Schedule(tuple(starts), tuple(slots), max(picture_free, math.ceil(settled * fps)))


def sentences_of(moves: Sequence[Move], sentences: int) -> list[int | None]:
    """Returns the sentence that each move goes with, or None if it comes after them all."""
    anchored = [move.anchor[0] for move in moves if move.anchor]
    first_free = anchored[-1] + 1 if anchored else 0
    spread = len(moves) - 1 - len(anchored)
    free = max(0, sentences - first_free)
    owners = [0, *anchored, *(first_free + n * free // spread for n in range(spread))]
    return [owner if owner < sentences else None for owner in owners]
