"""A whole run of training: the line settles while the loss falls."""

from collections.abc import Callable
from typing import Any

import numpy as np
from manim import (
    DOWN,
    DR,
    LEFT,
    ORIGIN,
    RIGHT,
    UL,
    Animation,
    ApplyMethod,
    Create,
    Mobject,
    ValueTracker,
    VGroup,
)

from core import Run, predict, train
from core.amounts import Amount, magnitude, unit
from lessonreel.stage import SAFE, Box, Graph, Label, LessonScene, appear, cue, draw, on_card, swap
from scenes.parts.deliveries import TRAINING_X, TRAINING_Y, DeliveryGraph

EXAMPLE_RUN = train(TRAINING_X, TRAINING_Y, w=0, b=0, rate=0.01, epochs=400)
FIRST_VIEW = 5  # epochs on the axis before it has to grow
CURVE_POINTS = 120
LEAST_LOSS = 1e-30  # a log axis has no zero
READOUTS = {  # name: caption, format, and its left and width
    "w": ("slope $w$", ".2f", SAFE.left, 3.4),
    "b": ("intercept $b$", ".2f", -2.9, 3.0),
    "epoch": ("epoch", "", 0.35, 1.7),
    "loss": ("training loss", ",.6g", 2.3, 4.2),
}


