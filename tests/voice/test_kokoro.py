import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from lessonreel.base.findings import Problem
from lessonreel.course.model import VoiceSettings
from lessonreel.media.pcm import RATE
from lessonreel.store.reads import unchanged
from lessonreel.voice import open_voice
from lessonreel.voice.espeak import readable
from lessonreel.voice.kokoro.catalogue import LANGUAGES, NAMES
from lessonreel.voice.kokoro.spelling import Speller
from lessonreel.voice.phonemes import word_spans
from tests.package.reading import node_module
from tests.voice.listening import bs1770, hear

SENTENCE = "Six steps take the loss to sixteen."


def voice_named(name, speed=1.0, root=Path(), folder=None):
    folder = folder or str(node_module("kokoro-js/voices"))
    return open_voice(VoiceSettings(name, speed, folder), root)


@pytest.fixture
def token_counts(monkeypatch):
    """Puts a tone in place of the model, a frame for each token, and notes what it was given."""
    counts = []

    def run(graph, outputs, inputs):
        counts.append(count := inputs["input_ids"].size)
        return np.sin(np.arange(600 * count, dtype=np.float32) / 9), np.ones(count)

    monkeypatch.setattr("onnxruntime.InferenceSession.run", run)
    return counts


def test_a_sentence_is_heard_whole_level_and_on_time():
    speech = voice_named("af_heart").speak(SENTENCE.split())
    words, starts = zip(*hear(speech), strict=True)
    assert " ".join(words) == SENTENCE.lower().strip(".")
    errors = np.abs(np.array(starts) - [start for start, _ in speech.word_times])
    assert np.median(errors) <= 0.04 and errors.max() < 0.12
    assert bs1770(speech.samples) == pytest.approx(-15, abs=1)
    assert speech.duration == len(speech.samples) / RATE
    assert speech.word_times[0][0] < 0.15 and speech.word_times[-1][1] > speech.duration - 0.2


def test_the_sound_depends_on_the_voice_and_speed_and_not_on_the_thread():
    voices = [voice_named("ef_dora"), voice_named("ef_dora"), voice_named("ef_dora", speed=1.6)]
    with ThreadPoolExecutor(3) as threads:
        first, again, brisk = threads.map(lambda voice: voice.speak(["Son", "seis."]), voices)
    assert np.array_equal(first.samples, again.samples) and first.word_times == again.word_times
    assert brisk.duration < 0.9 * first.duration
    assert len({voice.identity for voice in (*voices, voice_named("em_alex"))}) == 3


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("af_heart", ["seventy-seven,"] * 45),
        ("af_heart", ["w", "x"] * 40),
        ("ef_dora", ["Son", "7777777.7777777" * 8, "euros."]),
    ],
)
def test_a_sentence_past_the_models_limit_is_said_whole(token_counts, name, words):
    speech = voice_named(name).speak(words)
    assert sum(token_counts) > 512 >= max(token_counts)
    assert all(end > start for start, end in speech.word_times)
    assert speech.word_times[-1][1] == pytest.approx(speech.duration, abs=0.15)


def test_every_item_is_timed_in_order(token_counts):
    voice = voice_named("ff_siwis")
    speech = voice.speak(["", "«", "L'un", "vaut", "six virgule deux", "»", "[[b]]", "?"])
    times = [time for pair in speech.word_times for time in pair]
    assert times == sorted(times)
    sounded = [end > start for start, end in speech.word_times]
    assert sounded == [False, False, True, True, True, False, True, False]
    assert [voice.speak(words).duration for words in ([], [""], ["..."])] == [0, 0, 0]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [  # These are what misaki, the phonemiser that Kokoro was trained with, gives.
        ("en-US", "merchant", "mˈɜɹʧənt"),
        ("en-US", "little", "lˈɪTᵊl"),
        ("en-US", "enjoy", "ɛnʤˈY"),
        ("en-US", "thousand", "θˈWzənd"),
        ("en-US", "zero", "zˈiəɹO"),
        ("en-GB", "slope", "slˈQp"),
        ("es", "treinta y ocho", "tɾˈAnta i ˈoʧo"),
        ("fr", "sept-cents", "sˈɛtsˈɑ̃"),
        ("it", "pizza", "pˈiʦːa"),
    ],
)
def test_phonemes_are_in_kokoros_spelling(language, text, expected):
    assert Speller(language).spell(text) == expected


