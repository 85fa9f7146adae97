"""Error bars leave the graph and grow into squares."""

import numpy as np
from manim import (
    DL,
    DOWN,
    ORIGIN,
    RIGHT,
    UP,
    ApplyMethod,
    FadeIn,
    LaggedStart,
    Line,
    Polygon,
    Transform,
    VGroup,
    VMobject,
)
from manim.typing import Point3D

from core import Fit
from core.amounts import Column, magnitude
from lessonreel.stage import SAFE, LessonScene, appear, cue, on_card, swap, tint, unit_words
from scenes.parts.moving_fit import MovingFit
from scenes.parts.rides import STEEP_FIT, FitGraph

MOST_ROWS, MOST_TILES = 6, 20
TALLEST, BAR, GAP = 3.0, 0.12, 0.22
GRAPH, ASIDE = SAFE.columns(5.5, 7.1, gap=0.4)
ROOM, CARD = ASIDE.rows(4.6, 1.65, gap=0.2)
FLOOR = ROOM.bottom + 0.8


class ErrorSquares(LessonScene):
    """Takes each miss aside, and squares it. With many rides, it takes the largest and says so."""

    fit: Fit = STEEP_FIT

    def construct(self) -> None:
        self.graph = graph = FitGraph(MovingFit(self.fit), GRAPH, size=36)
        sizes = magnitude(self.fit.absolute_errors)
        self.rows = np.sort(np.argsort(-sizes, kind="stable")[:MOST_ROWS])
        self.sizes = sizes[self.rows]
        shares = self.sizes / (sizes.max() or 1)
        self.slots = ROOM.columns(*np.maximum(shares, 0.3), gap=GAP)
        self.sides = shares * min(TALLEST, max(slot.width for slot in self.slots))
        # The graph has the middle of the stage until the bars need room.
        graph.shift(-GRAPH.center[0] * RIGHT)
        followers = [each.update() for each in (graph.rides, graph.rule, graph.bars)]
        self.play(*(appear(each, shift=ORIGIN) for each in (graph, *followers)))

    @cue
    def lift(self) -> None:
        """Copy each bar to the side, and enlarge it."""
        self.blocks = VGroup(self._on_graph(row, "error") for row in self.rows)
        bars = VGroup(self._aside(place, "error") for place in range(len(self.rows)))
        self.caption = self._caption("the misses", self.fit.absolute_errors, "error")
        slide = ApplyMethod(self.graph.shift, GRAPH.center[0] * RIGHT)
        self.play(slide, Transform(self.blocks, bars))
        lengths = self._labels(self.fit.absolute_errors, "error", DOWN)
        if len(self.rows) < len(self.fit.x):
            lengths.add(ROOM.fit(self.text("the largest misses", size=36, color="muted"), UP))
        self.play(appear(lengths, self.caption, run_time=0.3))

    @cue
    def square(self) -> None:
        squares = VGroup(self._aside(place, "loss") for place in range(len(self.rows)))
        in_place = (
            Transform(self._on_graph(row, "error"), self._on_graph(row, "loss"))
            for row in self.rows
        )
        self.play(Transform(self.blocks, squares), *in_place, run_time=1.1)

    @cue
    def tile(self) -> None:
        """Rule the squares into units, so that their areas can be counted."""
        areas = self._labels(self.fit.squared_errors, "loss", UP)
        tiles = (FadeIn(self._tiles(place), run_time=0.4) for place in range(len(self.rows)))
        old = self.caption
        self.caption = self._caption("their areas", self.fit.squared_errors, "loss")
        self.play(LaggedStart(*tiles, lag_ratio=0.4), appear(areas), swap(old, self.caption))

    @cue
    def average(self) -> None:
        name = self.text("mean squared error", size=40, color="muted")
        score = self.number(self.fit.mean_squared_error, size=68, color="loss", bold=True)
        self.play(swap(self.caption, on_card(name, score, box=CARD)))

    def _caption(self, words: str, values: Column, quantity: str) -> VMobject:
        if name := unit_words(values):
            words += f", in {name}"
        label = self.text(words, size=48, color=quantity)
        return on_card(label, box=CARD)

    def _on_graph(self, row: int, quantity: str) -> VMobject:
        """A square lies on the side of its bar away from the line, if there is room."""
        fit, area = self.fit, self.graph.area
        ride, guess = (self.graph.point(fit.x[row], y[row]) for y in (fit.y, fit.predictions))
        height = guess[1] - ride[1]
        width = abs(height) if quantity == "loss" else 0.02
        is_leftwards = (height < 0) == (magnitude(fit.w) >= 0)
        left = np.clip(ride[0] - width * is_leftwards, area.left, area.right + 0.4 - width)
        foot = np.array((left, min(ride[1], guess[1]), 0))
        return self._block(foot, width, abs(height), quantity)

    def _aside(self, place: int, quantity: str) -> VMobject:
        side = self.sides[place]
        width = side if quantity == "loss" else BAR
        foot = np.array((self.slots[place].center[0] - width / 2, FLOOR, 0))
        return self._block(foot, width, side, quantity)

    def _block(self, foot: Point3D, width: float, height: float, quantity: str) -> VMobject:
        across, up = width * RIGHT, height * UP
        block = Polygon(foot, foot + across, foot + across + up, foot + up, stroke_width=3)
        fill = tint(quantity, 0.35 if quantity == "loss" else 1)
        return block.set_stroke(self.color(quantity)).set_fill(fill, 1)

    def _labels(self, values: Column, quantity: str, side: Point3D) -> VGroup:
        labels = VGroup()
        for row, slot, block in zip(self.rows, self.slots, self.blocks, strict=True):
            label = self.number(magnitude(values[row]), size=56, color=quantity, bold=True)
            if (shrink := (slot.width + GAP / 2) / label.width) > 30 / 56:  # or it is unreadable
                labels.add(label.scale(min(1, shrink)).next_to(block, side, 0.18))
        return labels

    def _tiles(self, place: int) -> VGroup:
        if not 1 < self.sizes.max() <= MOST_TILES:
            return VGroup()
        size, side, corner = self.sizes[place], self.sides[place], self.blocks[place].get_corner(DL)
        starts = (
            (corner + step * side / size * along, across)
            for step in np.arange(1, size)
            for along, across in ((RIGHT, UP), (UP, RIGHT))
        )
        lines = VGroup(Line(start, start + side * across) for start, across in starts)
        return lines.set_stroke(self.color("loss"), 2).set_z_index(1)
