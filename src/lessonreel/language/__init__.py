"""All wording that learners see or hear. Each language is a folder, and one line in `FOLDERS`."""

from collections.abc import Mapping
from functools import cache

from lessonreel.course.model import Course
from lessonreel.language.model import UNWORDED, Language, Phrases

__all__ = ["Language", "language_for", "language_of", "language_with"]

FOLDERS = {
    "en": "english",
    "es": "spanish",
    "fr": "french",
}


@cache
def language_for(tag: str, phrases: Phrases = ()) -> Language:
    """The language for a tag such as "en" or "en-GB". One that has no folder gets no words."""
    for known in (tag.lower(), tag.lower().partition("-")[0]):
        if known in FOLDERS:
            return Language(tag, f"{__name__}.{FOLDERS[known]}", phrases)
    return Language(tag, UNWORDED, phrases)


def language_of(course: Course, tag: str = "") -> Language:
    """The course's language, or a lesson's own, with the phrases that the course gives for it."""
    return language_with(tag or course.language, course.phrases)


def language_with(tag: str, phrases: Mapping[str, Mapping[str, str]]) -> Language:
    """`phrases` are a course's, by tag."""
    base, _, _ = tag.lower().partition("-")
    given = {**phrases.get(base, {}), **phrases.get(tag.lower(), {})}
    return language_for(tag, tuple(given.items()))
