"""Axes that fit any values, and what is drawn on them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from manim import (
    DL,
    DOWN,
    DR,
    UL,
    UR,
    Animation,
    CapStyleType,
    Dot,
    LineJointType,
    Mobject,
    VGroup,
    VMobject,
)
from manim.typing import Point3D

from lessonreel.figures import paths
from lessonreel.figures.sampling import Floats, sample
from lessonreel.stage import theme
from lessonreel.stage.language import written_unit
from lessonreel.stage.theme import Color
from lessonreel.stage.toolkit.axis import GAP, Ticks
from lessonreel.stage.toolkit.layout import PIXEL, SAFE, SMALLEST_TEXT, Box, M
from lessonreel.stage.toolkit.plane import as_path, as_points, bounds_of
from lessonreel.stage.toolkit.text import Source, read, text
from lessonreel.stage.toolkit.ticks import AxisRange
from lessonreel.stage.typeset.label import Label
from lessonreel.values import is_quantity, magnitude, unit_of
from lessonreel.values.units.quantities import convert, powers_of

_FIRST_SAMPLES, _MOST_SAMPLES = 161, 20_000


def _numbers(values: Any, unit: Any) -> Any:
    """Convert numbers, quantities or lists of either to plain floats in the axis's unit."""
    values = read(values)
    if is_quantity(values):
        values = magnitude(convert(values, powers_of(unit)) if is_quantity(unit) else values)
    elif isinstance(values, list | tuple):
        values = [_numbers(value, unit) for value in values]
    return np.asarray(values, dtype=float)


def _flat(values: Iterable[Any], unit: Any) -> Any:
    return np.concatenate([np.ravel(_numbers(value, unit)) for value in values])


def _axis_label(label: str | Label, unit: Any, size: float) -> Label:
    if isinstance(label, Label):
        return label
    if not written_unit(unit).shown:
        return text(label, size=size, color="muted")
    template = f"{label} ({{{{ unit }}}})" if label else "{{ unit }}"
    return text(template, size=size, color="muted", unit=written_unit(unit))


