"""The bicycle rides that scenes fall back on, and the graph of a line fitted to rides."""

from collections.abc import Iterable

import numpy as np
from manim import Animation

from core import Fit, fit_line, knob_values
from core.amounts import Amount
from lessonreel.stage import Box
from scenes.parts.deliveries import KM, MINUTE, DeliveryGraph
from scenes.parts.moving_fit import MovingFit

PACE = MINUTE / KM
DISTANCES, TIMES = np.array([2, 5, 8, 12]) * KM, np.array([11, 21, 28, 42]) * MINUTE
SHALLOW_FIT, STEEP_FIT, CLOSE_FIT = (
    fit_line(DISTANCES, TIMES, w * PACE, b * MINUTE) for w, b in ((1, 0), (4, 0), (3, 5))
)
WS, BS = knob_values(0, 6 * PACE, 0.1), knob_values(0, 10 * MINUTE, 0.1)
TRIP = 15 * KM


class FitGraph(DeliveryGraph):
    """The rides as dots, with a line and error bars that follow `setting`."""

    def __init__(
        self,
        setting: MovingFit,
        box: Box,
        x: Iterable[Amount] = (),
        y: Iterable[Amount] = (),
        size: float = 28,
    ) -> None:
        fit = setting.fit
        super().__init__([fit.x, *x], [fit.y * 1.08, fit.predictions, *y], box, size)
        knobs = (lambda: setting.fit.w), (lambda: setting.fit.b)
        self.rides = self.training_rows(fit.x, fit.y)
        self.rule = self.model(*knobs)
        self.bars = self.misses(fit.x, fit.y, *knobs).set_stroke(width=8)

    def make_room(self, fit: Fit) -> list[Animation]:
        """Give an animation that zooms out, if these predictions would leave the axes."""
        heights = self.point(fit.x, fit.predictions)[:, 1]
        if self.area.bottom - 0.01 <= heights.min() and heights.max() <= self.area.top:
            return []
        return [self.zoom(y=[0, fit.y, fit.predictions], run_time=1.2)]
