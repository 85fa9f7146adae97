"""From a Markdown lesson to a package and both platforms, through the command line."""

from tests.package.reading import documents, files_in

LESSON = """---
title: Fares
values:
  rate: 2 USD/km
  trip: 6 km
---

::: question answer="rate * trip"
What does {{ trip }} cost?
:::
"""
QUICKLY = ("--quality", "draft", "--voice", "none", "--jobs", "1")


def test_a_changed_value_reaches_packages_and_platforms(
    lessonreel, canvas, youtube, signed_in, tmp_path, monkeypatch
):
    root = tmp_path / "course"
    (root / "lessons").mkdir(parents=True)
    (root / "lessons/01-fares.md").write_text(LESSON)
    monkeypatch.chdir(root)

    def moodle_answers():
        ran = lessonreel("package", "--to", "moodle", "--to", "site", *QUICKLY)
        assert (ran.status, ran.err.count("Traceback")) == (0, 0)
        assert "renders/packages/site/index.html" in ran.out
        (quiz,) = documents(files_in(root / "renders/packages/moodle"), ".xml")
        return quiz.xpath("//answer/text/text()")

    assert moodle_answers() == ["12"]
    assert "Would send" in lessonreel("publish", "youtube", "--dry-run", *QUICKLY).out
    assert not (root / "published.json").exists()
    for platform in ("canvas", "youtube"):
        assert lessonreel("publish", platform, *QUICKLY).status == 0
        assert "Nothing to send" in lessonreel("publish", platform, *QUICKLY).out
    assert youtube.playlist()[0]["data"] == (root / "renders/01-fares/video.mp4").read_bytes()

    (root / "lessons/01-fares.md").write_text(LESSON.replace("6 km", "7 km"))
    assert lessonreel("publish", "canvas", *QUICKLY).status == 0
    (quiz,) = canvas.course.quizzes
    assert b">14</varequal>" in quiz["qti"]
    assert b">12<" not in quiz["qti"]
    assert moodle_answers() == ["14"]
    assert len(list((root / "renders/packages/site").rglob("*.mp4"))) == 1


def test_a_missing_address_is_named_before_anything_is_built(lessonreel, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = lessonreel("publish", "canvas")
    assert ran.status == 1
    assert ran.err.startswith("lessonreel: name the Canvas course with --course")
