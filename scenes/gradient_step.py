"""One step of gradient descent: the loss curve beside the shapes and numbers of one example."""

import numpy as np
from manim import (
    ORIGIN,
    RIGHT,
    UP,
    Animation,
    ApplyMethod,
    Circumscribe,
    Create,
    FadeIn,
    FadeOut,
    GrowFromCenter,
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
from scenes.parts.ledger import NAMES, Ledger

EXAMPLE_STEP = gradient_step(x=2, y=6, w=1, rate=0.1)
EXAMPLE_NUDGE = nudge(x=2, y=6, w=1, by=1)


# The lines under the ledger's shapes: names and numbers, and then the working too.
FEW_LINES, ALL_LINES = 2, 6
REPLACES = {"update_rule": "gradient_filled", "scaled": "filled"}


class GradientStep(LessonScene):
    """One step down the loss curve. The picture catches up with any cue that a lesson skips."""

    step: Step = EXAMPLE_STEP
    resume: bool = False  # opens with the gradient already found

    def construct(self) -> None:
        step = self.step
        left, right = SAFE.columns(6.3, 6.4, gap=0.3)
        self.bowl = Bowl(step, [step.w], left, 34)
        if self.resume:
            self.ledger = Ledger(step, right, right, ALL_LINES)
        else:
            self.ledger = Ledger(step, right, Box(-5.5, SAFE.bottom, 5.5, SAFE.top), FEW_LINES)
        self.w = ValueTracker(magnitude(step.w))
        self.dot = self.bowl.dot(self._w, lambda: self.bowl.loss(self._w()), "w", 0.13)
        self.dot.set_z_index(3)
        self.curve = self.bowl.loss_curve()
        self.tags: list[Mobject] = []
        self.aids: list[Mobject] = []
        self.readout: Label | None = None
        self.stride: ValueTracker | None = None
        self.haze = ValueTracker(0)
        self.curve.add_updater(lambda it: it.set_stroke(tint("loss", 1 - self.haze.get_value())))
        shapes = self.ledger.shapes(self.bowl.edges)
        opening = [appear(*shapes, *self.ledger.names, self.ledger.data)]
        if self.resume:
            opening += [*self._show_valley(0.5), *self._write("update_rule"), self._draw_tangent()]
        self.play(*opening, *self._write("w"))

    @cue
    def predict(self) -> None:
        self.play(*self._write("prediction"))

    @cue
    def miss(self) -> None:
        self.play(*self._write("error"))

    @cue
    def measure(self) -> None:
        self.play(*self._write("loss"))

    @cue
    def plot(self) -> None:
        """Make room for axes, and mark the loss above its w."""
        self.play(*self.ledger.arrange(FEW_LINES, self.bowl.edges), *self._write("loss"))
        self.play(*self._place_dot())

    @cue
    def trace(self) -> None:
        """Turn the knob across the valley and back, so that the dot draws the loss curve."""
        if not self.tags:
            self.plot()
        start = magnitude(self.step.w)
        near, far = sorted(map(magnitude, self.bowl.edges), key=lambda edge: abs(edge - start))
        ends = [ValueTracker(start), ValueTracker(start)]
        trail = self.bowl.section(lambda: [e.get_value() * self.bowl.x_unit for e in ends], "loss")
        cells = [self.ledger.cells[name] for name in NAMES]
        counters = [self._counter(name) for name in NAMES]
        self.remove(*cells).add(trail, *counters)
        for end, edge, goal, seconds in ((ends[0], far, far, 3.2), (ends[1], near, start, 1.6)):
            turns = (each.animate.set_value(goal) for each in self.ledger.weights.values())
            moves = self.w.animate.set_value(goal), end.animate.set_value(edge)
            self.play(*turns, *moves, run_time=seconds)
        self.remove(trail, *counters).add(self.curve, *cells)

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
            self._make_room()
            self.run = ValueTracker(magnitude(to.by) / 50)
            self.aids = self.bowl.secant(self.run)
            entrance = [*self._show_valley(0.5), appear(readout)]
            self.add(*self.aids)
        else:
            entrance = [swap(self.readout, readout)]
        self.readout = readout
        zoom = self.bowl.look_at(to.by, 1.2)
        stretch = ApplyMethod(self.run.set_value, magnitude(to.by), run_time=1.2)
        ratio = magnitude(to.by) / (self.run.get_value() or 1)
        if zoom and 0 < ratio < 1:
            # The run shrinks by the same factor as the view, or it would leave the axes.
            stretch.rate_func = lambda t: (1 - ratio ** smooth(t)) / (1 - ratio)
        self.play(*entrance, stretch, *zoom)

    @cue
    def tangent(self) -> None:
        """Draw the slope at the dot, and write the gradient that measures it."""
        self._make_room()
        moves = [*self._clear_aids(), *self._show_valley(0.6), *self._write("gradient")]
        self.play(*moves, self._draw_tangent())
        if zoom := self.bowl.look_back(1.6):
            self.play(*zoom)

    @cue
    def rock(self) -> None:
        """Move the dot a little each way, where the curve and its tangent agree."""
        start, reach = self.w.get_value(), 0.04 * np.ptp(self.bowl.x_range)
        for goal, seconds in ((start + reach, 0.7), (start - reach, 1.1), (start, 0.7)):
            self.play(self.w.animate.set_value(goal), run_time=seconds)

    @cue
    def explain(self) -> None:
        """Work out the gradient again, this time from its formula."""
        self._make_room()
        self.play(*self._write("gradient_filled"))

    @cue
    def downhill(self) -> None:
        """Draw an arrow in the direction of w that lowers the loss."""
        way = -np.sign(magnitude(self.step.gradient)) * np.ptp(self.bowl.x_range) / 7
        self.play(*self._stride_to(way))

    @cue
    def rule(self) -> None:
        self._make_room()
        self.play(*self._write("update_rule"), *self._show_valley(0.5))

    @cue
    def fill(self) -> None:
        self._make_room()
        self.play(*self._write("filled"))

    @cue
    def scale(self) -> None:
        """Multiply the gradient by the rate, and stretch the arrow to the length of the step."""
        self._make_room()
        self.play(*self._write("scaled"), *self._stride_to(self._change()))

    @cue
    def move(self) -> None:
        """Move the dot to the new w, and zoom out if it would leave the axes."""
        step, bowl = self.step, self.bowl
        self._make_room()
        moves = [*self._clear_aids(), *self._show_valley(0.3), *self._stride_to(self._change())]
        seen = [edge * bowl.x_unit for edge in bowl.x_range]
        seconds, pace = 1.6, smooth
        if not seen[0] < step.new_w < seen[1]:
            # The dot lags behind the zoom, or it would run off the top on the way.
            seconds, pace = 2.6, lambda t: smooth(t) ** 2
            weights = [*seen, step.new_w + (step.new_w - step.w) / 16]
            moves.append(bowl.zoom(weights, bowl.heights(weights), seconds))
        for tracker in (self.w, self.ledger.weights["w"]):
            goal = magnitude(step.new_w)
            moves.append(ApplyMethod(tracker.set_value, goal, run_time=seconds, rate_func=pace))
        self.add(draw("dot", at=(step.w, step.loss), on=bowl, fill=False, color="w").set_z_index(2))
        self.add(bowl.section(lambda: (step.w, self._w()), "w"))
        news = self.formula(r"w\colon {{ w }} \to \part{w}{ {{ to }} }", w=step.w, to=step.new_w)
        if news.width < bowl.area.width - 1.6:
            self.tags.append(on_card(news, accent="w", pad=0.16).set_z_index(4))
            moves.append(appear(bowl.area.fit(self.tags[-1], UP)))
        self.play(*moves, *self._write("new_w"))

    @cue
    def hold_data(self) -> None:
        """Point to x and y, which the step did not change."""
        self.play(Circumscribe(self.ledger.data, color=self.color("text"), buff=0.14, run_time=2))

    @cue
    def predict_again(self) -> None:
        self.play(*self._update("prediction"))

    @cue
    def miss_again(self) -> None:
        self.play(*self._update("error"))

    @cue
    def measure_again(self) -> None:
        new = self.bowl.tag(self.step.new_w)
        covered = [tag for tag in self.tags if Box.around(tag).overlaps(Box.around(new))]
        leave = [FadeOut(tag, run_time=0.2) for tag in covered]
        self.play(*self._update("loss"), appear(new, shift=ORIGIN), *leave)

    @cue
    def compare(self) -> None:
        """Frame the loss before and after the step."""
        moves, cells = self._update("loss"), self.ledger.cells
        frame = ring(VGroup(cells["loss"], cells["new_loss"]), "loss")
        self.play(*moves, Create(frame, run_time=0.7))

    def _w(self) -> Amount:
        return self.w.get_value() * self.bowl.x_unit

    def _rounded_w(self) -> Amount:
        """Give w to two digits, so that the numbers that follow from it can be checked by eye."""
        return float(f"{self.w.get_value():.2g}") * self.bowl.x_unit

    def _change(self) -> float:
        return float(magnitude(self.step.new_w - self.step.w))

    def _counter(self, name: str) -> Mobject:
        """Stand in for one of the ledger's numbers while the knob turns."""
        cell = self.ledger.cells[name]
        counter = self.live_number(
            lambda: getattr(self.ledger.at(self._rounded_w()), name),
            ".1f",
            size=cell.size,
            color=name,
            bold=True,
            edge=ORIGIN,
            width=1.3,
        )
        return counter.move_to(cell)

    def _make_room(self) -> None:
        """Lift the shapes, before any working is written under them."""
        if moves := self.ledger.arrange(ALL_LINES, [self.step.w]):
            self.play(*moves, *self._write("loss"), run_time=0.4)
        if entrance := self._place_dot():  # axes cannot fade in while they zoom
            self.play(*entrance, run_time=0.3)

    def _write(self, entry: str) -> list[Animation]:
        entries, due = self.ledger.entries, self.ledger.write_to(entry)
        stale = [REPLACES[name] for name in due if name in REPLACES]
        gone = [entries[name] for name in stale if entries[name] in self.mobjects]
        moves: list[Animation] = [FadeOut(each, run_time=0.15) for each in gone]
        moves += [appear(entries[name], shift=0.15 * RIGHT) for name in due if name not in stale]
        return moves or [Wait(0.1)]

    def _update(self, last: str) -> list[Animation]:
        """Pass the new w on through the shapes, as far as this one. Each leaves its outline."""
        step, ledger = self.step, self.ledger
        moves = [*ledger.arrange(ALL_LINES, [step.w, step.new_w]), *self._write(f"new_{last}")]
        outlines = {"prediction": ledger.bar, "loss": ledger.square}
        for name in NAMES[: NAMES.index(last) + 1]:
            if (tracker := ledger.weights[name]).get_value() != magnitude(step.new_w):
                moves.append(ApplyMethod(tracker.set_value, magnitude(step.new_w), run_time=0.8))
                if name in outlines:
                    self.add(outlines[name](lambda: step, fill=False, dashed=True, weight=0.6))
        return moves

    def _draw_tangent(self) -> Animation:
        self.aids = [self.bowl.straight(lambda: self.step.gradient, "gradient")]
        return FadeIn(self.aids[0], run_time=0.4)

    def _stride_to(self, change: float) -> list[Animation]:
        """Stretch the arrow that shows the step."""
        if self.stride is None:
            self.stride = stride = ValueTracker(0)
            step, bowl = self.step, self.bowl

            def tip() -> Point3D:
                return bowl.nearest(step.w + stride.get_value() * bowl.x_unit, step.loss)

            self.add(draw("arrow", from_=lambda: bowl.point(step.w, step.loss), to=tip, color="w"))
        return [ApplyMethod(self.stride.set_value, change, run_time=0.8)]

    def _place_dot(self) -> list[Animation]:
        if self.tags:
            return []
        bowl = self.bowl

        def top() -> Point3D:
            return bowl.nearest(self._w(), bowl.loss(self._w()))

        foot = (lambda: top()[0], lambda: bowl.area.bottom)
        guide = draw("line", from_=foot, to=top, dashed=True, color="w", weight=0.6)
        self.tags = [bowl.tag(self.step.w)]
        fades = (appear(each, shift=ORIGIN) for each in (bowl, guide, *self.tags))
        return [GrowFromCenter(self.dot, run_time=0.4), *fades]

    def _show_valley(self, run_time: float) -> list[Animation]:
        """Draw the axes, the dot and the curve, or lift the fog from them."""
        if self.curve not in self.mobjects:
            return [*self._place_dot(), Create(self.curve, run_time=run_time)]
        return [ApplyMethod(self.haze.set_value, 0, run_time=0.4)] if self.haze.get_value() else []

    def _clear_aids(self) -> list[Animation]:
        gone = [*self.aids, *([self.readout] if self.readout else [])]
        self.aids, self.readout = [], None
        return [FadeOut(each.clear_updaters(), run_time=0.2) for each in gone]
