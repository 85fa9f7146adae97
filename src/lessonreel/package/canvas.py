"""Common Cartridge in Canvas's flavour, which has numeric questions. Any part imports alone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from lessonreel.package import Exported, qti
from lessonreel.package.canvas_page import E, media_settings, page
from lessonreel.package.canvas_questions import PICTURES, is_too_fine, quiz_entry
from lessonreel.package.cartridge import ASSOCIATED, MEDIA_FOLDER, Resource, cartridge, quiz_title
from lessonreel.package.files import Files, write_zip
from lessonreel.package.markup import Element, xml_bytes
from lessonreel.package.names import identifier, slug
from lessonreel.package.questions import (
    drawn_from,
    note,
    numeric_questions,
    open_questions,
    picture_files,
)
from lessonreel.timeline.built import BuiltCourse, BuiltLesson

_TOO_FINE = (
    "Canvas may round a typed answer to four decimals and so mark the right one wrong; these are"
    " essay questions worth no points. Widen the tolerance, or ask in a smaller unit"
)


@dataclass(frozen=True)
class Module:
    lesson: BuiltLesson
    position: int
    has_quiz: bool


def export(course: BuiltCourse, folder: Path) -> Exported:
    resources, modules = [], []
    for position, lesson in enumerate(course.lessons, 1):
        resources += page(course, lesson) + quiz(course, lesson)
        modules.append(Module(lesson, position, bool(lesson.timeline.questions)))
    files = bundle(course, resources, modules)
    return Exported([write_zip(folder / f"{slug(course.id)}-canvas.imscc", files)], notes(course))


def notes(course: BuiltCourse) -> list[str]:
    found = []
    for lesson in course.lessons:
        too_fine = [each for each in numeric_questions(lesson) if is_too_fine(each)]
        found += note(lesson, too_fine, _TOO_FINE)
        found += note(lesson, open_questions(lesson), "open, so essay questions worth no points")
    return found


def quiz(
    course: BuiltCourse, lesson: BuiltLesson, kept: Mapping[str, str] | None = None
) -> list[Resource]:
    """The lesson's quiz, or nothing if it asks no question.

    `kept` holds the teacher's settings of an earlier copy, which an import would otherwise clear.
    """
    items, points = [], 0
    for question in lesson.timeline.questions:
        entry, worth = quiz_entry(course, lesson, question)
        items.append(entry)
        points += worth
    if not items:
        return []
    name = identifier(course, lesson.timeline.id, "quiz")
    title = quiz_title(course, lesson)
    settings = E("quiz", *_fields(title=title, points_possible=points), identifier=name)
    kind = "assignment" if points else "practice_quiz"
    choices = {"available": "false", "quiz_type": kind, **(kept or {})}
    settings.extend(_fields(**choices))
    # Without its assignment, a graded quiz has no column in the gradebook.
    if choices["quiz_type"] == "assignment":
        grading = _fields(
            title=title,
            points_possible=points,
            grading_type="points",
            submission_types="online_quiz",
            quiz_identifierref=name,
        )
        assignment = identifier(course, lesson.timeline.id, "assignment")
        settings.append(E("assignment", *grading, identifier=assignment))
    files: Files = {
        f"{name}/assessment_meta.xml": xml_bytes(settings),
        f"non_cc_assessments/{name}.xml.qti": qti.assessment(course, lesson, items),
    }
    # A picture's identity follows its content, since Canvas never replaces an imported file.
    pictures = [
        Resource(
            identifier(course, "picture", file),
            "webcontent",
            {f"{MEDIA_FOLDER}/{PICTURES}/{file}": path},
        )
        for file, path in picture_files(lesson, drawn_from(lesson)).items()
    ]
    return [*pictures, Resource(name, ASSOCIATED, files)]


def bundle(course: BuiltCourse, resources: list[Resource], modules: Iterable[Module] = ()) -> Files:
    """A cartridge of these parts. Modules also find pages and quizzes of earlier imports."""
    outline = E("modules", *(_module(course, module) for module in modules))
    settings: Files = {
        "course_settings/canvas_export.txt": b"Canvas reads this cartridge as one of its own.\n",
        "course_settings/module_meta.xml": xml_bytes(outline),
        **media_settings(course, resources),
    }
    marker = Resource(identifier(course, "settings"), ASSOCIATED, settings)
    return cartridge(course, [marker, *resources])


def _module(course: BuiltCourse, module: Module) -> Element:
    name, title = module.lesson.timeline.id, module.lesson.timeline.title
    parts = [("page", "WikiPage", title)]
    if module.has_quiz:
        parts.append(("quiz", "Quizzes::Quiz", quiz_title(course, module.lesson)))
    items = E("items")
    for position, (part, kind, label) in enumerate(parts, 1):
        target = identifier(course, name, part)
        fields = _fields(content_type=kind, title=label, identifierref=target, position=position)
        items.append(E("item", *fields, identifier=identifier(course, name, part, "item")))
    fields = _fields(title=title, workflow_state="unpublished", position=module.position)
    return E("module", *fields, items, identifier=identifier(course, name, "module"))


def _fields(**values: object) -> list[Element]:
    return [E(name, str(value)) for name, value in values.items()]
