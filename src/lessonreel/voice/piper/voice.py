"""A Piper voice. Importing this loads no library: a build with nothing to say never needs one."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from lessonreel.voice.model import Speech
from lessonreel.voice.piper.files import VoiceFiles

if TYPE_CHECKING:
    from lessonreel.voice.piper.synthesis import Synthesiser


class PiperVoice:
    def __init__(self, files: VoiceFiles, speed: float) -> None:
        self._files = files
        self._speed = speed
        self._lock = threading.Lock()
        self._synthesiser: Synthesiser | None = None

    @cached_property
    def identity(self) -> str:
        from importlib.metadata import version

        libraries = " ".join(version(name) for name in ("piper-tts", "onnxruntime", "av"))
        return f"piper {self._files.identity} speed={self._speed} {libraries}"

    def warm(self) -> None:
        self._loaded()

    def speak(self, words: Sequence[str]) -> Speech:
        return self._loaded().speak(words, self._speed)

    def _loaded(self) -> Synthesiser:
        with self._lock:
            if self._synthesiser is None:
                from lessonreel.voice.piper.synthesis import Synthesiser

                self._synthesiser = Synthesiser(self._files)
            return self._synthesiser
