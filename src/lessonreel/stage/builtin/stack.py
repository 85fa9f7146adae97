"""Rows that fill their box at every moment: they start large, and make room as more arrive."""

from typing import Any

import numpy as np
from manim import UP, Animation, FadeOut, Mobject, Transform, rate_functions

from lessonreel.stage.toolkit.layout import Box

_GLIDE = 0.45
_STAYS_PUT = 0.12  # a move smaller than this would only look like a twitch


class Stack:
    """Each row comes at its smallest size, and in its place across the stage at that size.

    What is on show is centred and enlarged, up to `most` times. When the rows no longer fit at
    their own size, the oldest scroll away.
    """

    def __init__(self, box: Box, most: float) -> None:
        self._box, self._most = box, max(most, 1)
        self._scale, self._middle = 1.0, 0.0
        self.showing: list[Any] = []

    def would_scroll(self, row: Mobject, gap: float) -> bool:
        """Says whether the row would push even the latest one away."""
        latest = Box.around(*self.showing[-1:]).height / self._scale
        return bool(self.showing) and latest + gap + Box.around(row).height > self._box.height

    def add(self, row: Mobject, gap: float) -> list[Animation]:
        """Puts the row in its place, and gives the animations by which the others make room.

        Each `Transform` among them has a target that the caller may still restyle.
        """
        self._hang(row, gap)
        earlier, leaving = list(self.showing), []
        while earlier and Box.around(*earlier, row).height > self._box.height * self._scale + 1e-6:
            leaving.append(earlier.pop(0))
        whole, box = Box.around(*earlier, row), self._box
        room = min(box.width / (whole.width or 1e-9), box.height / (whole.height or 1e-9))
        factor = min(max(room * 0.96, min(room, 1 / self._scale)), self._most / self._scale)
        shift = box.center - whole.center
        if self.showing and factor > 1:  # rows never grow again
            factor = 1
        if abs(shift[0]) < _STAYS_PUT and whole.width * factor + 2 * _STAYS_PUT < box.width:
            shift[0] = 0

        def placed(shape: Mobject) -> Mobject:
            return shape.scale(factor, about_point=whole.center).shift(shift)

        self._middle = whole.center[0] + (self._middle - whole.center[0]) * factor + shift[0]
        self._scale *= factor
        self.showing = [*earlier, placed(row)]
        glide: dict[str, Any] = {"run_time": _GLIDE, "rate_func": rate_functions.ease_out_cubic}
        return [
            *(FadeOut(each, shift=UP * 0.3, run_time=0.2) for each in leaving),
            *(Transform(each, placed(each.copy()), **glide) for each in earlier),
        ]

    def _hang(self, row: Mobject, gap: float) -> None:
        """Brings the row to the present scale, under the last."""
        top = Box.around(*self.showing).bottom - gap * self._scale
        row.scale(self._scale, about_point=np.zeros(3))
        row.shift(np.array([self._middle, top - Box.around(row).top, 0]))
