"""All wording that learners see or hear. Each language is a folder, and one line in `FOLDERS`."""

from functools import cache

from lessonreel.course.model import Course
from lessonreel.language.model import UNWORDED, Language, Phrases

__all__ = ["Language", "language_for", "language_of"]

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
    tag = tag or course.language
    base, _, _ = tag.lower().partition("-")
    given = {**course.phrases.get(base, {}), **course.phrases.get(tag.lower(), {})}
    return language_for(tag, tuple(given.items()))
