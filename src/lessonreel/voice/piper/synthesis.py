"""Running a Piper model: words to phonemes, to sound, trimmed and levelled."""

import json
import re
import zlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import piper

from lessonreel.base.findings import Problem
from lessonreel.language.english.numbers import joints_in_large_numbers
from lessonreel.voice.breaths import Samples, finished, speak_in_breaths
from lessonreel.voice.espeak import readable
from lessonreel.voice.model import Speech, Times
from lessonreel.voice.phonemes import word_spans
from lessonreel.voice.piper.files import VoiceFiles
from lessonreel.voice.piper.graph import LONGEST, NOISE, SETTINGS, load_graph

_PACE = 1.08  # brings the default voice to about 170 words a minute
_LETTERS_A_BREATH = 300  # the model's time and memory grow with the square of what it is given
_NOISE_SAMPLES = 100_003
_MOST_NOISE = 0.4  # the voices' own settings, up to twice this, slur more words
# Voices trained on audiobooks swallow "one thousand eight hundred forty one", or even say
# "eighteen forty one", as their readers did for years. They say every word if commas part the
# words, with the commas' pauses cut short, and if "thousand" is spelt in a way they never met.
_FRAMES_A_JOINT = 3
_RESPELT = ("θˈaʊzənd", "θˈaʊzɪnd")
_COMPOUND_NUMBER = re.compile(r"(?<=ty)-")


class Synthesiser:
    def __init__(self, files: VoiceFiles) -> None:
        self._graph = load_graph(files)
        self._own_phonemes = lru_cache(maxsize=10_000)(self._phonemes)
        try:
            settings = json.loads(self._graph.get_modelmeta().custom_metadata_map[SETTINGS])
            self._config = piper.PiperConfig.from_dict(settings)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise Problem(f"the .onnx.json of '{files.identity}' is not a Piper voice's") from error
        self._piper = piper.PiperVoice(self._graph, self._config)

    def speak(self, items: Sequence[str], speed: float) -> Speech:
        spaced = [_COMPOUND_NUMBER.sub(" ", item) for item in items]
        words = readable(spaced, self._config.espeak_voice)
        return speak_in_breaths(words, lambda breath: self._say(breath, speed), _fits, speed)

    def _phonemes(self, text: str) -> list[str]:
        try:
            sentences = self._piper.phonemize(text)
        except ImportError as error:
            raise Problem(f"this voice's language needs the package '{error.name}'") from error
        phonemes = [phoneme for sentence in sentences for phoneme in [" ", *sentence]][1:]
        for match in re.finditer(_RESPELT[0], "".join(phoneme[0] for phoneme in phonemes)):
            phonemes[match.start() : match.end()] = _RESPELT[1]
        return [phoneme for phoneme in phonemes if phoneme in self._config.phoneme_id_map]

    def _say(self, words: Sequence[str], speed: float) -> tuple[Samples, list[Times]]:
        joints = joints_in_large_numbers(words)
        text = " ".join(f"{w.rstrip(',')}," if n in joints else w for n, w in enumerate(words))
        phonemes = self._phonemes(text)
        ids = self._piper.phonemes_to_ids(phonemes)
        # The ids are a start mark and a pad, then each phoneme's own and a pad.
        sizes = [len(self._config.phoneme_id_map[phoneme]) + 1 for phoneme in phonemes]
        places = np.minimum(np.cumsum([2, *sizes]), len(ids))
        spans = places[np.array(word_spans(phonemes, [self._own_phonemes(w) for w in words]))]
        if all(start == end for start, end in spans):
            return np.zeros(0, np.float32), [(0.0, 0.0)] * len(words)

        longest = np.full(len(ids), np.inf, np.float32)
        for joint in joints:
            longest[spans[joint, 1] : spans[joint + 1, 0]] = _FRAMES_A_JOINT
        sound, frames = self._run(ids, longest, speed, seed=zlib.crc32(text.encode()))
        rate = self._config.sample_rate
        edges = np.append(0, np.cumsum(frames)) * len(sound) / frames.sum() / rate
        return finished(sound, rate, edges[spans])

    def _run(
        self, ids: list[int], longest: Samples, speed: float, seed: int
    ) -> tuple[Samples, Samples]:
        config = self._config
        scales = [
            min(config.noise_scale, _MOST_NOISE),
            config.length_scale / (_PACE * speed),
            min(config.noise_w_scale, _MOST_NOISE),
        ]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
            NOISE: np.random.default_rng(seed).standard_normal(_NOISE_SAMPLES, np.float32),
            LONGEST: longest,
        }
        if config.num_speakers > 1:
            inputs["sid"] = np.array([config.default_speaker_id], np.int64)
        sound, frames = self._graph.run(None, inputs)
        return sound.ravel(), frames.ravel()


def _fits(words: Sequence[str]) -> bool:
    return sum(map(len, words)) <= _LETTERS_A_BREATH
