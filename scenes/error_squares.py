"""Error bars leave the graph and grow into squares."""

import numpy as np
from manim import (
    DOWN,
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    Circumscribe,
    FadeIn,
    Polygon,
    ReplacementTransform,
    Transform,
    VGroup,
    VMobject,
)
from manim.typing import Point3D

from core import Fit
from core.amounts import Column, magnitude
from lessonreel.stage import SAFE, LessonScene, appear, cue, tint
from scenes.parts.moving_fit import MovingFit
from scenes.parts.rides import STEEP_FIT, FitGraph
from scenes.parts.score_card import score_card

MOST_ROWS, MOST_TILES = 6, 20
TALLEST, BAR, GAP = 3.0, 0.12, 0.22


class ErrorSquares(LessonScene):
    """Turns each miss into a square. With many rides, only the largest are taken aside."""

    fit: Fit = STEEP_FIT

    def construct(self) -> None:
        left, right = SAFE.columns(5.3, 7.2, gap=0.5)
        room, self.card = right.rows(4.5, 1.7, gap=0.25)
        self.graph = graph = FitGraph(MovingFit(self.fit), left)
        sizes = magnitude(self.fit.absolute_errors)
        self.rows = np.sort(np.argsort(-sizes, kind="stable")[:MOST_ROWS])
        self.sizes = sizes[self.rows]
        shares = self.sizes / (sizes.max() or 1)
        self.slots = room.columns(*np.maximum(shares, 0.3), gap=GAP)
        self.sides = shares * min(TALLEST, max(slot.width for slot in self.slots))
        self.floor = room.bottom + 0.85
        self.blocks = VGroup(self._on_graph(row, "error") for row in self.rows)
        self.play(
            *(appear(each, shift=ORIGIN) for each in (graph, graph.rides, graph.rule, graph.bars))
        )

    @cue
    def lift(self) -> None:
        """Copy each error bar to the side, and enlarge it."""
        bars = VGroup(self._aside(place, "error") for place in range(len(self.rows)))
        lengths = self._labels(self.fit.absolute_errors, "error", bars, DOWN)
        self.play(Transform(self.blocks, bars, run_time=0.7))
        self.play(appear(lengths, run_time=0.3))

    @cue
    def square(self) -> None:
        squares = VGroup(self._aside(place, "loss") for place in range(len(self.rows)))
        rows = range(len(self.fit.x))
        on_graph = (
            ReplacementTransform(self._on_graph(row, "error"), self._on_graph(row, "loss"))
            for row in rows
        )
        self.play(Transform(self.blocks, squares), *on_graph, run_time=1.1)
        areas = self._labels(self.fit.squared_errors, "loss", squares, UP)
        self.play(FadeIn(self._tiles(squares), run_time=0.4), appear(areas))

    @cue
    def weigh(self) -> None:
        """Point out the square of the largest miss."""
        largest = self.blocks[int(self.sizes.argmax())]
        self.play(Circumscribe(largest, color=self.color("text"), stroke_width=3, run_time=1.5))

    @cue
    def average(self) -> None:
        card = score_card(self.card, "mean squared error", self.fit.mean_squared_error, "loss")
        self.play(appear(card))

    def _on_graph(self, row: int, quantity: str) -> VMobject:
        """Put a square on the side of its bar that is away from the line, if there is room."""
        fit, area = self.fit, self.graph.area
        ride, guess = (self.graph.point(fit.x[row], y[row]) for y in (fit.y, fit.predictions))
        height = guess[1] - ride[1]
        width = abs(height) if quantity == "loss" else 0.02
        leftwards = (height < 0) == (magnitude(fit.w) >= 0)
        left = np.clip(ride[0] - width * leftwards, area.left, area.right + 0.4 - width)
        foot = np.array((left, min(ride[1], guess[1]), 0))
        return self._block(foot, width, abs(height), quantity).set_z_index(0.5)

    def _aside(self, place: int, quantity: str) -> VMobject:
        side = self.sides[place]
        width = side if quantity == "loss" else BAR
        foot = np.array((self.slots[place].center[0] - width / 2, self.floor, 0))
        return self._block(foot, width, side, quantity)

    def _block(self, foot: Point3D, width: float, height: float, quantity: str) -> VMobject:
        across, up = width * RIGHT, height * UP
        block = Polygon(foot, foot + across, foot + across + up, foot + up, stroke_width=3)
        fill = tint(quantity, 0.35 if quantity == "loss" else 1)
        return block.set_stroke(self.color(quantity)).set_fill(fill, 1)

    def _labels(self, values: Column, quantity: str, blocks: VGroup, side: Point3D) -> VGroup:
        labels = VGroup()
        for row, slot, block in zip(self.rows, self.slots, blocks, strict=True):
            label = self.number(magnitude(values[row]), size=52, color=quantity, bold=True)
            if (shrink := (slot.width + GAP / 2) / label.width) >= 28 / 52:
                labels.add(label.scale(min(1, shrink)).next_to(block, side, 0.18))
        return labels

    def _tiles(self, squares: VGroup) -> VMobject:
        """Draw lines one unit apart, so that each area can be counted."""
        tiles = VMobject(stroke_color=tint("loss", 0.7), stroke_width=1.5).set_z_index(1)
        if not 1 < self.sizes.max() <= MOST_TILES:
            return tiles
        for size, side, square in zip(self.sizes, self.sides, squares, strict=True):
            steps = np.arange(1, size)[:, None] * self.sides.max() / self.sizes.max()
            for along, across in ((RIGHT, UP), (UP, RIGHT)):
                starts = square.get_corner(DOWN + LEFT) + steps * along
                tiles.append_points(
                    np.linspace(starts, starts + side * across, 4, axis=1).reshape(-1, 3)
                )
        return tiles
