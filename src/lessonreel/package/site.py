"""A static site: the player and the videos, for any web server or none."""

from pathlib import Path

from lessonreel.package import Exported
from lessonreel.package.files import Files, write_folder
from lessonreel.package.player import PAGE, Link, player_files
from lessonreel.timeline.built import BuiltCourse


def export(course: BuiltCourse, folder: Path) -> Exported:
    """Each language has a page, with links to the others."""
    pages = {PAGE: course} | {f"index.{each.language}.html": each for each in course.translations}
    links = (
        [Link(page, each.language, _own_name(each.language)) for page, each in pages.items()]
        if course.translations
        else []
    )
    files: Files = {}
    for page, edition in pages.items():
        own = player_files(edition, languages=links)
        files |= {page: own.pop(PAGE), **own}
    write_folder(folder, files)
    return Exported([folder / PAGE])


def _own_name(tag: str) -> str:
    """A learner who cannot read this page must still find their language."""
    from babel import Locale, UnknownLocaleError

    try:
        return (Locale.parse(tag, sep="-").display_name or tag).capitalize()
    except (UnknownLocaleError, ValueError):
        return tag