class Graph(VGroup):
    """Axes in `box`, labels included, that cover all the values in `x` and `y`.

    Quantities give an axis its unit. Whatever is made with `curve`, `line`, `dot` and `pin`
    follows its trackers or functions, and follows a `zoom`. A number for `x_ticks` leaves that
    much room for labels of your own.

    >>> graph = Graph([0, 5], [0, 20], x_label="distance", y_label="time", pad=0)
    >>> line = graph.curve(lambda x: 4 * x, "w")
    >>> np.allclose(line.get_end(), graph.point(5, 20))
    True
    """

    def __init__(
        self,
        x: Iterable[Any],
        y: Iterable[Any],
        box: Box = SAFE,
        *,
        x_label: str | Label = "",
        y_label: str | Label = "",
        x_log: bool = False,
        y_log: bool = False,
        x_ticks: bool | float = True,
        grid: bool = True,
        size: float = SMALLEST_TEXT,
        pad: float | tuple[float, float] = 0.06,
    ) -> None:
        super().__init__()
        x, y = list(x), list(y)
        self.x_unit, self.y_unit = (unit_of(next(filter(is_quantity, v), 1)) for v in (x, y))
        self._pad = pad if isinstance(pad, tuple) else (pad, pad)
        self._grid, self._size, self._x_shown = grid, size, x_ticks is True
        self.x_view = AxisRange.covering(_flat(x, self.x_unit), x_log, self._pad[0])
        self.y_view = AxisRange.covering(_flat(y, self.y_unit), y_log, self._pad[1])
        self.x_label = _axis_label(x_label, self.x_unit, size + 2)
        self.y_label = _axis_label(y_label, self.y_unit, size + 2)
        below = (0.45 + (size - SMALLEST_TEXT) * PIXEL if x_ticks is True else x_ticks) + (
            self.x_label.height + 0.14 if self.x_label.text else 0
        )
        above = self.y_label.height + 0.3 if self.y_label.text else 0.12
        room = Box(box.left, box.bottom + below, box.right, box.top - above)
        self._x_ticks, self._y_ticks, area = self._ticks_for(self.x_view, self.y_view, room)
        self._spine = VMobject(stroke_color=theme.color("line"), stroke_width=2.5)
        self._measured = b"", room
        self._zero = VMobject(stroke_color=theme.color("line"), stroke_width=1.5)
        self._room = VMobject(stroke_width=0).set_points_as_corners([room.at(DL), room.at(UR)])
        self._lay(area)
        self.x_label.move_to((area.center[0], box.bottom, 0), aligned_edge=DOWN)
        box.keep(self.x_label)
        self.y_label.move_to(box.at(UL), aligned_edge=UL)
        self.add(self._room, self._x_ticks, self._y_ticks, self._zero, self._spine)
        self.add(self.x_label, self.y_label)

    def _ticks_for(
        self, x_view: AxisRange, y_view: AxisRange, room: Box
    ) -> tuple[Ticks, Ticks, Box]:
        y_ticks = Ticks(y_view, room.height, True, self._grid, self._size)
        left = room.left + y_ticks.widest + GAP + 0.05
        x_size = self._size if self._x_shown else 0
        x_ticks = Ticks(x_view, room.right - left - 0.4, False, self._grid, x_size)
        overhang = x_ticks.widest / 2
        left = max(left, room.left + overhang)
        return x_ticks, y_ticks, Box(left, room.bottom, room.right - overhang, room.top)

    def _lay(self, area: Box, opacity: float = 1) -> None:
        self._spine.set_points_as_corners([area.at(UL), area.at(DL), area.at(DR)])
        self._x_ticks.lay(self.x_view, area, opacity)
        self._y_ticks.lay(self.y_view, area, opacity)
        x, y, _ = self.point(0, 0)
        zeros = []
        if area.bottom + 0.01 < y < area.top:
            zeros.append(((area.left, y, 0), (area.right, y, 0)))
        if self._x_shown and area.left + 0.01 < x < area.right:
            zeros.append(((x, area.bottom, 0), (x, area.top, 0)))
        ends = as_path(zeros)
        self._zero.set_points(as_points(paths.segments(ends[::2], ends[1::2])))

    @property
    def area(self) -> Box:
        """The box inside the axes."""
        points = self._spine.points
        if self._measured[0] != (now := points.tobytes()):  # every dot asks, in every frame
            self._measured = now, Box.around(self._spine)
        return self._measured[1]

    @property
    def x_range(self) -> tuple[float, float]:
        return self.x_view.value(0), self.x_view.value(1)

    @property
    def y_range(self) -> tuple[float, float]:
        return self.y_view.value(0), self.y_view.value(1)

    def point(self, x: Source, y: Source) -> Point3D:
        """Give the place of (x, y) on screen. Arrays give an array of points."""
        area = self.area
        across = area.left + self.x_view.share(_numbers(x, self.x_unit)) * area.width
        up = area.bottom + self.y_view.share(_numbers(y, self.y_unit)) * area.height
        points: Point3D = np.zeros((*np.broadcast(across, up).shape, 3))
        points[..., 0], points[..., 1] = across, up
        # Far enough to be clipped, and finite, so that 0 on a log axis is simply below it.
        return points.clip(-1e9, 1e9)

    def line(self, x: Source, y: Source, color: Color = "accent", width: float = 5) -> VMobject:
        """Draw straight segments through the points, cut off at the axes. NaN leaves a gap."""
        return self._through(lambda: as_path(self.point(x, y)), color, width)

    def _through(self, corners: Callable[[], paths.Path], color: Color, width: float) -> VMobject:
        line = VMobject(
            stroke_color=theme.color(color),
            stroke_width=width,
            joint_type=LineJointType.ROUND,
            cap_style=CapStyleType.ROUND,
        )

        def redraw(it: VMobject) -> None:
            points = as_points(paths.clipped(paths.polyline(corners()), bounds_of(self.area)))
            # A lone point draws nothing, and Manim cannot fade a shape that has none.
            it.set_points(points if len(points) else np.array([self.area.center]))

        return _with_updater(line, redraw)

    def curve(
        self,
        function: Callable[[float], Any],
        color: Color = "accent",
        width: float = 5,
        between: tuple[Source, Source] | None = None,
    ) -> VMobject:
        """Plot `function` across the view, or only `between` two values of x.

        It is called with plain floats in the x axis's unit, more often where it bends. The curve
        has a gap where it jumps or has no value.
        """
        failures: list[Exception] = []

        def height(x: float) -> Any:
            try:
                return function(x)
            except (ArithmeticError, ValueError) as failure:
                failures[:] = [failure]
                return np.nan

        def at(shares: Floats) -> paths.Path:
            xs, area = self.x_view.value(shares), self.area
            points = self.point(xs, [height(x) for x in xs.tolist()])
            # Far beyond the axes, the curve's shape is worth no samples.
            points[:, 1] = points[:, 1].clip(area.bottom - area.height, area.top + area.height)
            return as_path(points)

        def corners() -> paths.Path:
            ends = self.x_view.share(_numbers(between or self.x_range, self.x_unit)).clip(0, 1)
            failures.clear()
            with np.errstate(all="ignore"):
                points = sample(at, ends[0], ends[1], _FIRST_SAMPLES, _MOST_SAMPLES).points
            if failures and not np.isfinite(points).any():
                raise failures[0]
            return points

        return self._through(corners, color, width)

    def dot(self, x: Source, y: Source, color: Color = "accent", radius: float = 0.09) -> Dot:
        """Draw a dot at (x, y), which stops at the edge of the axes."""
        dot = Dot(radius=radius, color=theme.color(color))
        dot.set_stroke(theme.color("background"), 5, background=True)
        return _with_updater(dot, lambda it: it.move_to(self.nearest(x, y)))

    def dots(self, x: Any, y: Any, color: Color = "accent", radius: float = 0.09) -> VGroup:
        return VGroup(*(self.dot(*pair, color, radius) for pair in zip(x, y, strict=True)))

    def pin(self, mobject: M, x: Source, y: Source, side: Any = UR, buff: float = 0.15) -> M:
        """Keep a label beside (x, y), and inside the axes."""
        return _with_updater(
            mobject,
            lambda it: self.area.inset(0.05).keep(it.next_to(self.nearest(x, y), side, buff)),
        )

    def nearest(self, x: Source, y: Source) -> Point3D:
        """Give the place of (x, y) on screen, or the nearest one inside the axes."""
        area = self.area
        return np.clip(self.point(x, y), area.at(DL), area.at(UR))

    def zoom(
        self, x: Iterable[Any] | None = None, y: Iterable[Any] | None = None, run_time: float = 1.5
    ) -> Animation:
        """Make an animation to axes that cover these values instead."""
        views = [
            view if values is None else AxisRange.covering(_flat(values, unit), view.log, pad)
            for values, view, unit, pad in zip(
                (x, y),
                (self.x_view, self.y_view),
                (self.x_unit, self.y_unit),
                self._pad,
                strict=True,
            )
        ]
        return self.reframe(views[0], views[1], Box.around(self._room).right, run_time)

    def reframe(self, x: AxisRange, y: AxisRange, right: float, run_time: float = 1.5) -> Animation:
        """Make an animation to these ranges, on axes whose box ends at `right`."""
        return _Zoom(self, (x, y), replace(Box.around(self._room), right=right), run_time)

    def area_for(self, x: AxisRange, y: AxisRange, right: float) -> Box:
        """Give the box that will be inside the axes after that `reframe`."""
        return self._ticks_for(x, y, replace(Box.around(self._room), right=right))[2]


