"""A parameter, drawn as a dial."""

import numpy as np
from manim import DEGREES, UP, Arc, CapStyleType, Circle, Line, VGroup, rotate_vector

from lessonreel.stage import color, tint

SWEEP = 270 * DEGREES


class Knob(VGroup):
    """A dial, whose `setting` runs from 0, fully anticlockwise, to 1.

    To make it follow a tracker, call `turn_to` from an updater.
    """

    def __init__(self, quantity: str, setting: float = 0.5, radius: float = 0.5) -> None:
        super().__init__()
        weight = 3 + 6 * radius
        self.face = Circle(radius, color=color(quantity), stroke_width=weight / 2)
        self.face.set_fill(tint(quantity, 0.2), 1)
        self.track = Arc(radius * 1.28, 225 * DEGREES, -SWEEP, color=color("line"), stroke_width=2)
        self.pointer = Line(
            color=color(quantity), stroke_width=weight, cap_style=CapStyleType.ROUND
        )
        self.add(self.track, self.face, self.pointer)
        self.turn_to(setting)

    def turn_to(self, setting: float) -> "Knob":
        angle = (0.5 - float(np.clip(setting, 0, 1))) * SWEEP
        reach = rotate_vector(UP, angle) * self.face.width / 2
        centre = self.face.get_center()
        self.pointer.set_points_as_corners([centre + 0.15 * reach, centre + 0.8 * reach])
        return self
