"""Why errors are squared before they are averaged."""

import numpy as np
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    ApplyMethod,
    Circumscribe,
    Line,
    Polygon,
    Transform,
    VGroup,
    VMobject,
)

from core import Fit, baseline
from core.amounts import Amount, Column, magnitude
from lessonreel.stage import SAFE, Box, LessonScene, appear, cue, swap, tint
from scenes.parts.deliveries import TRAINING_X, TRAINING_Y
from scenes.parts.score_card import score_card
from scenes.parts.strokes import dashes

EXAMPLE_FIT = baseline(TRAINING_X, TRAINING_Y)
MOST_ROWS = 6
TALLEST, BAR, GAP = 2.2, 0.34, 0.3


class SquaredErrors(LessonScene):
    """Shows errors as bars, which grow into squares or fold upwards, with the mean of each."""

    fit: Fit = EXAMPLE_FIT

    def construct(self) -> None:
        room, scores = SAFE.columns(8.3, 4.2)
        top, self.room = room.rows(0.6, 5.6, gap=0.25)
        self.cards = scores.rows(1, 1, 1, gap=0.25)
        errors = magnitude(self.fit.errors[:MOST_ROWS])
        self.errors = errors / (abs(errors).max() or 1)
        self.slots = self.room.columns(*np.maximum(abs(self.errors), 0.55), gap=GAP)
        self.scale = min(TALLEST, max(slot.width for slot in self.slots))
        self.level = self.room.center[1]
        self.zero = Line(self.room.at(LEFT), self.room.at(RIGHT), stroke_width=3)
        self.zero.set_color(self.color("line")).set_z_index(1)
        self.shapes = VGroup(*(self._block(slot, BAR, 0, 0, "error") for slot in self.slots))
        self.labels = VGroup()
        rule = self.formula(r"\text{error} = \text{prediction} - y")
        if not magnitude(self.fit.w):
            rule = self.formula(r"\text{error} = {{ prediction }} - y", prediction=self.fit.b)
        self.play(appear(top.fit(rule), self.zero))

    @cue
    def show(self) -> None:
        self._become(self.fit.errors, "error")

    @cue
    def cancel(self) -> None:
        """Chain the bars end to end, so that the last one ends at their sum."""
        totals = np.cumsum([0, *self.errors])
        self.level = self.room.center[1] - self._span(totals) * (totals.max() + totals.min()) / 2
        self._become(self.fit.errors, "error", totals)

    @cue
    def average(self) -> None:
        self._score(0, "mean error", self.fit.mean_error, "error")

    @cue
    def square(self) -> None:
        self.level = self.room.center[1] - self.scale / 2 - 0.2
        self._become(self.fit.squared_errors, "loss")

    @cue
    def weigh(self) -> None:
        """Point out the largest miss."""
        largest = self.shapes[int(abs(self.errors).argmax())]
        self.play(Circumscribe(largest, color=self.color("text"), stroke_width=3, run_time=1.5))

    @cue
    def mean_square(self) -> None:
        self._score(1, "mean squared error", self.fit.mean_squared_error, "loss")

    @cue
    def drop_signs(self) -> None:
        self._become(self.fit.absolute_errors, "error")

    @cue
    def mean_size(self) -> None:
        self._score(2, "mean absolute error", self.fit.mean_absolute_error, "error")

    def _span(self, totals: Column) -> float:
        """Give the height for the largest error, when bars are chained through these totals."""
        return float(min(self.scale, (self.room.height - 1.2) / (np.ptp(totals) or 1)))

    def _become(self, values: Column, quantity: str, totals: Column = None) -> None:
        scale = self.scale if totals is None else self._span(totals)
        shapes, labels, links = VGroup(), VGroup(), VGroup()
        for row, (slot, value) in enumerate(zip(self.slots, values, strict=False)):
            way = DOWN if magnitude(value) < 0 else UP
            side, foot = scale * abs(self.errors[row]), 0 if totals is None else scale * totals[row]
            width = side if quantity == "loss" else BAR
            shapes.add(self._block(slot, width, foot, foot + side * way[1], quantity))
            label = self.number(value, size=42, color=quantity, bold=True)
            if (shrink := (slot.width + GAP / 2) / label.width) > 30 / 42:  # else it is unreadable
                labels.add(label.scale(min(1, shrink)).next_to(shapes[-1], way, 0.14))
            if totals is not None and row:
                x, y = self.slots[row - 1].center[0], self.level + foot
                links.add(dashes((x, y, 0), (slot.center[0], y, 0), "muted"))
        old, self.labels = self.labels, VGroup(labels, links)
        self.play(
            Transform(self.shapes, shapes, run_time=0.7),
            ApplyMethod(self.zero.set_y, self.level, run_time=0.7),
            swap(old, self.labels, 0.8) if old else appear(self.labels),
        )

    def _block(self, slot: Box, width: float, foot: float, head: float, quantity: str) -> VMobject:
        left, right = slot.center[0] - width / 2, slot.center[0] + width / 2
        corners = [(left, foot), (right, foot), (right, head), (left, head)]
        block = Polygon(*((x, self.level + y, 0) for x, y in corners), stroke_width=3)
        fill = tint(quantity, 0.25 if quantity == "loss" else 0.7)
        return block.set_stroke(self.color(quantity)).set_fill(fill, 1)

    def _score(self, place: int, name: str, value: Amount, quantity: str) -> None:
        self.play(appear(score_card(self.cards[place], name, value, quantity)))
