"""`draw` gives a scene the parts of a figure."""

import itertools
import math

import numpy as np
import pytest
from manim import LEFT, RIGHT, UP, FadeIn, FadeOut, Square, ValueTracker

from lessonreel.base.findings import Problem
from lessonreel.figures.kinds import KINDS
from lessonreel.stage import (
    SAFE,
    Box,
    Graph,
    LessonScene,
    appear,
    arrange_labels,
    draw,
    live,
    live_number,
    text,
)
from lessonreel.stage.testing import rehearse
from lessonreel.values import quantity


def played(construct, **options):
    scene = type("Trial", (LessonScene,), {"construct": construct})
    return rehearse(scene, **{"size": None, "fps": 5} | options)[0]


def sides(mobject):
    box = Box.around(mobject)
    return pytest.approx((box.left, box.bottom, box.right, box.top), abs=0.01)


def examples(k):
    """Each kind's arguments, with the tracker `k` among them."""
    graph = Graph([-1, 4], [0, 9])
    curve = draw("curve", y=lambda x: x**2, from_=0, to=3, on=graph)
    ends = {"from_": [-2, 0], "to": [k, 1]}
    return {
        "dot": {"at": [k, 0]},
        "text": {"at": [k, 0]},
        **dict.fromkeys(("line", "arrow", "brace"), ends),
        "polygon": {"corners": [LEFT, UP, [k, 0, 0]]},
        "box": {"at": [0, 0], "width": k},
        "circle": {"at": [0, 0], "radius": k},
        "ellipse": {"at": [0, 0], "width": k, "height": 3},
        "angle": {"at": [0, 0], "from_": [1, 0], "to": [k, 1]},
        "icon": {"name": "truck", "at": [k, 0]},
        "curve": {"y": lambda x: math.sin(k.get_value() * x), "from_": 0, "to": 3},
        "area": {"under": curve, "to": k},
        "tangent": {"of": curve, "at": k},
        "points": {"of": [[0, 1], [k, 2]], "on": graph},
        "bars": {"of": [k, 3], "on": graph},
        "histogram": {"of": [0, 0.6, k], "width": 0.5, "on": graph},
        "cells": {"count": lambda: round(3 * k.get_value()), "filled": 1},
        "numberline": {"from_": -2, "to": k, "step": 1},
        "slider": {"of": k, "from_": 0, "to": 3, "on": Box(-3, -1, 3, 1)},
        "knob": {"at": [0, 0], "of": k, "from_": 0, "to": 3},
    }


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_arrives_follows_a_tracker_and_leaves(kind):
    def outline(part):
        return np.concatenate([part.label.get_all_points(), part.drawing.get_all_points()])

    def construct(scene):
        k = ValueTracker(1)
        part = draw(kind, label="name", **examples(k)[kind])
        scene.play(appear(part))
        before = outline(part)
        scene.play(k.animate.set_value(2))
        assert not np.array_equal(outline(part), before)
        scene.play(FadeOut(part), k.animate.set_value(2.6))
        scene.play(appear(part))

    rest = played(construct)
    assert "name" in rest.drawn
    assert rest.layout_faults == ()


def test_an_arrow_grows_from_its_tail_as_in_a_figure():
    arrow = draw("arrow", from_=[-2, 0], to=[2, 0])
    arrival = appear(arrow)
    arrival.begin()
    arrival.interpolate(0.2)
    assert Box.around(arrow).left == pytest.approx(-2)
    assert -1.5 < Box.around(arrow).right < 1
    arrival.finish()
    assert Box.around(arrow).right == pytest.approx(2)


def test_a_live_part_keeps_its_moves_and_its_fading():
    def construct(scene):
        width = ValueTracker(1)
        box = draw("box", at=[0, 0], width=width, height=1, fill=1)
        scene.play(FadeIn(box, shift=UP), width.animate.set_value(2))
        scene.play(box.animate.shift(3 * RIGHT).scale(2), width.animate.set_value(3))
        box.fade(0.5).update().update()
        assert sides(box) == (0, -1, 6, 1)
        assert box.drawing[0].get_fill_opacity() == 0.5

    played(construct)


def test_a_line_ends_at_the_edge_of_a_mobject_and_follows_it():
    square, circle = Square(2).shift(4 * RIGHT), draw("circle", at=[0, 0], radius=0.5).scale(2)
    line = draw("line", from_=circle, to=square)
    square.shift(RIGHT)
    assert sides(line.update()) == (1.1, 0, 3.9, 0)


