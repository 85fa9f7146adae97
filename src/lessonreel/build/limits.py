"""Stops the author's code when it would never end."""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import walk_stack

from lessonreel.base.findings import Problem
from lessonreel.store.tracing.callers import owner_of

PATIENCE_VARIABLE = "LESSONREEL_PATIENCE"
DEFAULT_PATIENCE_SECONDS = 60
_LOOK_EVERY_SECONDS = 0.2


def patience() -> int:
    """Returns how many seconds the author's code may run with nothing to show for it."""
    seconds = os.environ.get(PATIENCE_VARIABLE, str(DEFAULT_PATIENCE_SECONDS))
    if not seconds.isdecimal() or not 0 < int(seconds) < 10**6:
        raise Problem(f"{PATIENCE_VARIABLE} must be a whole number of seconds, not '{seconds}'")
    return int(seconds)


def out_of_patience(what: str) -> str:
    return (
        f"{what} for {patience()} s, which is the limit; look for a loop that never ends, "
        f"or set {PATIENCE_VARIABLE} to more seconds"
    )


@contextmanager
def interrupting(fault: Callable[[], str]) -> Iterator[None]:
    """Asks `fault` again and again. Any message is raised as a `Problem`, in the running code."""
    thread, done = threading.get_ident(), threading.Event()

    def keep_watch() -> None:
        while not done.wait(_LOOK_EVERY_SECONDS):
            if (message := fault()) and not done.is_set():
                # Python can raise only a class in another thread, so the class holds the message.
                stop = type("Stopped", (Problem,), {"__str__": lambda _, said=message: said})
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread), ctypes.py_object(stop)
                )
                done.wait(1)

    threading.Thread(target=keep_watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


class Stall:
    """Tells when something has stayed the same for longer than the limit."""

    def __init__(self) -> None:
        self._seconds = patience()
        self._last: object = None
        self._since = time.monotonic()

    def has_lasted(self, state: object) -> bool:
        if state != self._last:
            self._last, self._since = state, time.monotonic()
        return time.monotonic() - self._since > self._seconds


def endless_call(cancelled: threading.Event | None) -> Callable[[], str]:
    """Makes a `fault` for `interrupting`: one call into the author's code that does not return."""
    thread, stall = threading.get_ident(), Stall()
    message = out_of_patience("this has run")

    def fault() -> str:
        frames = [frame for frame, _ in walk_stack(sys._current_frames()[thread])]
        inside = frames[: frames.index(outside)] if outside in frames else []
        calls = [frame for frame in inside if owner_of(frame) == "author"]
        if calls and cancelled and cancelled.is_set():
            return "the build was cancelled"
        return message if stall.has_lasted(calls[-1] if calls else object()) else ""

    outside = sys._getframe(1)
    return fault