def sounds_of_each_word(language, text):
    spell = Speller(language).spell
    (words,) = readable([text], language)
    sentence = spell(" ".join(words))
    spans = word_spans(sentence, [spell(word) for word in words])
    unstressed = str.maketrans("", "", "ˈˌ-")
    return " ".join(sentence[start:end].translate(unstressed) for start, end in spans)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("fr", "les enfants", "lez ɑ̃fɑ̃"),
        ("fr", "c’est l'un d'eux", "sɛ lœ̃ dø"),
        ("fr", "neuf heures", "nœv œʁ"),
        ("fr", "six plus dix égale seize", "sis plys dis eɡal sɛz"),
        ("fr", "six virgule deux", "sis viʁɡyl dø"),
        ("fr", "les six plus grands", "le si ply ɡʁɑ̃"),
        ("fr", "trois centièmes", "tʁwa sɑ̃tjɛm"),
        ("fr", "quatre-vingt-onze", "katʁvɛ̃ɔ̃z"),
        ("fr", "quatre-vingt-un arbres", "katʁvɛ̃ œ̃ aʁbʁ"),
        ("es", "¿Va a ser la mitad?", "ba a seɾ la mitad"),
    ],
)
def test_liaison_elision_and_arithmetic(language, text, expected):
    assert sounds_of_each_word(language, text) == expected


def test_the_catalogue_has_the_makers_voices_in_its_languages():
    files = [path.stem for path in node_module("kokoro-js/voices").glob("*.bin")]
    assert sorted(NAMES) == sorted(name for name in files if name[0] in LANGUAGES)
    assert all(Speller(language).spell("7") for language in LANGUAGES.values())


def test_a_voice_that_cannot_be_fetched_says_where_to_put_it(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    missing = voice_named("AF_Heart", root=tmp_path, folder="mine")
    with pytest.raises(Problem, match=rf"voices/af_heart\.bin in the folder {tmp_path}/mine,"):
        missing.warm()

    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/af_heart.bin").write_text("<html>")
    assert not unchanged(tmp_path, missing.files)
    with pytest.raises(Problem, match=r"af_heart\.bin is damaged"):
        voice_named("af_heart", root=tmp_path, folder="mine").warm()

    shutil.copy(node_module("kokoro-js/voices/af_heart.bin"), tmp_path / "mine")
    (tmp_path / "mine/model.onnx").write_text("junk")
    (tmp_path / "mine/tokenizer.json").write_text("{}")
    with pytest.raises(Problem, match="is not Kokoro's"):
        voice_named("af_heart", root=tmp_path, folder="mine").warm()


def test_a_voice_by_path(tmp_path, token_counts):
    shutil.copy(node_module("kokoro-js/voices/em_alex.bin"), tmp_path / "em_mine.bin")
    mine = voice_named("em_mine.bin", root=tmp_path)
    assert (mine.name, mine.language) == ("em_mine", "es") and mine.speak(["Hola."]).duration
    before = mine.identity
    shutil.copy(node_module("kokoro-js/voices/em_santa.bin"), tmp_path / "em_mine.bin")
    assert voice_named("em_mine.bin", root=tmp_path).identity != before
    with pytest.raises(Problem, match=r"cannot read .*em_lost\.bin"):
        voice_named("em_lost.bin", root=tmp_path).warm()
    with pytest.raises(Problem, match="did you mean 'af_heart'"):
        voice_named("af_hart")
