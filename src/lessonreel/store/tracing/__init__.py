"""Watches a course's code as it runs, to learn everything that its result depends on."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lessonreel.store.tracing import hooks, libraries
from lessonreel.store.tracing.trace import Trace, activated, active_trace, untraced
from lessonreel.store.tracing.watching import watch

__all__ = ["Trace", "active_trace", "traced", "untraced", "watch"]

_CALENDAR_LIBRARIES = {"arrow", "pendulum"}  # they call `datetime.now`, which no hook sees


@contextmanager
def traced(root: Path, ignored: Iterable[Path] = ()) -> Iterator[Trace]:
    """Traces this thread, and any thread that the author's code starts.

    The trace is complete once the block has ended. Files in the `ignored` folders are left out.
    """
    hooks.install()
    trace = Trace(root, ignored)
    try:
        with activated(trace):
            yield trace
    finally:
        trace.restore_environment()
    if trace.libraries & _CALENDAR_LIBRARIES:
        trace.cannot_follow("reads the clock")
    for library in libraries.with_compiled_code(trace.libraries):
        trace.cannot_follow(f"uses {library}, which can read files unseen")