def _with_updater(mobject: M, update: Callable[[Any], Any]) -> M:
    return mobject.add_updater(update, call_updater=True)


class _Zoom(Animation):
    """The old ticks slide away and fade, then the new ones slide in."""

    def __init__(
        self, graph: Graph, views: tuple[AxisRange, AxisRange], room: Box, run_time: float
    ) -> None:
        super().__init__(graph, run_time=run_time, suspend_mobject_updating=False)
        self.graph, self.views, self.room = graph, views, room

    def create_starting_mobject(self) -> Mobject:
        return Mobject()

    def begin(self) -> None:
        graph = self.graph
        self.start = graph.x_view, graph.y_view, graph.area
        self.old = graph._x_ticks, graph._y_ticks
        x_ticks, y_ticks, self.area = graph._ticks_for(*self.views, self.room)
        graph._room.set_points_as_corners([self.room.at(DL), self.room.at(UR)])
        graph._x_ticks, graph._y_ticks = x_ticks, y_ticks
        graph.add_to_back(x_ticks, y_ticks)
        super().begin()

    def interpolate_mobject(self, alpha: float) -> None:
        graph, alpha = self.graph, self.rate_func(alpha)
        x_view, y_view, was = self.start
        graph.x_view = x_view.towards(self.views[0], alpha)
        graph.y_view = y_view.towards(self.views[1], alpha)
        left = was.left + (self.area.left - was.left) * alpha
        area = Box(left, was.bottom, was.right + (self.area.right - was.right) * alpha, was.top)
        graph.x_label.shift((area.center - graph.area.center) * (1, 0, 0))
        graph._lay(area, max(2 * alpha - 1, 0))
        new = graph._x_ticks, graph._y_ticks
        for axis, view in enumerate((graph.x_view, graph.y_view)):
            still = np.array_equal(self.old[axis].values, new[axis].values)
            self.old[axis].lay(view, area, 0 if still else max(1 - 2 * alpha, 0))
            if still:
                new[axis].lay(view, area)

    def finish(self) -> None:
        super().finish()
        self.graph.remove(*self.old)
