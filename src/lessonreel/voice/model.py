"""What every voice takes and gives."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lessonreel.course.model import VoiceSettings
    from lessonreel.media.pcm import Samples
    from lessonreel.store.reads import Reads

Times = tuple[float, float]
Remember = Callable[[str, Callable[[], bytes]], bytes]
"""A cache: it returns the bytes kept under a key, and computes them if there are none."""


@dataclass(frozen=True, eq=False)
class Speech:
    """One sentence, with no silence around it. `word_times` has a (start, end) for each item."""

    samples: Samples | None
    duration: float
    word_times: tuple[Times, ...]


class Voice(ABC):
    """A voice that can say any sentence. `name` is what timeline.json calls it.

    `language` is a code such as "en-US", or None for a voice that suits any language.
    """

    name: str
    language: str | None = None

    @property
    @abstractmethod
    def identity(self) -> str:
        """What the sound depends on, besides the words and the code and libraries that say them.

        It is part of the cache key.
        """

    @property
    def files(self) -> Reads:
        """The digest of each file of the author's that the voice uses, by its path."""
        return {}

    def warm(self) -> None:  # noqa: B027
        """Fetches and loads the model now, if there is one, rather than at the first sentence."""

    @abstractmethod
    def speak(self, words: Sequence[str]) -> Speech:
        """The same words give the same sound, on any thread. An item is any number of words."""


class RecordedVoice(ABC):
    """A voice that has only the sentences that someone recorded for each lesson."""

    name: str
    language: str | None = None

    @abstractmethod
    def folder_for(self, lesson: Path) -> Path:
        """Returns the folder in which the author should save more sentences of the lesson."""

    @abstractmethod
    def files_for(self, lesson: Path) -> Reads:
        """Returns the digest of each file and folder that decides how the lesson sounds."""

    @abstractmethod
    def cut(
        self, lesson: Path, sentences: Sequence[Sequence[str]], remember: Remember
    ) -> list[Speech | None]:
        """Returns the sound of each sentence, or None if it has yet to be recorded."""


@dataclass(frozen=True)
class ListedVoice:
    """A row of `lessonreel voices`. A default reads its language where no voice is named."""

    name: str
    language: str
    licence: str
    is_default: bool = False
    non_commercial: bool = False


@dataclass(frozen=True)
class Engine:
    """One kind of voice.

    `choices` finishes the sentence "To choose a voice, give …", and `examples` are offered in
    place of a misspelt name. `open` is given the settings and the course's root.
    """

    choices: str
    examples: tuple[str, ...]
    recognises: Callable[[str], bool]
    open: Callable[[VoiceSettings, Path], Voice | RecordedVoice]
    listed: tuple[ListedVoice, ...] = ()


def item_times(counts: Sequence[int], times: Sequence[Times], duration: float) -> tuple[Times, ...]:
    """Gathers the times of single words into items of that many words, in order and in bounds.

    An item of no words is an instant where the one before it ends.
    """
    result = []
    position, reached = 0, 0.0
    for count in counts:
        start, end = (times[position][0], times[position + count - 1][1]) if count else (0.0, 0.0)
        start = min(max(float(start), reached), duration)
        reached = min(max(float(end), start), duration)
        result.append((start, reached))
        position += count
    return tuple(result)
