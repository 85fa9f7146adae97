"""Open Learning XML: a whole course for Open edX."""

import json
from pathlib import Path

from lxml import etree
from markupsafe import Markup

from lessonreel.language.parts.labels import Labels
from lessonreel.package import Exported
from lessonreel.package.cartridge import MEDIA
from lessonreel.package.files import Files, write_tar_gz
from lessonreel.package.labels import labels_of
from lessonreel.package.markup import Element, Maker, render, rich_html, xml_bytes
from lessonreel.package.names import identifier, slug, stem
from lessonreel.package.questions import (
    accepted,
    decimal_text,
    feedback_html,
    has_several_answers,
    is_graded,
    note,
    open_questions,
    prompt_html,
)
from lessonreel.package.transcript import sections
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import TimedQuestion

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
    if timeline.questions:
        problems = [_question(tree, lesson, question) for question in timeline.questions]
        unit = E("vertical", *problems, display_name=tree.labels.questions)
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
        language=tree.course.language,
        labels=tree.labels,
        links=links,
    )


def _question(tree: _Tree, lesson: BuiltLesson, question: TimedQuestion) -> Element:
    key = (lesson.timeline.id, "question", question.key)
    feedback = feedback_html(question, tree.labels)
    if not is_graded(question):
        html = prompt_html(question, tree.labels)
        if feedback:
            html += Markup("<details><summary>{}</summary>{}</details>").format(
                tree.labels.answer, feedback
            )
        return tree.add_html(html.encode(), tree.labels.question, *key)
    response = (
        _numerical(question, tree.labels) if question.kind == "numeric" else _choices(question)
    )
    response.insert(0, _inline("label", rich_html(question.prompt_spans, question.prompt)))
    response.append(E("solution", _inline("div", feedback)))
    return tree.add(
        E("problem", response, display_name=tree.labels.question, showanswer="attempted"), *key
    )


def _numerical(question: TimedQuestion, labels: Labels) -> Element:
    right = accepted(question)
    unit = [E("description", labels.answer_in.format(unit=question.unit))]
    return E(
        "numericalresponse",
        *(unit if question.unit else ()),
        E("responseparam", type="tolerance", default=decimal_text(right.margin)),
        E("formulaequationinput"),
        answer=decimal_text(right.answer),
    )


def _choices(question: TimedQuestion) -> Element:
    choices = [
        _inline("choice", rich_html(each.spans, each.text), correct=str(each.correct).lower())
        for each in question.choices
    ]
    if has_several_answers(question):
        return E("choiceresponse", E("checkboxgroup", *choices))
    return E("multiplechoiceresponse", E("choicegroup", *choices, type="MultipleChoice"))


def _inline(tag: str, html: str, **attributes: str) -> Element:
    element = etree.fromstring(f"<{tag}>{html}</{tag}>")
    # Open edX copies elements into its page by tag name, where a namespace would be a prefix.
    for child in element.iter():
        child.tag = etree.QName(child).localname
    etree.cleanup_namespaces(element)
    element.attrib.update(attributes)
    return element
