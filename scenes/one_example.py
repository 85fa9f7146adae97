"""One delivery, one guess, and the size of the miss."""

from collections.abc import Callable

from manim import (
    DOWN,
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    ApplyMethod,
    Create,
    Line,
    Mobject,
    ValueTracker,
    VMobject,
    wiggle,
)

from core import Step, gradient_step, perfect_weight, predict
from lessonreel.stage import SAFE, Box, Graph, Label, LessonScene, appear, cue, swap, tint
from scenes.parts.knob import Knob
from scenes.parts.strokes import dashes
from scenes.parts.van import van

EXAMPLE_STEP = gradient_step(x=2, y=6, w=1, rate=0.1)
EXAMPLE_TRIAL = gradient_step(x=2, y=6, w=2, rate=0.1)
LARGEST_SQUARE = 0.72  # of the axis's height
COLUMNS = {"prediction": (0.85, 1.6), "error": (2.3, 1.25), "loss": (4.1, 2.2)}  # middle, width


class OneExample(LessonScene):
    """A knob drives a bar towards the true cost; the gap is the error, and its square the loss."""

    step: Step = EXAMPLE_STEP

    def construct(self) -> None:
        step = self.step
        self.left, right = SAFE.columns(5.2, 7.3)
        headroom = min(0, step.y, step.prediction) + abs(step.error) / LARGEST_SQUARE
        heights = [0, step.y, step.prediction, headroom]
        self.graph = Graph(
            [0, 1], heights, right, y_label="cost in dollars", x_ticks=1.1, grid=False, pad=0.12
        )
        self.w = ValueTracker(step.w)
        self.readings: dict[str, Label] = {}
        self.road = Line((self.left.left, 2.45, 0), (self.left.right - 0.2, 2.45, 0))
        self.van = van(1.3).next_to(self.road.get_start(), UP, 0.02, aligned_edge=LEFT)
        self.play(appear(self.road.set_color(self.color("line")), self.van, self.graph))

    @cue
    def drive(self) -> None:
        trail = self.road.copy().set_stroke(self.color("x"), 7)
        label = self.text("distance $x = {{ x }}$ km", x=self.step.x, size=38)
        self.play(
            appear(label.next_to(self.road, DOWN, 0.22)),
            Create(trail, run_time=1.8),
            ApplyMethod(self.van.align_to, self.road, RIGHT, run_time=1.8),
        )

    @cue
    def target(self) -> None:
        step, area = self.step, self.graph.area
        level = self._height(step.y)
        line = dashes((area.left, level, 0), (area.right, level, 0), "y", 4).set_z_index(2)
        label = self.text("true cost $y = {{ y }}$", y=step.y, size=38).set_z_index(2)
        side = DOWN if step.prediction > step.y and level > area.bottom + 0.6 else UP
        self.play(appear(label.next_to(line, side, 0.14, RIGHT)), Create(line))

    @cue
    def rule(self) -> None:
        rule = self.formula(r"\hat y = w \cdot x", size=80)
        self.play(appear(rule.move_to((self.road.get_x(), 0.6, 0))))

    @cue
    def knob(self) -> None:
        step = self.step
        best = perfect_weight(step.x, step.y) if step.x else step.w
        middle, self.span = (step.w + best) / 2, abs(best - step.w) or 1
        knob = Knob("w", radius=0.75).move_to((self.road.get_x() - 1.3, -1.55, 0))
        knob.add_updater(lambda it: it.turn_to(0.5 + (self.w.get_value() - middle) / self.span / 2))
        self.readings["w"] = self._reading("w", step)
        self.play(appear(knob.update(), self.readings["w"]))

    @cue
    def predict(self) -> None:
        x = self.graph.area.left + COLUMNS["prediction"][0]
        self._grow("prediction", lambda s: (x - 0.5, x + 0.5, self._height(0), self._top(s)))

    @cue
    def miss(self) -> None:
        x, y = self.graph.area.left + COLUMNS["error"][0], self._height(self.step.y)
        self._grow("error", lambda s: (x - 0.05, x + 0.05, y, y + s * (self._top() - y)))

    @cue
    def square(self) -> None:
        x, y = self.graph.area.left + COLUMNS["error"][0] + 0.08, self._height(self.step.y)
        self._grow("loss", lambda s: (x, x + s * abs(self._top() - y), y, self._top()))

    @cue
    def jiggle(self) -> None:
        """Turn the knob a little each way, to show what it drives."""
        self.play(self.w.animate.increment_value(0.12 * self.span), run_time=1.6, rate_func=wiggle)

    @cue
    def turn(self, to: Step = EXAMPLE_TRIAL) -> None:
        """Try the w of another step, between the first w and the perfect one."""
        old, self.readings = self.readings, {n: self._reading(n, to) for n in self.readings}
        swaps = (swap(old[name], new) for name, new in self.readings.items())
        self.play(*swaps, ApplyMethod(self.w.set_value, to.w, run_time=1.4))

    def _height(self, cost: float) -> float:
        return float(self.graph.point(0, cost)[1])

    def _top(self, share: float = 1) -> float:
        return self._height(share * predict(self.step.x, self.w.get_value()))

    def _grow(self, name: str, sides: Callable[[float], tuple[float, float, float, float]]) -> None:
        """Grow a rectangle that follows the knob.

        `sides` is given how far it has grown, from 0 to 1, and gives its left, right, bottom and
        top.
        """
        share = ValueTracker(0)

        def outline(shape: Mobject) -> None:
            left, right, foot, head = sides(share.get_value())
            corners = [(left, foot), (right, foot), (right, head), (left, head), (left, foot)]
            shape.set_points_as_corners([(x, y, 0) for x, y in corners])

        shape = VMobject(stroke_color=self.color(name), stroke_width=3)
        shape.set_fill(tint(name, {"prediction": 0.7, "error": 1, "loss": 0.22}[name]), 1)
        self.add(shape.add_updater(outline, call_updater=True))
        self.readings[name] = self._reading(name, self.step)
        caption = self.text(name, size=30, color=name)
        caption.middle_at((self.readings[name].get_x(), self.graph.area.bottom - 0.33, 0))
        self.play(appear(caption, self.readings[name]), share.animate.set_value(1))

    def _reading(self, name: str, step: Step) -> Label:
        if name == "w":
            room = Box(self.road.get_x(), -2, self.left.right + 0.3, -1.1)
            return room.fit(self.formula("w = {{ w }}", w=step.w, size=64), LEFT)
        middle, width = COLUMNS[name]
        x, y = self.graph.area.left + middle, self.graph.area.bottom - 0.85
        label = self.number(getattr(step, name), size=52, color=name, bold=True)
        return label.scale(min(1, width / label.width)).middle_at((x, y, 0), ORIGIN)
