from argparse import Namespace
from dataclasses import astuple

import pytest
from PIL import Image

from lessonreel.base.findings import Problem, Refusal
from lessonreel.cli.options import request_for
from lessonreel.course.manim_config import read_manim_config
from lessonreel.course.selection import select_lessons
from lessonreel.course.settings import load_course
from lessonreel.quality import Quality
from lessonreel.voice import check_voice_name


def settings(course, text):
    (course / "lessons/course.yaml").write_bytes(text.encode())
    return load_course(course, check_voice_name)


def test_settings_as_windows_saves_them(course):
    text = "\ufeffTitle: no\r\nvoice:\r\n  speed: 1.1\r\nTheme: Light\r\n"
    text += "pronunciations:\r\n  SQL: sequel\r\n"
    loaded = settings(course, text)
    assert (loaded.title, loaded.voice.speed, loaded.theme.base) == ("no", 1.1, "light")
    assert loaded.pronunciations == {"SQL": "sequel"}


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("title: a\nthem: dark", ":2: unknown setting 'them' in course.yaml; did you mean 'theme'"),
        ("title: a\ntitle: b", ":2: 'title' is set twice"),
        ("voice:\n  speed: 1,5", ":2: speed is a number"),
        ("theme:\n  colors:\n    w: #ff0000", ":3: 'w' has no colour"),
        ("theme:\n  colors:\n    w: bleu", ":3: the colour 'bleu'"),
        ("theme:\n  logo: ../../logo.png", ":2: the logo '../../logo.png' is outside the course"),
        ("theme:\n  logo: logo.png", ":2: the logo 'logo.png' is not there"),
        ("title: a\ndescription: b: c", ":2: not valid YAML"),
        ("title: a\nvoice: john", ":2: 'john' is not a voice"),
        ("- a", ":1: course.yaml takes lines of the form"),
    ],
)
def test_a_bad_setting_is_named_at_its_line(course, text, finding):
    with pytest.raises(Refusal) as refusal:
        settings(course, text)
    assert f"lessons/course.yaml{finding}" in str(refusal.value)


def test_manim_cfg_gives_the_quality(course):
    assert read_manim_config(course).quality == Quality(320, 180, 10)
    (course / "manim.cfg").write_text("[CLI]\nframe_rate = 30\npixel_width = 321\n")
    with pytest.raises(Refusal, match=r"manim\.cfg:3: pixel_width must be an even number"):
        read_manim_config(course)


@pytest.mark.parametrize("name", ["2", "02", "02-pears", "lessons/02-pears.md"])
def test_ways_to_name_a_lesson(course, name):
    chosen, lessons = select_lessons([name])
    assert (chosen.title, [lesson.name for lesson in lessons]) == ("Market day", ["02-pears.md"])


def test_an_unknown_lesson_gets_the_nearest_name(course):
    with pytest.raises(Problem, match="did you mean '02-pears'"):
        select_lessons(["02-peers"])


@pytest.mark.parametrize(
    ("size", "named", "expected"),
    [
        ((1080, 1920), "draft", (480, 854)),
        ((1080, 1920), "4k", (2160, 3840)),
        ((1080, 1080), "draft", (480, 480)),
        ((1920, 1080), "draft", (854, 480)),
        ((854, 480), "hd", (1920, 1080)),
    ],
)
def test_a_quality_keeps_the_courses_shape(course, size, named, expected):
    (course / "manim.cfg").write_text("[CLI]\npixel_width = {}\npixel_height = {}".format(*size))
    assert astuple(request_for(Namespace(quality=named)).quality)[:2] == expected


@pytest.mark.parametrize(
    ("repository", "working", "allowed"),
    [("notes", "", True), (None, "notes", True), (None, "notes/week", False), ("", "", False)],
)
def test_a_lone_lesson_may_show_an_image_from_its_repository(
    lessonreel, tmp_path, monkeypatch, repository, working, allowed
):
    (week := tmp_path / "notes/week").mkdir(parents=True)
    Image.new("RGB", (9, 9)).save(tmp_path / "notes/square.png")
    (week / "shapes.md").write_text("A square.\n\n![](../square.png)\n")
    if repository is not None:
        (tmp_path / repository / ".git").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path / working)
    ran = lessonreel("check", week / "shapes.md")
    assert ran.err == "" if allowed else "is outside the course" in ran.err
