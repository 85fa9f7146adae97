"""The loss as a parabola in b, beside the residuals that b tries to match."""

import numpy as np
from manim import ORIGIN, Create, VGroup, VMobject

from core import Fit, best_intercept, fit_line
from core.amounts import Amount, Column, magnitude, unit
from lessonreel.stage import SAFE, Box, Graph, LessonScene, appear, cue, draw, on_card, swap
from scenes.parts.moving_fit import MovingFit
from scenes.parts.rides import CLOSE_FIT

HEAD, BELOW = SAFE.rows(1.1, 5.15, gap=0.2)


def reach_of(residuals: Column) -> Amount:
    """Say how far to each side of the residuals' mean a level b is worth trying."""
    return (residuals.max() - residuals.min()) or abs(residuals[0]) / 2 or unit(residuals)


class BestIntercept(LessonScene):
    """Finds the best b on a parabola of losses. It uses only the rides and the w of `fit`."""

    fit: Fit = CLOSE_FIT

    def construct(self) -> None:
        x = self.fit.x
        self.best = best = best_intercept(x, self.fit.y, self.fit.w)
        self.reach = reach_of(best.residuals)
        edges = [best.b - 1.1 * self.reach, best.b + 1.1 * self.reach]
        left, right = BELOW.columns(5.6, 6.9)
        self.setting = MovingFit(self._level(best.b - self.reach))
        rides = Graph(
            [0, x], edges, left, x_label="distance", y_label="residual $r$", pad=0.1, size=34
        )
        top = best.loss_at(edges[0])
        self.bowl = Graph(edges, [0 * top, top], right, x_label="$b$", y_label="loss $L$", size=34)
        ends = np.array(rides.x_range)
        levels = VGroup(
            rides,
            rides.line(ends, lambda: [self._b()] * 2, "b", 6),
            *(self._bar(rides, *ride) for ride in zip(x, best.residuals, strict=True)),
            rides.dots(x, best.residuals, "y", 0.11),
        )
        self.dot = self.bowl.dot(self._b, lambda: self.setting.fit.mean_squared_error, "b", 0.14)
        self.heading: VMobject = HEAD.fit(
            self.formula(r"L(b) = (b - \bar r)^2 + \text{variance}", size=68)
        )
        self.held_back: list[VMobject] = []
        opening = self.heading, levels, self.bowl, self.dot.set_z_index(3)
        self.play(*(appear(each, shift=ORIGIN) for each in opening))

    @cue
    def sweep(self) -> None:
        """Raise b through the residuals, while its loss traces the curve."""
        start = self._b()

        def levels() -> Amount:
            return start + np.linspace(0, 1, 41) * (self._b() - start)

        curve = self.bowl.line(levels, lambda: self.best.loss_at(levels()), "loss", 6)
        self.add(curve)
        self.play(self.setting.turn(self._level(self.best.b + self.reach), 3))
        curve.update().clear_updaters()

    @cue
    def settle(self) -> None:
        """Move b to the bottom of the curve, which is at the mean residual."""
        self.play(
            self.setting.turn(self._level(self.best.b), 1),
            appear(self._card(0, r"b = \bar r = {{ b }}", "b", b=self.best.b)),
        )

    @cue
    def work_out(self) -> None:
        """Write out the variance, from the mean square and the mean."""
        best = self.best
        working = self.formula(
            r"\text{variance} = {{ square }} - {{ b }}^2 = {{ loss }}",
            size=68,
            square=magnitude(best.mean_square),
            b=magnitude(best.b),
            loss=magnitude(best.variance),
        )
        self.held_back = [HEAD.fit(working)["loss"]]
        self.play(swap(self.heading, working.without("loss")))

    @cue
    def floor(self) -> None:
        """Mark the height of the curve's bottom, which is the loss that no b can remove."""
        bottom, area = self.bowl.point(self.best.b, self.best.variance), self.bowl.area
        gap = self.bowl.line(
            [self.best.b] * 2, [0 * self.best.variance, self.best.variance], "loss", 10
        )
        left, right = (area.left, bottom[1]), (area.right, bottom[1])
        level = draw("line", from_=left, to=right, dashed=True, color="loss", weight=0.7)
        card = self._card(1, r"L = {{ loss }}", "loss", loss=self.best.variance)
        self.play(
            *map(appear, self.held_back),
            appear(card),
            appear(level),
            Create(gap, run_time=0.6),
        )

    def _b(self) -> Amount:
        return self.setting.fit.b

    def _level(self, b: Amount) -> Fit:
        return fit_line(self.fit.x, self.fit.y, self.fit.w, b)

    def _bar(self, graph: Graph, x: Amount, residual: Amount) -> VMobject:
        return graph.line([x, x], lambda: [residual, self._b()], "error", 8)

    def _card(self, place: int, template: str, quantity: str, **values: Amount) -> VMobject:
        """Make a card with a formula, placed in the hollow of the parabola."""
        area = self.bowl.area
        room = Box(area.left, area.top - 1.9, area.right, area.top).inset(1.25, 0)
        label = room.rows(1, 1, gap=0)[place].fit(self.formula(template, size=48, **values))
        return on_card(label, accent=quantity, pad=0.17).set_z_index(4)
