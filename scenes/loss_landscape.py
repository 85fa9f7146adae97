"""The fit beside the plane of all settings, with one dot driving both."""

import numpy as np
from manim import LEFT, ORIGIN, FadeIn, GrowFromCenter, LaggedStart, VMobject, rate_functions

from core import Fit, best_intercept, fit_line, walk_downhill
from core.amounts import Column, magnitude
from lessonreel.stage import DrawnPart, LessonScene, appear, arrange_labels, cue, draw, on_card
from scenes.parts.landscape import FIT_BOX, MAP_HEAD, Landscape, captioned, coordinates
from scenes.parts.moving_fit import MovingFit
from scenes.parts.rides import BS, CLOSE_FIT, STEEP_FIT, WS, FitGraph


class LossLandscape(LessonScene):
    """Shows a map of the scores that covers `ws`, `bs` and every fit in `visits`.

    With `shaded`, the map is complete from the start.
    """

    fit: Fit = CLOSE_FIT
    ws: Column = WS
    bs: Column = BS
    visits: tuple[Fit, ...] = ()
    shaded: bool = False

    def construct(self) -> None:
        fits = [self.fit, *self.visits]
        self.setting = MovingFit(self.fit)
        graph = FitGraph(self.setting, FIT_BOX, y=[fit.predictions for fit in fits], size=34)
        self.map = Landscape(
            self.setting, [self.ws, *(fit.w for fit in fits)], [self.bs, *(fit.b for fit in fits)]
        )
        self.rings: list[DrawnPart] = []
        theta = self.formula(r"\theta = (w, b)", size=52).middle_at(MAP_HEAD.at(LEFT), LEFT)
        score = captioned(self.setting, "score")
        opening = [graph, graph.rides, graph.rule, graph.bars, score, theta, self.map]
        if self.shaded:
            opening += [self.map.bands(), self.map.legend(), self.map.marker]
        self.play(*(appear(each, shift=ORIGIN) for each in opening))

    @cue
    def place(self) -> None:
        """Show the present setting as a point on the map."""
        extras = self.map.guides(), coordinates(self.setting)
        grow = GrowFromCenter(self.map.marker, run_time=0.4)
        self.play(grow, *(appear(each, shift=ORIGIN) for each in extras))

    @cue
    def move(self, to: Fit = STEEP_FIT) -> None:
        """Move the dot, and leave behind a ring that is marked with the old point's score."""
        loss = magnitude(self.setting.fit.mean_absolute_error)
        earlier = list(self.rings)
        mark = self._ring(on_card(self.number(loss, size=42, color="loss", bold=True), pad=0.1))
        arrange_labels(mark, avoid=earlier, within=self.map.area, optional=True)
        self.play(self.setting.turn(to, 1.6), appear(mark))

    @cue
    def shade(self) -> None:
        """Shade the map by score, from the highest down to the valley."""
        bands = (FadeIn(band, run_time=0.4) for band in self.map.bands())
        self.play(LaggedStart(*bands, lag_ratio=0.35), appear(self.map.legend(), shift=ORIGIN))

    @cue
    def wander(self) -> None:
        """Move to and fro along the valley, where a steeper line starts lower."""
        start = self.setting.fit
        middle = best_intercept(start.x, start.y, start.w).b
        sway = np.ptp(self.map.x_range) * self.map.x_unit / 12

        def along(alpha: float) -> Fit:
            w = start.w + sway * np.sin(2 * np.pi * alpha)
            b = start.b + best_intercept(start.x, start.y, w).b - middle
            return fit_line(start.x, start.y, w, b)

        ease = rate_functions.ease_in_out_sine
        self.play(self.setting.follow(along, start, run_time=4, rate_func=ease))

    @cue
    def descend(self) -> None:
        """Take short steps downhill from the dot, which needs none of the rest of the map."""
        w_stride = np.ptp(self.map.x_range) * self.map.x_unit / 12
        b_stride = np.ptp(self.map.y_range) * self.map.y_unit / 16
        for fit in walk_downhill(self.setting.fit, w_stride, b_stride, steps=9)[1:]:
            self.add(self._ring())
            self.play(self.setting.turn(fit, 0.4))

    def _ring(self, label: VMobject | None = None) -> DrawnPart:
        """Mark the place where the dot is now."""
        at = self.map.marker.get_center()
        self.rings.append(draw("dot", at=at, fill=False, label=label).set_z_index(3.5))
        return self.rings[-1]
