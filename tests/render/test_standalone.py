import os
import py_compile
import subprocess
import sys
import textwrap
import wave
from pathlib import Path

import av
import numpy as np
import pytest

from lessonreel.base.findings import Refusal
from lessonreel.quality import QUALITIES, Quality
from lessonreel.render.standalone import render_file
from tests.render.watching import luma_frames

SMALL = Quality(160, 90, 10)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(body, top=""):
    """The body starts on line 5."""
    lines = f"from manim import *\n{top}\nclass Demo(Scene):\n    def construct(self):\n"
    Path("demo.py").write_text(lines + textwrap.indent(body, " " * 8))


def render(quality=SMALL, name="Demo"):
    render_file(Path("demo.py"), name, quality, Path("out.mp4"))
    return list(luma_frames("out.mp4"))


def refusal(**options):
    with pytest.raises(Refusal) as raised:
        render(**options)
    return str(raised.value)


def test_a_scene_with_no_animation_is_a_second_of_its_picture():
    write("self.add(Square(4, fill_opacity=1))")
    frames = render()
    assert len(frames) == 10
    assert (frames[-1][45, 80], frames[-1][0, 0]) == pytest.approx((235, 16), abs=1)
    assert sorted(path.name for path in Path().iterdir()) == ["demo.py", "out.mp4"]


def test_the_folders_settings_apply_and_a_quality_overrides_only_the_size():
    Path("manim.cfg").write_text(
        "[CLI]\npixel_width=128\npixel_height=72\nframe_rate=5\nbackground_color=WHITE\npreview=True"
    )
    write("self.wait(2)")
    assert np.shape(render(quality=None)) == (10, 72, 128)
    frames = render()
    assert np.shape(frames) == (20, 90, 160)
    assert frames[0].min() > 230


def test_with_no_settings_it_is_hd():
    write("self.wait(0.1)")
    assert np.shape(render(quality=None)) == (3, 1080, 1920)


def test_what_the_file_sets_comes_last():
    size = "pixel_width=90, pixel_height=160, frame_width=4"
    top = f"config.update(dict({size}, background_color=WHITE))"
    write("self.add(Square(2, color=BLACK, fill_opacity=1, stroke_width=0))", top)
    frame = render()[0]
    assert frame.shape == (160, 90)
    assert (frame[80] < 128).sum() == pytest.approx(45, abs=1)


def test_a_neighbour_is_imported_from_its_source_and_not_a_stale_pyc():
    helper = Path("lengths.py")
    helper.write_text("SECONDS = 1")
    py_compile.compile(helper)
    write("self.wait(SECONDS)", "from lengths import SECONDS")
    assert len(render()) == 10
    stamp = helper.stat().st_mtime_ns
    helper.write_text("SECONDS = 2")
    os.utime(helper, ns=(stamp, stamp))
    assert len(render()) == 20


def write_beep(seconds=0.25):
    with wave.open("beep.wav", "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes((8000 * np.sin(np.arange(8000 * seconds) * 0.4)).astype("<i2").tobytes())


def heard():
    """When the sound starts and stops, how long the track is, and its peak."""
    with av.open("out.mp4") as container:
        rate = container.streams.audio[0].rate
        samples = np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])
    loud = np.flatnonzero(np.abs(samples) > 0.05) / rate
    return loud[0], loud[-1], len(samples) / rate, np.abs(samples).max()


def test_a_sound_is_heard_when_the_scene_adds_it():
    write_beep()
    write("self.wait(1)\nself.add_sound('beep', gain=-6)\nself.wait(1)")
    render()
    *times, peak = heard()
    assert times == pytest.approx((1, 1.25, 2), abs=1 / 30)
    assert peak == pytest.approx(8000 / 32768 / 2, rel=0.15)


SKIP = "self.next_section(skip_animations=True)\n"
RESUME = "self.wait(3)\nself.next_section()\n"
BEEP = "self.add_sound('beep')\n"
SEGMENT = "self.renderer.file_writer.add_audio_segment(AudioSegment.from_wav('beep.wav'), 1)\n"


@pytest.mark.parametrize(
    "body",
    [
        f"{SKIP}{RESUME}self.wait(1)\n{BEEP}self.wait(1)",
        f"self.wait(1)\n{SKIP}{RESUME}{BEEP}self.wait(1)",
        f"{SKIP}{BEEP}{RESUME}self.add_sound('beep', time_offset=1)\nself.wait(2)",
        # manim-voiceover turns skipping off before it adds its speech.
        f"{SKIP}self.renderer.skip_animations = False\n{BEEP}{RESUME}"
        f"self.wait(1)\n{BEEP}self.wait(1)",
        f"config.from_animation_number = 1\n{BEEP}self.wait(3)\nself.wait(1)\n{BEEP}self.wait(1)",
        f"{SEGMENT}self.wait(2)",
    ],
)
def test_a_sound_keeps_its_place_in_the_picture_whatever_was_skipped(body):
    write_beep()
    write(body, "from pydub import AudioSegment")
    assert len(render()) == 20
    assert heard()[:3] == pytest.approx((1, 1.25, 2), abs=1 / 30)


def test_a_sound_that_outlasts_the_picture_plays_to_its_end():
    write_beep(seconds=3)
    write(f"self.wait(0.5)\n{BEEP}self.wait(0.5)")
    assert len(render()) == 10
    assert heard()[:2] == pytest.approx((0.5, 3.5), abs=1 / 30)


