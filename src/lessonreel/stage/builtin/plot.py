"""A plot: each series drawn on and named, and values marked on its curves."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from math import isfinite
from typing import Any

import numpy as np
from manim import DOWN, LEFT, UP, Animation, DashedLine, FadeOut, GrowFromCenter, ManimColor, VGroup

from lessonreel.base.palette import PALETTE
from lessonreel.base.pictures import Plot, Series
from lessonreel.base.richtext import Rich, Run, plain_text
from lessonreel.formulas.parser import parse
from lessonreel.stage.builtin import series as drawing
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.marks import chip, settle
from lessonreel.stage.builtin.plot_labels import bar_names, series_name, spread
from lessonreel.stage.builtin.prose import abridged
from lessonreel.stage.language import written_unit
from lessonreel.stage.scene import cue
from lessonreel.stage.theme import color, current_theme
from lessonreel.stage.toolkit.graph import Graph
from lessonreel.stage.toolkit.layout import Box
from lessonreel.stage.toolkit.shapes import appear
from lessonreel.stage.toolkit.text import number
from lessonreel.stage.toolkit.ticks import are_years
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.maths import symbol_name

_MOST_NAMED = 10


class PlotScene(BuiltIn):
    picture: Plot

    def construct(self) -> None:
        plot = self.picture
        box, heading = self.headed(plot.heading)
        self._colors = _series_colors(plot.series)
        self._bars = [series for series in plot.series if series.kind == "bars"]
        self._names = self._series_names(box.height - 1.4)
        aside = max((name.width + 0.25 for name in self._names if name.submobjects), default=0)
        self._graph, bar_labels = self._axes(Box(box.left, box.bottom, box.right - aside, box.top))
        self._place_names(box.right - aside + 0.2)
        self._drawn = 0
        self._ink: list[Any] = []
        self._notes: list[VGroup] = []  # each stays until a mark needs its room
        self.open_with(*heading, VGroup(self._graph, *bar_labels))
        self.steps = (partial(self._draw, index) for index in range(len(plot.series)))

    def _series_names(self, room: float) -> list[VGroup]:
        plot = self.picture
        height = room / max(min(len(plot.series), _MOST_NAMED), 3) - 0.1
        is_named = len(plot.series) > 1 or not plot.y_label
        return [
            series_name(each, own, max(height, 0.3)) if is_named and each.label else VGroup()
            for each, own in zip(plot.series, self._colors, strict=True)
        ]

    def _place_names(self, left: float) -> None:
        """Put each series' name at the height where it ends.

        Names beyond the first `_MOST_NAMED` reuse those places, in turn.
        """
        area, names = self._graph.area, self._names
        ends = [
            self._graph.point(0, next((y for y in reversed(each.y) if isfinite(y)), 0))[1]
            for each in self.picture.series[:_MOST_NAMED]
        ]
        heights = [max(n.height for n in names[at::_MOST_NAMED]) + 0.1 for at in range(len(ends))]
        for name, y in zip(names, cycle(spread(ends, heights, area.bottom, area.top + 0.3))):
            name.move_to((left, y, 0), LEFT)

    def _axes(self, box: Box) -> tuple[Graph, list[Label]]:
        plot = self.picture
        xs: list[Any] = [x for each in plot.series for x in _extremes(each.x)] or [0, 1]
        ys: list[Any] = [y for each in plot.series for y in _extremes(each.y)] or [0, 1]
        low, high = min(ys), max(ys)
        if self._bars or 0 < low < high / 2 or low / 2 < high < 0:  # near enough to show zero
            ys.append(0)
        names = max((each.names for each in self._bars), key=len, default=())
        if self._bars:
            xs += [min(xs) - 0.6, max(xs) + 0.6]
        below = bar_names(names, (box.width - 2.2) / (max(xs) - min(xs))) if names else {}
        depth = max((0.16 - label.get_bottom()[1] for label in below.values()), default=0)
        lead = max((-label.get_left()[0] - 0.8 for label in below.values()), default=0)
        is_slanted = any(label.get_x() < -0.01 for label in below.values())
        is_scatter = any(each.kind == "points" for each in plot.series)
        graph = Graph(
            xs,
            ys,
            Box(box.left + (max(lead, 0) if is_slanted else 0), box.bottom, box.right, box.top),
            x_label=_axis_label(plot.x_label, plot.x_unit, box),
            y_label=_axis_label(plot.y_label, plot.y_unit, box),
            size=32,
            x_ticks=depth if self._bars else True,
            pad=(0.06 if is_scatter else 0, 0.13 if self._bars else 0.07),
        )
        for index, label in below.items():
            label.shift((graph.point(index, 0)[0], graph.area.bottom - 0.14, 0))
        return graph, list(below.values())

    def _draw(self, index: int) -> None:
        series, own = self.picture.series[index], self._colors[index]
        self._drawn += 1
        moves: list[Animation] = [appear(self._names[index])]
        if index >= _MOST_NAMED:
            moves.append(FadeOut(self._names[index - _MOST_NAMED], run_time=0.1))
        if series.kind != "bars":
            draw = drawing.curve if series.kind == "curve" else drawing.points
            self.play(drawn := draw(self._graph, series, own), *moves)
            self._ink.append(drawn.mobject.get_all_points())
            return
        place = sum(each.kind == "bars" for each in self.picture.series[:index])
        bars = drawing.bar_boxes(self._graph, series, place, len(self._bars))
        self.play(drawing.bars(self._graph, [box for box, _ in bars], own), *moves)
        if values := self._bar_values(bars):
            self._notes.append(VGroup(*values))
            self.play(appear(*values, run_time=0.3))

    def _bar_values(self, bars: list[tuple[Box, float]]) -> list[Label]:
        """Label every bar with its value, or none of them if any label would not fit."""
        labels = []
        for box, value in bars:
            label = number(value, size=38 if box.width > 1.2 else 28)
            if label.width > box.width * (1.25 if len(self._bars) == 1 else 1):
                return []
            side = DOWN if value < 0 else UP
            labels.append(label.next_to(box.at(side), side, 0.1))
        return labels

    @cue
    def mark(self, x: float, *, ys: Sequence[float]) -> None:
        curves = [at for at, each in enumerate(self.picture.series) if each.kind == "curve"]
        while curves and self._drawn <= curves[-1]:
            self.next()
        graph, area = self._graph, self._graph.area
        marked = [(at, y) for at, y in zip(curves, ys, strict=False) if isfinite(y)]
        dots = [graph.dot(x, y, self._colors[at], 0.11).clear_updaters() for at, y in marked]
        foot = graph.dot(x, graph.y_range[0]).get_center()
        is_year = x == round(x) and are_years(*graph.x_range) and self.picture.x_unit == 1
        cards = [(chip(x * self.picture.x_unit, "muted", "year" if is_year else ""), foot)] + [
            (chip(y * self.picture.y_unit, self._colors[at]), dot.get_center())
            for (at, y), dot in zip(marked, dots, strict=True)
        ]
        ink = np.concatenate([np.zeros((0, 3)), *self._ink])
        chips: list[VGroup] = []
        for card, point in cards:
            taken = [Box.around(each) for each in (*dots, *chips)]
            if settle(
                card, point, Box(area.left, area.bottom, area.right, area.top + 0.22), ink, taken
            ):
                chips.append(card)
        top = max([foot[1] + 0.2, *(dot.get_y() for dot in dots)])
        guide = DashedLine(foot, (foot[0], top, 0), color=color("muted"), stroke_width=2.5)
        mark = VGroup(guide, *dots, *chips)
        boxes = [Box.around(each) for each in mark]
        covered = [
            old
            for old in self._notes
            if any(Box.around(part).overlaps(box) for part in old for box in boxes)
        ]
        self._notes = [old for old in self._notes if old not in covered] + [mark]
        self.play(
            *(FadeOut(part, run_time=0.15) for old in covered for part in old),
            appear(guide, shift=UP * 0, run_time=0.3),
            *(GrowFromCenter(dot, run_time=0.3) for dot in dots),
            appear(*chips, run_time=0.4),
        )


def _quantity(label: Rich) -> str:
    is_symbol = len(label) == 1 and label[0].tex
    return symbol_name(parse(label[0].tex)) if is_symbol else plain_text(label)


def _series_colors(series: Sequence[Series]) -> list[ManimColor]:
    """Colour a series by the quantity that it is named after; the rest share other hues."""
    known = current_theme().quantities
    own = [known.get(_quantity(each.label)) for each in series]
    hues = [color(hue) for hue in PALETTE]
    spare = cycle([hue for hue in hues if hue not in filter(None, own)] or hues)
    return [each or next(spare) for each in own]


def _extremes(values: Sequence[float]) -> list[float]:
    finite = list(filter(isfinite, values))
    return [min(finite), max(finite)] if finite else []


def _axis_label(label: Rich, unit: Any, box: Box) -> Label:
    if shown := written_unit(unit).shown:
        label = (*label, Run(f" ({shown})" if label else shown))
    return abridged(label, (36, 32, 28), box.width - 1.5, 0.6, color="muted")
