"""What students get from a publish, and what the teacher's own work in Canvas must outlast."""

import random
from dataclasses import replace

import pytest

from tests.package.reading import unpacked
from tests.package.sample import RULE, UPDATE, timeline

THIRD = timeline("third", "Third")
EDITED = replace(UPDATE, questions=(replace(UPDATE.questions[0], answer=5.76), UPDATE.questions[1]))
SETTINGS = {"time_limit": 20, "allowed_attempts": -1, "description": "<p>Use a pen &amp; paper</p>"}


@pytest.fixture
def there(canvas):
    return canvas.course


def media(lesson):
    return [(lesson.folder / name).read_bytes() for name in ("video.mp4", "captions.vtt")]


@pytest.mark.parametrize(("language", "locale"), [("en", "en"), ("en-001", "en")])
def test_students_get_the_video_with_its_captions(language, locale, to_canvas, there, make):
    course = replace(make(), language=language)
    to_canvas(course)
    video, captions = media(course.lessons[1])
    assert there.watch(RULE.title) == (video, {locale: captions})


def test_a_course_that_requires_usage_rights_plays_the_video(to_canvas, there, make):
    there.requires_usage_rights = True
    to_canvas()
    assert there.watch(RULE.title)[0] == media(make().lessons[1])[0]


def test_students_get_a_changed_video_and_changed_captions(to_canvas, there, make):
    course = make()
    to_canvas(course)
    (course.lessons[1].folder / "video.mp4").write_bytes(b"drawn again")
    output = to_canvas(course)
    assert there.watch(RULE.title)[0] == b"drawn again"
    assert f"no longer used, but left in Canvas's Files: {there.files[2]['name']}\n" in output
    (course.lessons[1].folder / "captions.vtt").write_bytes(b"WEBVTT mended")
    to_canvas(course)
    assert there.watch(RULE.title) == (b"drawn again", {"en": b"WEBVTT mended"})
    assert len(there.files) == 6


def test_a_package_imported_by_hand_again_plays_the_changed_video(there, make, tmp_path):
    course = make()
    there.run_import(unpacked("canvas", course, tmp_path / "first")[0])
    (course.lessons[1].folder / "video.mp4").write_bytes(b"drawn again")
    there.run_import(unpacked("canvas", course, tmp_path / "second")[0])
    assert there.watch(RULE.title)[0] == b"drawn again"


def test_publishing_after_an_import_by_hand_doubles_nothing(to_canvas, there, make, tmp_path):
    there.add_module("Welcome")
    there.run_import(unpacked("canvas", make(), tmp_path / "package")[0])
    there.quizzes[0] |= SETTINGS
    to_canvas()
    assert there.module_names() == ["Welcome", UPDATE.title, RULE.title]
    assert (len(there.files), len(there.outline())) == (4, 4)
    assert there.quizzes[0].items() >= SETTINGS.items()


def test_our_modules_do_not_mix_with_the_teachers(to_canvas, there, make):
    for name in ("Welcome", "Syllabus"):
        there.add_module(name)
    to_canvas()
    there.add_module("Exam")
    there.modules[2]["require_sequential_progress"] = True
    for lessons in [(UPDATE, RULE), (RULE, UPDATE), (RULE, THIRD, UPDATE)]:
        to_canvas(make(*lessons), public=True)
        titles = [lesson.title for lesson in lessons]
        assert there.module_names() == ["Welcome", "Syllabus", *titles, "Exam"]
    assert there.modules[2]["require_sequential_progress"]


def test_reordering_keeps_the_places_that_the_teacher_gave_our_modules(to_canvas, there, make):
    chance, lessons = random.Random(1), [timeline(name, name) for name in "abcde"]
    to_canvas(make(*lessons))
    for name in "XYZ":
        there.insert_at(there.add_module(name), chance.randint(1, 6))
    there.modules.pop()  # which leaves a gap in the positions
    pattern = [name if name.isupper() else None for name in there.module_names()]
    for _ in range(4):
        chance.shuffle(lessons)
        to_canvas(make(*lessons))
        titles = (lesson.title for lesson in lessons)
        assert there.module_names() == [name or next(titles) for name in pattern]


