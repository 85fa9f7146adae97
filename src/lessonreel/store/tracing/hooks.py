"""Reports to the active trace each way in which Python code can learn something from outside.

Python's audit events tell of files, programs and the network. Functions that raise no event are
wrapped. Both stay in place once installed, and do nothing on a thread that is not traced.
"""

import _posixsubprocess
import _thread
import os
import random
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from types import CodeType
from typing import Any

from lessonreel.store.reads import Aspect
from lessonreel.store.tracing.callers import (
    callers,
    entry_point,
    for_the_author,
    is_authors_file,
    package_of,
)
from lessonreel.store.tracing.libraries import watch_imports
from lessonreel.store.tracing.mentions import note_mentions
from lessonreel.store.tracing.trace import (
    SYSTEM_FOLDERS,
    Trace,
    active_trace,
    traced_threads,
    untraced,
)
from lessonreel.store.tracing.watching import watch

_RUNS_A_PROGRAM = "runs another program"
_UNTRACEABLE_EVENTS = {
    **dict.fromkeys(("subprocess.Popen", "os.system", "os.posix_spawn"), _RUNS_A_PROGRAM),
    **dict.fromkeys(("os.exec", "os.fork", "os.forkpty"), _RUNS_A_PROGRAM),
    **dict.fromkeys(("socket.connect", "socket.getaddrinfo", "socket.sendto"), "uses the network"),
    "builtins.input": "asks for input",
}
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "clock_gettime")
# Each reads the clock only when it is given no time, and so has fewer than this many arguments.
_CALENDARS = {"localtime": 1, "gmtime": 1, "ctime": 1, "asctime": 1, "strftime": 2}
_ONLY_TIME_THEIR_WAITING = ("asyncio", "concurrent", "multiprocessing", "queue")
_GIVE_THE_STATUS = ("", "stat", "lstat", "getsize", "getmtime", "getctime", "getatime", "cmp")
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


@cache
def install() -> None:
    sys.addaudithook(_on_event)
    for name, report in _STAT_FUNCTIONS.items():
        watched = watch(os, name, report)
        for functions in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
            if watched.__wrapped__ in functions:
                functions.add(watched)
    watch(os, "getcwd", _on_getcwd)
    watch(type(os.environ), "__getitem__", _on_variable)
    watch(type(os.environ), "__iter__", _untraceable("reads the whole environment"))
    for name in (*_CLOCKS, *(f"{clock}_ns" for clock in _CLOCKS)):
        watch(time, name, _on_clock)
    for name, count in _CALENDARS.items():
        watch(time, name, _untraceable("reads the clock", unless_given=count))
    for module, name in ((os, "urandom"), (random, "_urandom")):
        watch(module, name, _untraceable("draws the system's random numbers"))
    watch(_posixsubprocess, "fork_exec", _untraceable(_RUNS_A_PROGRAM))
    watch(threading.Thread, "start", _on_thread)
    watch(_thread, "start_new_thread", _untraceable("starts a thread with _thread"))
    watch_imports()


def _on_event(event: str, details: tuple[Any, ...]) -> None:
    if (handle := _HANDLERS.get(event)) and (trace := active_trace()):
        handle(trace, *details)


def _untraceable(what: str, unless_given: int = sys.maxsize) -> Callable[..., None]:
    def report(trace: Trace, *arguments: object, **_: object) -> None:
        if sum(each is not None for each in arguments) < unless_given and for_the_author():
            trace.cannot_follow(what)

    return report


def _on_clock(trace: Trace, *_: object) -> None:
    if package_of(next(callers())) not in _ONLY_TIME_THEIR_WAITING and for_the_author():
        trace.cannot_follow("reads the clock")


def _on_open(trace: Trace, path: Any, _: object, flags: int) -> None:
    if isinstance(path, int) or flags & (os.O_WRONLY | os.O_TRUNC):
        return
    name = os.fsdecode(path)
    if name.startswith(SYSTEM_FOLDERS) and name != os.devnull and for_the_author():
        trace.cannot_follow(f"reads {name}")
    trace.saw_path(name)


def _on_listing(trace: Trace, path: Any) -> bool:
    """Notes the folder, unless it is the import system that looks for a module or a version."""
    if isinstance(path, int) or package_of(next(callers())) == "importlib":
        return False
    trace.saw_path(os.fsdecode(path or "."))
    return True


def _on_scan(trace: Trace, path: Any) -> None:
    """The entries that `os.scandir` gives have a `stat` method, which cannot be watched."""
    if _on_listing(trace, path) and not entry_point() and for_the_author():
        with untraced(), suppress(OSError), os.scandir(path) as entries:
            for entry in entries:
                trace.saw_path(os.fsdecode(entry), "status")


def _on_database(trace: Trace, path: Any) -> None:
    if (name := os.fsdecode(path)) not in ("", ":memory:"):
        trace.saw_path(name)
        trace.saw_path(f"{name}-wal")  # where recent changes wait while it is open elsewhere


def _on_stat(most: Aspect, trace: Trace, path: Any = 0, *_: object, **options: Any) -> None:
    if not isinstance(path, str | bytes | os.PathLike) or options.get("dir_fd") is not None:
        return
    name = os.fsdecode(path)
    aspect: Aspect = "kind"
    if for_the_author():
        aspect = most if entry_point() in _GIVE_THE_STATUS else "kind"
    elif Path(name).is_absolute() and not Path(name).is_relative_to(trace.root):
        return
    # Manim looks whether a font's file is there, and then has Pango read it.
    trace.saw_path(name, "" if name.lower().endswith(_FONT_SUFFIXES) else aspect)


def _on_getcwd(trace: Trace) -> None:
    trace.knows_place |= for_the_author()


def _on_variable(trace: Trace, _: object, name: Any) -> None:
    if isinstance(name, str | bytes) and for_the_author():
        trace.saw_variable(os.fsdecode(name))


def _on_setting(trace: Trace, name: bytes, *_: object) -> None:
    if for_the_author():
        trace.before_setting(os.fsdecode(name))


def _on_exec(trace: Trace, code: object) -> None:
    if isinstance(code, CodeType) and is_authors_file(code.co_filename):
        note_mentions(trace, code)


def _on_thread(_: Trace, thread: threading.Thread) -> None:
    if for_the_author():
        traced_threads.add(thread)


_STAT_FUNCTIONS = {
    **dict.fromkeys(("stat", "lstat"), partial(_on_stat, "status")),
    **dict.fromkeys(("access", "readlink"), partial(_on_stat, "kind")),
}
_HANDLERS: dict[str, Callable[..., object]] = {
    "open": _on_open,
    "os.listdir": _on_listing,
    "os.scandir": _on_scan,
    "sqlite3.connect": _on_database,
    "os.putenv": _on_setting,
    "os.unsetenv": _on_setting,
    "exec": _on_exec,
    **{event: _untraceable(what) for event, what in _UNTRACEABLE_EVENTS.items()},
}
