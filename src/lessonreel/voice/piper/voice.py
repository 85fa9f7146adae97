"""A Piper voice. Importing this loads no library: a build with nothing to say never needs one."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from lessonreel.course.model import VoiceSettings
from lessonreel.store.reads import Reads
from lessonreel.voice.model import Speech, Voice
from lessonreel.voice.piper.files import LocalVoice, locate_voice

if TYPE_CHECKING:
    from lessonreel.voice.piper.synthesis import Synthesiser


class PiperVoice(Voice):
    def __init__(self, settings: VoiceSettings, root: Path) -> None:
        self.name = Path(settings.name).name
        self._files = locate_voice(settings.name, root)
        self._speed = settings.speed
        self._lock = threading.Lock()
        self._synthesiser: Synthesiser | None = None

    @cached_property
    def identity(self) -> str:
        from importlib.metadata import version

        libraries = " ".join(version(name) for name in ("piper-tts", "onnxruntime", "av"))
        return f"piper {self._files.identity} speed={self._speed} {libraries}"

    @property
    def files(self) -> Reads:
        return self._files.digests if isinstance(self._files, LocalVoice) else {}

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
