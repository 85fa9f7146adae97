"""Independent measures of a voice's sound."""

from functools import cache
from itertools import pairwise

import numpy as np
from scipy.signal import lfilter, resample_poly

from lessonreel.voice.recordings.wav2vec2 import ALPHABET, Recogniser

recogniser = cache(Recogniser)


def hear(speech):
    """Each word that a recogniser hears, with its start."""
    samples = np.pad(resample_poly(speech.samples, 1, 3), 1600)
    best = recogniser().scores(samples).argmax(axis=1)
    words = [["", 0.0]]
    for frame, (before, index) in enumerate(pairwise([0, *best])):
        letter = ALPHABET[index].lower()
        if letter == " " and words[-1][0]:
            words.append(["", 0.0])
        elif letter.isalpha() and index != before:
            text, start = words[-1]
            words[-1] = [text + letter, start if text else frame / 50 - 0.1]
    return [word for word in words if word[0]]


def bs1770(samples):
    """Integrated loudness, from the standard's filter coefficients for 48 kHz."""
    shelf = [1.53512485958697, -2.69169618940638, 1.19839281085285]
    shelved = lfilter(shelf, [1, -1.69065929318241, 0.73248077421585], samples)
    power = lfilter([1, -2, 1], [1, -1.99004745483398, 0.99007225036621], shelved) ** 2
    blocks = np.array([power[n : n + 19_200].mean() for n in range(0, len(power) - 19_200, 4800)])
    blocks = blocks[blocks > 10**-6.931]
    return -0.691 + 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean())
