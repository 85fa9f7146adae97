"""What a build tells the author as it goes."""

from __future__ import annotations

import sys
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from lessonreel.timeline.clock_time import clock

if TYPE_CHECKING:  # a build with nothing to do need not load it
    from concurrent.futures import Future

_BAR_WIDTH = 24


class Progress:
    """Lines on standard output and, in a terminal, a bar for the lesson in hand."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._lock = threading.RLock()
        self._work: dict[str, dict[str, Sequence[Future[Any]]]] = {}

    def say(self, message: str) -> None:
        with self._lock:
            self._draw("")
            print(message, flush=True)

    def follow(
        self, lesson: str, blocks: Sequence[Future[Any]], sentences: Sequence[Future[Any]]
    ) -> None:
        if not self._live:
            self.say(f"{lesson}: building")
            return
        with self._lock:
            self._work[lesson] = {"blocks": blocks, "sentences": sentences}
        for future in (*blocks, *sentences):
            future.add_done_callback(self._refresh)

    def built(
        self, lesson: str, path: str, seconds: float, blocks: list[bool], sentences: list[bool]
    ) -> None:
        """`blocks` and `sentences` say of each whether it was reused."""
        with self._lock:
            self._work.pop(lesson, None)
        self.say(
            f"{lesson}: {path} ({clock(seconds)}); "
            f"reused {sum(blocks)} of {len(blocks)} blocks "
            f"and {sum(sentences)} of {len(sentences)} sentences"
        )

    def close(self) -> None:
        with self._lock:
            self._work.clear()
            self._draw("")

    def _refresh(self, _: Future[Any]) -> None:
        with self._lock:
            for lesson, work in self._work.items():
                counts = {kind: (sum(f.done() for f in fs), len(fs)) for kind, fs in work.items()}
                shares = [done / total for done, total in counts.values() if total]
                if min(shares) < 1:
                    bar = "━" * round(_BAR_WIDTH * sum(shares) / len(shares))
                    detail = ", ".join(f"{n}/{total} {kind}" for kind, (n, total) in counts.items())
                    self._draw(f"{lesson[:20]} {bar:╌<{_BAR_WIDTH}} {detail}")
                    return

    def _draw(self, line: str) -> None:
        if self._live:
            print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
