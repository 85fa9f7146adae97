import json
from functools import wraps
from itertools import groupby

import av
import numpy as np
import pytest
from PIL import Image

from lessonreel.media import joins
from tests.build.looking import decoded, edit, timeline_of
from tests.plan.test_notebooks import code, image, markdown

SCENES = """\
from manim import LEFT, RIGHT, FadeIn, Square, Triangle

from lessonreel.stage import LessonScene, cue


class Pair(LessonScene):
    is_square: bool = True

    def construct(self):
        other = Square(3) if self.is_square else Triangle(radius=2)
        shapes = Square(4, fill_opacity=1).shift(4 * LEFT), other.shift(4 * RIGHT)
        self.play(FadeIn(*shapes), run_time=0.6)


class Late(LessonScene):
    @cue
    def come(self):
        self.play(FadeIn(Square(3, fill_opacity=1).shift(4 * RIGHT)), run_time=0.5)
"""
LESSON = """\
# Shapes

::: Pair
Here are two squares, and they stay up for long enough that the title over them has gone.
:::

::: Pair is_square=False
One becomes a triangle.
:::

::: Late
For a while there is nothing new, and [then there is]{cue=come}.
:::
"""


@pytest.fixture
def built(course, lessonreel):
    (course / "scenes/pair.py").write_text(SCENES)
    (course / "lessons/09-shapes.md").write_text(LESSON)
    assert lessonreel("build", "09").err == ""
    return course / "renders/09-shapes"


def test_pictures_lead_into_each_other_under_one_title(built):
    timeline = timeline_of(built)
    with av.open(str(built / "video.mp4")) as video:
        frames = np.array([each.to_ndarray(format="gray") for each in video.decode(video=0)])
    _, height, width = frames.shape
    _, second, _ = (round(block["start"] * timeline["fps"]) for block in timeline["blocks"])
    (cue,) = (round(cue["start"] * timeline["fps"]) for cue in timeline["cues"])
    assert len(frames) == timeline["frames"]
    assert frames.max(axis=(1, 2)).min() > 60, "a frame is blank"

    shared = frames[:, height // 2, width // 4]
    assert shared[second - 1 : cue].min() > 240, "what both pictures have blinked or left early"
    assert shared[-1] < 40

    (title,) = timeline["drawn"]
    assert (title["text"], title["start"]) == ("Shapes", 0) and 2 < title["end"] < 5
    top = frames[:, : height // 8].max(axis=(1, 2))
    assert top[timeline["fps"]] > 150 and top[second - 1] < 40


@pytest.mark.parametrize(
    ("old", "new", "remade"),
    [
        ("One becomes", "The other one becomes", []),
        ("# Shapes", "# Forms", ["title_exit", "titled_arrival"]),
        ("Pair is_square=False", "Pair", ["arrival", "arrival"]),
    ],
)
def test_an_edit_remakes_only_its_own_joins(
    built, course, lessonreel, monkeypatch, old, new, remade
):
    made = []

    def watched(make):
        return wraps(make)(lambda *given: made.append(make.__name__) or make(*given))

    for name in ("arrival", "titled_arrival", "title_exit", "title_alone"):
        monkeypatch.setattr(joins, name, watched(getattr(joins, name)))
    edit(course / "lessons/09-shapes.md", old, new)
    assert "reused 3 of 3 blocks" in lessonreel("build", "09").out
    assert sorted(made) == remade


def test_a_notebooks_chart_stays_up_through_the_next_chapter_and_is_never_still_for_long(
    course, lessonreel
):
    talk = markdown("# More\n\n" + "This talk of the chart goes on and on, and then on. " * 25)
    cells = [markdown("# Chart"), code("#| echo: false\nx", image("white")), talk]
    (course / "lessons/08-chart.ipynb").write_text(json.dumps({"cells": cells}))
    assert lessonreel("build", "08").err == ""
    folder = course / "renders/08-chart"
    frames, fps = decoded(folder / "video.mp4", "video"), timeline_of(folder)["fps"]
    assert [block["scene"] for block in timeline_of(folder)["blocks"]] == ["image", "image"]
    assert len(frames) == timeline_of(folder)["frames"] > 90 * fps
    assert max(len(list(same)) for _, same in groupby(frames)) < 42 * fps


def test_a_list_that_opens_empty_leaves_no_blank_frame_on_a_light_stage(tmp_path, lessonreel):
    (tmp_path / "lessons").mkdir()
    Image.new("RGB", (200, 60), "orange").save(tmp_path / "lessons/logo.png")
    (tmp_path / "lessons/course.yaml").write_text("theme:\n  base: light\n  logo: logo.png\n")
    (tmp_path / "lessons/a.md").write_text("# Sums\n\n$$a + b$$\n\n# Sums\n\n- first\n- second\n")
    assert lessonreel("build", tmp_path, "--quality", "draft", "--voice", "none").err == ""
    with av.open(str(tmp_path / "renders/a/video.mp4")) as video:
        darkest = [each.to_ndarray(format="gray")[:420].min() for each in video.decode(video=0)]
    assert max(darkest[10:]) < 200
