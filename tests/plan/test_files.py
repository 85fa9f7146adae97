"""Lesson files as people save them, their front matter, and the limits."""

import pytest
from PIL import Image

from lessonreel.course.model import Course
from lessonreel.plan import read_lesson
from tests.plan.lessons import FRONT, plan_of, png_header, read, shown

BODY = "# Down\n\n::: GradientStep step=step\nIt [moves]{cue=move} to {{ step.new_w }}.\n:::\n"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", " \n").encode(),
        lambda text: text.replace(" ", "\u00a0").encode(),
        lambda text: text.rstrip().encode(),
        lambda text: text.encode("utf-16"),
        lambda text: (text + "\n<!-- café -->\n").encode("cp1252"),
        lambda text: text.replace("values:", "Values:").replace("title:", "Title:").encode(),
    ],
)
def test_how_a_file_is_saved_changes_nothing(tmp_path, saved):
    clean, other = plan_of(tmp_path, BODY), plan_of(tmp_path, saved(FRONT + BODY))
    assert (other.title, other.blocks) == (clean.title, clean.blocks)


def test_front_matter(tmp_path):
    front = (
        "\n---\nlayout: post\ntitle: Algebra 2 at {{ n }}\ndescription: >\n  On *lines*.\nid: alg\n"
        "tags: [a, b]\nvalues:\n  n: 1e-3\n  word: no\n  xs:\n    - 2\n    - 5\n---\n"
    )
    plan = plan_of(tmp_path, "Hi.", front=front)
    assert (plan.title, plan.description, plan.id) == ("Algebra 2 at 0.001", "On lines.", "alg")
    assert plan.values == {"n": "0.001", "word": "no", "xs": "2 and 5"}


def test_the_title_falls_back_on_the_heading_and_then_the_file(tmp_path):
    assert plan_of(tmp_path, "# Waves\n\nHi.", front="").title == "Waves"
    assert plan_of(tmp_path, "Hi.", front="").title == "Lesson"


def test_set_replaces_a_value_and_ignores_names_the_lesson_lacks(tmp_path):
    checked = read(tmp_path, BODY, front=FRONT, overrides={"rate": "0.05", "other": "1"})
    assert shown(checked.plan) == ["It moves to 1.8."]
    assert "rate" in checked.value_names
    assert "other" not in checked.value_names


def test_a_lesson_with_no_named_scene_never_asks_for_the_catalogue(tmp_path):
    path = tmp_path / "a.md"
    path.write_text("::: note\nHi.\n:::\n::: question\nWhy?\n:::\n")
    course = Course(tmp_path, tmp_path, "c", "C")
    options = {"functions": {}, "catalogue": pytest.fail, "overrides": {}}
    assert read_lesson(path, file="a.md", course=course, **options).plan


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (b"Hi.\n\x00\x01", 1, "UTF-8"),
        ("", 1, "nothing to say"),
        ("---\nvalues:\n  x: 1\n\nHi.", 1, "never closed"),
        ("---\nvalues:\n  x: [1\n---\nHi.", 4, "YAML"),
        ("---\nvalue:\n  x: 1\n---\nHi.", 2, "did you mean 'values'"),
        ("---\nvalues:\n  x:\n    y: 1\n---\nHi.", 3, "no names of its own"),
        ("x" * 1_000_001, 1, "1 MB"),
        ("Hi.\n\n" + "word " * 40_000, 3, "3 hours"),
        ("Wait []{pause=600} more. " * 19, 1, "3 hours"),
        ("> " * 60 + "deep", 1, "limit"),
    ],
    ids=range(10),
)
def test_refusals(tmp_path, text, line, words):
    checked = read(tmp_path, text)
    assert checked.plan is None
    assert [(f.line, words in f.message) for f in checked.findings] == [(line, True)]


def test_an_image_is_read_by_what_it_is(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "my photo.png", format="JPEG")
    for written in ("my%20photo.png", "my photo.png", "{{ site.baseurl }}/my photo.png"):
        [block] = plan_of(tmp_path, f"![A *cat*]({written})", front="").blocks
        assert block.picture.data == (tmp_path / "my photo.png").read_bytes()
        assert block.picture.suffix == ".jpeg"
        assert [run.text for run in block.picture.caption] == ["A ", "cat"]


@pytest.mark.parametrize("source", ["https://example.org/a.png", "none.png", "lesson.md", "."])
def test_an_image_that_cannot_be_had_is_a_warning(tmp_path, source):
    checked = read(tmp_path, f"Look.\n\n![]({source})")
    assert [(f.line, f.severity) for f in checked.findings] == [(3, "warning")]
    assert shown(checked.plan) == ["Look."]


def test_an_image_outside_the_course_is_refused(tmp_path):
    course = tmp_path / "course"
    course.mkdir()
    Image.new("RGB", (4, 4)).save(tmp_path / "private.png")
    (course / "link.png").symlink_to(tmp_path / "private.png")
    for source in ("../private.png", "link.png", tmp_path / "private.png"):
        checked = read(course, f"![]({source})")
        assert checked.plan is None
        assert "outside the course" in checked.findings[0].message


@pytest.mark.parametrize("side", [10_001, 50_000])
def test_a_huge_image_is_refused_from_its_header(tmp_path, side):
    (tmp_path / "a.png").write_bytes(png_header(side))
    [finding] = read(tmp_path, "![](a.png)").findings
    assert "100 megapixels" in finding.message
