import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from scipy.signal import resample_poly

from lessonreel.base.findings import Problem
from lessonreel.course.model import VoiceSettings
from lessonreel.media.pcm import RATE
from lessonreel.store.reads import unchanged
from lessonreel.voice import open_voice
from lessonreel.voice.phonemes import word_spans
from lessonreel.voice.piper.files import locate_voice
from tests.voice.listening import bs1770, hear

DEFAULT_VOICE = "en_US-john-medium"
PASSAGE = [
    "The model makes a guess, and we look at how far off it is.",
    "The slope tells us which way to move.",
    "Why?",
    "One small step takes the loss from sixteen to less than one.",
]


def voice_named(name=DEFAULT_VOICE, speed=1.0, root=Path()):
    return open_voice(VoiceSettings(name, speed), root)


@pytest.fixture(scope="module")
def voice():
    return voice_named()


@pytest.fixture(scope="module")
def passage(voice):
    return [voice.speak(text.split()) for text in PASSAGE]


def test_a_passage_is_level_and_free_of_clicks(passage):
    track = np.concatenate([np.pad(speech.samples, (0, round(0.35 * RATE))) for speech in passage])
    assert bs1770(track) == pytest.approx(-16, abs=0.7)
    assert np.abs(resample_poly(track, 4, 1)).max() < 10 ** (-2 / 20)
    for speech in passage:
        assert speech.samples.dtype == np.float32
        assert speech.duration == len(speech.samples) / RATE
        assert np.abs(speech.samples[[0, 1, 2, -3, -2, -1]]).max() < 0.001
        assert speech.word_times[0][0] < 0.15 and speech.word_times[-1][1] > speech.duration - 0.2


def test_words_start_where_a_recogniser_hears_them(passage):
    errors = []
    for text, speech in zip(PASSAGE[::3], passage[::3], strict=True):
        heard = hear(speech)
        assert [word for word, _ in heard] == text.lower().replace(",", "").strip(".").split()
        errors += [a - b for (_, a), (b, _) in zip(heard, speech.word_times, strict=True)]
    assert np.median(np.abs(errors)) < 0.05 and np.abs(errors).max() < 0.15


@pytest.mark.parametrize(
    "number", ["one thousand eight hundred forty-one", "six thousand one hundred sixty-one"]
)
def test_every_word_of_a_large_number_is_said(voice, number):
    heard = hear(voice.speak(["It", "takes", number, "steps."]))
    assert number.replace("-", " ") in " ".join(word for word, _ in heard)


def test_a_sentence_sounds_the_same_after_others_and_on_any_thread(voice, passage):
    with ThreadPoolExecutor(3) as threads:
        again = list(threads.map(voice.speak, [text.split() for text in PASSAGE[:0:-1]]))
    for first, second in zip(passage[:0:-1], again, strict=True):
        assert np.array_equal(first.samples, second.samples)
        assert first.word_times == second.word_times


def test_speed(voice, passage):
    brisk = voice_named(speed=1.5)
    assert brisk.identity != voice.identity
    assert 1.2 < passage[1].duration / brisk.speak(PASSAGE[1].split()).duration < 1.6


@pytest.mark.parametrize("name", [DEFAULT_VOICE, "none"])
def test_every_item_is_timed_in_order(name):
    speaker = voice_named(name)
    speech = speaker.speak(["", "In", "the", "two point six,", "—", "", "[[b]]."])
    times = [time for pair in speech.word_times for time in pair]
    assert times == sorted(times) and times[0] >= 0 and times[-1] <= speech.duration
    lengths = [end - start for start, end in speech.word_times]
    assert [length > 0 for length in lengths] == [False, True, True, True, False, False, True]
    assert max(lengths) == lengths[3]
    assert [speaker.speak(words).duration for words in ([], [""], ["..."])] == [0, 0, 0]


