"""A fitted line whose two knobs turn, and the numbers that follow it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from manim import LEFT, Animation, Mobject, UpdateFromAlphaFunc, VGroup
from manim.typing import Vector3D

from core import Fit, fit_line
from core.amounts import Amount
from lessonreel.stage import PIXEL, SMALLEST_TEXT, Box, Label, live_number
from lessonreel.values import format_value

DIGIT = 0.62 * PIXEL  # the width of a character, for each px of size


class MovingFit:
    """Holds `fit`, the line as it stands now, so that whatever reads it follows the knobs."""

    def __init__(self, fit: Fit) -> None:
        self.fit = fit
        self._ends: tuple[Fit, ...] = ()  # of the turn in progress

    def follow(self, path: Callable[[float], Fit], end: Fit, **timing: Any) -> Animation:
        """Animate the fit through `path`, from 0 to 1, and come to rest on `end`."""

        start = self.fit

        def advance(_: Mobject, alpha: float) -> None:
            self._ends = (start, end) if alpha < 1 else ()
            self.fit = path(alpha) if alpha < 1 else end

        return UpdateFromAlphaFunc(Mobject(), advance, **timing)

    def turn(self, to: Fit, run_time: float = 1.2) -> Animation:
        start = self.fit
        w, b = to.w - start.w, to.b - start.b
        return self.follow(lambda t: _moved(start, t * w, t * b), to, run_time=run_time)

    def swing(self, w: Amount, b: Amount, run_time: float = 1.8) -> Animation:
        """Turn the knobs by this much, and back."""
        start = self.fit
        return self.follow(
            lambda t: _moved(start, np.sin(np.pi * t) * w, np.sin(np.pi * t) * b),
            start,
            run_time=run_time,
        )

    def readout(
        self,
        pick: Callable[[Fit], Amount],
        quantity: str,
        box: Box,
        size: float,
        edge: Vector3D = LEFT,
    ) -> Label:
        """Show a live number of the fit. A long one gets smaller type, then fewer digits."""

        def resize(label: Any) -> None:
            wanted = max(min(size, box.width / (len(label.text) * DIGIT)), SMALLEST_TEXT)
            if abs(wanted - label.size) > 0.1:
                label.scale(wanted / label.size).middle_at(box.at(edge), edge)

        label = live_number(
            lambda: self._digits(pick, box)[0], edge=edge, size=size, color=quantity, bold=True
        )
        return label.middle_at(box.at(edge), edge).add_updater(resize, call_updater=True)

    def equals(self, pick: Callable[[Fit], Amount], quantity: str, box: Box, size: float) -> VGroup:
        """Show a `readout` after an equals sign, which is ≈ while the digits are rounded."""
        room = replace(box, left=box.left + size * PIXEL * 0.95)
        sign = live_number(lambda: "=" if self._digits(pick, room)[1] else "≈", size=size)
        return VGroup(sign.middle_at(box.at(LEFT), LEFT), self.readout(pick, quantity, room, size))

    def _digits(self, pick: Callable[[Fit], Amount], box: Box) -> tuple[str, bool]:
        """Give the text of a readout, and whether it is exact.

        While the number is changing it has one decimal place, so that its length stays steady.
        """
        value = pick(self.fit)
        is_passing = self._ends and all(value != pick(end) for end in self._ends)
        own = format_value(value, ",.1f" if is_passing else "")
        if len(own.shown) * DIGIT * SMALLEST_TEXT <= box.width:
            return own.shown, not own.approximate
        short = format_value(value, ".3g").shown
        fits = len(short) * DIGIT * SMALLEST_TEXT <= box.width
        return short if fits else format_value(value, ".1g").shown, False


def _moved(fit: Fit, w: Amount, b: Amount) -> Fit:
    return fit_line(fit.x, fit.y, fit.w + w, fit.b + b)
