"""Sorts a course's lessons by language, from their front matter alone."""

from dataclasses import dataclass, replace
from pathlib import Path

from lessonreel.base.findings import Problem
from lessonreel.build.identities import front_texts
from lessonreel.build.request import Request
from lessonreel.course.identities import PUBLISHED_FILE
from lessonreel.course.model import Course
from lessonreel.course.selection import lessons_in


@dataclass(frozen=True)
class Edition:
    """The lessons that go to a platform together. `tag` is empty for the course's own edition.

    Another language's has an id and a publishing record of its own, so both can be on one platform.
    """

    course: Course
    tag: str
    lessons: tuple[Path, ...]

    @property
    def suffix(self) -> str:
        return f"-{self.tag}" if self.tag else ""

    @property
    def published_file(self) -> Path:
        return (self.course.root / PUBLISHED_FILE).with_stem(
            Path(PUBLISHED_FILE).stem + self.suffix
        )

    def named(self, name: str, otherwise: str) -> str:
        """Gives the course's title or description in this language, if course.yaml has it."""
        return self.course.phrases.get(self.tag, {}).get(name, otherwise)


def original_name(lesson: Path, request: Request) -> str:
    """The file that a lesson translates, or "" if it is no translation."""
    named = front_texts(lesson, request).get("translates")
    return named.text.strip() if named else ""


def _tag_of(lesson: Path, request: Request) -> str:
    given = front_texts(lesson, request).get("language")
    return _tidy(given.text if given else request.course.language)


def _tidy(tag: str) -> str:
    return tag.strip().lower().replace("_", "-")


def in_language(request: Request, language: str) -> Request:
    """Keeps the lessons in that language. One that is named stands for its translations too."""
    wanted, chosen = _tidy(language), {lesson.name for lesson in request.lessons}
    tags = {
        lesson: _tag_of(lesson, request)
        for lesson in lessons_in(request.course.lessons_folder)
        if lesson.name in chosen or original_name(lesson, request) in chosen
    }
    lessons = tuple(each for each, tag in tags.items() if wanted in (tag, tag.partition("-")[0]))
    if not lessons:
        there = ", ".join(sorted(set(tags.values())))
        raise Problem(f"--language {language}: no chosen lesson is in it; they are in {there}")
    return replace(request, lessons=lessons, language=wanted)


def editions_of(request: Request) -> list[Edition]:
    """The first is the one asked for, or else the originals. Each is in its originals' order."""
    course, originals = request.course, {}
    by_tag: dict[str, list[Path]] = {}
    for lesson in request.lessons:
        originals[lesson] = original_name(lesson, request)
        tag = request.language or (_tag_of(lesson, request) if originals[lesson] else "")
        is_own = tag in (_tidy(course.language), _tidy(course.language).partition("-")[0])
        by_tag.setdefault("" if is_own else tag, []).append(lesson)
    return [
        Edition(course, tag, tuple(sorted(lessons, key=lambda each: originals[each] or each.name)))
        for tag, lessons in sorted(by_tag.items())
    ]
