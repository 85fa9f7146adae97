"""What neural voices share: saying a long sentence in parts, and trimming a model's silence."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from lessonreel.media import pcm
from lessonreel.voice.model import Speech, Times, item_times

LETTERS_A_BREATH = 300
"""A model's time and memory grow with the square of what it is given at once."""
_SECONDS_BETWEEN_BREATHS = 0.15

Say = Callable[[Sequence[str]], tuple[pcm.Samples, list[Times]]]
"""Says some words in one go, and returns their sound at `pcm.RATE` and the times of each."""


def speak_in_breaths(items: Sequence[Sequence[str]], say: Say, speed: float) -> Speech:
    """Says a sentence whose items are already split into words, and times each item."""
    gap = np.zeros(round(_SECONDS_BETWEEN_BREATHS / speed * pcm.RATE), np.float32)
    sounds: list[pcm.Samples] = []
    times: list[Times] = []
    start = 0.0
    for breath in _breaths([word for words in items for word in words]):
        sound, word_times = say(breath)
        times += [(start + begin, start + end) for begin, end in word_times]
        sounds += [sound, gap]
        start += (len(sound) + len(gap)) / pcm.RATE
    samples = pcm.joined(sounds[:-1])
    duration = len(samples) / pcm.RATE
    return Speech(samples, duration, item_times([len(words) for words in items], times, duration))


def _breaths(words: Sequence[str]) -> Iterator[list[str]]:
    """Splits a very long sentence into parts, each ending at punctuation where there is some."""
    breath: list[str] = []
    for word in words:
        if breath and sum(map(len, breath)) + len(word) > LETTERS_A_BREATH:
            stops = [n for n, said in enumerate(breath, 1) if not said[-1].isalnum()]
            cut = max(stops, default=len(breath))
            yield breath[:cut]
            breath = breath[cut:]
        breath.append(word)
    if breath:
        yield breath


def audible_slice(sound: pcm.Samples, rate: int) -> tuple[int, int]:
    """Returns the slice that leaves out the model's own silence before and after."""
    loud = np.flatnonzero(np.abs(sound) >= np.abs(sound).max() / 50)
    return max(0, int(loud[0]) - rate // 50), int(loud[-1]) + rate // 20
