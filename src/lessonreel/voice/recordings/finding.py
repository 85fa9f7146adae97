"""Finding each sentence's last good reading among the takes, in whatever order they were read."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from lessonreel.voice.phonemes import word_spans
from lessonreel.voice.recordings.checking import misfit
from lessonreel.voice.recordings.hearing import FRAMES_A_SECOND, Take

Script = tuple[str, ...]

_GRAM = 4
_GRAMS_TRIED = 24
_SLACK = 8  # letters
_LONGEST_HESITATION = 10 * FRAMES_A_SECOND
_MOST_RUN_TOGETHER = 3


@dataclass(frozen=True)
class Reading:
    """The frames of each word's first and last letters, and of the nearest letters outside."""

    take: Take
    words: tuple[tuple[int, int], ...]
    before: int
    after: int


def script_words(text: str) -> Script:
    """Returns the words as the recogniser would spell them.

    >>> script_words("Sixty-one naïve steps, and double you isn’t.")
    ('sixty', 'one', 'naive', 'steps', 'and', 'w', "isn't")
    """
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    spelt = re.sub(r"\beigh\b", "a", re.sub(r"\bdouble.(you|u)\b", "w", plain))
    return tuple(re.findall(r"[^\W_]+(?:'[^\W_]+)*", spelt))


def find_readings(
    takes: Sequence[Take], sentences: Sequence[Sequence[str]]
) -> list[Reading | None]:
    scripts = [tuple(word for item in items for word in script_words(item)) for items in sentences]
    searches = [_Search(take) for take in reversed(takes)]

    def find(script: Script) -> Reading | None:
        return next(filter(None, (search.find(script) for search in searches)), None)

    # Longest first, so that a short sentence is never taken from inside a longer one.
    found = {s: find(s) for s in sorted(dict.fromkeys(scripts), key=len, reverse=True) if s}
    readings = [found.get(script) for script in scripts]
    # Sentences read with no pause between them can be found only together.
    for count in range(2, _MOST_RUN_TOGETHER + 1):
        for first in range(len(scripts) - count + 1):
            together = scripts[first : first + count]
            is_wanted = all(together) and not any(readings[first : first + count])
            if is_wanted and (whole := find(sum(together, ()))):
                readings[first : first + count] = _parted(whole, together)
    return readings


def _parted(whole: Reading, scripts: Sequence[Script]) -> Iterator[Reading]:
    words = ((0, whole.before), *whole.words, (whole.after, 0))
    for start, end in pairwise(accumulate(map(len, scripts), initial=1)):
        yield Reading(whole.take, words[start:end], words[start - 1][1], words[end][0])


class _Search:
    """Looks for sentences in one take. A reading runs between pauses, and serves one sentence."""

    def __init__(self, take: Take) -> None:
        self._take = take
        self._edges = [*take.phrases, len(take.words)]
        places = list(accumulate((len(word.text) for word in take.words), initial=0))
        self._places = np.array([places[edge] for edge in self._edges])
        self._is_taken = np.zeros(len(take.phrases), bool)
        letters = "".join(word.text for word in take.words)
        self._grams = defaultdict(list)
        for place in range(len(letters)):
            self._grams[letters[place : place + _GRAM]].append(place)

    def find(self, script: Script) -> Reading | None:
        letters = "".join(script)
        if not re.fullmatch("[a-z']+", letters):  # the recogniser could not confirm anything else
            return None
        fits: list[tuple[float, int, int]] = []
        for start in self._likely_starts(letters):
            ends = self._likely_ends(start, len(letters))
            if fits and all(end <= fits[0][1] for end in ends):
                break
            for end in ends:
                cost = misfit(script, self._take, self._edges[start], self._edges[end])
                if cost is not None:
                    fits.append((cost, start, end))
        if not fits:
            return None
        _, start, end = min(fits)
        self._is_taken[start:end] = True
        return self._reading(script, self._edges[start], self._edges[end])

    def _likely_starts(self, letters: str) -> list[int]:
        """Finds the phrases at which the sentence may start, latest first.

        They are those that line its rarer runs of letters up with the same runs in the take.
        """
        starts = self._places[:-1]
        if len(letters) < 3 * _GRAM:
            return list(reversed(range(len(starts))))
        grams = [self._grams.get(letters[n : n + _GRAM], []) for n in range(len(letters) - _GRAM)]
        rarest = sorted((len(places), n) for n, places in enumerate(grams) if places)[:_GRAMS_TRIED]
        votes = np.sort([place - n for _, n in rarest for place in grams[n]])
        counts = votes.searchsorted(starts + _SLACK) - votes.searchsorted(starts - _SLACK)
        return [int(n) for n in np.flatnonzero(counts >= min(len(grams), _GRAMS_TRIED) / 4)[::-1]]

    def _likely_ends(self, start: int, length: int) -> list[int]:
        slack = min(length, _SLACK) // 2 + 2 + length // 10
        words, ends = self._take.words, []
        for end in range(start + 1, len(self._edges)):
            surplus = self._places[end] - self._places[start] - length
            if surplus > slack or self._is_taken[end - 1] or not words:
                break
            if surplus >= -slack:
                ends.append(end)
            around = words[self._edges[end] - 1 : self._edges[end] + 1]
            if around[-1].frames[0] - around[0].frames[-1] > _LONGEST_HESITATION:
                break
        return ends

    def _reading(self, script: Script, first: int, last: int) -> Reading:
        take = self._take
        heard = take.words[first:last]
        frames = [frame for word in heard for frame in (*word.frames, word.frames[-1])]
        spans = word_spans(" ".join(word.text for word in heard), script)
        words = [(frames[start], frames[max(start, end - 1)]) for start, end in spans]
        words[0], words[-1] = (frames[0], words[0][1]), (words[-1][0], frames[-1])
        before = take.words[first - 1].frames[-1] if first else -FRAMES_A_SECOND
        after = take.words[last].frames[0] if last < len(take.words) else 2 * len(take.scores)
        return Reading(take, tuple(words), before, after)