def test_a_new_first_lesson_goes_just_before_the_others(to_canvas, there, make):
    there.add_module("Welcome")
    to_canvas()
    to_canvas(make(THIRD, UPDATE, RULE))
    assert there.module_names() == ["Welcome", "Third", UPDATE.title, RULE.title]


def test_a_module_follows_a_new_title_and_a_first_question(to_canvas, there, make):
    to_canvas(make(THIRD))
    there.modules[0]["name"] = "Week 3"
    asking = replace(THIRD, questions=RULE.questions)
    to_canvas(make(asking))
    assert (there.module_names(), there.outline()) == (["Week 3"], ["Third", "Third: questions"])
    to_canvas(make(replace(asking, title="Last")))
    assert (there.module_names(), there.outline()) == (["Last"], ["Last", "Last: questions"])


def test_publishing_leaves_the_teachers_drafts_unpublished(to_canvas, there):
    to_canvas()
    draft = there.add(there.pages, url="solutions", title="Solutions")
    there.modules[0]["items"].append(draft)
    to_canvas(public=True)
    assert (there.modules[0]["published"], draft["published"]) == (True, False)


def test_a_module_of_the_teachers_that_lists_our_page_is_not_taken_for_ours(
    to_canvas, there, make, tmp_path
):
    there.run_import(unpacked("canvas", make(UPDATE), tmp_path / "package")[0])
    own = [there.add(there.pages, url=name, title=name) for name in "abc"]
    week = there.add_module("Week 1", *own, there.pages[0])
    there.modules[0]["deleted"] = True
    assert "lesson1 has no module of its own" in to_canvas(make(UPDATE), public=True)
    assert (there.module_names(), week["published"]) == (["Week 1"], False)
    assert "Nothing to send" in to_canvas(make(UPDATE), public=True)


@pytest.mark.parametrize("lesson", [UPDATE, EDITED])
def test_a_quiz_keeps_the_teachers_settings(lesson, to_canvas, there, make):
    to_canvas()
    settings = SETTINGS | {"quiz_type": "practice_quiz"}
    there.quizzes[0] |= settings
    to_canvas(make(lesson, RULE), public=True)
    assert there.quizzes[0].items() >= (settings | {"published": True}).items()
    assert (b">5.76<" in there.quizzes[0]["qti"]) == (lesson is EDITED)


def test_a_quiz_is_graded_once_it_has_something_to_mark(to_canvas, there, make):
    to_canvas(make(replace(RULE, questions=RULE.questions[2:])))
    assert there.quizzes[0]["quiz_type"] == "practice_quiz"
    to_canvas(make(RULE))
    assert there.quizzes[0]["quiz_type"] == "assignment"


def test_a_changed_page_keeps_its_dates(to_canvas, there, make):
    to_canvas()
    dates = {"todo_date": "2031-03-01T23:59:00Z", "unlock_at": "2031-02-01T08:00:00Z"}
    there.pages[0] |= dates
    to_canvas(make(replace(UPDATE, description="Reworded."), RULE))
    assert "Reworded." in there.pages[0]["body"].text_content()
    assert there.pages[0].items() >= dates.items()


def test_publishing_finds_a_renamed_page(to_canvas, there):
    to_canvas()
    there.pages[0] |= {"title": "Week 1", "url": "week-1"}
    to_canvas(public=True)
    assert (there.visibility(), len(there.pages)) == ({True}, 2)


def test_publishing_names_what_was_deleted_and_makes_nothing_in_its_place(to_canvas, there):
    to_canvas()
    for kind in (there.pages, there.quizzes, there.modules):
        kind[0]["deleted"] = True
    output = to_canvas(public=True)
    assert [page["title"] for page in there.pages] == [UPDATE.title, RULE.title]
    assert there.outline() == [RULE.title, f"{RULE.title}: questions"]
    for entry in ("one-update/page", "one-update/quiz", "one-update"):
        assert f'remove "{entry}" from published.json' in output
