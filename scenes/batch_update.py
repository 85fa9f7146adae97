"""One update on a batch, worked on paper."""

from manim import (
    LEFT,
    ORIGIN,
    RIGHT,
    Animation,
    ApplyMethod,
    Circumscribe,
    Create,
    FadeOut,
    ValueTracker,
    rush_into,
)

from core import Batch, first_batch, train
from core.amounts import Column
from lessonreel.stage import SAFE, Box, Label, LessonScene, NumberTable, appear, cue, ring, swap
from scenes.parts.deliveries import TRAINING_X, TRAINING_Y, DeliveryGraph

EXAMPLE_BATCH = first_batch(train(TRAINING_X, TRAINING_Y, w=0, b=0, rate=0.01, epochs=1))
COLUMNS = {  # name: heading, and share of the width
    "x": ("x", 1.1),
    "y": ("y", 1.1),
    "prediction": (r"\hat y", 1.1),
    "error": (r"\text{error}", 1.5),
    "loss": (r"\text{error}^2", 2.1),
    "product": (r"x \cdot \text{error}", 2),
}
GRAPH, TABLE = Box(SAFE.left, -0.75, SAFE.right, SAFE.top).columns(3.9, 8.8, gap=0.3)
LINES = {"w": -1.5, "b": -2.4}


class BatchUpdate(LessonScene):
    """Columns fill from left to right; their means become the gradients, which move the line."""

    batch: Batch = EXAMPLE_BATCH

    def construct(self) -> None:
        fit = self.batch.fit
        shares = {name: share for name, (_, share) in COLUMNS.items()}
        self.table = NumberTable(TABLE, shares, len(fit.x), footer="mean", size=48)
        self.start = self.formula(r"w = {{ w }} \qquad b = {{ b }}", w=fit.w, b=fit.b, size=72)
        Box(SAFE.left, -2.5, SAFE.right, -1.3).fit(self.start)
        self.knobs = {"w": ValueTracker(fit.w), "b": ValueTracker(fit.b)}
        self.graph = DeliveryGraph([fit.x], [fit.y, fit.predictions], GRAPH, 36)
        # The old line stays, since the table's numbers are still about it.
        self.new_line = self.graph.model(self.knobs["w"], self.knobs["b"], "text")
        rows = self.graph.training_rows(fit.x, fit.y)
        line = self.graph.model(fit.w, fit.b)
        self.play(
            appear(self.graph, line, rows, self.table, self.start, shift=ORIGIN),
            self._fill("x", fit.x),
            self._fill("y", fit.y),
        )

    @cue
    def gather(self) -> None:
        """Ring the rows that make up the batch."""
        first, last = self.table.row(0), self.table.row(-1)
        outline = ring(Box(first.left, last.bottom, first.right, first.top), "y")
        self.play(Create(outline, run_time=0.6))
        self.play(FadeOut(outline, rate_func=rush_into, run_time=1.2))

    @cue
    def predict(self) -> None:
        self.play(self._fill("prediction", self.batch.fit.predictions))

    @cue
    def miss(self) -> None:
        fit = self.batch.fit
        bars = self.graph.misses(fit.x, fit.y, fit.w, fit.b)
        self.play(self._fill("error", fit.errors), appear(bars, shift=ORIGIN))

    @cue
    def square(self) -> None:
        self.play(self._fill("loss", self.batch.fit.squared_errors))

    @cue
    def measure(self) -> None:
        mean = self.table.total("loss", self.batch.update.loss, "loss")
        column = self.table.columns["loss"]
        loss, caption = column[-1], self.text("loss", size=38, color="loss")
        moves = [mean, self._ring("loss")]
        if loss.width + caption.width + 0.2 < self.table.width_of("loss"):
            moves.append(appear(caption.place(loss.anchor(LEFT) + 0.2 * LEFT, RIGHT)))
            column.add(caption)
        self.play(*moves)

    @cue
    def weigh(self) -> None:
        self.play(self._fill("product", self.batch.x_errors, "text"))
        self.play(self.table.total("product", self.batch.mean_x_error))

    @cue
    def slope_w(self) -> None:
        line = self._gradient("w", "{{ mean }}", self.batch.mean_x_error)
        self.play(swap(self.start, line, 0.4), self._ring("product"))

    @cue
    def slope_b(self) -> None:
        mean = self.table.total("error", self.batch.fit.mean_error, "error")
        line = self._gradient("b", r"\part{error}{ {{ mean }} }", self.batch.fit.mean_error)
        self.play(mean, appear(line), self._ring("error"))

    @cue
    def move(self, knob: str = "w") -> None:
        batch = self.batch
        line = self.formula(
            r"KNOB_\text{new} = \part{KNOB}{ {{ old }} } - {{ rate }} \cdot {{ gradient }}"
            r" = \part{KNOB}{ {{ new }} }".replace("KNOB", knob),
            size=52,
            old=getattr(batch.fit, knob),
            rate=batch.rate,
            gradient=getattr(batch.update, f"gradient_{knob}"),
            new=getattr(batch.update, knob),
        )
        if self.new_line not in self.mobjects:
            self.add(self.new_line)
        turn = ApplyMethod(self.knobs[knob].set_value, getattr(batch.update, knob))
        self.play(appear(self._placed(line, 0.2, knob), shift=0.2 * RIGHT), turn)

    def _fill(self, name: str, values: Column, quantity: str = "") -> Animation:
        heading = self.formula(COLUMNS[name][0], size=50)
        return self.table.fill(name, heading, values, quantity or name)

    def _gradient(self, knob: str, mean_tex: str, mean: float) -> Label:
        template = rf"\text{{gradient}}_{knob} = 2 \cdot {mean_tex} = " + "{{ gradient }}"
        gradient = getattr(self.batch.update, f"gradient_{knob}")
        return self._placed(
            self.formula(template, size=52, mean=mean, gradient=gradient), SAFE.left + 0.3, knob
        )

    def _placed(self, line: Label, left: float, knob: str) -> Label:
        return line.scale(min(1, 6.1 / line.width)).middle_at((left, LINES[knob], 0), LEFT)

    def _ring(self, name: str) -> Circumscribe:
        """Point out the mean that was last written in a column."""
        mean = self.table.columns[name][-1]
        return Circumscribe(mean, color=self.color("text"), buff=0.12, stroke_width=3, run_time=1.3)
