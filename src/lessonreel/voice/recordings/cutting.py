"""Cutting readings out of their takes, in one pass over each."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from lessonreel.media import pcm
from lessonreel.voice.model import Speech, Times, item_times
from lessonreel.voice.recordings.finding import Reading, script_words
from lessonreel.voice.recordings.hearing import FRAMES_A_SECOND, Take, read_take

_FRAME = pcm.RATE // FRAMES_A_SECOND
# All in frames.
_LAST_LETTER = 3
_LEAD_IN, _TAIL = 4, 8
_FURTHEST_SOUND = 14  # from the first or last letter
_LONGEST_PAUSE = 50
_FADED_DB = 25


def cut_readings(
    readings: Sequence[Reading | None], sentences: Sequence[Sequence[str]]
) -> list[Speech | None]:
    """The sound waits in a temporary file, so that a long lesson need not fit in memory."""
    by_take: dict[Take, list[Reading]] = defaultdict(list)
    for reading in dict.fromkeys(filter(None, readings)):
        by_take[reading.take].append(reading)
    cuts: dict[Reading, tuple[slice, list[Times]]] = {}
    with tempfile.TemporaryFile() as file:
        written = 0
        for take, its_readings in by_take.items():
            for reading, samples, times in _cut(take, its_readings):
                cuts[reading] = slice(written, written + len(samples)), times
                written += len(samples)
                file.write(samples.tobytes())
        file.flush()
        sound = np.memmap(file, np.float32, "r") if written else pcm.joined([])

    def speech(reading: Reading | None, items: Sequence[str]) -> Speech | None:
        counts = [len(script_words(item)) for item in items]
        if not reading and any(counts):
            return None
        part, times = cuts[reading] if reading else (slice(0), [])
        duration = len(sound[part]) / pcm.RATE
        return Speech(sound[part], duration, item_times(counts, times, duration))

    return list(map(speech, readings, sentences))


def _cut(take: Take, readings: list[Reading]) -> Iterator[tuple[Reading, pcm.Samples, list[Times]]]:
    blocks = read_take(take.path, pcm.RATE)
    held, reached = pcm.joined([]), 0
    for reading in sorted(readings, key=lambda reading: reading.words):
        frames = _frames_to_keep(reading)
        start, end = frames[0] * _FRAME, (frames[-1] + 1) * _FRAME
        parts = [held]
        while reached < end:
            parts.append(next(blocks, np.zeros(_FRAME, np.float32)))
            reached += len(parts[-1])
            if reached <= start:
                parts.clear()
        held = pcm.joined(parts)[start - reached :]
        samples = held[: end - start].reshape(-1, _FRAME)[frames - frames[0]].ravel()
        places = frames.searchsorted(np.add(reading.words, [0, _LAST_LETTER])) / FRAMES_A_SECOND
        times = [(begin, stop) for begin, stop in places]
        # A word must not hold up the start of the next.
        times[:-1] = [(begin, min(stop, then)) for (begin, stop), (then, _) in pairwise(times)]
        yield reading, pcm.levelled(samples, fade=0.03), times


def _frames_to_keep(reading: Reading) -> np.ndarray:
    """Keeps the frames from where the sound rises until it fades, and shortens long hesitations."""
    levels = reading.take.decibels
    first, last = reading.words[0][0], reading.words[-1][1]
    faded = levels[first : last + 1].max() - _FADED_DB

    def sounding(frames: pcm.Samples) -> int:
        # The furthest, not the first to fade: there is silence inside "six" and "eight".
        return int(np.flatnonzero(frames[:_FURTHEST_SOUND] > faded).max(initial=0))

    start = max(first - sounding(levels[:first][::-1]) - _LEAD_IN, (reading.before + first) // 2, 0)
    limit = max((last + reading.after) // 2 + 1, reading.after - _TAIL)
    end = min(last + sounding(levels[last:limit]) + _TAIL, limit)
    keep = np.ones(end - start, bool)
    for (_, stop), (resume, _) in pairwise(reading.words):
        if resume - stop > _LONGEST_PAUSE:
            keep[stop + _LONGEST_PAUSE // 2 - start : resume - _LONGEST_PAUSE // 2 - start] = False
    return np.flatnonzero(keep) + start
