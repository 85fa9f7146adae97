"""What neural voices share: saying a long sentence in parts, and trimming a model's silence.

`pcm` loads FFmpeg, so it is imported only once a model has spoken. A build loads it meanwhile.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from lessonreel.voice.model import Speech, Times, item_times

_SECONDS_BETWEEN_BREATHS = 0.15

Samples = NDArray[np.float32]
Say = Callable[[Sequence[str]], tuple[Samples, list[Times]]]
"""Says some words in one go, and returns their sound at `pcm.RATE` and the times of each."""
Fits = Callable[[Sequence[str]], bool]
"""Tells whether a model can take these words in one go."""


def speak_in_breaths(items: Sequence[Sequence[str]], say: Say, fits: Fits, speed: float) -> Speech:
    """Says a sentence whose items are already split into words, and times each item."""
    items = [[part for word in words for part in _parts(word, fits)] for words in items]
    said = [say(breath) for breath in _breaths([word for words in items for word in words], fits)]

    from lessonreel.media import pcm

    gap = np.zeros(round(_SECONDS_BETWEEN_BREATHS / speed * pcm.RATE), np.float32)
    sounds: list[Samples] = []
    times: list[Times] = []
    start = 0.0
    for sound, word_times in said:
        times += [(start + begin, start + end) for begin, end in word_times]
        sounds += [sound, gap]
        start += (len(sound) + len(gap)) / pcm.RATE
    samples = pcm.joined(sounds[:-1])
    duration = len(samples) / pcm.RATE
    return Speech(samples, duration, item_times([len(words) for words in items], times, duration))


def _parts(word: str, fits: Fits) -> list[str]:
    """Splits a word that is too long for a breath by itself."""
    half = len(word) // 2
    return (
        [word]
        if not half or fits([word])
        else _parts(word[:half], fits) + _parts(word[half:], fits)
    )


def _breaths(words: Sequence[str], fits: Fits) -> Iterator[list[str]]:
    """Splits a very long sentence into parts, each ending at punctuation where there is some."""
    breath: list[str] = []
    for word in words:
        while breath and not fits([*breath, word]):
            stops = [n for n, said in enumerate(breath, 1) if not said[-1].isalnum()]
            cut = max(stops, default=len(breath))
            yield breath[:cut]
            breath = breath[cut:]
        breath.append(word)
    if breath:
        yield breath


def finished(sound: Samples, rate: int, times: NDArray[np.floating]) -> tuple[Samples, list[Times]]:
    """Trims the model's own silence from both ends, moves the words' times to suit, and levels."""
    from lessonreel.media import pcm

    loud = np.flatnonzero(np.abs(sound) >= np.abs(sound).max() / 50)
    first, last = max(0, int(loud[0]) - rate // 50), int(loud[-1]) + rate // 20
    moved = [(start, end) for start, end in times - first / rate]
    return pcm.levelled(pcm.resample(sound[first:last], rate)), moved
