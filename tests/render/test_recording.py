import subprocess
import sys
import wave

import numpy as np
import pytest
from manim import (
    BLUE,
    LEFT,
    RIGHT,
    UP,
    Circle,
    Dot,
    FadeIn,
    FadeOut,
    ImageMobject,
    Integer,
    MathTex,
    Scene,
    Square,
    Text,
    always_redraw,
    config,
)
from manim.mobject.text import text_mobject

from lessonreel.media import background_encoder, h264
from lessonreel.media.background_encoder import BackgroundEncoder
from lessonreel.media.video import last_frame, write_video
from lessonreel.quality import Quality
from lessonreel.render import canvas, recording
from tests.render.watching import luma, luma_frames, psnr, shown_by

SMALL = Quality(320, 180, 10)
HD = Quality(1920, 1080, 30)


def recorded(quality, *cues):
    with recording(quality) as recorder:
        scene = Scene(renderer=recorder.renderer)
        return [(cue(scene), recorder.cut())[1] for cue in cues]


def decoded(clips, quality, folder):
    write_video(folder / "v.mp4", quality, [(clip, clip.frames) for clip in clips], None)
    return luma_frames(folder / "v.mp4")


def test_a_clip_is_what_was_played_and_then_the_final_state():
    with recording(SMALL) as recorder:
        scene = Scene(renderer=recorder.renderer)
        empty = recorder.cut()
        square = Square(color=BLUE, fill_opacity=1)
        scene.play(square.animate.shift(4 * RIGHT), rate_func=lambda t: t, run_time=0.5)
        moved, unchanged, frame = recorder.cut(), recorder.cut(), shown_by(recorder)
    assert [empty.frames, moved.frames, unchanged.frames] == [1, 6, 1]
    assert not last_frame(empty).any()
    columns = np.flatnonzero(frame[90, :, 2] > 128)
    assert (columns[0], columns[-1]) == pytest.approx((160 + 3 * 22.5, 160 + 5 * 22.5), abs=1.5)
    for clip in (moved, unchanged):
        assert psnr(luma(last_frame(clip)), luma(frame)) > 45


def test_stillness_is_neither_drawn_nor_encoded(monkeypatch):
    encoded, boxes = [], []
    encode, add = h264.Encoder.encode, BackgroundEncoder.add
    monkeypatch.setattr(
        h264.Encoder, "encode", lambda *a, **k: encoded.append(1) or encode(*a, **k)
    )
    monkeypatch.setattr(
        BackgroundEncoder, "add", lambda *a, **k: boxes.extend(p.box for p in a[1]) or add(*a, **k)
    )

    def idle(scene):
        scene.add(always_redraw(Dot))
        scene.wait(60)
        scene.wait(3, frozen_frame=False)

    (clip,) = recorded(SMALL, idle)
    assert (clip.frames, len(encoded), len(boxes)) == (631, 1, 1)


def test_only_the_surroundings_of_what_moves_are_repainted(monkeypatch):
    boxes, add = [], BackgroundEncoder.add
    monkeypatch.setattr(
        BackgroundEncoder, "add", lambda *a, **k: boxes.extend(p.box for p in a[1]) or add(*a, **k)
    )
    left, right = Dot(6 * LEFT), Dot(6 * RIGHT)
    recorded(
        HD,
        lambda scene: scene.add(left, Circle(3), right),
        lambda scene: scene.play(left.animate.shift(UP), right.animate.shift(UP), run_time=0.2),
    )
    assert boxes[0] == (0, 0, 1920, 1080)
    assert max((x1 - x0) * (y1 - y0) for x0, y0, x1, y1 in boxes[1:]) < 128 * 128


def test_a_live_label_is_typeset_once_for_each_wording(monkeypatch):
    typeset, original = [], text_mobject.Text._text2svg
    monkeypatch.setattr(Text, "_text2svg", lambda *a: typeset.append(a[0].text) or original(*a))

    def count(scene):
        scene.add(always_redraw(lambda: Text(f"t = {int(scene.time + 0.01)}")))
        scene.wait(2, frozen_frame=False)

    recorded(SMALL, count)
    assert typeset == ["t = 0", "t = 1", "t = 2"]


def test_rests_are_sharp_motion_is_clear_and_a_fade_leaves_no_ghost(drawn, tmp_path):
    line = "The quick brown fox jumps over the lazy dog, 0123456789 times over"
    page = []

    def show(scene):
        page.append(Text("\n".join(line[row % 5 :] for row in range(16)), font_size=26))
        scene.play(FadeIn(page[0], scale=1.2), run_time=0.3)

    clips = recorded(HD, show, lambda scene: scene.play(FadeOut(page[0]), run_time=0.2))
    frames = list(decoded(clips, HD, tmp_path))
    scores = [psnr(frame, luma(picture)) for frame, picture in zip(frames, drawn, strict=True)]
    assert min(scores) >= 36
    assert scores[clips[0].frames - 1] >= 48
    assert (frames[-1] == 16).all()


