"""From the names on a command line to a course and some of its lessons."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from lessonreel.base.findings import Problem, suggestion
from lessonreel.base.places import NOTEBOOK_SUFFIX, is_notebook
from lessonreel.base.textfile import display_name
from lessonreel.course.model import Course
from lessonreel.course.settings import Rule, load_course, slug

LESSON_SUFFIXES = (".md", ".markdown", ".mdx", ".qmd", ".rmd", NOTEBOOK_SUFFIX)
PACKAGES_FOLDER = "packages"


def select_lessons(
    names: Sequence[str], check_voice: Rule | None = None
) -> tuple[Course, list[Path]]:
    """A name is a lesson file, a course's folder, or the start of a lesson's name, like `04`."""
    paths = sorted({path for name in names or ["."] for path in _lessons_named(name)})
    if len({path.parent for path in paths}) > 1:
        raise Problem("these lessons are in different folders; take one course at a time")
    for stem, count in Counter(path.stem.casefold() for path in paths).items():
        if count > 1 or stem == PACKAGES_FOLDER:
            raise Problem(f"the output folder '{stem}' would be used twice; rename that lesson")
    folder = paths[0].parent
    if folder.name == "lessons":
        return load_course(folder.parent, check_voice), paths
    title = paths[0].stem if len(paths) == 1 else folder.name
    return Course(
        folder, folder, id=slug(title), title=title, repository=_repository_of(folder)
    ), paths


def lessons_in(folder: Path) -> list[Path]:
    """A notebook that has a Markdown twin, as Jupytext keeps, is not a second lesson."""
    files = [
        path
        for path in folder.glob("[!.]*")
        if path.suffix.lower() in LESSON_SUFFIXES and path.is_file()
    ]
    written = {path.stem for path in files if not is_notebook(path.name)}
    return sorted(path for path in files if not (is_notebook(path.name) and path.stem in written))


def _repository_of(folder: Path) -> Path:
    """Returns the git repository that holds a lone lesson, or else the working folder if that does.

    The home folder and those above it hold much that is not the lesson's, so they never count.
    """
    above = [each for each in (folder, *folder.parents) if not Path.home().is_relative_to(each)]
    repositories = (each for each in above if (each / ".git").exists())
    return next(repositories, Path.cwd() if Path.cwd() in above else folder)


def _lessons_named(name: str) -> list[Path]:
    path = Path(name)
    if path.is_file():
        if path.suffix.lower() not in LESSON_SUFFIXES:
            raise Problem(
                f"{name} is not a Markdown lesson or a notebook ({', '.join(LESSON_SUFFIXES)})"
            )
        return [path.parent.resolve() / path.name]
    if path.is_dir():
        folder = _lessons_folder(path.resolve())
        if lessons := lessons_in(folder):
            return lessons
        raise Problem(
            f"no lessons in {display_name(folder)}; name a Markdown file, "
            "or start a course with `lessonreel new DIR`"
        )
    known = lessons_in(_lessons_folder(Path.cwd()))
    matches = [lesson for lesson in known if name in (lesson.stem, lesson.name)] or [
        lesson for lesson in known if _starts_with(lesson.stem, name)
    ]
    if not matches:
        hint = suggestion(path.stem, (lesson.stem for lesson in known))
        if not hint and name.isalpha():
            hint = "; if it is the unit of a --set value, put the value in quotes"
        raise Problem(f"no lesson '{name}'{hint}")
    return matches


def _starts_with(stem: str, name: str) -> bool:
    """A number is taken whole: 1 is lesson 01, and not lesson 10."""
    if name.isdecimal():
        return bool(re.match(rf"0*{name.lstrip('0')}(?!\d)", stem))
    return stem.startswith(name)


def _lessons_folder(folder: Path) -> Path:
    return folder if folder.name == "lessons" else folder / "lessons"
