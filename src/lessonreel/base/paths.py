"""Whose a file is: the course's, the author's own, or part of what is installed."""

import os
import site
import sys
import sysconfig
from functools import cache
from pathlib import Path

_LIBRARY_FOLDER_NAMES = {"site-packages", "dist-packages"}


def is_inside_course(path: Path, root: Path) -> bool:
    """A lesson may name only such files. Links and `..` are followed, so neither leads out."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def is_authors(path: Path, root: Path) -> bool:
    """Whether it is the author's code: under `root`, and not in a library installed there."""
    return path.is_relative_to(root) and not is_installed(path)


def is_installed(path: Path) -> bool:
    """Whether it belongs to Python, to a library or to lessonreel."""
    in_library = not _LIBRARY_FOLDER_NAMES.isdisjoint(path.parts)
    return in_library or f"{path}{os.sep}".startswith(installed_folders())


@cache
def installed_folders() -> tuple[str, ...]:
    """Returns the folders of Python, its libraries and lessonreel, each ending in a separator."""
    folders = [
        sysconfig.get_path("stdlib"),
        *site.getsitepackages(),
        site.getusersitepackages(),
        *(entry for entry in sys.path if entry.endswith((".zip", "-packages"))),
        Path(__file__).parents[1],
    ]
    return tuple(f"{folder}{os.sep}" for folder in folders)


def name_from(folder: Path, path: Path) -> str:
    """Returns the path from the folder if it is inside it, and otherwise the whole path."""
    return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()
