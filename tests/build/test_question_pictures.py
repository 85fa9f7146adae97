"""A scene of the course's own, kept beside a question, from the lesson to the output folder."""

import av
import numpy as np
from PIL import Image

from tests.build.looking import edit, timeline_of

SCENE = """\
from manim import RED, RIGHT, WHITE, Circle, FadeIn, Rectangle

from lessonreel.stage import LessonScene, cue


class Plank(LessonScene):
    length: float

    def construct(self):
        self.add(Rectangle(WHITE, 1, self.length, fill_opacity=1))

    @cue
    def rest(self):
        pass

    @cue
    def dot(self):
        self.play(FadeIn(Circle(0.3, RED, fill_opacity=1).shift(RIGHT)), run_time=0.3)
"""
LESSON = """\
---
values:
  length: 12
---
::: Plank length=length
[Here]{cue=rest} is a plank, and [nothing]{pause=2} else.
:::

::: question picture=keep answer=length vary="length=[3, 6]" wait=1 alt="A plank"
How many times as long as it is thick?

> Look [here]{cue=dot}.
:::
"""


def plank_in(folder, picture):
    """Its proportions, and whether it has the red dot."""
    pixels = np.asarray(Image.open(folder / picture["file"]), int)
    rows, columns = np.nonzero(pixels.max(2) < 128)
    return round(np.ptp(columns) / np.ptp(rows)), bool((pixels[..., 0] - pixels[..., 2] > 60).any())


def test_a_kept_scene_glides_aside_and_is_never_stale(course, lessonreel):
    (course / "scenes/plank.py").write_text(SCENE)
    (lesson := course / "lessons/09-plank.md").write_text(LESSON)
    folder = course / "renders/09-plank"
    assert lessonreel("build", "09").err == ""
    timeline = timeline_of(folder)
    (asked,) = timeline["questions"]
    assert asked["picture"]["alt"] == "A plank"
    pictures = [each["picture"] for each in (asked, *asked["variants"])]
    assert [plank_in(folder, each) for each in pictures] == [(12, False), (3, False), (6, False)]

    with av.open(str(folder / "video.mp4")) as video:
        frames = np.array([each.to_ndarray(format="gray") for each in video.decode(video=0)])
    start = round(asked["start"] * timeline["fps"])
    solid = (frames[start - 3 :] > 200).sum(2) > frames.shape[2] / 2  # rows that the plank fills
    assert solid.sum(1).min() > 0.8 * solid[0].sum()
    heights = [rows.nonzero()[0].mean() for rows in solid]
    assert heights[0] - heights[-1] > 15 > 3 * np.abs(np.diff(heights)).max()

    edit(lesson, "Here]{cue=rest} is a plank", "This]{cue=rest} is a board")
    assert "reused 2 of 2 blocks" in lessonreel("build", "09").out
    edit(course / "scenes/plank.py", "WHITE, 1,", "WHITE, 3,")
    assert "reused 0 of 2 blocks" in lessonreel("build", "09").out
    assert plank_in(folder, timeline_of(folder)["questions"][0]["picture"]) == (4, False)
    assert len(list((folder / "pictures").iterdir())) == 3
