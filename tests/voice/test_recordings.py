import tracemalloc

import numpy as np
import pytest
from scipy.signal import correlate

from lessonreel.base.findings import Refusal
from lessonreel.media import pcm
from lessonreel.voice.recordings import cut_sentences, find_takes, hearing
from lessonreel.voice.recordings.finding import find_readings
from tests.voice.studio import reading, record

LESSON = [
    "The slope is negative sixteen, so the weight rises.",
    "The loss falls to zero point six four.",
    "Why?",
    "A fifteen-kilometer ride costs thirty-three dollars.",
    "The line is not a perfect fit.",
    "If we go too far, the loss increases.",
    "y hat is two times x.",
]
STUMBLE = "The loss falls to"
MISREADING = "A fifty-kilometer ride costs thirty-three dollars."
REMEMBERED = {}


def remember(key, compute):
    if key not in REMEMBERED:
        REMEMBERED[key] = compute()
    return REMEMBERED[key]


def cut(takes, texts):
    return cut_sentences(takes, [text.split() for text in texts], remember)


def missing(takes, texts):
    return [text for text, speech in zip(texts, cut(takes, texts), strict=True) if speech is None]


def place_in(sound, speech):
    return correlate(sound, speech.samples, "valid").argmax() / pcm.RATE


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    """The lesson, with a stumble, a misreading put right, and one sentence read twice."""
    a, b, c, d, e, f, g = LESSON
    path = tmp_path_factory.mktemp("recordings") / "lesson.m4a"
    parts = [1, a, 0.4, STUMBLE, 0.6, b, 0.3, c, 2, MISREADING, 0.5, d, 0.4, e, 0.3, f, 0.7, g]
    return path, *record(path, [*parts, 0.5, e, 0.5])


@pytest.fixture(scope="module")
def take(session):
    return session[0]


def test_every_sentence_is_cut_from_its_last_good_reading(session):
    path, sound, starts = session
    original = path.read_bytes()
    errors = []
    for text, speech in zip(LESSON, cut([path], LESSON), strict=True):
        offset = place_in(sound, speech) - starts[text]
        assert -0.25 < offset <= 0.02
        assert -0.1 < offset + speech.duration - reading(text).duration < 0.25
        assert pcm.loudness(speech.samples) == pytest.approx(-15.6, abs=1.2)
        assert speech.samples[0] == speech.samples[-1] == 0
        pairs = zip(speech.word_times, reading(text).word_times, strict=True)
        errors += [abs(offset + found - true) for (found, _), (true, _) in pairs]
    assert np.median(errors) < 0.04 and max(errors) < 0.2
    assert path.read_bytes() == original


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("sixteen", "sixty"),
        ("sixteen", "six"),
        ("negative sixteen", "sixteen"),
        ("rises", "falls"),
        ("six four", "six"),
        ("six four", "six four one"),
        ("zero point", "negative zero point"),
        ("fifteen", "sixteen"),
        ("thirty-three", "thirty"),
        ("thirty-three", "thirteen"),
        ("kilometer", "meter"),
        ("dollars", "euros"),
        ("is not", "is"),
        ("perfect", "imperfect"),
        ("increases", "decreases"),
        ("two times", "ten times"),
        ("times x", "times z"),
        ("Why?", "Two."),
        ("Why?", "为什么？"),
    ],
)
def test_an_edit_asks_for_exactly_the_sentence_it_changes(take, old, new):
    edited = [text.replace(old, new) for text in LESSON]
    (changed,) = set(edited) - set(LESSON)
    assert missing([take], edited) == [changed]


def test_sentences_may_be_removed_added_repeated_and_reordered(take):
    script = [LESSON[5], "This one is new.", LESSON[0], LESSON[2], LESSON[5], "…"]
    assert missing([take], script) == ["This one is new."]


def test_part_of_a_recorded_sentence_is_not_played(take):
    parts = ["Sixteen, so the weight rises.", "Zero point six four.", "A perfect fit."]
    assert missing([take], parts) == parts


