"""Which files a piece of work read, so that its result can be keyed by them."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from lessonreel.base.paths import installed_folders, name_from
from lessonreel.store.keys import file_digest

Reads = dict[str, str]
"""A digest for each path. A path inside the course is relative to its root."""

_READING_EVENTS = frozenset({"open", "os.listdir", "os.scandir", "sqlite3.connect"})


class _Trace:
    def __init__(self, root: Path, ignored: Iterable[Path]) -> None:
        from platformdirs import user_cache_path  # a build with nothing to do traces nothing

        self.root = root
        folders = [*ignored, user_cache_path("lessonreel"), "/proc", "/sys", "/dev"]
        self.ignored = (*installed_folders(), *(f"{folder}{os.sep}" for folder in folders))
        self.reads: Reads = {}

    def saw(self, name: str) -> None:
        if name.endswith(".pyc"):  # Python opens this alone, though the source is what is edited
            with suppress(ValueError):
                name = source_from_cache(name)
        path = Path(name).absolute()
        if f"{path}{os.sep}".startswith(self.ignored):
            return
        known_as = name_from(self.root, path)
        if known_as not in self.reads:
            with untraced():
                self.reads[known_as] = file_digest(path)


_active: ContextVar[_Trace | None] = ContextVar("trace", default=None)


@contextmanager
def traced(root: Path, ignored: Iterable[Path] = ()) -> Iterator[Reads]:
    """Collects what this thread opens or lists, even if missing, except for installed code."""
    _install_hook()
    trace = _Trace(root, ignored)
    token = _active.set(trace)
    try:
        yield trace.reads
    finally:
        _active.reset(token)


@contextmanager
def untraced() -> Iterator[None]:
    token = _active.set(None)
    try:
        yield
    finally:
        _active.reset(token)


def unchanged(root: Path, reads: Mapping[str, str]) -> bool:
    return all(file_digest(root / name) == seen for name, seen in reads.items())


def merged(traces: Iterable[Reads]) -> Reads:
    """Joins several traces.

    A file that changed between two of them gets a digest that matches no file, so the result counts
    as out of date.
    """
    whole: Reads = {}
    for reads in traces:
        for name, seen in reads.items():
            if whole.setdefault(name, seen) != seen:
                whole[name] = "changed"
    return whole


@cache
def _install_hook() -> None:
    sys.addaudithook(_on_event)


def _on_event(event: str, details: tuple[Any, ...]) -> None:
    if event not in _READING_EVENTS or (trace := _active.get()) is None:
        return
    if isinstance(details[0], int) or (event == "open" and details[2] & (os.O_WRONLY | os.O_TRUNC)):
        return
    if event != "open" and sys._getframe(1).f_globals.get("__name__", "").startswith("importlib"):
        return  # the import system looking for a module or a package's version
    trace.saw(os.fsdecode(details[0] or "."))
