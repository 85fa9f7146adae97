"""Identifiers and file names that outlast edits and reordering."""

import hashlib
import json
import re
import unicodedata

from lessonreel.base.findings import Problem
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import TimedQuestion


def identifier(course: BuiltCourse, *parts: str) -> str:
    """A name that is valid as an XML ID and on every platform, whatever the parts hold."""
    return "i" + hashlib.sha256(json.dumps([course.id, *parts]).encode()).hexdigest()[:31]


def question_identifier(
    course: BuiltCourse, lesson: BuiltLesson, question: TimedQuestion, variant: int = 0
) -> str:
    """The first variant has the question's own, so that it replaces a copy from before `vary`."""
    number = [str(variant)] if variant else []
    return identifier(course, lesson.timeline.id, "question", question.key, *number)


def slug(text: str, fallback: str = "course") -> str:
    """Example: `slug("Café & co")` is "cafe-co"."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", letters))[:48].rstrip("-") or fallback


def stem(course: BuiltCourse, lesson: BuiltLesson) -> str:
    """A readable file name that no other lesson has, even one of another course."""
    name = lesson.timeline.id
    return f"{slug(name, 'lesson')}-{identifier(course, name)[:7]}"


def numbered(course: BuiltCourse) -> dict[str, BuiltLesson]:
    """Folder names that sort in the course's order, for uploading by hand."""
    width = max(2, len(str(len(course.lessons))))
    return {
        f"{number:0{width}}-{slug(lesson.timeline.id, 'lesson')}": lesson
        for number, lesson in enumerate(course.lessons, 1)
    }


def require_distinct_lessons(course: BuiltCourse) -> None:
    """Two lessons under one id would overwrite each other on a platform."""
    if not course.lessons:
        raise Problem("the course has no lessons")
    seen: dict[str, BuiltLesson] = {}
    for lesson in course.lessons:
        other = seen.setdefault(lesson.timeline.id, lesson)
        if other is not lesson:
            raise Problem(
                f"{other.folder.name} and {lesson.folder.name} share the id"
                f" '{lesson.timeline.id}'; give one of them another `id:` in its front matter"
            )
