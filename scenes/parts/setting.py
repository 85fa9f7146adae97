"""A parameter that turns, and numbers that follow it."""

from collections.abc import Callable, Iterable
from typing import Any

from manim import ORIGIN, Animation, ApplyMethod, ValueTracker

from core.amounts import Amount, count_in, magnitude, unit
from lessonreel.stage import Box, Label, live_number
from scenes.parts.knob import Knob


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

    def knob(self, quantity: str, radius: float) -> Knob:
        """Draw the setting's knob, which points straight up at zero."""

        def follow(knob: Any) -> None:
            knob.turn_to(0.5 + 0.4 * self.tracker.get_value() / self.reach)

        return Knob(quantity, radius=radius).add_updater(follow, call_updater=True)


def readout(source: Callable[[], Amount], box: Box, size: float, quantity: str) -> Label:
    """Show a live number in the middle of `box`, which shrinks while it would be too wide."""

    def fit(label: Any) -> None:
        if label.size > 1:
            label.scale(min(size / label.size, box.width / label.width))

    label = live_number(source, edge=ORIGIN, size=size, color=quantity, bold=True)
    label.add_updater(fit, call_updater=True)
    return label.middle_at(box.center)
