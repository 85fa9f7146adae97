"""Gets each sentence's sound and word times: from the cache, a voice or recordings."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import msgpack

from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.base.paths import name_from
from lessonreel.base.textfile import display_name
from lessonreel.build.fingerprints import SPEAKING, fingerprint
from lessonreel.build.installation import Libraries
from lessonreel.course.model import Course
from lessonreel.store.cache import Cache
from lessonreel.store.keys import digest
from lessonreel.store.reads import Reads
from lessonreel.voice import RecordedVoice, Speech, Voice, open_voice
from lessonreel.voice.choosing import Choice, no_voice_for

if TYPE_CHECKING:  # The voice starts to load before the planner is imported.
    from lessonreel.plan.model import Sentence

_NICENESS = 3  # about half the usual share of a busy core
_loaded_voices: dict[str, Voice] = {}


@dataclass(frozen=True)
class EncodedSpeech:
    """One sentence, ready for the sound track. `sound` is empty if the voice only keeps time."""

    sound: bytes
    duration: float
    word_times: Sequence[tuple[float, float]]
    reused: bool


@dataclass(frozen=True)
class Narration:
    voice: str
    sentences: list[Future[EncodedSpeech]]
    reads: Reads


def speech_threads(count: int) -> ThreadPoolExecutor:
    """These give way to drawing, so that speech is left to fill the cores during the last join."""

    def give_way() -> None:
        if sys.platform == "linux":  # elsewhere it would hold for the whole process
            with suppress(OSError):
                os.nice(_NICENESS)

    return ThreadPoolExecutor(count, initializer=give_way)


class Narrator:
    """Gets the sentences spoken on threads, while the workers draw."""

    def __init__(
        self, course: Course, cache: Cache, libraries: Libraries, threads: ThreadPoolExecutor
    ) -> None:
        self.course, self.cache, self.threads = course, cache, threads
        self._maker = fingerprint(SPEAKING, libraries)
        self._opened: dict[str, Voice | RecordedVoice] = {}
        self._loading = threading.Lock()
        self._failures: dict[str, Problem] = {}

    def warm(self, choice: Choice) -> None:
        """Starts to load the voice. Nothing waits for it; a failure shows when it speaks."""

        def load(voice: Voice) -> None:
            with suppress(Problem):
                self._loaded(voice)

        if choice.name and isinstance(voice := self._voice(choice.name), Voice):
            threading.Thread(target=load, args=[voice], daemon=True).start()

    def narrate(self, lesson: Path, choice: Choice, sentences: Sequence[Sentence]) -> Narration:
        if not choice.name:
            raise Problem(no_voice_for(choice.language))
        voice = self._voice(choice.name)
        if isinstance(voice, RecordedVoice):
            return self._cut_from_recordings(voice, lesson, sentences)
        scripts = list(map(_words, sentences))
        # The longest go first, so that the threads end together.
        in_turn = sorted(dict.fromkeys(scripts), key=lambda words: -sum(map(len, words)))
        spoken = {words: self.threads.submit(self._speak, voice, words) for words in in_turn}
        reads = {
            name_from(self.course.root, Path(name)): seen for name, seen in voice.files.items()
        }
        return Narration(voice.name, [spoken[words] for words in scripts], reads)

    def _voice(self, name: str) -> Voice | RecordedVoice:
        if name not in self._opened:
            self._opened[name] = open_voice(replace(self.course.voice, name=name), self.course.root)
        return self._opened[name]

    def _loaded(self, voice: Voice) -> Voice:
        """A voice that fails to load is tried once in a build, not once for each sentence."""
        with self._loading:
            if voice.identity not in self._failures:
                try:
                    # A process that builds again, as the preview does, loads each model once.
                    if voice.identity not in _loaded_voices:
                        voice.warm()
                        _loaded_voices[voice.identity] = voice
                    return _loaded_voices[voice.identity]
                except Problem as problem:
                    self._failures[voice.identity] = problem
            raise self._failures[voice.identity]

    def _speak(self, voice: Voice, words: tuple[str, ...]) -> EncodedSpeech:
        key = self._cache_key(voice.identity, words)
        return self._cached(key) or self._keep(key, self._loaded(voice).speak(words))

    def _cut_from_recordings(
        self, voice: RecordedVoice, lesson: Path, sentences: Sequence[Sentence]
    ) -> Narration:
        reads = voice.files_for(lesson)
        cuts = voice.cut(
            lesson,
            list(map(_words, sentences)),
            lambda key, compute: self.cache.remember(self._cache_key(key), compute),
        )
        file, place = display_name(lesson), display_name(voice.folder_for(lesson))
        if missing := [s for s, cut in zip(sentences, cuts, strict=True) if cut is None]:
            raise Refusal(
                *(Finding(file, s.line, _request_to_record(s)) for s in missing),
                Finding(file, 0, f"save these {len(missing)} in one audio file, in {place}/"),
            )
        encoded = [self.threads.submit(self._encode, cut) for cut in cuts if cut]
        return Narration(voice.name, encoded, reads)

    def _encode(self, cut: Speech) -> EncodedSpeech:
        samples = b"" if cut.samples is None else cut.samples.tobytes()
        key = self._cache_key(samples, cut.duration, cut.word_times)
        return self._cached(key) or self._keep(key, cut)

    def _cache_key(self, *parts: object) -> str:
        """A change to the code that makes or encodes sound changes every key."""
        return digest(self._maker, *parts)

    def _cached(self, key: str) -> EncodedSpeech | None:
        if (data := self.cache.get(key)) is None:
            return None
        sound, duration, word_times = msgpack.unpackb(data, use_list=False)
        return EncodedSpeech(sound, duration, word_times, reused=True)

    def _keep(self, key: str, speech: Speech) -> EncodedSpeech:
        from lessonreel.media.sound import encode_sound

        sound = b"" if speech.samples is None else encode_sound(speech.samples).to_bytes()
        self.cache.put(key, msgpack.packb((sound, speech.duration, speech.word_times)))
        return EncodedSpeech(sound, speech.duration, speech.word_times, reused=False)


def _request_to_record(sentence: Sentence) -> str:
    said = "" if sentence.spoken == sentence.shown else f" (say: {sentence.spoken})"
    return f"record this sentence: {sentence.shown}{said}"


def _words(sentence: Sentence) -> tuple[str, ...]:
    return tuple(word.spoken for word in sentence.words)
