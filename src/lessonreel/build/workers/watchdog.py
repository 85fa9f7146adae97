"""The limits on one task, which stop a scene that would never end."""

import signal
from collections.abc import Callable

from lessonreel.build.limits import Stall, out_of_patience, patience

MAX_BLOCK_MINUTES = 10
_GRACE_SECONDS = 3


class Watchdog:
    """Python cannot interrupt a sleep or compiled code. For those, an alarm ends the process."""

    def __init__(self) -> None:
        self._stall, self._alarm_after = Stall(), patience() + _GRACE_SECONDS
        self._stalled = out_of_patience("this has run")
        self._scene, self._is_built_in = "", False
        self._seconds_drawn: Callable[[], float] = lambda: 0.0
        self._alarm_set_at = 0.0
        signal.alarm(self._alarm_after)

    def follow(self, scene: type, seconds_drawn: Callable[[], float]) -> None:
        self._stalled = out_of_patience(f"{scene.__name__} has drawn no frame")
        self._scene, self._seconds_drawn = scene.__name__, seconds_drawn
        self._is_built_in = scene.__module__.startswith("lessonreel.")  # its plan has an end

    def fault(self) -> str:
        drawn = self._seconds_drawn()
        if drawn > MAX_BLOCK_MINUTES * 60 and not self._is_built_in:
            return (
                f"{self._scene} plays for over {MAX_BLOCK_MINUTES} minutes, which is the limit "
                "for one block; look for a loop that never ends, or split the scene"
            )
        if drawn != self._alarm_set_at:
            self._alarm_set_at = drawn
            signal.alarm(self._alarm_after)
        return self._stalled if self._stall.has_lasted(drawn) else ""
