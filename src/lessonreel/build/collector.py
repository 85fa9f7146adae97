"""Keeps Python's garbage collector out of the way of start-up."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 300_000  # more than all the imports make
_has_started = False


@contextmanager
def starting_up() -> Iterator[None]:
    """Imports make many objects that live for good, so the collector is told to pass them over.

    It is slowed and not stopped, since the author's code may make any amount of garbage. This is
    done only once in a process, or else a preview would keep the garbage of every build.
    """
    global _has_started
    if _has_started:
        yield
        return
    _has_started, usual = True, gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(*usual)