class TrainingRun(LessonScene):
    """One clock drives the line, its errors, the loss curve and the readouts."""

    run: Run = EXAMPLE_RUN
    note: str = ""  # what is special about this run

    def construct(self) -> None:
        run = self.run
        # The clock runs on a log scale, since most of the change comes in the first few epochs.
        self.clock = ValueTracker(0)
        self.losses = np.maximum(magnitude(run.losses), LEAST_LOSS)
        left, right = Box(SAFE.left, SAFE.bottom, SAFE.right, 2.3).columns(1, 1, gap=0.7)
        swing = predict(run.x.max(), run.ws, run.bs)
        self.plot = DeliveryGraph([run.x], [run.y, swing.min(), swing.max()], left, 34)
        self.seen = min(FIRST_VIEW, run.epochs)
        self.chart = Graph(
            *self._view(self.seen),
            right,
            x_label="epoch",
            y_label="loss, on a log scale",
            y_log=True,
            size=34,
        )
        w, b = self._between(run.ws), self._between(run.bs)
        self.readouts = {
            name: self._readout(name, spec) for name, (_, spec, _, _) in READOUTS.items()
        }
        captions = [
            self.text(words, size=36, color="muted").middle_at((x, 3.42, 0), LEFT)
            for words, _, x, _ in READOUTS.values()
        ]
        fit = VGroup(self.plot.misses(run.x, run.y, w, b), self.plot.model(w, b))
        tip = self.chart.dot(self._epoch, lambda: self._loss_at(self._epoch()), "loss", 0.11)
        curve = self.chart.line(self._past, lambda: self._loss_at(self._past()), "loss", 6)
        self.play(
            appear(
                VGroup(self.plot, self.plot.training_rows(run.x, run.y), fit),
                VGroup(self.chart, curve, tip),
                VGroup(*captions, *self.readouts.values()),
                *self._note(),
                shift=ORIGIN,
            )
        )

    @cue
    def advance(self, to: int | None = None, digits: int = 3) -> None:
        """Train on to this epoch, or to the last, showing that many digits of the loss."""
        epoch = self.run.epochs if to is None else to
        if not self._epoch() - 0.5 < epoch <= self.run.epochs:
            raise ValueError(f"epoch {epoch} is not in what is left of a run of {self.run.epochs}")
        seconds = float(np.clip(np.log1p(epoch) - self.clock.get_value(), 0.6, 2.2))
        self.remove(self.readouts["loss"])
        self.readouts["loss"] = self._readout("loss", f",.{digits}g")
        self.add(self.readouts["loss"])
        moves: list[Animation] = [
            ApplyMethod(self.clock.set_value, np.log1p(epoch), run_time=seconds)
        ]
        if epoch > self.seen:
            self.seen = epoch
            moves.append(self.chart.zoom(*self._view(epoch), seconds))
        self.play(*moves)

    @cue
    def read(self, knob: str = "w", decimals: int = 6) -> None:
        """Look closely at one parameter, and show where it is on the line."""
        old, self.readouts[knob] = self.readouts[knob], self._readout(knob, f".{decimals}f")
        w, b = (history[round(self._epoch())] for history in (self.run.ws, self.run.bs))
        marks = self._stair(w, b) if knob == "w" else self._start(b)
        self.play(swap(old, self.readouts[knob]), *marks)

    @cue
    def remark(self, words: str) -> None:
        """Write a finding in the corner that a rising loss leaves free."""
        label = self.text(words, size=42, bold=True, width=self.chart.area.width * 0.6)
        self.chart.area.inset(0.3).fit(label, DR)
        self.play(appear(on_card(label, accent="muted", pad=0.15).set_z_index(5)))

    def _stair(self, w: Amount, b: Amount) -> list[Animation]:
        """Go one unit along from the middle of the rows, and then up to the line again."""
        one = unit(self.run.x)
        near = self.run.x.min() + np.ptp(self.run.x) / 3
        far = near + one
        if far > self.run.x.max():
            return []
        low, high = predict(near, w, b), predict(far, w, b)
        along, rise = (
            self.number(one, size=40, color="x", bold=True),
            self.number(w * one, ".2f", size=44, color="w", bold=True),
        )
        tread = self.plot.line([near, far], [low, low], "x", 6).clear_updaters()
        riser = self.plot.line([far, far], [low, high], "w", 9).clear_updaters()
        along.next_to(tread, DOWN, 0.15)
        rise.next_to(riser.get_bottom(), RIGHT, 0.18).shift(-0.12 * DOWN)
        return [Create(tread), Create(riser), appear(along, rise)]

    def _start(self, b: Amount) -> list[Animation]:
        foot, head = self.plot.nearest(0, 0), self.plot.nearest(0, b)
        label = self.number(b, ".2f", size=44, color="b", bold=True)
        self.plot.area.keep(label.next_to((foot + head) / 2, RIGHT, 0.2))
        return [appear(draw("line", from_=foot, to=head, color="b", weight=2.2), label)]

    def _note(self) -> list[Mobject]:
        if not self.note:
            return []
        label = self.plot.area.inset(0.35, 0.2).fit(self.text(self.note, size=42, bold=True), UL)
        return [on_card(label, accent="muted", pad=0.15).set_z_index(5)]

    def _epoch(self) -> float:
        return float(np.expm1(self.clock.get_value()))

    def _past(self) -> Any:
        whole = np.geomspace(1, self._epoch() + 1, CURVE_POINTS).astype(int) - 1
        return np.append(np.unique(whole), self._epoch())

    def _loss_at(self, epoch: Any) -> Any:
        return 10 ** np.interp(epoch, np.arange(len(self.losses)), np.log10(self.losses))

    def _view(self, epoch: int) -> tuple[list[float], list[float]]:
        losses = self.losses[: epoch + 1]
        return [0, epoch], [losses.min() / 2, losses.max()]

    def _between(self, history: Amount) -> Callable[[], Amount]:
        """Give a parameter's value as it glides from one epoch to the next."""
        epochs, sizes, one = np.arange(len(history)), magnitude(history), unit(history)
        return lambda: np.interp(self._epoch(), epochs, sizes) * one

    def _readout(self, name: str, spec: str) -> Label:
        run = self.run
        histories = {"w": run.ws, "b": run.bs, "loss": run.losses, "epoch": range(run.epochs + 1)}
        history, (_, _, left, width) = histories[name], READOUTS[name]
        quantity = "text" if name == "epoch" else name
        return self.live_number(
            lambda: history[round(self._epoch())],
            spec,
            size=50,
            color=quantity,
            bold=True,
            width=width,
        ).middle_at((left, 2.85, 0), LEFT)
