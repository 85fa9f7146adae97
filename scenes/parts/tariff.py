"""The line of cost against distance, and the two knobs that set it."""

from collections.abc import Iterable

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, VGroup, VMobject

from core import predict, with_noise
from core.amounts import Amount, Column
from lessonreel.stage import SAFE, Box, Graph, formula, panel
from lessonreel.values import quantity
from scenes.parts.setting import Setting, readout

RATE, CHARGE, KM = quantity("2 USD/km"), quantity("3 USD"), quantity("1 km")
TRIPS = np.arange(1, 10) * KM
COSTS = with_noise(predict(TRIPS, RATE, CHARGE), quantity("1.5 USD"))

PLOT, ASIDE = SAFE.columns(8.3, 4.3, gap=0.4)
KNOBS, NOTES = ASIDE.rows(3.3, 2.9, gap=0.25)


class Tariff(Graph):
    """Axes from zero to the furthest of `x`, with room for the costs in `y`."""

    def __init__(self, x: Iterable[Amount], y: Iterable[Amount], w: Setting, b: Setting) -> None:
        super().__init__([0, *x], [0, b(), *y], PLOT, x_label="distance", y_label="cost", pad=0.08)
        self.w, self.b = w, b

    def cost(self, x: Amount) -> Amount:
        return predict(x, self.w(), self.b())

    def rule(self) -> VMobject:
        ends = np.array(self.x_range) * self.x_unit
        return self.line(ends, lambda: self.cost(ends), "prediction", 7).set_z_index(2)

    def records(self, x: Column, y: Column) -> VGroup:
        return self.dots(x, y, "y", 0.11).clear_updaters().set_z_index(3)

    def knobs(self) -> VGroup:
        """Draw a card with the rule and its settings, and keep the two knobs in `self.dials`."""
        rule = formula(r"\text{prediction} = w \cdot x + b", size=44)
        top, below = KNOBS.inset(0.15).rows(0.7, 2.2, gap=0.1)
        card = VGroup(panel(KNOBS), top.fit(rule))
        self.dials = VGroup()
        boxes = below.columns(1, 1, gap=0.1)
        for name, setting, box in zip("wb", (self.w, self.b), boxes, strict=True):
            knob = setting.knob(name, 0.45).move_to(box.at(UP) + 0.7 * DOWN + 0.25 * RIGHT)
            line = Box(box.left, box.bottom, box.right, box.bottom + 0.8)
            card.add(formula(name, size=56).next_to(knob, LEFT, 0.12))
            card.add(knob, readout(setting, line, 46, name))
            self.dials.add(knob)
        return card
