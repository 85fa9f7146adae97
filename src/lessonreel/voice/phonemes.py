"""Which of a sentence's phonemes belong to which word.

A phonemiser joins some words ("in the") and changes others to suit their neighbours, so the
sentence's phonemes are matched against each word's own by edit distance.
"""

import unicodedata
from collections.abc import Sequence

import numpy as np

_STRESS = ("ˈ", "ˌ")


def word_spans(sentence: Sequence[str], words: Sequence[Sequence[str]]) -> list[tuple[int, int]]:
    """Returns the slice of `sentence` that sounds each word, without spaces or punctuation.

    >>> word_spans("ɪnðə bˈɒks.", ["ˈɪn", "ðˈə", "bˈɒks"])
    [(0, 2), (2, 4), (5, 10)]
    """
    expected = [
        (owner, phoneme)
        for owner, word in enumerate(words)
        for phoneme in [*word, " "]
        if phoneme not in _STRESS
    ]
    partners = _partners(sentence, [phoneme for _, phoneme in expected]) if expected else []
    found: dict[int, tuple[int, int]] = {}
    for place, partner in enumerate(partners):
        if _is_sound(sentence[place]):
            owner = expected[partner][0]
            found[owner] = (found.get(owner, (place, place))[0], place + 1)
    spans = [(0, 0)]
    for owner in range(len(words)):
        spans.append(found.get(owner, (spans[-1][1], spans[-1][1])))
    return spans[1:]


def _is_sound(phoneme: str) -> bool:
    return unicodedata.category(phoneme[0])[0] not in "PZ"


def _partners(actual: Sequence[str], expected: Sequence[str]) -> list[int]:
    """Returns, for each actual symbol, the index of the expected symbol that it stands for.

    An extra symbol is given to the next expected one.
    """
    wanted = np.array(expected)
    steps = np.arange(len(wanted) + 1)
    # A space is never a mispronounced sound: swapping the two costs more than adding and dropping.
    swap = [np.where((wanted == " ") != (symbol == " "), 3, wanted != symbol) for symbol in actual]
    cost = [steps]
    for row in swap:
        best = cost[-1] + 1
        best[1:] = np.minimum(best[1:], cost[-1][:-1] + row)
        cost.append(np.minimum.accumulate(best - steps) + steps)

    partners = [0] * len(actual)
    i, j = len(actual), len(wanted)
    while i:
        if j and cost[i][j] == cost[i][j - 1] + 1:
            j -= 1
            continue
        if j and cost[i][j] == cost[i - 1][j - 1] + swap[i - 1][j - 1]:
            j -= 1
        i -= 1
        partners[i] = min(j, len(wanted) - 1)
    return partners