def test_a_very_long_sentence_is_said_whole(voice):
    speech = voice.speak(["internationalisation,"] * 16)
    assert all(0.7 < end - start < 2 for start, end in speech.word_times)
    assert speech.word_times[-1][1] > speech.duration - 0.2


def test_none_estimates_what_the_default_voice_takes(passage):
    estimates = [voice_named("none").speak(text.split()) for text in PASSAGE]
    assert all(estimate.samples is None for estimate in estimates)
    assert sum(e.duration for e in estimates) == pytest.approx(
        sum(speech.duration for speech in passage), rel=0.15
    )


def test_phonemes_of_joined_and_repeated_words():
    sentence = "tˈuː ɪnðə tˈuː, fəɹə tˈuː."
    spans = word_spans(sentence, ["tˈuː", "ˈɪn", "ðˈə", "tˈuː,", "", "fˈɔː", "ˈeɪ", "tˈuː."])
    parts = [sentence[start:end] for start, end in spans]
    assert parts[:5] == ["tˈuː", "ɪn", "ðə", "tˈuː", ""] and parts[7] == "tˈuː"
    assert parts[5] + parts[6] == "fəɹə"


def test_a_voice_by_path_with_a_damaged_prepared_copy(tmp_path, monkeypatch, passage):
    monkeypatch.setenv("LESSONREEL_MODELS", str(tmp_path / "models"))
    model, settings = locate_voice(VoiceSettings(DEFAULT_VOICE), tmp_path).read()
    (tmp_path / "mine.onnx").write_bytes(model)
    (tmp_path / "mine.onnx.json").write_bytes(settings)
    mine = voice_named("mine.onnx", root=tmp_path)
    mine.warm()
    (prepared,) = (tmp_path / "models").iterdir()
    prepared.write_bytes(prepared.read_bytes()[:1000])
    speech = voice_named("mine.onnx", root=tmp_path).speak(["Why?"])
    assert np.array_equal(speech.samples, passage[2].samples)
    assert prepared.stat().st_size > 1000

    (tmp_path / "mine.onnx.json").write_text(json.dumps(json.loads(settings) | {"inference": {}}))
    assert voice_named("mine.onnx", root=tmp_path).identity != mine.identity


def test_a_named_voice_is_taken_from_the_folder_of_voices(tmp_path):
    from_hub = voice_named("de_DE-thorsten-medium", root=tmp_path)
    model = tmp_path / "voices/de_DE-thorsten-medium.onnx"
    model.parent.mkdir()
    model.write_text("junk")
    model.with_suffix(".onnx.json").write_text("{}")
    assert not unchanged(tmp_path, from_hub.files)
    with pytest.raises(Problem, match="is not a Piper voice"):
        voice_named("de_DE-thorsten-medium", root=tmp_path).warm()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("non", "did you mean 'none'"),
        ("lost.onnx", r"cannot read .*lost\.onnx"),
        ("junk.onnx", "is not a Piper voice"),
    ],
)
def test_what_is_not_a_voice(tmp_path, name, message):
    (tmp_path / "junk.onnx").write_text("junk")
    (tmp_path / "junk.onnx.json").write_text("{}")
    with pytest.raises(Problem, match=message):
        voice_named(name, root=tmp_path).warm()


def test_a_voice_that_cannot_be_fetched(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(Problem, match=r"'en_GB-nobody-low' could not.*folder voices.*--voice none"):
        voice_named("en_GB-nobody-low").warm()


def test_opening_loads_nothing_and_a_cached_voice_needs_no_hub(voice):
    voice.warm()
    program = """if True:
        import pathlib, sys
        from lessonreel.course.model import VoiceSettings
        from lessonreel.voice import open_voice
        voice = open_voice(VoiceSettings("en_US-john-medium"), pathlib.Path())
        print(voice.identity and {"numpy", "onnxruntime", "av"} & set(sys.modules))
        voice.speak(["Hello."])
        print({"huggingface_hub", "onnx", "manim"} & set(sys.modules))
    """
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert run.stdout.split() == ["set()", "set()"]
