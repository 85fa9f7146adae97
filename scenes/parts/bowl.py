"""The loss curve of one example, over w."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import UL, UP, UR, Animation, Mobject, ValueTracker, VMobject

from core import Nudge, Step, nudge, perfect_weight, squared_loss
from core.amounts import Amount, unit
from lessonreel.stage import Box, Graph, number, text


class Bowl(Graph):
    """Axes around the bottom of the curve, wide enough for all of `weights`."""

    def __init__(self, step: Step, weights: Sequence[Amount], box: Box, size: float = 28) -> None:
        self.step = step
        self.bottom = perfect_weight(step.x, step.y) if step.x else step.w
        reach = max(abs(w - self.bottom) for w in weights) or abs(step.w) or unit(step.w)
        self.edges = [self.bottom - 1.25 * reach, self.bottom + 1.25 * reach]
        self.losses = [*self.heights(self.edges), 1.5 * self.loss(step.w)]  # it may be flat
        self.is_close = False
        super().__init__(
            self.edges,
            self.losses,
            box,
            x_label=text("weight $w$", size=size + 2, color="muted"),
            y_label=text("loss", size=size + 2, color="loss"),
            pad=(0.04, 0.04),
            size=size,
        )

    def loss(self, w: Amount) -> Amount:
        return squared_loss(self.step.x, self.step.y, w)

    def heights(self, weights: Sequence[Amount]) -> list[Amount]:
        """Give the losses that the axes must cover, from zero up."""
        losses = [self.loss(w) for w in weights]
        return [0 * losses[0], *losses]

    def look_at(self, by: Amount, run_time: float) -> list[Animation]:
        """Zoom in on a nudge that is too short to see, so that the curve straightens."""
        weights = [self.step.w + share * by for share in (-1, 0, 1, 2)]
        losses = [self.loss(w) for w in weights]
        if abs(by) > (self.edges[1] - self.edges[0]) / 8 or min(losses) == max(losses):
            return self.look_back(run_time)
        self.is_close = True
        return [self.zoom(weights, losses, run_time)]

    def look_back(self, run_time: float) -> list[Animation]:
        was_close, self.is_close = self.is_close, False
        return [self.zoom(self.edges, self.losses, run_time)] if was_close else []

    def loss_curve(self) -> VMobject:
        return self.section(lambda: np.array(self.x_range) * self.x_unit, "loss")

    def section(self, ends: Callable[[], Sequence[Amount]], quantity: str) -> VMobject:
        """Draw the part of the curve between two weights."""

        def weights() -> Amount:
            first, last = ends()
            return first + np.linspace(0, 1, 61) * (last - first)

        return self.line(weights, lambda: self.loss(weights()), quantity, 6).set_z_index(1)

    def around_start(self, share: float) -> Amount:
        """Say how far w may go each way to cover this share of the view."""
        return np.array([-share, share]) / 2 * np.ptp(self.x_range) * self.x_unit

    def straight(self, slope: Callable[[], Amount], quantity: str) -> VMobject:
        """Draw a line with this slope through the starting point."""
        step, runs = self.step, np.array([-0.3, 0.3]) * (self.edges[1] - self.edges[0])
        line = self.line(step.w + runs, lambda: step.loss + slope() * runs, quantity, 5)
        return line.set_z_index(2)

    def secant(self, run: ValueTracker) -> list[Mobject]:
        """Draw a nudge from the start: its run, its rise, and the line whose slope they measure."""
        step = self.step

        def now() -> Nudge:
            return nudge(step.x, step.y, step.w, (run.get_value() or 1e-9) * self.x_unit)

        def w() -> Amount:
            return step.w + now().by

        return [
            self.line(lambda: [step.w, w()], [step.loss, step.loss], "w", 6),
            self.line(lambda: [w(), w()], lambda: [step.loss, self.loss(w())], "loss", 6),
            self.straight(lambda: now().slope, "text"),
            self.dot(w, lambda: self.loss(w()), "text", 0.08).set_z_index(4),
        ]

    def tag(self, w: Amount) -> Mobject:
        """Write the loss at w on the inner side of the curve, where no tangent can cross it."""
        loss = self.loss(w)
        label = number(loss, size=44, color="loss", bold=True).set_z_index(4)
        across = self.point(self.bottom, loss)[0] - self.point(w, loss)[0]
        side = UP if abs(across) < 0.7 else UR if across > 0 else UL
        return self.pin(label, w, loss, side, 0.55 if side is UP else 0.18)
