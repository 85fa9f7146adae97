"""Gets each sentence's sound and word times: from the cache, a voice or recordings."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgpack

from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.base.textfile import display_name
from lessonreel.build.fingerprints import fingerprint
from lessonreel.course.model import Course
from lessonreel.plan.model import Sentence
from lessonreel.store.cache import Cache
from lessonreel.store.keys import digest, file_digest
from lessonreel.store.reads import Reads
from lessonreel.voice import Speech, Voice, open_voice
from lessonreel.voice.piper.files import LocalVoice, locate_voice

RECORDINGS = "recordings"

_voices: dict[str, Voice] = {}


@dataclass(frozen=True)
class EncodedSpeech:
    """`sound` is encoded, and empty for a voice that only keeps time."""

    sound: bytes
    duration: float
    word_times: Sequence[tuple[float, float]]
    reused: bool


@dataclass(frozen=True)
class Narration:
    sentences: list[Future[EncodedSpeech]]
    reads: Reads


class Narrator:
    """Speaks on threads, beside the drawing."""

    def __init__(self, course: Course, cache: Cache, threads: ThreadPoolExecutor) -> None:
        self.course, self.cache, self.threads = course, cache, threads
        is_recorded = course.voice.name.casefold() == RECORDINGS
        self._voice = None if is_recorded else _kept_loaded(open_voice(course.voice, course.root))
        self._loading = threading.Lock()
        self._failure: Problem | None = None

    def warm(self) -> None:
        """Starts to load the voice. Nothing waits for it; a failure shows when it speaks."""

        def load() -> None:
            with suppress(Problem):
                if self._voice:
                    self._loaded(self._voice)

        threading.Thread(target=load, daemon=True).start()

    def _loaded(self, voice: Voice) -> Voice:
        """A voice that cannot be had is tried once in a build, not once for each sentence."""
        with self._loading:
            if self._failure is None:
                try:
                    voice.warm()
                    return voice
                except Problem as problem:
                    self._failure = problem
            raise self._failure

    def narrate(self, lesson: Path, sentences: Sequence[Sentence]) -> Narration:
        if self._voice is None:
            return self._from_recordings(lesson, sentences)
        scripts = list(map(_words, sentences))
        spoken = {
            words: self.threads.submit(self._speak, words) for words in dict.fromkeys(scripts)
        }
        name = self.course.voice.name
        found = locate_voice(name, self.course.root) if name.casefold() != "none" else None
        files = [found.path, Path(f"{found.path}.json")] if isinstance(found, LocalVoice) else []
        return Narration([spoken[words] for words in scripts], _digests(files))

    def _speak(self, words: tuple[str, ...]) -> EncodedSpeech:
        assert self._voice
        key = digest(fingerprint("voice", "media"), self._voice.identity, words)
        return self._cached(key) or self._keep(key, self._loaded(self._voice).speak(words))

    def _from_recordings(self, lesson: Path, sentences: Sequence[Sentence]) -> Narration:
        from lessonreel.voice.recordings import cut_sentences, find_takes

        folder = self.course.lessons_folder / RECORDINGS
        takes = find_takes(folder, lesson.stem)
        reads = _digests([folder, folder / lesson.stem, *takes])
        version = fingerprint("voice", "media")
        cuts = cut_sentences(
            takes,
            list(map(_words, sentences)),
            lambda key, compute: self.cache.remember(digest(version, key), compute),
        )
        file, place = display_name(lesson), display_name(folder / lesson.stem)
        if missing := [s for s, cut in zip(sentences, cuts, strict=True) if cut is None]:
            raise Refusal(
                *(Finding(file, s.line, _request_to_record(s)) for s in missing),
                Finding(file, 0, f"save these {len(missing)} in one audio file, in {place}/"),
            )
        return Narration([self.threads.submit(self._encode, cut) for cut in cuts if cut], reads)

    def _encode(self, cut: Speech) -> EncodedSpeech:
        samples = b"" if cut.samples is None else cut.samples.tobytes()
        key = digest(fingerprint("voice", "media"), samples, cut.duration, cut.word_times)
        return self._cached(key) or self._keep(key, cut)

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


def _kept_loaded(voice: Voice) -> Voice:
    """A process that builds again, as the preview does, loads each voice once."""
    return _voices.setdefault(voice.identity, voice)


def _request_to_record(sentence: Sentence) -> str:
    said = "" if sentence.spoken == sentence.shown else f" (say: {sentence.spoken})"
    return f"record this sentence: {sentence.shown}{said}"


def _words(sentence: Sentence) -> tuple[str, ...]:
    return tuple(word.spoken for word in sentence.words)


def _digests(paths: Sequence[Path]) -> Reads:
    return {str(path): file_digest(path) for path in paths}
