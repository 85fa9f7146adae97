"""An upright gauge: spam above the threshold, and not spam at or below it."""

from collections.abc import Callable
from math import tanh
from typing import Any

from manim import DOWN, LEFT, RIGHT, UP, Dot, Line, Mobject, VGroup
from manim.typing import Point3D

from core import Verdict
from lessonreel.stage import Box, color, panel, text
from scenes.parts.setting import Setting, readout

X, BOTTOM, TOP = 4.6, -2.8, 2.2
LABEL = Box(4.98, -0.9, 6.5, 0.9)  # around the threshold's level
BADGE = Box(4.0, 2.55, 6.5, 3.55)


class Gauge:
    """A gauge whose scale is squeezed towards its ends, so that any score stays on it."""

    def __init__(self, now: Callable[[], Verdict], threshold: Setting) -> None:
        self.now, self.threshold = now, threshold
        first = now()
        self.middle = first.threshold
        self.unit = max(abs(first.products).max(), abs(first.margin)) or 1

    def spot(self, value: float) -> Point3D:
        reach = ((TOP - BOTTOM) / 2 - 0.2) * tanh((value - self.middle) / self.unit)
        return X * RIGHT + ((TOP + BOTTOM) / 2 + reach) * UP

    def scale(self) -> VGroup:
        """Draw the two zones, and the threshold between them."""
        zones = (self._zone(end, shade) for end, shade in ((TOP, "bad"), (BOTTOM, "good")))
        mark = Line(0.32 * LEFT, 0.32 * RIGHT, color=color("threshold"), stroke_width=9)
        mark.add_updater(lambda it: it.move_to(self._level()), call_updater=True)
        name = text("threshold", size=38, color="threshold").middle_at(LABEL.center + 0.55 * UP)
        self.knob = self.threshold.knob("threshold", 0.26).move_to(LABEL.center + 0.7 * DOWN)
        self.label = VGroup(name, readout(self.threshold, LABEL, 60, "threshold"), self.knob)

        def follow(label: Any) -> None:
            level = min(max(self._level()[1], BOTTOM + 1), TOP - 0.7)
            label.shift((level + 0.55 - name.get_y()) * UP)

        return VGroup(*zones, mark, self.label.add_updater(follow, call_updater=True))

    def needle(self, start: Point3D) -> VGroup:
        """Draw a line from `start` to the score's place on the scale."""
        line = Line(color=color("prediction"), stroke_width=6)
        tip = Dot(radius=0.15, color=color("prediction"))
        tip.set_stroke(color("background"), 8, background=True)

        def follow(_: Mobject) -> None:
            tip.move_to(self.spot(self.now().score))
            line.set_points_as_corners([start, tip.get_center()])

        return VGroup(line, tip).add_updater(follow, call_updater=True)

    def badge(self) -> VGroup:
        """Draw the verdict, which flips at the moment that the score crosses the threshold."""
        sides = [
            VGroup(
                panel(BADGE, shade).set_fill(color(shade)),
                text(words, size=60, color="background", bold=True).middle_at(BADGE.center),
            )
            for words, shade in (("not spam", "good"), ("spam", "bad"))
        ]

        def follow(_: Mobject) -> None:
            for is_spam, side in enumerate(sides):
                side.set_opacity(is_spam == self.now().is_spam)

        return VGroup(*sides).add_updater(follow, call_updater=True)

    def _level(self) -> Point3D:
        return self.spot(self.threshold())

    def _zone(self, end: float, shade: str) -> Line:
        def follow(zone: Any) -> None:
            zone.set_points_as_corners([self._level(), (X, end, 0)])

        return Line(color=color(shade), stroke_width=22).add_updater(follow, call_updater=True)
