"""A lesson keeps the id that platforms and learners' progress know it by."""

import json
import shutil
from pathlib import Path

import pytest

from lessonreel.course.identities import identities
from tests.build.looking import timeline_of

PAIR = ["01-review", "05-review"]
UNSURE = None


@pytest.mark.parametrize(
    ("stems", "published", "built", "expected"),
    [
        (["01-apples", "02-pears"], [], {}, ["apples", "pears"]),
        (["03-apples"], ["apples"], {}, ["apples"]),
        (PAIR, PAIR, {}, PAIR),
        (PAIR, ["review", *PAIR], {}, PAIR),
        (PAIR, [], dict(zip(PAIR, PAIR, strict=True)), PAIR),
        (PAIR, ["review"], {"01-review": "review"}, ["review", UNSURE]),
        (PAIR, ["review"], dict(zip(PAIR, PAIR, strict=True)), [UNSURE, UNSURE]),
        (PAIR, ["review"], {}, [UNSURE, UNSURE]),
        (PAIR, [], {}, [UNSURE, UNSURE]),
        (["01-review", "06-review"], PAIR, {}, ["01-review", UNSURE]),
        (["01-review"], PAIR, {}, ["01-review"]),
        (["01-review"], [], {"01-review": "01-review"}, ["01-review"]),
    ],
)
def test_what_is_known_decides(stems, published, built, expected):
    lessons = [Path(f"{stem}.md") for stem in stems]
    found = identities(lessons, set(published), lambda lesson: built.get(lesson.stem))
    assert [UNSURE if found[each].doubt else found[each].id for each in lessons] == expected


def ids(course):
    return [timeline_of(folder)["id"] for folder in sorted(course.glob("renders/*-pears"))]


def test_a_namesake_leaves_the_first_lesson_its_id(course, lessonreel):
    lessonreel("build", "02")
    shutil.copy(course / "lessons/02-pears.md", course / "lessons/00-pears.md")
    ran = lessonreel("build", "00", "02")
    assert ran.status == 0 and ran.err.startswith("lessons/00-pears.md:1: warning: 02-pears.md")
    assert ids(course) == ["00-pears", "pears"]

    ran = lessonreel("package", "00", "02", "--to", "site")
    assert ran.status == 1 and "'id: pears'" in ran.err and "'id: 00-pears'" in ran.err
    (course / "lessons/00-pears.md").write_text("---\nid: first-pears\n---\n\nPears.\n")
    assert lessonreel("package", "00", "02", "--to", "site").status == 0
    assert ids(course) == ["first-pears", "pears"]


def test_what_the_first_release_built_or_published_keeps_its_id(course, lessonreel):
    shutil.copy(course / "lessons/02-pears.md", course / "lessons/03-pears.md")
    record = {"format": 1, "courses": {"market": {"youtube": {"order": ["02-pears"]}}}}
    (course / "published.json").write_text(json.dumps(record))
    (output := course / "renders/03-pears").mkdir(parents=True)
    (output / "timeline.json").write_text('{"id": "03-pears"}')
    manifest = {"files": {"timeline.json": None}, "note": {"lesson": "03-pears.md"}}
    (output / ".lessonreel.json").write_text(json.dumps(manifest))
    assert lessonreel("package", "02", "03", "--to", "site").err == ""
    assert ids(course) == ["02-pears", "03-pears"]


@pytest.mark.parametrize("command", [["check"], ["build"], ["package", "--to", "site"]])
def test_an_id_is_checked_against_lessons_that_were_not_chosen(course, lessonreel, command):
    (course / "lessons/03-more.md").write_text("---\nid: pears\n---\n\nMore.\n")
    ran = lessonreel(*command, "02")
    assert ran.status == 1 and "02-pears.md:1: 03-more.md has the id 'pears' too" in ran.err
