"""What the recogniser hears in a take, whatever the script says: words, and pauses between them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.base.textfile import display_name
from lessonreel.media import pcm
from lessonreel.store.keys import file_digest
from lessonreel.voice.model import Remember
from lessonreel.voice.recordings.wav2vec2 import ALPHABET, FIELD, HOP, MODEL, RATE, Recogniser

FRAMES_A_SECOND = RATE // HOP
CLEAR_DB = 15  # at 10 dB above the noise, "sixty" has passed for "six"

_SHORTEST_STRETCH, _LONGEST_STRETCH = 4 * RATE, 10 * RATE
_PAUSE_FRAMES = 8  # longer than the silence inside "eight point"
_PAUSE_DB = 15  # below the speech around it
_SURE_PAUSE_FRAMES = 35  # with no letter heard, however noisy


@dataclass(frozen=True)
class HeardWord:
    text: str
    frames: tuple[int, ...]  # where each letter is


@dataclass(frozen=True, eq=False)
class Take:
    """One recording, as the recogniser heard it.

    `scores` and `decibels` have a row for each frame, and `phrases` are the words that follow a
    pause.
    """

    path: Path
    scores: NDArray[np.float16]
    decibels: pcm.Samples
    words: list[HeardWord]
    phrases: list[int]


def hear_takes(paths: Sequence[Path], remember: Remember) -> list[Take]:
    recogniser = cache(Recogniser)  # loaded only for a take that is new
    takes = []
    for path in paths:
        data = remember(f"{MODEL} {file_digest(path)}", partial(_recognised, path, recogniser))
        frames = np.frombuffer(data, "<f2").reshape(-1, len(ALPHABET) + 1)
        scores, decibels = frames[:, :-1], frames[:, -1].astype(np.float32)
        words = _words(scores)
        if words and (clearance := above_noise(words, decibels)) < CLEAR_DB:
            message = (
                f"this recording is too noisy to check: the voice is {int(clearance)} dB "
                f"above the noise, and needs {CLEAR_DB}; replace it with one from a quieter room"
            )
            raise Refusal(Finding(display_name(path), 0, message))
        takes.append(Take(path, scores, decibels, words, list(_phrases(words, decibels))))
    return takes


def read_take(path: Path, rate: int) -> Iterator[pcm.Samples]:
    try:
        with path.open("rb") as file:
            yield from pcm.read_audio(file, rate)
    except (OSError, Problem) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        message = f"this recording cannot be read: {cause}"
        raise Refusal(Finding(display_name(path), 0, message)) from error


def speech_level(words: Iterable[HeardWord], decibels: pcm.Samples) -> float:
    levels = sorted(decibels[[frame for word in words for frame in word.frames]])
    return float(levels[len(levels) * 2 // 3])


def above_noise(words: Sequence[HeardWord], decibels: pcm.Samples) -> float:
    """How much louder these words are than the quiet moments among and around them, in dB."""
    start, end = words[0].frames[0] - FRAMES_A_SECOND, words[-1].frames[-1] + FRAMES_A_SECOND
    return speech_level(words, decibels) - float(np.percentile(decibels[max(0, start) : end], 10))


def longest_run(flags: np.ndarray) -> int:
    return max(map(len, flags.tobytes().split(b"\0")))


def _recognised(path: Path, recogniser: Callable[[], Recogniser]) -> bytes:
    """Runs the recogniser. The row for each frame holds its scores and then its level."""
    rows = []
    for stretch in _stretches(read_take(path, RATE)):
        scores = recogniser().scores(np.pad(stretch, (0, FIELD - HOP)))
        rows.append(np.column_stack([scores, _decibels(stretch)]).astype("<f2").tobytes())
    return b"".join(rows)


def _stretches(blocks: Iterable[pcm.Samples]) -> Iterator[pcm.Samples]:
    """Splits the sound into a few seconds of whole frames at a time, where it is quietest."""
    waiting = pcm.joined([])
    for block in blocks:
        waiting = np.append(waiting, block)
        while len(waiting) >= _LONGEST_STRETCH + 2 * RATE:
            levels = _decibels(waiting[_SHORTEST_STRETCH:_LONGEST_STRETCH])
            quietest = int(np.convolve(levels, np.ones(2 * _PAUSE_FRAMES), "valid").argmin())
            cut = _SHORTEST_STRETCH + (quietest + _PAUSE_FRAMES) * HOP
            yield waiting[:cut]
            waiting = waiting[cut:]
    if len(waiting):
        yield np.pad(waiting, (0, -len(waiting) % HOP))


def _decibels(samples: pcm.Samples) -> pcm.Samples:
    return np.asarray(10 * np.log10(samples.reshape(-1, HOP).var(axis=1) + 1e-10))


def _words(scores: NDArray[np.float16]) -> list[HeardWord]:
    best = np.array(list(ALPHABET.lower()))[scores.argmax(axis=1)]
    frames = np.flatnonzero((best != np.append("_", best)[:-1]) & (best != "_")).tolist()
    # It often spells "double you" twice over.
    text = re.sub(
        r"(?<!\S)d?o?ub\w* +w(?!\S)", lambda w: "w".ljust(len(w[0])), "".join(best[frames])
    )
    words = []
    for match in re.finditer(r"\S+", text):
        # The recogniser sometimes runs two words together across a pause.
        gaps = [
            n for n in range(*match.span())[1:] if frames[n] - frames[n - 1] > _SURE_PAUSE_FRAMES
        ]
        for start, end in pairwise([match.start(), *gaps, match.end()]):
            words.append(HeardWord(text[start:end], tuple(frames[start:end])))
    return words


def _phrases(words: Sequence[HeardWord], decibels: pcm.Samples) -> Iterator[int]:
    yield 0
    for index, (before, after) in enumerate(pairwise(words), 1):
        gap = decibels[before.frames[-1] + 1 : after.frames[0]]
        if len(gap) >= _PAUSE_FRAMES:
            level = speech_level(words[max(0, index - 3) : index + 3], decibels)
            quiet = longest_run(gap < level - _PAUSE_DB)
            if quiet >= _PAUSE_FRAMES or len(gap) >= _SURE_PAUSE_FRAMES:
                yield index
