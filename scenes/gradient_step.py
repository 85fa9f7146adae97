"""One step of gradient descent: the loss curve beside a ledger of every number."""

import numpy as np
from manim import (
    ORIGIN,
    RIGHT,
    UP,
    Animation,
    ApplyMethod,
    Circumscribe,
    Create,
    FadeOut,
    GrowFromCenter,
    GrowFromPoint,
    Mobject,
    ValueTracker,
    VGroup,
    Wait,
    smooth,
)
from manim.typing import Point3D

from core import Nudge, Step, gradient_step, nudge
from core.amounts import Amount, magnitude
from lessonreel.stage import (
    SAFE,
    Box,
    Label,
    LessonScene,
    appear,
    cue,
    draw,
    on_card,
    ring,
    swap,
    tint,
)
from scenes.parts.bowl import Bowl
from scenes.parts.ledger import Ledger

EXAMPLE_STEP = gradient_step(x=2, y=6, w=1, rate=0.1)
EXAMPLE_NUDGE = nudge(x=2, y=6, w=1, by=1)


class GradientStep(LessonScene):
    """One step down the loss curve. The ledger catches up with any cue that a lesson skips."""

    step: Step = EXAMPLE_STEP

    def construct(self) -> None:
        step = self.step
        left, right = SAFE.columns(6.1, 6.6, gap=0.3)
        top, below = left.rows(0.5, 5.7, gap=0.25)
        self.bowl, self.ledger = Bowl(step, [step.w], below, 34), Ledger(step, right, top)
        self.progress = ValueTracker(0)
        self.dot = self.bowl.dot(self._w, self._loss, "w", 0.13).set_z_index(3)
        self.curve = self.bowl.loss_curve()
        self.tags: list[Mobject] = []
        self.aids: list[Mobject] = []
        self.readout: Label | None = None
        self.haze = ValueTracker(0)
        self.curve.add_updater(lambda it: it.set_stroke(tint("loss", 1 - self.haze.get_value())))
        self.play(appear(self.bowl, self.ledger.card, *self.ledger.write_to("w")))

    @cue
    def predict(self) -> None:
        self.play(*self._write("prediction"))

    @cue
    def miss(self) -> None:
        self.play(*self._write("error"))

    @cue
    def measure(self) -> None:
        self.play(*self._write("loss"), *self._place_dot())

    @cue
    def trace(self) -> None:
        """Draw the loss curve, which gives the loss for every other w."""
        self.play(*self._write("loss"), *self._place_dot(), *self._draw_curve(2))

    @cue
    def fog(self) -> None:
        """Fade all of the curve but the part under the dot."""
        self.add(self.bowl.section(lambda: self.step.w + self.bowl.around_start(0.08), "loss"))
        self.play(self.haze.animate.set_value(0.8))

    @cue
    def nudge(self, to: Nudge = EXAMPLE_NUDGE) -> None:
        """Measure the slope over a short run; given again, the run shrinks or grows."""
        readout = self.formula(
            r"\frac{\text{change in}\;\text{loss}}{\text{change in}\;w}"
            r" = \frac{\part{loss}{ {{ change }} }}{\part{w}{ {{ by }} }} = {{ slope }}",
            size=48,
            change=to.change,
            by=to.by,
            slope=to.slope,
        )
        self.ledger.workspace.fit(readout)
        if self.readout is None:
            self.run = ValueTracker(magnitude(to.by) / 50)
            self.aids = self.bowl.secant(self.run)
            entrance = [*self._write("loss"), *self._place_dot(), *self._draw_curve(0.5)]
            entrance.append(appear(readout))
            self.add(*self.aids)
        else:
            entrance = [swap(self.readout, readout)]
        self.readout = readout
        self.play(*entrance, ApplyMethod(self.run.set_value, magnitude(to.by), run_time=1.2))

    @cue
    def tangent(self) -> None:
        """Draw the slope at the dot, and write the gradient that measures it."""
        step = self.step
        moves = [*self._clear_aids(), *self._place_dot(), *self._draw_curve(0.6)]
        self.aids = [self.bowl.straight(lambda: step.gradient, "gradient")]
        grow = GrowFromPoint(self.aids[0], self.bowl.point(step.w, step.loss), run_time=0.8)
        self.play(*moves, *self._write("gradient"), grow)

    @cue
    def explain(self) -> None:
        """Work out the gradient again, this time from its formula."""
        self.play(*self._write("gradient_rule"))

    @cue
    def downhill(self) -> None:
        """Draw an arrow in the direction of w that lowers the loss."""
        start = self.dot.get_center()
        way = -np.sign(magnitude(self.step.gradient)) * np.array([1.0, 0, 0])
        self.aids.append(draw("arrow", from_=start + 0.2 * way, by=way, color="w"))
        self.play(appear(self.aids[-1]))

    @cue
    def rule(self) -> None:
        self.play(*self._write("update_rule"), *self._draw_curve(0.5))

    @cue
    def fill(self) -> None:
        self.play(*self._write("filled"))

    @cue
    def scale(self) -> None:
        self.play(*self._write("scaled"))

    @cue
    def move(self) -> None:
        """Move the dot to the new w, and zoom out if it would leave the axes."""
        step, bowl = self.step, self.bowl
        moves = [*self._clear_aids(), *self._place_dot(), *self._draw_curve(0.3)]
        seen = [edge * bowl.x_unit for edge in bowl.x_range]
        travel = ApplyMethod(self.progress.set_value, 1, run_time=1.6)
        if not seen[0] < step.new_w < seen[1]:
            # The dot lags behind the zoom, or it would run off the top on the way.
            travel.run_time, travel.rate_func = 2.6, lambda t: smooth(t) ** 2
            weights = [*seen, step.new_w + (step.new_w - step.w) / 16]
            moves.append(bowl.zoom(weights, bowl.heights(weights), travel.run_time))
        self.add(draw("dot", at=(step.w, step.loss), on=bowl, fill=False, color="w").set_z_index(2))
        self.add(bowl.section(lambda: (step.w, self._w()), "w"))
        news = self.formula(r"w\colon {{ w }} \to \part{w}{ {{ to }} }", w=step.w, to=step.new_w)
        if news.width < bowl.area.width - 1.6:
            self.tags.append(on_card(news, accent="w", pad=0.16).set_z_index(4))
            moves.append(appear(bowl.area.fit(self.tags[-1], UP)))
        self.play(*moves, *self._write("new_w"), travel)

    @cue
    def hold_data(self) -> None:
        """Point to x and y, which the step did not change."""
        self.play(Circumscribe(self.ledger.data, color=self.color("text"), buff=0.14, run_time=2))

    @cue
    def predict_again(self) -> None:
        self.play(*self._write("new_prediction"))

    @cue
    def miss_again(self) -> None:
        self.play(*self._write("new_error"))

    @cue
    def measure_again(self) -> None:
        new = self.bowl.tag(self.step.new_w)
        covered = [tag for tag in self.tags if Box.around(tag).overlaps(Box.around(new))]
        leave = [FadeOut(tag, run_time=0.2) for tag in covered]
        self.play(*self._write("new_loss"), appear(new, shift=ORIGIN), *leave)

    @cue
    def compare(self) -> None:
        """Frame the loss before and after the step."""
        cells = self.ledger.cells
        frame = ring(VGroup(cells["loss"], cells["new_loss"]), "loss")
        self.play(*self._write("new_loss"), Create(frame, run_time=0.7))

    def _w(self) -> Amount:
        return self.step.w + self.progress.get_value() * (self.step.new_w - self.step.w)

    def _loss(self) -> Amount:
        return self.bowl.loss(self._w())

    def _write(self, entry: str) -> list[Animation]:
        due = self.ledger.write_to(entry)
        return [appear(each, shift=0.15 * RIGHT) for each in due] or [Wait(0.1)]

    def _place_dot(self) -> list[Animation]:
        if self.tags:
            return []
        bowl = self.bowl

        def top() -> Point3D:
            return bowl.nearest(self._w, self._loss)

        foot = (lambda: top()[0], lambda: bowl.area.bottom)
        guide = draw("line", from_=foot, to=top, dashed=True, color="w", weight=0.6)
        self.tags = [bowl.tag(self.step.w)]
        fades = (appear(each, shift=ORIGIN) for each in (guide, *self.tags))
        return [GrowFromCenter(self.dot, run_time=0.4), *fades]

    def _draw_curve(self, run_time: float) -> list[Animation]:
        """Draw the curve, or lift the fog from it."""
        if self.curve not in self.mobjects:
            return [Create(self.curve, run_time=run_time)]
        return [ApplyMethod(self.haze.set_value, 0, run_time=0.4)] if self.haze.get_value() else []

    def _clear_aids(self) -> list[Animation]:
        gone = [*self.aids, *([self.readout] if self.readout else [])]
        self.aids, self.readout = [], None
        return [FadeOut(each.clear_updaters(), run_time=0.2) for each in gone]
