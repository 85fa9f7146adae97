"""A voice with a model. Importing this loads no library: a build with nothing to say needs none."""

import threading
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property

from lessonreel.voice.model import Speech, Voice

Speak = Callable[[Sequence[str], float], Speech]
"""Says a sentence's items at a speed."""


class NeuralVoice(Voice):
    """Loads its model once, when it is first needed."""

    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._lock = threading.Lock()
        self._speak: Speak | None = None

    @property
    @abstractmethod
    def model_identity(self) -> str:
        """Tells this voice's model files from all others."""

    @abstractmethod
    def load(self) -> Speak:
        """Fetches and loads the model."""

    @cached_property
    def identity(self) -> str:
        return f"{self.model_identity} speed={self._speed}"

    def warm(self) -> None:
        self._loaded()

    def speak(self, words: Sequence[str]) -> Speech:
        return self._loaded()(words, self._speed)

    def _loaded(self) -> Speak:
        with self._lock:
            self._speak = self._speak or self.load()
            return self._speak
