"""Open Learning XML: a whole course for Open edX."""

import json
from pathlib import Path

from markupsafe import Markup

from lessonreel.base.labels import Labels
from lessonreel.package import Exported
from lessonreel.package.cartridge import MEDIA
from lessonreel.package.files import Files, write_tar_gz
from lessonreel.package.labels import labels_of
from lessonreel.package.markup import Element, Maker, render, xml_bytes
from lessonreel.package.names import identifier, slug, stem
from lessonreel.package.olx_problems import STATIC, problem
from lessonreel.package.questions import (
    drawn_from,
    feedback_html,
    is_graded,
    note,
    open_questions,
    picture_files,
    prompt_html,
)
from lessonreel.package.transcript import sections
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import TimedQuestion, TimedVariant

E = Maker()
_RUN = "course"
_NOTES = (
    "importing replaces all of the Open edX course's content; then set its dates, which keep it"
    " unreleased until 2030",
    "the videos are bundled under /static; if your site refuses files so large, host them and"
    " change the addresses in each lesson's first Text component",
)


class _Tree:
    """OLX keeps each block in a file of its own, and its parent points to it by name."""

    def __init__(self, course: BuiltCourse) -> None:
        self.course = course
        self.labels = labels_of(course)
        self.files: Files = {}

    def add(self, block: Element, *key: str) -> Element:
        name = identifier(self.course, *key, block.tag)
        self.files[f"{block.tag}/{name}.xml"] = xml_bytes(block, indent=block.tag != "problem")
        return E(block.tag, url_name=name)

    def add_html(self, html: bytes, title: str, *key: str) -> Element:
        name = identifier(self.course, *key, "html")
        self.files[f"html/{name}.html"] = html
        return self.add(E("html", filename=name, display_name=title), *key)


def export(course: BuiltCourse, folder: Path) -> Exported:
    tree, notes = _Tree(course), list(_NOTES)
    chapters = [_chapter(tree, lesson) for lesson in course.lessons]
    for lesson in course.lessons:
        notes += note(lesson, open_questions(lesson), "open, so text with an answer to unfold")
    policy = {
        "display_name": course.title,
        "language": course.language,
        "start": "2030-01-01T00:00:00Z",  # Open edX's own default
        "end": "2040-01-01T00:00:00Z",
        "course_image": "course.png",
    }
    graded = sum(any(map(is_graded, lesson.timeline.questions)) for lesson in course.lessons)
    grader = {
        "type": tree.labels.questions,
        "min_count": max(graded, 1),
        "drop_count": 0,
        "weight": 1,
    }
    grading = {"GRADER": [grader], "GRADE_CUTOFFS": {"Pass": 0.5}}
    name = slug(course.id)
    tree.files |= {
        "course.xml": xml_bytes(E("course", url_name=_RUN, org="lessonreel", course=name)),
        f"course/{_RUN}.xml": xml_bytes(E("course", *chapters)),
        f"policies/{_RUN}/policy.json": json.dumps({f"course/{_RUN}": policy}, indent=2).encode(),
        f"policies/{_RUN}/grading_policy.json": json.dumps(grading, indent=2).encode(),
        "static/course.png": course.lessons[0].folder / "poster.png",
    }
    files = {f"course/{path}": content for path, content in tree.files.items()}
    return Exported([write_tar_gz(folder / f"{name}-olx.tar.gz", files)], notes)


def _chapter(tree: _Tree, lesson: BuiltLesson) -> Element:
    timeline = lesson.timeline
    blocks = [tree.add_html(_video(tree, lesson), timeline.title, timeline.id)]
    units = [tree.add(E("vertical", *blocks, display_name=timeline.title), timeline.id)]
    for name, path in picture_files(lesson, drawn_from(lesson)).items():
        tree.files[f"static/{name}"] = path
    if timeline.questions:
        problems = [_question(tree, lesson, question) for question in timeline.questions]
        unit = E("vertical", *problems, display_name=labels_of(tree.course, lesson).questions)
        units.append(tree.add(unit, timeline.id, "questions"))
    sequence = E("sequential", *units, display_name=timeline.title)
    if any(map(is_graded, timeline.questions)):
        sequence.attrib.update({"graded": "true", "format": tree.labels.questions})
    chapter = E("chapter", tree.add(sequence, timeline.id), display_name=timeline.title)
    return tree.add(chapter, timeline.id)


def _video(tree: _Tree, lesson: BuiltLesson) -> bytes:
    """A plain `<video>`, because Open edX's own video block cannot play a bundled file.

    Open edX turns `/static/` into a course's address only straight after a quotation mark, and
    that block escapes its quotation marks.
    """
    links = {}
    for name in MEDIA:
        suffix = Path(name).suffix
        path = f"static/{stem(tree.course, lesson)}{suffix}"
        tree.files[path] = lesson.folder / name
        links[suffix[1:]] = f"/{path}"
    return render(
        "templates/olx_lesson.html",
        sections=sections(lesson.timeline),
        language=tree.course.language_of(lesson),
        labels=labels_of(tree.course, lesson),
        links=links,
    )


def _question(tree: _Tree, lesson: BuiltLesson, question: TimedQuestion) -> Element:
    key, labels = (lesson.timeline.id, "question", question.key), labels_of(tree.course, lesson)
    if not question.variants:
        return _variant(tree, question, labels, *key)
    # A problem that varies itself needs a Python sandbox, which many sites lack. This block draws
    # from its own children if it names no library.
    children = [
        _variant(tree, each, labels, *key, str(n)) for n, each in enumerate(question.variants)
    ]
    settings = {"max_count": "1", "allow_resetting_children": "true"}
    block = E("library_content", *children, display_name=labels.question, **settings)
    return tree.add(block, *key)


def _variant(tree: _Tree, variant: TimedVariant, labels: Labels, *key: str) -> Element:
    if is_graded(variant):
        return tree.add(problem(variant, labels), *key)
    html = prompt_html(variant, labels, STATIC)
    if feedback := feedback_html(variant, labels):
        html += Markup("<details><summary>{}</summary>{}</details>").format(labels.answer, feedback)
    return tree.add_html(html.encode(), labels.question, *key)
