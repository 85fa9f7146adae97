import pytest

from lessonreel.base.findings import Problem, Refusal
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