def test_parts_on_a_graph_take_its_units_follow_its_zoom_and_are_cut_off():
    def construct(scene):
        km = quantity("1 km")
        graph = Graph([0, 2 * km], [0, 10], pad=0)
        line = draw("line", from_=[quantity("1000 m"), 5], to=[4 * km, 5], on=graph)
        scene.add(graph, line)
        area = graph.area
        assert sides(line) == (area.center[0], area.center[1], area.right, area.center[1])
        scene.play(graph.zoom(x=[0, 8 * km]))
        assert Box.around(line).right == pytest.approx(graph.area.center[0], abs=0.01)

    played(construct)


def test_a_part_in_a_box_lends_its_scale_to_others():
    ruler = draw("numberline", from_=0, to=quantity("100 m"), on=Box(-4, 0, 4, 2))
    dot = draw("dot", at=quantity("0.05 km"), on=ruler)
    assert Box(-4, 0, 4, 2).holds(Box.around(ruler))
    ruler.shift(2 * RIGHT)
    assert dot.update().get_center() == pytest.approx([2, 1, 0], abs=0.01)


def test_labels_keep_clear_of_each_other_all_through_a_move():
    x = ValueTracker(-2)
    dots = [draw("dot", at=[at, 0], label="a long name") for at in (0, 0.3, x)]
    line = draw("line", from_=[-5, 0], to=[5, 0])
    assert Box.around(dots[0].label).overlaps(Box.around(dots[1].label))
    arrange_labels(*dots, avoid=[line], until={x: 2})
    assert x.get_value() == -2
    for at in np.linspace(-2, 2, 9):
        x.set_value(at)
        boxes = [Box.around(dot.update().label) for dot in dots]
        assert not any(a.overlaps(b) for a, b in itertools.combinations(boxes, 2))
        assert all(SAFE.holds(box) and not box.bottom < 0 < box.top for box in boxes)


def test_an_optional_label_is_left_out_where_there_is_no_room():
    def construct(scene):
        dots = [draw("dot", at=[0, 0], label=name) for name in ("first name", "other name")]
        arrange_labels(*dots, within=Box(-1.3, -0.2, 1.3, 0.7), optional=True)
        scene.add(*dots)

    assert played(construct).drawn == ("first name",)


@pytest.mark.parametrize(
    "make", [lambda x: live_number(x, ".0f"), lambda x: live(lambda: text("{{ x:.0f }}", x=x))]
)
def test_a_live_label_agrees_with_its_part(make):
    x = ValueTracker(1)
    dot = draw("dot", at=[x, 0], label=make(x))
    x.set_value(4)
    assert dot.update().label.text == "4"
    assert abs(dot.label.get_x() - 4) < 0.6


def test_text_takes_a_scale():
    small, large = (draw("text", at=[0, 0], label="word", scale=scale) for scale in (1, 3))
    assert large.label.width == pytest.approx(3 * small.label.width)


def test_numbers_typed_into_a_part_are_found():
    def construct(scene):
        scene.add(draw("cells", items=[71, 72]), draw("dot", at=[0, 2], label="5 km"))
        scene.add(draw("numberline", from_=-3, to=3).shift(3 * UP))

    found = " ".join(played(construct).typed_numbers)
    assert all(number in found for number in ("71", "72", "5 km"))
    assert "3" not in found


@pytest.mark.parametrize(
    ("kind", "arguments", "message"),
    [
        ("arow", {}, "no kind of part called 'arow'.*arrow"),
        ("circle", {"at": [0, 0], "raduis": 1}, "takes no 'raduis'.*radius"),
        ("circle", {"at": [0, 0]}, "needs radius="),
        ("circle", {"at": [0, 0], "radius": -1}, "circle: radius=: a size cannot be negative"),
        ("icon", {"name": "truk", "at": [0, 0]}, "no such icon.*truck"),
        ("dot", {"at": [quantity("2 m"), 0]}, "unit mismatch"),
        ("arrow", {"from_": [0, 0], "by": [quantity("9 N"), 0]}, "multiply it by a scale"),
    ],
)
def test_a_mistake_is_named(kind, arguments, message):
    with pytest.raises(Problem, match=message):
        draw(kind, **arguments)


def test_shapes_that_a_part_gains_during_a_move_are_painted_in_order():
    def construct(scene):
        count = ValueTracker(2)
        row = draw("cells", count=lambda: round(count.get_value()))
        listed, _ = scene.add(row).get_moving_and_static_mobjects([])
        count.set_value(9)
        row.update()
        painted = scene.camera.get_mobjects_to_display(listed)
        assert [shape for shape in painted if shape in row.drawing] == row.drawing.submobjects

    played(construct)
