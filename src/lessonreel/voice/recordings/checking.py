"""Whether a stretch of a take says a sentence.

The recogniser misspells freely, so a word may pass for sounding close. But nothing passes if a
rival, such as another number, fits the sound as well.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher

import numpy as np

from lessonreel.media.pcm import Samples
from lessonreel.voice.recordings.hearing import (
    CLEAR_DB,
    Take,
    above_noise,
    longest_run,
    speech_level,
)
from lessonreel.voice.recordings.likeness import distance, shortfalls, vowels
from lessonreel.voice.recordings.rivals import (
    AMOUNTS,
    decisive_rivals,
    is_decisive,
    longer_rivals,
    other_rivals,
)

# Distances are in phonemes, and shortfalls in nats.
_PLAUSIBLE_SHORTFALL = 8.0
_SLIGHT_SHORTFALL = 4.0
_LEAD, _LEAD_OF_A_TEEN = 2.0, 5.0  # over the next best number
_MISSPELT_LEADS = 3
_ONE_CONSONANT = 0.75
_GARBLED_SHARE = 0.55  # of a word's sounds, where the recogniser is unsure of what it heard
_SURE = np.log(0.85)
_WORD_FRAMES = 20
_AS_LOUD_AS_SPEECH_DB = 10


def misfit(script: Sequence[str], take: Take, first: int, last: int) -> float | None:
    """Returns how far the take's words `first:last` are from the script.

    It returns None if they are too far from it to be a reading of it.
    """
    if first == last or above_noise(take.words[first:last], take.decibels) < CLEAR_DB:
        return None
    heard = [word.text for word in take.words[first:last]]
    steps = SequenceMatcher(None, script, heard, autojunk=False).get_opcodes()
    total = 0.0
    for kind, start, end, heard_start, heard_end in steps:
        if kind != "equal":
            if not _passes_for(script[start:end], take, first + heard_start, first + heard_end):
                return None
            total += distance(script[start:end], heard[heard_start:heard_end])
    numbers = (n for n, word in enumerate(heard, first) if word in AMOUNTS and word in script)
    if not all(_is_beyond_doubt(take, index) for index in numbers):
        return None
    # "Double you" is long, and is heard as one letter.
    return None if "w" not in script and _hides_speech(take, first, last) else total


def _passes_for(wanted: Sequence[str], take: Take, first: int, last: int) -> bool:
    """Whether the heard words are the wanted ones, although the recogniser spelt them otherwise."""
    found = [word.text for word in take.words[first:last]]
    apart = distance(wanted, found)
    if apart == 0:
        return True
    if any(is_decisive(word) and word not in wanted for word in found):
        return False

    scores = _scores(take, first, last)
    (shortfall,) = shortfalls(scores, [wanted])
    allowance = max(len(wanted), 1) ** 0.5
    letters = [frame for word in take.words[first:last] for frame in word.frames]
    is_sure = all(take.scores[n : n + 3, take.scores[n].argmax()].max() > _SURE for n in letters)
    if not (
        shortfall <= _PLAUSIBLE_SHORTFALL * allowance
        or (apart <= _ONE_CONSONANT and vowels(wanted) == vowels(found))
        or (not is_sure and apart <= _GARBLED_SHARE * distance(wanted, []) / allowance**1.5)
    ):
        return False

    if shortfalls(scores, longer_rivals(wanted)).min() <= shortfall:
        return False
    rivals = [rival for rival in decisive_rivals(wanted) if distance(rival, wanted)]
    if rivals and (
        shortfalls(scores, rivals).min() < shortfall + _MISSPELT_LEADS * _lead(wanted)
        or any(distance(rival, found) <= apart for rival in rivals)
    ):
        return False
    return shortfall <= _SLIGHT_SHORTFALL * allowance or all(
        distance(rival, found) >= apart for rival in other_rivals(wanted)
    )


def _is_beyond_doubt(take: Take, index: int) -> bool:
    """Whether a word heard as "fifteen" could not as well be "fifty"."""
    word = take.words[index].text
    # The sound of the next word often blurs "eight" into "eighth", and "third" into "thirds".
    blurs = {word, f"{word}h", f"{word}s", word.removesuffix("s")}
    others = [[other] for other in AMOUNTS - blurs]
    return bool(shortfalls(_scores(take, index, index + 1), others).min() >= _lead([word]))


def _lead(words: Sequence[str]) -> float:
    is_teen = any(word in AMOUNTS and word.endswith(("teen", "ty", "llion")) for word in words)
    return _LEAD_OF_A_TEEN if is_teen else _LEAD


def _scores(take: Take, first: int, last: int) -> Samples:
    """Returns the recogniser's scores for these words and the gaps on each side of them.

    A long silence is left out.
    """
    start, end = 0, len(take.scores)
    if first:
        start = take.words[first - 1].frames[-1]
        letter = take.scores[start].argmax()
        while start < end and take.scores[start].argmax() == letter:
            start += 1
    if last < len(take.words):
        end = take.words[last].frames[0]
    if last > first:
        start = max(start, take.words[first].frames[0] - _WORD_FRAMES)
        end = min(end, take.words[last - 1].frames[-1] + _WORD_FRAMES)
    return take.scores[start:end].astype(np.float32)


def _hides_speech(take: Take, first: int, last: int) -> bool:
    """Whether something as loud and as long as a word went unrecognised."""
    words = take.words[first:last]
    letters = np.array([frame for word in words for frame in word.frames])
    start = max(0, letters[0] - _WORD_FRAMES - 1)
    levels = take.decibels[start : letters[-1] + 1]
    loud = levels > speech_level(words, take.decibels) - _AS_LOUD_AS_SPEECH_DB
    loud[letters - start] = False
    return longest_run(loud) > _WORD_FRAMES
