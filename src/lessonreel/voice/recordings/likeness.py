"""Two measures of how well some words fit what was heard: by phonemes, and by the sound itself."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
import piper

from lessonreel.media.pcm import Samples
from lessonreel.voice.recordings.wav2vec2 import ALPHABET

_VOWELS = "aeiouæɐɑɒɔəɚɛɜɪʊʌᵻ"
_ALIKE = (_VOWELS, "pb", "tdɾʔ", "kɡ", "fvθð", "sz", "ʃʒ", "mnŋ", "bv", "dð", "θt", "ɚɹ")
_SWAPS = {(a, b): 0.5 for group in _ALIKE for a in group for b in group}
_NO_CHANCE = -1e9


def distance(first: Sequence[str], second: Sequence[str]) -> float:
    """Counts the edits from one pronunciation to the other. Swapping like sounds counts half.

    >>> distance(["y", "two"], ["why", "to"]), distance(["loss"], ["laws"])
    (0.0, 0.5)
    """
    ours, theirs = (re.sub(r"(.)\1+", r"\1", "".join(map(_phonemes, w))) for w in (first, second))
    extra = [_weight(phoneme) for phoneme in theirs]
    costs = [sum(extra[:count]) for count in range(len(theirs) + 1)]
    for phoneme in ours:
        missing = _weight(phoneme)
        above, costs = costs, [costs[0] + missing]
        for index, other in enumerate(theirs):
            swap = 0.0 if phoneme == other else _SWAPS.get((phoneme, other), 1.0)
            costs.append(
                min(above[index] + swap, above[index + 1] + missing, costs[-1] + extra[index])
            )
    return float(costs[-1])


def vowels(words: Sequence[str]) -> list[str]:
    return [phoneme for word in words for phoneme in _phonemes(word) if phoneme in _VOWELS]


def shortfalls(scores: Samples, texts: Sequence[Sequence[str]]) -> Samples:
    """How much less likely the recogniser finds each run of words than its own best guess, in nats.

    This is the best CTC path, for all texts at once. Ends of words count as silence.
    """
    silent = [index for index, symbol in enumerate(ALPHABET) if symbol in "_ "]
    relative = scores - scores.max(axis=1, keepdims=True)
    relative[:, 0] = relative[:, silent].max(axis=1)
    spelt = [[ALPHABET.index(letter) for letter in "".join(text).upper()] for text in texts]
    ends = np.array([2 * len(letters) for letters in spelt])
    states = np.zeros((len(texts), ends.max() + 3), int)  # two unused, then blank, letter, blank…
    for row, letters in zip(states, spelt, strict=True):
        row[3 : 3 + 2 * len(letters) : 2] = letters
    skip = np.where(states[:, 2:] != states[:, :-2], 0, _NO_CHANCE)
    best = np.full(states.shape, _NO_CHANCE)
    best[:, 2] = 0
    for frame in relative:
        reached = np.maximum(np.maximum(best[:, 2:], best[:, 1:-1]), best[:, :-2] + skip)
        best[:, 2:] = reached + frame[states[:, 2:]]
    rows = np.arange(len(texts))
    return np.asarray(-np.maximum(best[rows, ends + 2], best[rows, ends + 1]), np.float32)


def _weight(phoneme: str) -> float:
    return 0.5 if phoneme in _VOWELS else 0.75


@lru_cache(maxsize=50_000)
def _phonemes(word: str) -> str:
    if word == "a":  # alone, it would be read as the letter
        return "ə"
    said = "".join(phoneme for part in _speller().phonemize(word) for phoneme in part)
    return re.sub(r"[ˈˌː\W]", "", said)


@cache
def _speller() -> piper.PiperVoice:
    """Returns a voice with no model, which is enough to use Piper's shared phonemiser safely."""
    return piper.PiperVoice(None, piper.PiperConfig(0, 1, 0, "en-us", {}, piper.PhonemeType.ESPEAK))
