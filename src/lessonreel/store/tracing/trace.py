"""The record of one piece of work, and which threads report to it."""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import source_from_cache
from pathlib import Path
from weakref import WeakSet

from platformdirs import user_cache_path

from lessonreel.base.paths import installed_folders, name_from
from lessonreel.store.reads import Aspect, Reads, name_of, state_of

SYSTEM_FOLDERS = ("/proc/", "/sys/", "/dev/")


class Trace:
    """What the work read, imported and failed to import.

    `knows_place` says that it could tell where the course is, so that a copy of the course
    elsewhere may give another result. `uses_fonts` says that it used the machine's fonts.
    """

    def __init__(self, root: Path, ignored: Iterable[Path]) -> None:
        self.root = root
        self.reads: Reads = {}
        self.libraries: set[str] = set()
        self.missing_libraries: set[str] = set()
        self.knows_place = False
        self.uses_fonts = False
        own = (f"{folder}{os.sep}" for folder in (*ignored, user_cache_path("lessonreel")))
        self._ignored = (*installed_folders(), *own, *SYSTEM_FOLDERS)
        self._root_and_parents = {root, *root.parents}
        self._environment: dict[str, str | None] = {}

    def saw_path(self, name: str, aspect: Aspect = "") -> None:
        if name.endswith(".pyc"):  # Python opens this alone, though the source is what is edited
            with suppress(ValueError):
                name = source_from_cache(name)
        if name.startswith(self._ignored):
            return
        with untraced():
            path = Path(name).absolute()
        if f"{path}{os.sep}".startswith(self._ignored):
            return
        if aspect != "kind" or path not in self._root_and_parents:
            self.knows_place |= not path.is_relative_to(self.root)
            self._note(name_from(self.root, path), aspect)

    def saw_variable(self, name: str) -> None:
        self._note(name, "variable")

    def saw_program(self, name: str) -> None:
        self._note(name, "program")

    def cannot_follow(self, what: str) -> None:
        """`what` finishes the sentence "The code …"."""
        self._note(what, "untraceable")

    def before_setting(self, name: str) -> None:
        """Keeps a variable's value from before the work set it, which is what a new run finds."""
        self.saw_variable(name)
        self._environment.setdefault(name, os.environ.get(name))

    def restore_environment(self) -> None:
        for name, value in self._environment.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value

    def _note(self, subject: str, aspect: Aspect) -> None:
        if (name := name_of(subject, aspect)) not in self.reads:
            with untraced():
                self.reads[name] = state_of(self.root, name)


_active: Trace | None = None
# A library's pool of threads outlives one trace, so a thread reports to whichever is active.
traced_threads: WeakSet[threading.Thread] = WeakSet()


def active_trace() -> Trace | None:
    """Returns the trace that this thread reports to, if there is one."""
    return _active if _active and threading.current_thread() in traced_threads else None


@contextmanager
def activated(trace: Trace) -> Iterator[None]:
    global _active
    _active = trace
    traced_threads.add(threading.current_thread())
    try:
        yield
    finally:
        traced_threads.discard(threading.current_thread())
        _active = None


@contextmanager
def untraced() -> Iterator[None]:
    thread = threading.current_thread()
    was_traced = thread in traced_threads
    traced_threads.discard(thread)
    try:
        yield
    finally:
        if was_traced:
            traced_threads.add(thread)
