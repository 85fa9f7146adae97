"""A fitted line whose two knobs turn, and the numbers that follow it."""

from collections.abc import Callable
from typing import Any

import numpy as np
from manim import LEFT, RIGHT, Animation, Mobject, UpdateFromAlphaFunc, VGroup

from core import Fit, fit_line
from core.amounts import Amount
from lessonreel.stage import PIXEL, SMALLEST_TEXT, Box, live_number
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

    def equals(self, pick: Callable[[Fit], Amount], quantity: str, box: Box, size: float) -> VGroup:
        """Show a live number of the fit, after a sign that is ≈ while its digits are rounded."""
        left = box.at(LEFT) + size * PIXEL * 0.95 * RIGHT
        width = box.right - left[0]
        sign = live_number(lambda: "=" if self.digits(pick, width)[1] else "≈", size=size)
        figure = live_number(
            lambda: self.digits(pick, width)[0], size=size, color=quantity, bold=True, width=width
        )
        return VGroup(sign.middle_at(box.at(LEFT), LEFT), figure.middle_at(left, LEFT))

    def digits(self, pick: Callable[[Fit], Amount], width: float) -> tuple[str, bool]:
        """Give the text of a number, with fewer digits if it is long, and whether it is exact.

        While the number is changing it has one decimal place, so that its length stays steady.
        """
        value = pick(self.fit)
        is_passing = self._ends and all(value != pick(end) for end in self._ends)
        own = format_value(value, ",.1f" if is_passing else "")
        if len(own.shown) * DIGIT * SMALLEST_TEXT <= width:
            return own.shown, not own.approximate
        short = format_value(value, ".3g").shown
        fits = len(short) * DIGIT * SMALLEST_TEXT <= width
        return short if fits else format_value(value, ".1g").shown, False


def _moved(fit: Fit, w: Amount, b: Amount) -> Fit:
    return fit_line(fit.x, fit.y, fit.w + w, fit.b + b)
