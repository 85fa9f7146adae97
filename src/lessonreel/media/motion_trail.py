"""Tracks where motion has passed. The encoder leaves faint blotches there until a keyframe."""

from collections.abc import Iterable

import numpy as np

from lessonreel.media.yuv import PixelBox
from lessonreel.quality import Quality

_COLUMNS = 60
_NOTICEABLE_SHARE = 0.06
_SECONDS_BETWEEN_WIPES = 0.3


class MotionTrail:
    def __init__(self, quality: Quality) -> None:
        self._cell = -(-quality.width // _COLUMNS)
        self._touched = np.zeros((-(-quality.height // self._cell), _COLUMNS), bool)
        self._patience = _SECONDS_BETWEEN_WIPES * quality.fps
        self._frames = 0

    def needs_wiping(self, changing: Iterable[PixelBox]) -> bool:
        """Takes note of a moving frame, and says whether it should be a keyframe."""
        now = np.zeros_like(self._touched)
        for box in changing:
            left, top, right, bottom = (edge // self._cell for edge in box)
            now[top : bottom + 1, left : right + 1] = True
        left_behind = float(np.mean(self._touched & ~now))
        self._touched |= now
        self._frames += 1
        # While most of that area still moves, it holds the eye, and a keyframe would be wasted.
        is_noticeable = left_behind > max(_NOTICEABLE_SHARE, float(np.mean(now)))
        return is_noticeable and self._frames > self._patience

    def wipe(self) -> None:
        self._touched[:] = False
        self._frames = 0