def test_a_fade_leaves_no_ghost_while_something_else_still_moves(tmp_path):
    def play(scene):
        scene.add(page := Text("\n".join(["The quick brown fox jumps"] * 5)).shift(UP))
        dot = Dot([-3, -3.5, 0])
        scene.play(FadeOut(page, run_time=0.5), dot.animate(run_time=1).shift([6, 0, 0]))

    frames = list(decoded(recorded(HD, play), HD, tmp_path))
    assert (frames[25][:900] == 16).all()


def test_a_photograph_at_rest_is_sharp_too(drawn, tmp_path):
    grain = np.random.default_rng(0).integers(0, 256, (90, 160, 3), np.uint8)
    clips = recorded(SMALL, lambda scene: scene.add(ImageMobject(grain).set(height=8)))
    (frame,) = decoded(clips, SMALL, tmp_path)
    assert psnr(frame, luma(drawn[0])) >= 48


def scatter(scene):
    """Six short moves and a long one, with rests between them."""
    for seconds in (0.3, 0.3, 8, 0.3, 0.3, 0.3, 0.3):
        dots = [Dot([*np.random.uniform(-3, 3, 2), 0], 0.3) for _ in range(3)]
        scene.play(*(FadeIn(dot, shift=UP) for dot in dots), run_time=seconds)
        scene.wait(0.4)


def test_the_same_scene_gives_the_same_bytes_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(canvas, "_WORTH_A_THREAD", 30_000)
    clips = []
    for cores in (1, 8):
        monkeypatch.setattr(background_encoder, "usable_cores", lambda cores=cores: cores)
        clips.append(recorded(SMALL, scatter))
    assert clips[0] == clips[1]


def test_each_lane_of_the_encoder_starts_from_the_whole_picture(drawn, tmp_path):
    frames = decoded(recorded(SMALL, scatter), SMALL, tmp_path)
    assert min(psnr(one, luma(other)) for one, other in zip(frames, drawn, strict=True)) >= 36


def test_an_updater_that_reads_the_cameras_pixels_sees_the_last_frame():
    seen = []

    def move(scene):
        def look(square):
            seen.append(np.flatnonzero(scene.camera.pixel_array[90, :, 2] > 128)[:1].tolist())

        square = Square(color=BLUE, fill_opacity=1, stroke_width=0)
        scene.add(square, Dot(3 * UP).add_updater(look))
        scene.play(square.animate.shift(4 * RIGHT), rate_func=lambda t: t, run_time=0.4)

    recorded(SMALL, move)
    # The left edge starts one unit left of the middle, and a unit is 22.5 pixels.
    assert seen[1:4] == [[pytest.approx(137.5 + 22.5 * step, abs=1)] for step in range(3)]


def test_sounds_are_listed_by_clip(tmp_path):
    with wave.open(str(tmp_path / "click.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(80))
    with recording(SMALL) as recorder:
        scene = Scene(renderer=recorder.renderer)
        scene.wait(1)
        recorder.cut()
        scene.wait(0.5)
        scene.add_sound(str(tmp_path / "click.wav"), time_offset=0.2, gain=-6)
    assert recorder.sounds == [(1, pytest.approx(0.7), (tmp_path / "click.wav").read_bytes(), -6)]


def test_settings_are_manims_defaults_inside_and_restored_outside(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(config, "background_color", BLUE)
    width = config.pixel_width
    (clip,) = recorded(SMALL, lambda scene: scene.add(Text(".")))
    assert not last_frame(clip)[0].any()
    assert (config.background_color, config.pixel_width) == (BLUE, width)
    assert not list(tmp_path.iterdir())


def test_digits_from_one_recording_do_not_turn_up_in_the_next():
    for digit_class in (Text, MathTex):
        with recording(SMALL):
            assert type(Integer(7, mob_class=digit_class)[0]) is digit_class


def test_warming_starts_no_thread_and_puts_off_what_few_scenes_need():
    script = """
import sys, threading
from lessonreel.render import warm
warm()
from manim import Graph, Square
Square().rotate(1)
assert threading.active_count() == 1
assert not {"scipy", "networkx", "moderngl", "bs4"} & set(sys.modules)
assert Graph([1, 2], [(1, 2)], layout="circular")[1].get_x() > 1
import scipy.spatial
assert scipy.spatial.distance.euclidean([0, 0], [3, 4]) == 5
from manim import Circle, Code, ImplicitFunction, Union
assert Union(Square(), Circle().shift([1, 0, 0])).width > 2.9
assert ImplicitFunction(lambda x, y: x * x + y * y - 1, min_depth=3, max_quads=50).width > 1.8
assert len(Code(code_string="x = 1\\ny = 2", language="python").code_lines) == 2
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
