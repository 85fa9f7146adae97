"""A plot: a figure on axes that fit its values."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from manim import ORIGIN, Animation, VGroup

from lessonreel.base.richtext import Rich, Run
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.kinds.curve import Curve
from lessonreel.figures.kinds.data import Bars, Points
from lessonreel.figures.view import View
from lessonreel.stage.builtin.bar_names import bar_names
from lessonreel.stage.builtin.figure import FigureScene
from lessonreel.stage.builtin.prose import abridged
from lessonreel.stage.figure.framing import Glimpse, extent_of
from lessonreel.stage.figure.instant import CAMERA_SECONDS
from lessonreel.stage.language import written, written_unit
from lessonreel.stage.toolkit.graph import Graph
from lessonreel.stage.toolkit.layout import SAFE, Box
from lessonreel.stage.toolkit.plane import bounds_of
from lessonreel.stage.toolkit.shapes import appear
from lessonreel.stage.toolkit.ticks import AxisRange
from lessonreel.stage.typeset.label import Label
from lessonreel.values.years import are_years

_Ranges = tuple[AxisRange, AxisRange]


class PlotScene(FigureScene):
    def lay_out(self, glimpses: list[Glimpse]) -> list[Animation]:
        assert self.picture.axes
        arrange = partial(self.panel.arrange, worth=lambda room: room.size.real, may_be_below=False)
        box = self.stage_from(SAFE, lambda room: _worth(arrange(room)))
        stage, rests = bounds_of(box), range(len(self.motion.rests))
        beside = arrange(stage)
        rooms = [beside if self.panel.is_open(rest) else stage for rest in rests]
        whole = self._ranges(glimpses)
        self._margin = self._room_for_names(glimpses, whole[0])
        self._ranges_at = [whole for _ in rests]
        for (_, targets), zoomed in self.framing.zooms(rooms).items():
            if len(points := self.framing.zoomed_extent(zoomed, targets)):
                for rest in zoomed:
                    self._ranges_at[rest] = _around(Bounds.around(points), whole)
        self._rights = [room.high.real - self._margin for room in rooms]
        self._graph = graph = self._axes(whole, Box(box.left, box.bottom, self._rights[0], box.top))
        states = list(zip(self._ranges_at, self._rights, strict=True))
        views = {
            state: _view(*state[0], graph.area_for(*state[0], state[1])) for state in set(states)
        }
        self.framing.set_views([views[state] for state in states], stage)
        self.framing.place(self._label_bounds)
        return [appear(graph, shift=ORIGIN, run_time=0.3)]

    def _label_bounds(self, view: View) -> Bounds:
        return Bounds(view.room.low - 0.04, view.room.high + self._margin + 0.45 + 0.3j)

    def _ranges(self, glimpses: Sequence[Glimpse]) -> _Ranges:
        """Each axis covers all that the block will show, unless the lesson gives its ends."""
        assert self.picture.axes
        low, high = Bounds.around(extent_of(glimpses))
        parts = {type(placed.part) for each in glimpses for placed in each.drawn}
        ys = [low.imag, high.imag]
        if 0 < ys[0] < ys[1] / 2 or ys[0] / 2 < ys[1] < 0:  # near enough to show zero
            ys.append(0)
        limits, space = self.picture.axes.limits, self.motion.sketcher.space
        scopes = [self.motion.sketcher.scope.changed(rest.values) for rest in self.motion.rests]
        ends = {
            key: [(space.y if key[0] == "y" else space.x).one(s.evaluate(source)) for s in scopes]
            for key, source in limits.items()
        }
        xs = [low.real, high.real, *ends.get("from", ()), *ends.get("to", ())]
        is_edge_to_edge = Points not in parts and (bool(parts & {Curve, Bars}) or "to" in ends)
        across = AxisRange.covering(xs, False, 0 if is_edge_to_edge else 0.06)
        ys += [*ends.get("y_from", ()), *ends.get("y_to", ())]
        up = AxisRange.covering(ys, False, 0.13 if Bars in parts else 0.07)
        bottom, top = min(ends.get("y_from", [up.low])), max(ends.get("y_to", [up.high]))
        return across, AxisRange(bottom, top) if bottom < top else up

    def _room_for_names(self, glimpses: Sequence[Glimpse], across: AxisRange) -> float:
        """A series that reaches the right edge is named beyond it."""
        widths = [
            self.painter.lettered(placed)[1].real + 0.25
            for each in glimpses
            for placed in each.drawn
            if placed.label
            and isinstance(placed.part, Curve | Bars)
            and across.share(placed.part.extent().real.max()) > 0.9
        ]
        return min(max(widths, default=0), 4.2)

    def _axes(self, ranges: _Ranges, box: Box) -> Graph:
        figure, (across, up) = self.picture, ranges
        assert figure.axes
        names = [
            written(name, "year" if are_years(name) else "").shown
            for name in self.motion.sketcher.space.groups.values()
        ]
        narrowest = min(self._rights) - box.left - 2.2
        below = bar_names(names, narrowest / (across.high - across.low)) if names else {}
        depth = max((0.16 - label.get_bottom()[1] for label in below.values()), default=0)
        lead = max((-label.get_left()[0] - 0.8 for label in below.values()), default=0)
        is_slanted = any(label.get_x() < -0.01 for label in below.values())
        graph = Graph(
            [across.low, across.high],
            [up.low, up.high],
            Box(box.left + (max(lead, 0) if is_slanted else 0), box.bottom, box.right, box.top),
            x_label=_axis_label(figure.axes.x_label, figure.x_unit, box),
            y_label=_axis_label(figure.axes.y_label, figure.y_unit, box),
            size=34,
            x_ticks=depth if names else True,
            pad=0,
        )
        self._names = {index: (label, label.get_center()) for index, label in below.items()}
        graph.add(VGroup(*below.values()))
        self._place_names(graph)
        return graph

    def _place_names(self, graph: Graph) -> None:
        area = graph.area
        for index, (label, offset) in self._names.items():
            x = graph.point(index, 0)[0]
            label.move_to(offset + np.array((x, area.bottom - 0.14, 0)))
            label.set_fill(opacity=float(area.left <= x <= area.right))

    def looking(self, before: int, after: int, share: float) -> tuple[View, Bounds]:
        view = self.framing.views[after]
        if self.framing.views[before] is not view:
            graph = self._graph
            view = View.showing(*_sides(graph.x_view, graph.y_view, graph.area), view.arrows)
            self._place_names(graph)
        return view, view.room.grown(0.03)

    def camera_animations(self, before: int, after: int) -> list[Animation]:
        return [
            self._graph.reframe(
                *self._ranges_at[after], self._rights[after], run_time=CAMERA_SECONDS
            )
        ]


def _worth(room: Bounds) -> float:
    """Axes stretch to any shape, so the area inside them counts, unless it is a mere strip."""
    height = max(room.size.imag - 1.6, 0.1)
    return float(np.sqrt(min(max(room.size.real - 1.2, 0.1), 2.4 * height) * height))


def _sides(across: AxisRange, up: AxisRange, area: Box) -> tuple[Bounds, Bounds]:
    return Bounds(complex(across.low, up.low), complex(across.high, up.high)), bounds_of(area)


def _view(across: AxisRange, up: AxisRange, area: Box) -> View:
    return View.showing(*_sides(across, up, area))


def _around(target: Bounds, whole: _Ranges) -> _Ranges:
    """A point has no size of its own, so a quarter of each axis is shown around it."""

    def close(middle: float, size: float, axis: AxisRange) -> AxisRange:
        reach = size * 0.68 or (axis.high - axis.low) / 8
        low, high = max(middle - reach, axis.low), min(middle + reach, axis.high)
        return AxisRange(low, high) if low < high else axis

    middle, size = target.middle, target.size
    return close(middle.real, size.real, whole[0]), close(middle.imag, size.imag, whole[1])


def _axis_label(label: Rich, unit: Any, box: Box) -> Label:
    if shown := written_unit(unit).shown:
        label = (*label, Run(f" ({shown})" if label else shown))
    return abridged(label, (36, 32, 28), box.width - 1.5, 0.6, color="muted")
