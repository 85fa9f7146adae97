"""Common Cartridge 1.1, strictly by the standard, in HTML that outlasts a careless importer."""

import re
from dataclasses import is_dataclass, replace
from pathlib import Path
from typing import Any

from lessonreel.package import Exported, qti
from lessonreel.package.cartridge import (
    ASSESSMENT,
    ASSOCIATED,
    MEDIA,
    MEDIA_FOLDER,
    Resource,
    cartridge,
    media_resource,
    page_resource,
)
from lessonreel.package.files import Files, write_zip
from lessonreel.package.names import identifier, slug
from lessonreel.package.questions import (
    note,
    numeric_questions,
    open_questions,
    picture_files,
    varied_questions,
)
from lessonreel.package.transcript import sections
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import QuestionPicture, StyledText

_PROFILES = {
    "single": {"cc_profile": "cc.multiple_choice.v0p1"},
    "several": {"cc_profile": "cc.multiple_response.v0p1"},
    "essay": {"cc_profile": "cc.essay.v0p1", "qmd_computerscored": "No"},
}
_NOT_FOR_MOODLE = "for Moodle use scorm12 or moodle: it marks a cartridge's quizzes out of 4"
_NO_GROUPS = "Common Cartridge cannot draw at random, so these have the lesson's own values"
_NO_NUMBERS = (
    "Common Cartridge cannot grade a number, so these are essay questions with the answer as"
    " feedback; scorm12, scorm2004, canvas, moodle and olx grade them"
)


def export(course: BuiltCourse, folder: Path) -> Exported:
    resources, notes = [], [_NOT_FOR_MOODLE]
    for lesson in course.lessons:
        resources += _page(course, lesson)
        if lesson.timeline.questions:
            resources += _quiz(course, lesson)
        notes += note(lesson, numeric_questions(lesson), _NO_NUMBERS)
        notes += note(lesson, varied_questions(lesson), _NO_GROUPS)
        notes += note(lesson, open_questions(lesson), "open, so left for you to mark")
    path = write_zip(folder / f"{slug(course.id)}.imscc", cartridge(course, resources))
    return Exported([path], notes)


def _page(course: BuiltCourse, lesson: BuiltLesson) -> list[Resource]:
    """The transcript holds the answers and an importer may unfold it, so it is a linked file."""
    media = [media_resource(course, lesson, name, lesson.folder / name) for name in MEDIA]
    media.append(media_resource(course, lesson, "transcript.txt", _transcript(lesson)))
    page = page_resource(
        course, lesson, media, template="lesson.html", folder=MEDIA_FOLDER, media_base="."
    )
    html = page.files[page.path]
    assert isinstance(html, bytes)
    head, tag, body = html.decode().partition("<body>")
    return [*media, replace(page, files={page.path: (head + tag + _guarded(body)).encode()})]


def _transcript(lesson: BuiltLesson) -> bytes:
    paragraphs = [lesson.timeline.title]
    for section in sections(lesson.timeline):
        paragraphs.append(section.title)
        paragraphs += [" ".join(each.shown for each in group) for group in section.paragraphs]
    # The byte order mark tells a browser the encoding, where the platform does not.
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode("utf-8-sig")


def _quiz(course: BuiltCourse, lesson: BuiltLesson) -> list[Resource]:
    """By the standard, the token stands for the quiz's own folder, so its pictures go there."""
    items = []
    for question in lesson.timeline.questions:
        # The standard's fill-in-the-blank compares text, and would mark "0.640" wrong.
        own = replace(question, variants=())
        form = "essay" if question.kind == "numeric" else qti.natural_form(question)
        item = qti.item(course, lesson, _plain(own), form, _PROFILES[form], "$IMS-CC-FILEBASE$")
        for text in item.iter("{*}mattext"):
            # Moodle takes a bare "0" for no text at all.
            text.text = "<span>0</span>" if text.text == "0" else _guarded(text.text or "")
        for test in item.iter("{*}varequal"):
            test.set("case", "Yes")  # Moodle finds the right ones of several choices only by this
        items.append(item)
    quiz = identifier(course, lesson.timeline.id, "quiz")
    files: Files = {f"{quiz}/assessment.xml": qti.assessment(course, lesson, items)}
    pictures = [
        Resource(identifier(course, quiz, name), ASSOCIATED, {f"{quiz}/{name}": path})
        for name, path in picture_files(lesson, lesson.timeline.questions).items()
    ]
    return [
        *pictures,
        Resource(quiz, ASSESSMENT, files, tuple(each.identifier for each in pictures)),
    ]


def _plain(part: Any) -> Any:
    """Leaves each formula as text. An importer that strips MathML would show 11³ as 113."""
    if isinstance(part, StyledText):
        return replace(part, mathml="")
    if isinstance(part, QuestionPicture):  # decoded once too often, these would end the attribute
        return replace(part, alt=part.alt.translate(str.maketrans('"<>&', "”＜＞＆")))
    if isinstance(part, tuple):
        return tuple(map(_plain, part))
    if is_dataclass(part) and not isinstance(part, type):
        return replace(part, **{name: _plain(each) for name, each in vars(part).items()})
    return part


def _guarded(html: str) -> str:
    """Moodle decodes HTML once too often. In an element of its own, a sign starts no markup."""
    return re.sub("&lt;|&amp;", r"<span>\g<0></span>", html)
