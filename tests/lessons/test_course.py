"""The five lessons against the curriculum's own figures."""

import re
import subprocess
from itertools import pairwise

import pytest

from tests.build.looking import decoded, timeline_of
from tests.conftest import COMMAND, REPOSITORY

FIGURES = {
    # The learned knobs give the estimate by hand: 1.83 × 7 + 4.27 = 17.08.
    "01-model-as-a-rule": "$10 $16 $16.09 $13 $19 $15 $21 $1.83 $4.27 $17.08",
    "02-adjustable-settings": "4.5 −2 0.8 3.3 −0.9",
    "03-function-with-knobs": (
        "11 20 29 41 0.75 3.5 18.75 5.25 28.25 0.6875 61 101 6,161 3.1 4.8 0.575 51.3 10¹⁰ 10¹⁰⁰ "
        "31 4.83 1,331 10²⁰ 3.6 1.76 1.875 601,601"
    ),
    "04-one-update": "−4 16 −16 −1.6 2.6 5.2 −0.8 0.64 17 34 28 784",
    "05-train-from-scratch": (
        "105 −55 −20 0.55 0.2 73.60875 1.37451 0.00622607 9.574 2.000008 4.999976 10 37 4.5 19.00 "
        "234.47 528.05 1,193.38 0.1198 205"
    ),
}
NAMED_SCENES = "ModelAsRule UnitsCancel StraightLineFit SpamWeightedSum GradientStep"


def figures_in(items, key):
    pattern = r"−?\$?\d[\d,]*(?:\.\d+)?(?<!,)[⁰¹²³⁴⁵⁶⁷⁸⁹]*"
    return {figure for item in items for figure in re.findall(pattern, item[key])}


@pytest.mark.parametrize("lesson", FIGURES)
def test_a_lesson_reaches_its_figures_and_keeps_moving(built_course, lessonreel, lesson):
    root = built_course(lesson)
    assert lessonreel("build", root / f"lessons/{lesson}.md", "--voice", "none").err == ""
    timeline = timeline_of(root / "renders" / lesson)
    reached = figures_in(timeline["sentences"], "shown") | figures_in(timeline["drawn"], "text")
    for key in ("prompt", "answer_shown", "explanation"):
        reached |= figures_in(timeline["questions"], key)
    choices = [choice for question in timeline["questions"] for choice in question["choices"]]
    reached |= figures_in([choice for choice in choices if choice["correct"]], "text")
    assert set(FIGURES[lesson].split()) <= reached

    frames = decoded(root / "renders" / lesson / "video.mp4", "video")
    changes = [0, *(n for n in range(1, len(frames)) if frames[n] != frames[n - 1]), len(frames)]
    assert max(end - start for start, end in pairwise(changes)) <= 12 * timeline["fps"]


@pytest.mark.parametrize(
    ("lesson", "edit", "before", "after"),
    [
        ("04-one-update", "rate=0.05", {"2.6": "two point six", "0.64": "zero point six four"},
         {"1.8": "one point eight", "5.76": "five point seven six"}),
        ("01-model-as-a-rule", "w=7 USD/km", {"$13": "thirteen dollars", "$19": "nineteen dollars"},
         {"$38": "thirty-eight dollars", "$59": "fifty-nine dollars"}),
        ("02-adjustable-settings", "suspicious=5", {"3.3": "three point three"},
         {"6.3": "six point three"}),
    ],
)  # fmt: skip
def test_an_edit_reaches_picture_voice_and_captions(
    built_course, lessonreel, tmp_path, lesson, edit, before, after
):
    root = built_course(lesson)
    file = root / f"lessons/{lesson}.md"
    assert (
        lessonreel("build", file, "--voice", "none", "--set", edit, "--out", tmp_path).status == 0
    )
    for out, present, absent in ((root / "renders", before, after), (tmp_path, after, before)):
        timeline = timeline_of(out / lesson)
        captions = [
            {"text": line} for line in (out / lesson / "captions.srt").read_text().split("\n")
        ]
        said = " ".join(sentence["spoken"] for sentence in timeline["sentences"])
        for figures in (figures_in(timeline["drawn"], "text"), figures_in(captions, "text")):
            assert set(present) <= figures and not set(absent) & figures
        assert all(words in said for words in present.values())
        assert not any(re.search(rf"{words}\b(?! and)", said) for words in absent.values())


@pytest.mark.parametrize("scene", NAMED_SCENES.split())
def test_plain_manim_runs_a_named_scene(scene, tmp_path):
    file = "scenes/" + "_".join(re.findall("[A-Z][a-z]+", scene)).lower() + ".py"
    small = ["-r", "160,90", "--fps", "3", "--media_dir", tmp_path, "--disable_caching"]
    manim = COMMAND.removesuffix("lessonreel") + "manim"
    subprocess.run([manim, *small, file, scene], cwd=REPOSITORY, check=True, capture_output=True)
    (video,) = tmp_path.glob(f"videos/*/*/{scene}.mp4")
    assert len(set(decoded(video, "video"))) > 10


@pytest.mark.parametrize("example", sorted(REPOSITORY.glob("examples/*.md")), ids=lambda p: p.stem)
def test_an_example_builds_without_a_finding(lessonreel, tmp_path, example):
    options = "--voice", "none", "--quality", "draft", "--fps", "4", "--out", tmp_path
    ran = lessonreel("build", example, *options)
    assert (ran.status, ran.err) == (0, "")
