import subprocess
import sys
from types import ModuleType

import pytest
from manim import FadeIn, Scene, Square, ThreeDScene
from PIL import Image

from lessonreel.base.catalogue import CueInfo, Parameter, SceneInfo
from lessonreel.base.findings import Problem
from lessonreel.course.model import ThemeSettings
from lessonreel.quality import Quality
from lessonreel.render import recording
from lessonreel.stage import LessonScene, cue
from lessonreel.stage.catalogue import describe
from lessonreel.stage.performance import perform
from lessonreel.stage.testing import UPDATE_SWITCH, assert_matches, rehearse
from tests.render.watching import shown_by

HEADER = "from typing import *\nfrom manim import *\nfrom lessonreel.stage import *\n"
TOTAL = """
class Total(LessonScene):
    cost: float = 13
    name: str
    note: str | None = None
    side: Literal["left", "right"] = "left"
    gap: ClassVar[float] = 1
    _own: int = 0

    @cue
    def second(self, amount: float, word: str = "") -> None: ...

    @cue
    def first(self) -> None:
        self.play(FadeIn(Square(2, color=self.color("cost"), fill_opacity=1)), run_time=0.2)
"""


def module(source, name="scenes.a"):
    made = ModuleType(name)
    exec(source, vars(made))
    return made


class Count(LessonScene):
    start: int = 1

    def construct(self):
        self.shown = self.number(self.start)
        self.add(self.shown)

    @cue
    def double(self):
        self.to(self.start * 2)

    @cue
    def to(self, value):
        self.remove(self.shown)
        self.shown = self.number(value)
        self.play(FadeIn(self.shown))


@pytest.mark.parametrize("future", ["", "from __future__ import annotations\n"])
def test_the_catalogue_lists_arguments_and_cues_in_order(future):
    others = "class Plain(Scene): size: int = 1\nclass _Base(LessonScene): ..."
    assert describe([module(future + HEADER + TOTAL + others)]) == {
        "Total": SceneInfo(
            "Total",
            "scenes.a",
            (
                Parameter("cost"),
                Parameter("name", is_text=True, required=True),
                Parameter("note", is_text=True, defaults_to_none=True),
                Parameter("side", is_text=True),
            ),
            (
                CueInfo("second", (Parameter("amount", required=True), Parameter("word", True))),
                CueInfo("first"),
            ),
        ),
        "Plain": SceneInfo("Plain", "scenes.a"),
    }


@pytest.mark.parametrize(
    "member", ["duration: float = 1", "time: float", "text: str", "@cue\n    def add(self): ..."]
)
def test_a_name_that_scenes_own_is_refused(member):
    with pytest.raises(Problem, match="scenes already use"):
        describe([module(f"{HEADER}class A(LessonScene):\n    {member}")])


def test_two_scenes_of_one_name_are_refused():
    with pytest.raises(Problem, match=r"Total, in scenes\.a and scenes\.b"):
        describe([module(HEADER + TOTAL), module(HEADER + TOTAL, "scenes.b")])


def test_given_cues_play_in_the_lessons_order():
    takes = rehearse(Count, {"start": 3}, [("to", {"value": 9}), "double"], size=None)
    assert [(take.kind, take.name, take.drawn) for take in takes] == [
        ("opening", "opening", ("3",)),
        ("cue", "to", ("9",)),
        ("cue", "double", ("6",)),
    ]


def test_with_no_cues_given_those_that_need_no_arguments_play():
    takes = rehearse(Count, size=None)
    assert [(take.kind, take.drawn) for take in takes] == [("opening", ("1",)), ("added", ("2",))]


@pytest.mark.parametrize("base", [LessonScene, Scene, ThreeDScene])
def test_a_block_closes_on_the_bare_background(base):
    scene_class = type(
        "Boxed", (base,), {"construct": lambda self: self.add(Square(stroke_width=40))}
    )
    theme = ThemeSettings(background="#204060")
    with recording(Quality(320, 180, 16)) as recorder:
        rests = perform(
            scene_class,
            arguments={},
            picture=None,
            cues=[],
            theme=theme,
            renderer=recorder.renderer,
        )
        seen = [
            (rest.kind, recorder.cut().frames, bool((shown_by(recorder) == (32, 64, 96)).all()))
            for rest in rests
        ]
    assert seen == [("opening", 1, False), ("closing", 1, True)]


def test_plain_manim_plays_the_cues_in_the_courses_theme(tmp_path):
    (tmp_path / "lessons").mkdir()
    theme = 'theme:\n  background: "#204060"\n  colors: {cost: "#ff8800"}'
    (tmp_path / "lessons/course.yaml").write_text(theme)
    (tmp_path / "total.py").write_text(HEADER + TOTAL)
    command = [sys.executable, "-m", "manim", "-s", "-r", "160,90", "total.py", "Total"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    frame = Image.open(next(tmp_path.rglob("Total*.png"))).convert("RGB")
    assert (frame.getpixel((2, 2)), frame.getpixel((80, 45))) == ((32, 64, 96), (255, 136, 0))


def test_a_fork_of_a_warm_process_can_typeset():
    program = """if True:
        import os, signal, lessonreel.stage as stage
        stage.warm()
        if not os.fork():
            signal.alarm(60)
            print(stage.text("a $x^2$ " * 40, width=4).text[:4], flush=True)
            os._exit(0)
        os.wait()"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert done.stdout == "a x²\n"


def test_frame_comparison_notices_one_changed_digit(tmp_path, monkeypatch):
    def frame(start):
        return rehearse(Count, {"start": start}, size=(480, 270))[0].frame

    reference = tmp_path / "count.png"
    monkeypatch.setenv(UPDATE_SWITCH, "1")
    assert_matches(frame(108), reference)
    monkeypatch.delenv(UPDATE_SWITCH)
    assert_matches(frame(108), reference)
    with pytest.raises(AssertionError, match="differs from"):
        assert_matches(frame(109), reference)
