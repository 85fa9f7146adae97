"""Brute force: the grid of settings fills in, while the best line so far is kept."""

from typing import Any

import numpy as np
from manim import (
    DL,
    DOWN,
    DR,
    LEFT,
    ORIGIN,
    RIGHT,
    UL,
    UP,
    UR,
    Animation,
    Circle,
    Create,
    FadeOut,
    GrowFromCenter,
    Line,
    Mobject,
    Polygon,
    UpdateFromAlphaFunc,
    VGroup,
    VMobject,
    linear,
)

from core import Fit, best_so_far, estimate, fit_line, grid_search
from core.amounts import Amount, Column
from lessonreel.stage import Box, LessonScene, appear, cue, draw, on_card, swap, tint
from scenes.parts.landscape import FIT_BOX, MAP_HEAD, Landscape, captioned, coordinates
from scenes.parts.moving_fit import MovingFit
from scenes.parts.rides import BS, DISTANCES, TIMES, TRIP, WS, FitGraph

MOST_LINES = 130  # any closer, and they would hide the map
ACROSS, UP_TOO = r"\part{w}{ {{ across }} }", r" \times \part{b}{ {{ up }} }"


class GridSearch(LessonScene):
    """Every pair of `ws` and `bs` is tried on the rides (x, y); the winner predicts `trip`."""

    x: Column = DISTANCES
    y: Column = TIMES
    ws: Column = WS
    bs: Column = BS
    trip: Amount = TRIP

    def construct(self) -> None:
        self.search = grid_search(self.x, self.y, self.ws, self.bs)
        self.answer = estimate(self.trip, self.search.w, self.search.b)
        self.setting = MovingFit(self._best_after(len(self.ws)))
        self.graph = FitGraph(self.setting, FIT_BOX, [self.trip], [self.answer.prediction], 34)
        self.map = Landscape(self.setting, [self.ws], [self.bs])
        self.setting.fit = self._best_after(1)
        self.heading: Mobject = VGroup()
        self.asked = Box(0, 0, 0, 0)
        self.mesh: dict[int, VMobject] = {}
        opening = self.graph, self.graph.rides, self.map
        self.play(*(appear(each, shift=ORIGIN) for each in opening))

    @cue
    def columns(self) -> None:
        """Draw a grid line for each value of w."""
        self._head(ACROSS, *self._draw_mesh(0))

    @cue
    def rows(self) -> None:
        """Draw a grid line for each value of b."""
        self._head(ACROSS + UP_TOO, *self._draw_mesh(1))

    @cue
    def count(self) -> None:
        template = ACROSS + UP_TOO + r" = {{ tries }}\;\text{tries}"
        self._head(template, *self._draw_mesh(0), *self._draw_mesh(1))

    @cue
    def fill(self, seconds: float = 5) -> None:
        """Score the grid column by column, while the dot and the line show the best so far."""
        area, graph = self.map.area.inset(-0.01), self.graph
        curtain = Polygon(*map(area.at, (UL, DL, DR, UR)), stroke_width=0).set_z_index(-2)
        curtain.set_fill(self.color("background"), 1)
        front = Line(area.at(DL), area.at(UL), color=self.color("text"), stroke_width=4)
        untried = VGroup(*self.mesh.values())
        cells = untried.copy().set_stroke(self.color("background"), opacity=0.3).set_z_index(-2.5)
        self.add(self.map.bands(), cells)
        caption = captioned(self.setting, "best score")
        for each in (graph.rule, graph.bars, self.map.marker):
            self.add(each.update())

        def uncover(_: Mobject, alpha: float) -> None:
            rest = Box(area.left + alpha * area.width, area.bottom, area.right, area.top)
            curtain.set_points_as_corners([*map(rest.at, (UL, DL, DR, UR, UL))])
            front.set_x(rest.left)
            for mesh in untried:
                mesh.points[:, 0] = mesh.points[:, 0].clip(rest.left)

        def leader(alpha: float) -> Fit:
            return self._best_after(1 + int(alpha * (len(self.ws) - 1)))

        self.add(caption, self.map.legend())
        cover = VGroup(curtain, untried, front)
        self.play(
            self.setting.follow(leader, leader(1)),
            UpdateFromAlphaFunc(cover, uncover),
            run_time=seconds,
            rate_func=linear,
        )
        self.remove(cover)

    @cue
    def crown(self) -> None:
        """Ring the winning setting, and write its values."""
        halo = Circle(0.3, color=self.color("text"), stroke_width=4).move_to(self.map.marker)
        name = self.text("winner", size=44, bold=True).middle_at(MAP_HEAD.at(LEFT), LEFT)
        self.play(
            FadeOut(self.heading, run_time=0.15),
            Create(halo.set_z_index(4), run_time=0.5),
            appear(self.map.guides(), name, coordinates(self.setting), shift=ORIGIN),
        )

    @cue
    def ask(self) -> None:
        """Draw a guide from the trip's distance up to the line."""
        graph = self.graph
        foot, head = (graph.point(self.trip, y) for y in (0, self.answer.prediction))
        distance = self.number(self.trip, size=44, color="x", bold=True)
        self.asked = Box.around(graph.pin(distance, self.trip, 0, UL, 0.15))
        guide = draw("line", from_=foot, to=head, dashed=True, color="x")
        self.play(appear(distance, shift=ORIGIN), appear(guide))

    @cue
    def tell(self) -> None:
        """Draw a guide from the line across to its prediction."""
        graph, minutes = self.graph, self.answer.prediction
        head = graph.point(self.trip, minutes)
        edge = np.array((graph.area.left, head[1], 0))
        label = self.number(minutes, size=52, color="prediction", bold=True)
        tag = on_card(label, accent="prediction").next_to(edge, RIGHT, 0.4)
        if Box.around(graph.area.inset(0.05, -0.1).keep(tag)).overlaps(self.asked):
            tag.set_y(self.asked.top + 0.1, DOWN)
        self.play(
            appear(tag.set_z_index(5), shift=0.1 * UP),
            GrowFromCenter(graph.dot(self.trip, minutes, "prediction", 0.14), run_time=0.3),
            appear(draw("line", from_=head, to=edge, dashed=True, color="prediction")),
        )

    def _best_after(self, columns: int) -> Fit:
        best = best_so_far(self.search, columns)
        return fit_line(self.x, self.y, best.w, best.b)

    def _draw_mesh(self, axis: int) -> list[Animation]:
        if axis in self.mesh:
            return []
        values, area = (self.ws, self.bs)[axis], self.map.area
        values = values[:: 1 + len(values) // MOST_LINES]
        starts = self.map.point(*((values, self.bs[0]), (self.ws[0], values))[axis])
        starts[:, 1 - axis] = area.at(DL)[1 - axis]
        ends = starts + (area.height * UP, area.width * RIGHT)[axis]
        mesh = self.mesh[axis] = VMobject(stroke_color=tint("line", 0.7), stroke_width=0.8)
        mesh.set_points(np.linspace(starts, ends, 4, axis=1).reshape(-1, 3)).set_z_index(-1)
        return [Create(mesh, run_time=0.9, rate_func=linear)]

    def _head(self, template: str, *others: Animation) -> None:
        sizes: dict[str, Any] = {
            "across": len(self.ws),
            "up": len(self.bs),
            "tries": self.search.tries,
        }
        old, self.heading = self.heading, self.formula(template, size=56, **sizes)
        MAP_HEAD.fit(self.heading).middle_at(MAP_HEAD.at(LEFT), LEFT)
        self.play(swap(old, self.heading, 0.4) if old else appear(self.heading), *others)
