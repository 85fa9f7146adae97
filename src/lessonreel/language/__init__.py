"""All wording that learners see or hear. Each language is a folder, and one line in `FOLDERS`."""

from functools import cache

from lessonreel.language.model import Language

__all__ = ["Language", "language_for"]

FOLDERS = {
    "en": "english",
}


@cache
def language_for(tag: str) -> Language:
    """The language for a tag such as "en" or "en-GB". One that has no folder gets English."""
    known = (each for each in (tag.lower(), tag.lower().partition("-")[0]) if each in FOLDERS)
    found = next(known, "en")
    return Language(found, f"{__name__}.{FOLDERS[found]}")
