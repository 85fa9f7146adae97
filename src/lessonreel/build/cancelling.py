"""Ends a build that is no longer wanted."""

import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from lessonreel.build.workers.runner import TaskRunner

_LOOK_EVERY_SECONDS = 0.05


@contextmanager
def stopping(
    cancelled: threading.Event | None, runner: TaskRunner, speech: Executor
) -> Iterator[None]:
    """Stops drawing and speech again and again, since a cancelled build may still start more."""
    done = threading.Event()

    def keep_watch() -> None:
        while cancelled and not done.wait(_LOOK_EVERY_SECONDS):
            if cancelled.is_set():
                runner.close()
                speech.shutdown(wait=False, cancel_futures=True)

    threading.Thread(target=keep_watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()