@pytest.mark.parametrize(
    ("settings", "width"),
    [("", 128 / 9), ("quality = low_quality", 128 / 9), ("pixel_width = 1080", 8)],
)
def test_a_quality_leaves_the_frame_as_wide_as_manim_does(settings, width):
    Path("manim.cfg").write_text(f"[CLI]\n{settings}")
    write("open('width', 'w').write(f'{config.frame_width} {self.camera.frame_width}')")
    render(Quality(214, 120, 1))
    assert list(map(float, Path("width").read_text().split())) == pytest.approx([width, width])


def test_what_a_scene_keeps_in_the_media_folder_is_still_there_afterwards():
    write(
        "(takes := Path(config.media_dir, 'voiceovers')).mkdir(parents=True)\n"
        "(takes / 'take.mp3').touch()\nself.add(Text('a'))",
        "from pathlib import Path",
    )
    render()
    assert [path.name for path in Path("media").rglob("*")] == ["voiceovers", "take.mp3"]


def test_a_plugin_gets_the_real_libraries_and_a_broken_one_is_only_named():
    Path("plugins-1.0.dist-info").mkdir()
    Path("plugins-1.0.dist-info/METADATA").write_text("Name: plugins\nVersion: 1.0")
    Path("plugins-1.0.dist-info/entry_points.txt").write_text(
        "[manim.plugins]\nsmooth = smooth\nbroken = absent"
    )
    Path("smooth.py").write_text(
        "import manim\nfrom pydub.generators import Sine\nfrom tqdm import tqdm\n"
        "class Bar(tqdm): pass\nmanim.Scene.pause_briefly = lambda scene: scene.wait(0.2)"
    )
    write("self.pause_briefly()")
    command = [Path(sys.executable).with_name("lessonreel"), "render", "demo.py", "Demo"]
    paths = os.pathsep.join([os.environ.get("PYTHONPATH", ""), str(Path.cwd())])
    run = subprocess.run(
        [*command, "--quality", "draft"],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": paths},
    )
    assert run.returncode == 0, run.stderr
    assert "plugin broken cannot load: No module named 'absent'" in run.stderr
    assert len(list(luma_frames("renders/Demo.mp4"))) == 3


@pytest.mark.parametrize(
    ("body", "top", "message"),
    [
        ("self.wait()\n1 / 0", "", "demo.py:6: ZeroDivisionError: division by zero"),
        ("self.play(3)", "", "demo.py:5: TypeError: Unexpected argument 3"),
        ("self.wait(", "", "demo.py:5: SyntaxError: '(' was never closed"),
        ("pass", "import absent", "demo.py:2: ModuleNotFoundError: No module named 'absent'"),
        ("raise SystemExit(3)", "", "demo.py:5: SystemExit: 3"),
        ("self.add_sound('absent')", "", "demo.py:5: OSError"),
        ("self.add_sound('demo.py')\nself.wait()", "", "demo.py: a sound that a scene adds"),
        (r"self.add(MathTex(r'\tikz'))", "", "demo.py:5: this TeX cannot be set without LaTeX"),
        ("pass", "config.pixel_width = 161", "demo.py: a video's sides must be even"),
        ("pass", "config.frame_rate = 29.97", "demo.py: the frame rate must be a whole number"),
        ("pass", "config.renderer = 'opengl'", "demo.py: only Manim's Cairo renderer"),
    ],
)
def test_a_fault_is_refused_at_the_authors_line(body, top, message, monkeypatch):
    monkeypatch.setenv("PATH", "")
    write(body, top)
    assert refusal().startswith(message)


def test_a_fault_in_a_neighbour_names_the_neighbour():
    Path("parts.py").write_text("def part():\n    return {}['width']\n")
    write("part()", "from parts import part")
    assert refusal() == "parts.py:2: KeyError: 'width'"


def test_an_unknown_scene_or_file_is_named():
    assert refusal().startswith("demo.py: cannot be read")
    write("pass")
    assert refusal(name="Dmeo").endswith("no scene 'Dmeo' in this file; did you mean 'Demo'?")
    assert refusal(name="ThreeDScene").endswith("it has Demo")


def test_a_bad_setting_is_put_down_to_its_file():
    Path("manim.cfg").write_text("[CLI]\nbackground_color = mauveish")
    write("pass")
    assert refusal().startswith("manim.cfg: ValueError: Color mauveish")


def test_settings_saved_with_a_byte_order_mark_work_in_a_fresh_process():
    Path("manim.cfg").write_text("[CLI]\npixel_width=64\npixel_height=36", encoding="utf-8-sig")
    write("pass")
    command = [Path(sys.executable).with_name("lessonreel"), "render", "demo.py", "Demo"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert next(luma_frames("renders/Demo.mp4")).shape == (36, 64)


def test_the_file_is_at_most_half_as_large_again_as_manims():
    write(
        """axes = Axes(y_length=5).shift(DOWN)
curve = axes.plot(np.sin, color=YELLOW)
title = Text("A wave and its shadow").to_edge(UP)
for step in (Write(title), Create(axes), Create(curve), Rotate(curve), FadeOut(axes)):
    self.play(step)
    self.wait(3)"""
    )
    options = ["-ql", "--disable_caching", "--media_dir", "stock"]
    subprocess.run(
        [sys.executable, "-m", "manim", *options, "demo.py"], check=True, capture_output=True
    )
    (stock,) = Path("stock").rglob("Demo.mp4")
    render_file(Path("demo.py"), "Demo", QUALITIES["draft"], Path("out.mp4"))
    assert Path("out.mp4").stat().st_size <= 1.5 * stock.stat().st_size
