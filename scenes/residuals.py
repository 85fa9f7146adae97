"""Take w·x away from each ride, and see what is left for b to explain."""

import numpy as np
from manim import (
    ORIGIN,
    RIGHT,
    UP,
    Animation,
    Create,
    FadeOut,
    ValueTracker,
    VGroup,
    VMobject,
)

from core import Fit, best_intercept
from core.amounts import Column
from lessonreel.stage import SAFE, LessonScene, appear, cue, swap
from scenes.parts.deliveries import DeliveryGraph
from scenes.parts.leftovers import reach_of, tags
from scenes.parts.rides import CLOSE_FIT

HEAD, BELOW = SAFE.rows(0.9, 5.45, gap=0.1)


class Residuals(LessonScene):
    """Shows what is left after w·x. It uses only the rides and the w of `fit`."""

    fit: Fit = CLOSE_FIT

    def construct(self) -> None:
        fit = self.fit
        self.best = best_intercept(fit.x, fit.y, fit.w)
        self.taken = ValueTracker(0)
        self.graph = graph = DeliveryGraph([fit.x], [fit.y, fit.w * fit.x], BELOW)
        self.slope = graph.model(lambda: (1 - self.taken.get_value()) * fit.w, 0, "w")
        dots = VGroup(self._dot(row) for row in range(len(fit.x))).set_z_index(3)
        self.heading = HEAD.fit(self.formula(r"w = {{ w }}", size=72, w=fit.w))
        self.labels: VMobject = VGroup()
        self.play(*(appear(each, shift=ORIGIN) for each in (graph, dots, self.slope, self.heading)))

    @cue
    def measure(self) -> None:
        """Draw a bar from the line w·x to each ride."""
        x = self.fit.x

        def ends() -> Column:
            tops = self._heights()
            rows = np.stack([tops - self.best.residuals, tops, tops], axis=1)
            return rows.ravel() * np.tile([1, 1, np.nan], len(x))

        self.bars = self.graph.line(x.repeat(3), ends, "y", 7)
        self.play(self._head(r"r = y - w \cdot x"), Create(self.bars, run_time=0.8))

    @cue
    def flatten(self) -> None:
        """Sink the line to zero, taking the rides with it."""
        residuals = self.best.residuals
        self.play(self.taken.animate.set_value(1), run_time=1.3)
        reach = reach_of(residuals)
        self.play(self.graph.zoom(y=[0, residuals + reach, residuals - reach], run_time=0.9))

    @cue
    def read(self) -> None:
        residuals = self.best.residuals
        self.labels = tags(self.graph, self.fit.x, residuals, UP + 0.9 * RIGHT)
        self.play(appear(*self.labels, run_time=0.9))

    @cue
    def guess(self) -> None:
        """Move one level b up and down, to show that it cannot meet all the residuals."""
        graph, best = self.graph, self.best
        phase = ValueTracker(0)

        def level() -> Column:
            return best.b - 0.8 * reach_of(best.residuals) * np.cos(phase.get_value())

        flat = 0 * self.fit.w
        line = graph.model(flat, level, "b")
        name = graph.pin(self.formula("b", size=56), graph.x_range[0], level, UP + RIGHT)
        misses = graph.misses(self.fit.x, best.residuals, flat, level).set_stroke(width=8)
        self.play(
            *(appear(each, shift=ORIGIN, run_time=0.3) for each in (line, name, misses)),
            FadeOut(self.bars, self.slope, run_time=0.3),
            self._head(r"\text{error} = b - r"),
        )
        self.play(phase.animate.set_value(2 * np.pi), run_time=3)

    def _heights(self) -> Column:
        return self.fit.y + self.taken.get_value() * (self.best.residuals - self.fit.y)

    def _dot(self, row: int) -> VMobject:
        return self.graph.dot(self.fit.x[row], lambda: self._heights()[row], "y", 0.13)

    def _head(self, rule: str) -> Animation:
        old, self.heading = self.heading, HEAD.fit(self.formula(rule, size=72))
        return swap(old, self.heading)
