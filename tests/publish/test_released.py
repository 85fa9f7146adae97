"""Publishing over what version 0.1.0 published.

`released/` holds what that version wrote and sent, in one run against each fake: its record, its
cartridges for Canvas, and what YouTube then had. Each media file held only its own name.
"""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.package.sample import RULE, UPDATE

RELEASED = Path(__file__).parent / "released"
MODULES = ["Welcome", UPDATE.title, RULE.title, "Exam"]


@pytest.fixture
def course(make, canvas, youtube, signed_in, state_file):
    """The course as it was published, with each platform and the record as they were left."""
    canvas.course.add_module("Welcome")
    for files in json.loads((RELEASED / "canvas_imports.json").read_bytes()):
        canvas.course.run_import({name: text.encode() for name, text in files.items()})
    canvas.course.add_module("Exam")
    vars(youtube).update(json.loads((RELEASED / "youtube.json").read_bytes()))
    next(number for number in youtube.numbers if number > 100)  # past the ids that are taken
    record = (RELEASED / "published.json").read_text()
    state_file.parent.mkdir()
    state_file.write_text(record.replace("https://school.example", canvas.origin))
    course = make()
    for lesson in course.lessons:
        for name in ("video.mp4", "captions.vtt", "captions.srt"):
            (lesson.folder / name).write_text(f"{name} of {lesson.timeline.id}")
    return course


def contents(there):
    records = there.pages + there.quizzes + there.modules + there.files
    questions = [list(quiz["questions"]) for quiz in there.quizzes]
    return [each["id"] for each in records], questions, there.outline()


def test_canvas_gains_captions_and_no_second_copy_of_anything(course, canvas, to_canvas):
    there, before = canvas.course, contents(canvas.course)
    there.quizzes[0]["time_limit"] = 20
    to_canvas(course, public=True)
    assert (contents(there), there.module_names()) == (before, MODULES)
    assert there.watch(RULE.title) == (b"video.mp4 of a-rule", {"en": b"captions.vtt of a-rule"})
    assert [module["published"] for module in there.modules_in_order()] == [
        False,
        True,
        True,
        False,
    ]
    assert (there.quizzes[0]["published"], there.quizzes[0]["time_limit"]) == (True, 20)
    assert "Nothing to send" in to_canvas(course, public=True)


def test_canvas_plays_a_changed_video_even_of_the_same_size(course, canvas, to_canvas):
    (course.lessons[1].folder / "video.mp4").write_text("VIDEO.MP4 of a-rule")
    to_canvas(course)
    assert canvas.course.watch(RULE.title)[0] == b"VIDEO.MP4 of a-rule"
    assert (len(canvas.course.files), canvas.course.module_names()) == (5, MODULES)


def test_youtube_gets_no_second_video_track_or_playlist(course, youtube, to_youtube):
    (course.lessons[0].folder / "captions.srt").write_text("mended")
    to_youtube(replace(course, title="A new title", id="a-new-title"), privacy="public")
    assert [len(kind) for kind in (youtube.videos, youtube.captions, youtube.playlists)] == [
        2,
        2,
        1,
    ]
    assert (youtube.titles(), youtube.privacy()) == ([UPDATE.title, RULE.title], {"public"})
    assert youtube.writes().count("PUT captions") == 1
