"""Why errors are squared before they are averaged."""

from dataclasses import replace

import numpy as np
from manim import (
    DL,
    DOWN,
    DR,
    LEFT,
    RIGHT,
    UL,
    UP,
    UR,
    Animation,
    ApplyMethod,
    Dot,
    Line,
    ShowPassingFlash,
    Transform,
    VGroup,
    VMobject,
)
from manim.typing import Point3D

from core import Fit, baseline
from core.amounts import Amount, Column, magnitude
from lessonreel.stage import SAFE, Box, LessonScene, appear, cue, draw, on_card, ring, swap, tint
from scenes.parts.deliveries import TRAINING_X, TRAINING_Y

EXAMPLE_FIT = baseline(TRAINING_X, TRAINING_Y)
MOST_LABELS = 12  # with more rows, there is no room for their numbers
TALLEST, BAR, GAP = 2.2, 0.45, 0.3
HEAD, WHOLE = SAFE.rows(0.7, 5.5, gap=0.25)
LEFT_PART, SCORES = SAFE.columns(8.3, 4.2)


class SquaredErrors(LessonScene):
    """Shows each error as a bar, which grows into a square or folds upwards, and their means."""

    fit: Fit = EXAMPLE_FIT

    def construct(self) -> None:
        errors = magnitude(self.fit.errors)
        self.errors = errors / (abs(errors).max() or 1)
        self.gap = min(GAP, 2 / len(errors))
        self._lay_out(WHOLE)
        self.level = self.room.center[1]
        self.zero = Line(self.room.at(LEFT), self.room.at(RIGHT), stroke_width=5)
        self.zero.set_color(self.color("prediction")).set_z_index(1)
        flat = [Box(s.center[0], self.level, s.center[0], self.level) for s in self.slots]
        self.shapes, self.labels = self._blocks(flat, "error"), self._rows()
        self.rule = self.formula(r"\text{error} = \text{prediction} - y", size=64)
        if not magnitude(self.fit.w):
            self.rule = self.formula(
                r"\text{error} = {{ prediction }} - y", size=64, prediction=self.fit.b
            )
        self.shown: tuple[Column, str, Column] | None = None
        self.play(appear(HEAD.fit(self.rule), self.zero, self.labels))

    @cue
    def show(self) -> None:
        """Reach from the guess to each row."""
        gaps = []
        for slot, error in zip(self.slots, self.errors, strict=True):
            x, half = slot.center[0], min(BAR, slot.width) / 2
            low, high = sorted((self.level, self.level - TALLEST * error))
            gaps.append(Box(x - half, low, x + half, high))
        self.play(Transform(self.shapes, self._blocks(gaps, "error"), run_time=0.6))

    @cue
    def sign(self) -> None:
        """Stand the bars on the line, so that a guess that is too high points up."""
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
        self.level = self.room.center[1] - self.side / 2 - 0.2
        self._become(self.fit.squared_errors, "loss")

    @cue
    def weigh(self) -> None:
        """Point out the largest miss."""
        largest = ring(self.boxes[int(abs(self.errors).argmax())].inset(-0.08))
        self.play(ShowPassingFlash(largest, 1, run_time=1.5))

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
        return float(min(TALLEST, (self.room.height - 1.2) / (np.ptp(totals) or 1)))

    def _lay_out(self, room: Box) -> None:
        self.room = room
        self.slots = room.columns(*np.maximum(abs(self.errors), 0.55), gap=self.gap)
        self.side = min(TALLEST, max(slot.width for slot in self.slots))

    def _rows(self) -> VGroup:
        """Draw each row as a dot, as far from the guess as its error."""
        rows = VGroup()
        for slot, error, y in zip(self.slots, self.errors, self.fit.y, strict=True):
            at = (slot.center[0], self.level - TALLEST * error, 0)
            rows.add(dot := Dot(at, min(0.14, slot.width / 2), color=self.color("y")))
            if len(self.slots) <= MOST_LABELS:
                way = DOWN if error > 0 else UP
                rows.add(*self._beside(dot.get_edge_center(way), way, y, "y", slot))
        free = UP if self.errors[0] >= 0 else DOWN
        name = self.text("prediction", size=44, color="prediction")
        if name.width < self.slots[0].width:
            rows.add(name.next_to(self.room.at(LEFT), free, 0.15, LEFT))
        return rows.set_z_index(2)

    def _beside(
        self, at: Point3D, way: Point3D, value: Amount, quantity: str, slot: Box
    ) -> list[VMobject]:
        """Write a value at the end of a shape, unless its slot is too narrow to read it in."""
        label = self.number(value, size=54, color=quantity, bold=True)
        shrink = (slot.width + self.gap / 2) / label.width
        return [label.scale(min(1, shrink)).next_to(at, way, 0.14)] if shrink > 30 / 54 else []

    def _become(
        self, values: Column, quantity: str, totals: Column = None, *others: Animation
    ) -> None:
        self.shown = values, quantity, totals
        scale = (
            self.side if quantity == "loss" else TALLEST if totals is None else self._span(totals)
        )
        self.boxes, labels, links = [], VGroup(), VGroup()
        for row, (slot, value) in enumerate(zip(self.slots, values, strict=True)):
            way, x = DOWN if magnitude(value) < 0 else UP, slot.center[0]
            foot = self.level + (0 if totals is None else scale * totals[row])
            side = scale * abs(self.errors[row])
            half = (side if quantity == "loss" else min(BAR, slot.width)) / 2
            low, high = sorted((foot, foot + side * way[1]))
            self.boxes.append(Box(x - half, low, x + half, high))
            if len(self.slots) > MOST_LABELS:
                continue
            labels.add(*self._beside(self.boxes[-1].at(way), way, value, quantity, slot))
            if totals is not None and row:
                start = (self.slots[row - 1].center[0], foot)
                links.add(
                    draw("line", from_=start, to=(x, foot), dashed=True, color="muted", weight=0.6)
                )
        old, self.labels = self.labels, VGroup(labels, links)
        left, right = (np.array((x, self.level, 0)) for x in (self.room.left, self.room.right))
        self.play(
            Transform(self.shapes, self._blocks(self.boxes, quantity), run_time=0.7),
            Transform(
                self.zero, Line(left, right, color=self.color("line"), stroke_width=3), run_time=0.7
            ),
            swap(old, self.labels, 0.8) if old else appear(self.labels),
            *others,
        )

    def _blocks(self, boxes: list[Box], quantity: str) -> VMobject:
        """Draw all the rows as one shape, which stays quick however many there are."""
        corners = np.array([[box.at(corner) for corner in (DL, DR, UR, UL)] for box in boxes])
        sides = np.linspace(corners, np.roll(corners, -1, 1), 4, axis=2)
        blocks = VMobject(stroke_color=self.color(quantity), stroke_width=min(3, 10 * self.gap))
        fill = tint(quantity, 0.25 if quantity == "loss" else 0.7)
        return blocks.set_points(sides.reshape(-1, 3)).set_fill(fill, 1)

    def _score(self, place: int, name: str, value: Amount, quantity: str) -> None:
        """Write a mean on a card. The bars make room for the first."""
        caption = self.text(name, size=40, color="muted")
        figure = self.number(value, size=72, color=quantity, bold=True)
        arrival = appear(on_card(caption, figure, box=SCORES.rows(1, 1, 1, gap=0.25)[place]))
        if self.room is not WHOLE:
            self.play(arrival)
            return
        self._lay_out(replace(WHOLE, right=LEFT_PART.right))
        slide = ApplyMethod(self.rule.set_x, LEFT_PART.center[0], run_time=0.4)
        self._become(*self.shown or (self.fit.errors, "error", None), slide, arrival)
