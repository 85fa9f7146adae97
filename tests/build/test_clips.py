import av
import numpy as np
import pytest

from tests.build.looking import timeline_of
from tests.media.filming import film, time_in

FPS = 10


@pytest.fixture
def build(tmp_path, lessonreel):
    size = f"[CLI]\npixel_width = 256\npixel_height = 144\nframe_rate = {FPS}\n"
    (tmp_path / "manim.cfg").write_text(size)

    def built(text):
        (tmp_path / "lesson.md").write_text(text)
        ran = lessonreel("build", tmp_path / "lesson.md", "--voice", "none")
        assert (ran.status, ran.err) == (0, "")
        return ran.out, timeline_of(tmp_path / "renders/lesson")

    return built


def times_shown(folder):
    with av.open(folder / "renders/lesson/video.mp4") as file:
        return [time_in(frame.to_ndarray(format="rgb24")) for frame in file.decode(video=0)]


def test_a_clip_plays_under_its_words_holds_and_is_never_stale(tmp_path, build, monkeypatch):
    film(tmp_path / "demo.mp4", 9, rate=24)
    lesson = (
        "Watch this:\n\n![](demo.mp4){from=2s to=8s}\n\n" + "It goes on, and then it stops. " * 4
    )
    _, timeline = build(lesson)
    [cue], shown = timeline["cues"], times_shown(tmp_path)
    assert timeline["sentences"][1]["start"] < cue["end"] < timeline["blocks"][-1]["end"] - 2
    playing = shown[round(cue["start"] * FPS) :]
    expected = np.minimum(2 + np.arange(len(playing)) / FPS, 8)
    assert np.abs(playing - expected).max() < 0.4

    with monkeypatch.context() as patch:
        patch.setattr("lessonreel.build.footage.encode_frames", None)
        assert "reused 1 of 1 blocks" in build(lesson.replace("stops", "ends"))[0]

    # Only frames in the middle differ, so the pictures that a worker draws are the same.
    film(tmp_path / "demo.mp4", 9, rate=24, blank=(4, 5))
    build(lesson)
    assert times_shown(tmp_path)[round((cue["start"] + 2.5) * FPS)] < 0


def test_narration_waits_for_a_clips_own_sound(tmp_path, build):
    film(tmp_path / "demo.mp4", 5, beep=(2.5, 3.5))
    _, timeline = build("Listen to this:\n\n![](demo.mp4){from=2s sound=True}\n\nThat was a beep.")
    [cue], (before, after) = timeline["cues"], timeline["sentences"]
    assert before["end"] <= cue["start"] < cue["start"] + 3 <= after["start"]
    with av.open(tmp_path / "renders/lesson/video.mp4") as file:
        samples = np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])
    loud = np.flatnonzero(np.abs(samples) > 0.05) / 48_000 - cue["start"]
    assert (loud[0], loud[-1]) == pytest.approx((0.5, 1.5), abs=0.05)
