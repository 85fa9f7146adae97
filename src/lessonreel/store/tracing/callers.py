"""Tells the author's doings from the engine's, by who is on the call stack."""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Literal

from lessonreel.base.paths import is_installed

Owner = Literal["author", "engine", "library", "python"]

_ENGINE = ("lessonreel", "manim")
_RUN_FUNCTIONS_ON_THREADS = ("threading", "concurrent", "multiprocessing")
_CHANGE_NO_RESULT = ("logging", "tempfile", "tqdm", "warnings")


def owner_of(frame: FrameType) -> Owner:
    return _owner(frame.f_code.co_filename, package_of(frame))


def package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


@cache
def is_authors_file(file: str) -> bool:
    return not (file.startswith("<") or is_installed(Path(file)))


@cache
def _owner(file: str, package: str) -> Owner:
    if is_authors_file(file):
        return "author"
    if package in _ENGINE:
        return "engine"
    return "python" if package in sys.stdlib_module_names else "library"


def callers() -> Iterator[FrameType]:
    """Yields the running frames from the innermost, without those of the tracing itself."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if frame.f_globals.get("__package__") != __package__:
            yield frame
        frame = frame.f_back


def for_the_author() -> bool:
    """Whether the author's code made the running call, itself or through a library.

    What the engine does is its own affair, and so is what a library does while it is imported.
    """
    for frame in callers():
        owner = owner_of(frame)
        if owner == "author":
            return True
        is_loading = frame.f_code.co_name == "<module>" and frame.f_code.co_filename != "<string>"
        if owner == "engine" or is_loading or package_of(frame) in _CHANGE_NO_RESULT:
            return False
    return True  # a thread that the author's code started


def entry_point() -> str:
    """Names the function by which the running call entered Python's own library, if it did."""
    name = ""
    for frame in callers():
        if owner_of(frame) != "python" or package_of(frame) in _RUN_FUNCTIONS_ON_THREADS:
            break
        name = frame.f_code.co_name
    return name
