"""A parameter that turns, and numbers that follow it."""

from collections.abc import Callable, Iterable

import numpy as np
from manim import ORIGIN, Animation, ApplyMethod, ValueTracker
from manim.typing import Point3DLike

from core.amounts import Amount, count_in, magnitude, unit
from lessonreel.stage import Box, DrawnPart, Label, Source, draw, live_number


class Setting:
    """An amount that can be turned. Its knob has room for all of `stops`."""

    def __init__(self, start: Amount, stops: Iterable[Amount] = ()) -> None:
        self.unit = unit(start)
        self.goal = float(magnitude(start))
        self.tracker = ValueTracker(self.goal)
        self.reach = max(abs(count_in(each, self.unit)) for each in (start, *stops)) or 1

    def __call__(self) -> Amount:
        """Give the value now: exact at rest, and rounded while turning so that it can be read."""
        now = float(self.tracker.get_value())
        at_rest = abs(now - self.goal) <= 1e-9 * self.reach
        return (self.goal if at_rest else float(f"{now:.3g}")) * self.unit

    def to(self, goal: Amount, run_time: float = 1.6) -> Animation:
        self.goal = float(count_in(goal, self.unit))
        return ApplyMethod(self.tracker.set_value, self.goal, run_time=run_time)

    def knob(self, quantity: str, radius: float) -> DrawnPart:
        """Draw the setting's knob, which points straight up at zero."""

        def turn() -> float:
            return float(np.clip(0.5 + 0.4 * self.tracker.get_value() / self.reach, 0, 1))

        return knob(quantity, turn, radius)


def knob(quantity: str, turn: Source, radius: float, at: Point3DLike = ORIGIN) -> DrawnPart:
    """Draw a parameter, turned from 0, fully anticlockwise, to 1."""
    return draw("knob", at=at, of=turn, from_=0, to=1, radius=radius, color=quantity)


def readout(source: Callable[[], Amount], box: Box, size: float, quantity: str) -> Label:
    """Show a live number in the middle of `box`."""
    label = live_number(source, edge=ORIGIN, size=size, color=quantity, bold=True, width=box.width)
    return label.middle_at(box.center)
