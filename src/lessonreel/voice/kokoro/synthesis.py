"""Running Kokoro: words to phonemes, to sound, trimmed and levelled."""

import json
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.voice.breaths import Samples, finished, speak_in_breaths
from lessonreel.voice.espeak import readable
from lessonreel.voice.kokoro.files import KokoroFile, ModelFiles
from lessonreel.voice.kokoro.graph import VOCABULARY, load_graph
from lessonreel.voice.kokoro.spelling import Speller
from lessonreel.voice.model import Speech, Times
from lessonreel.voice.phonemes import word_spans

_RATE = 24_000
_SECONDS_A_FRAME = 0.025
_SECONDS_EARLY = 0.04  # a sound starts this long before its token's first frame
_STYLES = (510, 256)  # a speaker's file has a style for each number of tokens that the model takes
_TOKENS_A_BREATH = 400  # nearer its limit, the model hurries


class Synthesiser:
    def __init__(self, model: ModelFiles, speaker: KokoroFile, language: str) -> None:
        styles = speaker.read()  # first, so that a missing voice fails before the large download
        if len(styles) != np.prod(_STYLES) * np.float32().nbytes:
            raise Problem(f"{speaker.own.name} is damaged, or is not a Kokoro voice")
        self._styles = np.frombuffer(styles, "<f4").reshape(_STYLES)
        self._graph = load_graph(model)
        self._tokens = json.loads(self._graph.get_modelmeta().custom_metadata_map[VOCABULARY])
        self._language, self._speller = language, Speller(language)
        self._own_phonemes = lru_cache(maxsize=10_000)(self._phonemes)

    def speak(self, items: Sequence[str], speed: float) -> Speech:
        words = readable(items, self._language)
        return speak_in_breaths(words, lambda breath: self._say(breath, speed), self._fits, speed)

    def _phonemes(self, text: str) -> str:
        return "".join(phoneme for phoneme in self._speller.spell(text) if phoneme in self._tokens)

    def _fits(self, words: Sequence[str]) -> bool:
        return len(self._phonemes(" ".join(words))) <= _TOKENS_A_BREATH

    def _say(self, words: Sequence[str], speed: float) -> tuple[Samples, list[Times]]:
        phonemes = self._phonemes(" ".join(words))
        spans = np.array(word_spans(phonemes, [self._own_phonemes(word) for word in words]))
        if all(start == end for start, end in spans):
            return np.zeros(0, np.float32), [(0.0, 0.0)] * len(words)
        tokens = [0, *(self._tokens[phoneme] for phoneme in phonemes), 0]
        inputs = {
            "input_ids": np.array([tokens], np.int64),
            "style": self._styles[None, len(phonemes) - 1],
            "speed": np.array([speed], np.float32),
        }
        # Shortening the silence at the start would save time, but the model then swallows a word.
        sound, frames = self._graph.run(None, inputs)
        starts = np.cumsum(frames) * _SECONDS_A_FRAME - _SECONDS_EARLY  # of each phoneme
        return finished(sound.ravel(), _RATE, starts[spans])
