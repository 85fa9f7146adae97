import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from manim import DL, UR, FadeIn, ValueTracker

from lessonreel.base.findings import Problem
from lessonreel.stage import SAFE, Box, Graph, LessonScene, cue
from lessonreel.stage.testing import rehearse
from lessonreel.stage.toolkit.ticks import AxisRange
from lessonreel.values import quantity

numbers = st.builds(
    lambda digits, power: digits * 10.0**power, st.integers(-9999, 9999), st.integers(-30, 30)
)


@pytest.mark.parametrize(
    ("view", "labels"),
    [
        (AxisRange(0, 10), ["0", "2", "4", "6", "8", "10"]),
        (AxisRange(-0.25, 0.25), ["−0.2", "−0.1", "0", "0.1", "0.2"]),
        (AxisRange(0, 5200), ["0", "1,000", "2,000", "3,000", "4,000", "5,000"]),
        (AxisRange(1990, 2021), ["1990", "2000", "2010", "2020"]),
        (AxisRange(-11, 2, log=True), ["10⁻¹⁰", "10⁻⁵", "10⁰"]),
        (AxisRange(-1, 3, log=True), ["0.1", "1", "10", "100", "1,000"]),
    ],
)
def test_ticks_are_round(view, labels):
    assert list(view.ticks(6).values()) == labels


@settings(derandomize=True, max_examples=40, deadline=None)
@given(numbers, numbers, numbers, numbers, st.booleans())
def test_axes_fit_any_values_inside_their_box(x1, x2, y1, y2, log):
    ys = [abs(y1) or 1, abs(y2) or 1] if log else [y1, y2]
    box = SAFE.columns(1, 1)[0]

    class Axes(LessonScene):
        def construct(self):
            graph = Graph([x1, x2], ys, box, x_label="x", y_label="y", y_log=log)
            self.add(graph)
            assert box.inset(-0.02).holds(Box.around(graph))
            for point in graph.point([x1, x2], ys):
                assert graph.area.inset(-1e-6).holds(Box(*point[:2], *point[:2]))

    assert rehearse(Axes, size=None)[0].layout_faults == ()


def test_quantities_name_the_axis_and_are_converted():
    graph = Graph([0, quantity("2 km")], [0, 1], x_label="distance", pad=0)
    assert graph.x_label.text == "distance (km)"
    assert graph.point(quantity("1000 m"), 0.5) == pytest.approx(graph.area.center)


def test_a_log_axis_spaces_decades_evenly():
    graph = Graph([0, 1], [1, 100], y_log=True, pad=0)
    assert graph.point(0.5, 10) == pytest.approx(graph.area.center)
    with pytest.raises(Problem, match="no positive value"):
        Graph([0, 1], [0, -1], y_log=True)


def segments_of(line, graph):
    """Each straight piece's two ends, in the graph's own numbers."""
    ends = line.points.reshape(-1, 4, 3)[:, [0, 3], :2]
    area, low = graph.area, np.array([graph.x_range[0], graph.y_range[0]])
    spans = np.array([np.ptp(graph.x_range) / area.width, np.ptp(graph.y_range) / area.height])
    return low + (ends - area.at(DL)[:2]) * spans


def test_lines_are_cut_at_the_axes_and_broken_at_gaps():
    graph = Graph([-1, 1], [-1, 1], pad=0)
    line = graph.line([-2, 2, np.nan, 0, 0, 9], [0, 0, 0, 0.5, 9, 9])
    expected = np.array([[[-1, 0], [1, 0]], [[0, 0.5], [0, 1]]])
    assert segments_of(line, graph) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("hertz", [50, 80, 160])
def test_a_fast_wave_has_every_crest(hertz):
    graph = Graph([0, 1], [-1.2, 1.2], pad=0)
    heights = segments_of(graph.curve(lambda t: math.sin(math.tau * hertz * t)), graph)[..., 1]
    assert np.count_nonzero((heights[:, 0] < 0.98) & (heights[:, 1] >= 0.98)) == hertz


@pytest.mark.parametrize(
    ("function", "gap"),
    [(math.tan, math.pi / 2), (lambda x: 1 / (x - 1.5), 1.5), (lambda x: math.floor(x / 2), 2)],
)
def test_a_curve_does_not_cross_a_pole_or_a_jump(function, gap):
    graph = Graph([0, 3], [-5, 5], pad=0)
    across = segments_of(graph.curve(function), graph)[..., 0]
    assert not ((across[:, 0] < gap - 1e-9) & (across[:, 1] > gap - 1e-9)).any()
    assert (across.min(), across.max()) == pytest.approx((0, 3))


def test_a_curve_starts_where_its_function_has_a_value_and_fails_if_it_has_none():
    graph = Graph([-1, 1], [-1, 1], pad=0)
    assert segments_of(graph.curve(math.sqrt), graph)[0, 0] == pytest.approx([0, 0], abs=0.005)
    with pytest.raises(ValueError, match="math domain"):
        graph.curve(math.sqrt, between=(-1, -0.5))


def test_what_is_drawn_follows_its_tracker_and_a_zoom():
    class Zooming(LessonScene):
        def construct(self):
            self.slope = ValueTracker(1)
            self.graph = Graph([0, 1], [0, 1], pad=0)
            self.dot = self.graph.dot(1, self.slope)
            self.ray = self.graph.curve(lambda x: self.slope.get_value() * x)
            self.add(self.graph, self.ray, self.dot)

        @cue
        def out(self):
            self.play(self.graph.zoom([0, 2], [0, 8000]), self.slope.animate.set_value(4000))
            area = self.graph.area
            assert self.graph.y_range == pytest.approx((0, 8000))
            assert self.dot.get_center() == pytest.approx(area.center)
            assert self.ray.get_start() == pytest.approx(area.at(DL), abs=1e-4)
            assert self.ray.get_end() == pytest.approx(area.at(UR), abs=1e-4)

    takes = rehearse(Zooming, size=None, fps=5)
    assert [(take.name, take.layout_faults, take.drawn) for take in takes][1] == ("out", (), ())


def test_boxes_divide_and_hold():
    left, right = Box(0, 0, 11, 2).columns(3, 2, gap=1)
    assert (left, right) == (Box(0, 0, 6, 2), Box(7, 0, 11, 2))
    assert Box(0, 0, 1, 5).rows(1, 1, gap=1) == [Box(0, 3, 1, 5), Box(0, 0, 1, 2)]
    assert right.inset(-1e-9).holds(Box.around(right.fit(Graph([0, 1], [0, 1]))))


@pytest.mark.parametrize(("start", "end"), [(5, 50), (50, 5), (50, 60)])
def test_a_line_may_leave_the_axes_while_it_fades_in(start, end):
    def construct(scene):
        graph, level = Graph([0, 10], [0, 10]), ValueTracker(start)
        line = graph.line([0, 10], lambda: [level.get_value()] * 2)
        scene.play(level.animate.set_value(end), FadeIn(line))

    [take] = rehearse(type("Trial", (LessonScene,), {"construct": construct}), fps=5)
    assert (len(take.frame.getcolors()) > 1) == (end <= 10)