def test_a_retake_fills_the_gap_and_wins(take, tmp_path):
    new = "The loss falls to five point seven six."
    script = [LESSON[0], new, LESSON[2]]
    retake = tmp_path / "retake.mp3"
    sound, _ = record(retake, [0.5, "Why?", 0.6, new, 0.5], level=0.05)
    kept, replaced, repeated = cut([take, retake], script)
    assert np.array_equal(kept.samples, cut([take], script)[0].samples)
    assert replaced.duration == pytest.approx(reading(new).duration, abs=0.4)
    assert np.array_equal(repeated.samples, cut([retake], script)[2].samples)
    assert place_in(sound, repeated) == pytest.approx(0.4, abs=0.15)


def test_running_on_and_hesitating(tmp_path):
    path = tmp_path / "lesson.wav"
    record(path, [0.3, "We start here", "then we take a step.", 0.5, "It is,", 3, "much better."])
    first, second, third = cut(
        [path], ["We start here.", "Then we take a step.", "It is much better."]
    )
    assert first.duration == pytest.approx(reading("We start here").duration, abs=0.2)
    assert len(second.word_times) == 5
    assert third.word_times[2][0] - third.word_times[1][1] == pytest.approx(1, abs=0.15)


def test_no_takes_and_an_empty_one(tmp_path):
    record(tmp_path / "room.wav", [1])
    assert missing([], LESSON) == missing([tmp_path / "room.wav"], LESSON) == LESSON


def test_a_file_that_is_not_audio(tmp_path):
    (tmp_path / "notes.wav").write_text("Not sound at all.")
    with pytest.raises(Refusal, match=r"notes\.wav: this recording cannot be read"):
        cut([tmp_path / "notes.wav"], LESSON)


def test_a_long_take_is_heard_a_little_at_a_time(tmp_path, monkeypatch):
    class Deaf:
        def scores(self, samples):
            return np.zeros((len(samples) // 320, 32), np.float32)

    monkeypatch.setattr(hearing, "Recogniser", Deaf)
    monkeypatch.setattr(
        hearing, "read_take", lambda *_: (np.ones(16_000, "f") for _ in range(1200))
    )
    tracemalloc.start()
    (heard,) = hearing.hear_takes([tmp_path / "long.wav"], lambda _, compute: compute())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(heard.scores) == 1200 * 50
    assert peak < 1200 * 16_000 * 4 / 4


def test_takes_are_ordered_by_name(tmp_path):
    wanted = [
        "01.fit.WAV",
        "01.fit/2.mp3",
        "01.fit/10.m4a",
        "01.fit/Retake.wav",
        "01.fit/retake 2.wav",
    ]
    (tmp_path / "01.fit").mkdir()
    for name in ["02-other.wav", "01.fit/notes.txt", "01.fit/._2.mp3", *reversed(wanted)]:
        (tmp_path / name).touch()
    assert find_takes(tmp_path, "01.fit") == [tmp_path / name for name in wanted]
    assert find_takes(tmp_path / "absent", "01.fit") == []


def test_a_take_too_noisy_to_check_is_refused(tmp_path):
    record(tmp_path / "fan.wav", [0.5, LESSON[1], 0.5], noise_db=-7)
    with pytest.raises(Refusal, match=r"fan\.wav: this recording is too noisy"):
        cut([tmp_path / "fan.wav"], LESSON[1:2])


def test_a_noisy_stretch_of_a_quiet_take_is_asked_for_again(take):
    [heard] = hearing.hear_takes([take], remember)
    sentences = [LESSON[0].split(), LESSON[-1].split()]
    assert all(find_readings([heard], sentences))
    opening = heard.decibels[: 7 * hearing.FRAMES_A_SECOND]
    opening[:] = np.maximum(opening, hearing.speech_level(heard.words, heard.decibels) - 12)
    assert [found is not None for found in find_readings([heard], sentences)] == [False, True]
