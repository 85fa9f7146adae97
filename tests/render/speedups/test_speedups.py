"""Each replacement against the function of Manim's that it replaced."""

import sys
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from types import FunctionType

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from manim import (
    BLUE,
    RED,
    UP,
    Arc,
    Arrow,
    Axes,
    Circle,
    DashedLine,
    Dot,
    Group,
    LogBase,
    MarkupText,
    MathTypst,
    Mobject,
    Square,
    Text,
    ThreeDAxes,
    Typst,
    VectorizedPoint,
    VGroup,
    VMobject,
)
from manim.utils import family, space_ops
from scipy.spatial.transform import Rotation

from lessonreel.quality import Quality
from lessonreel.render import recording, warm

warm()

from lessonreel.base.patching import ORIGINALS  # noqa: E402

NUMBERS = st.floats(-10, 10).map(lambda number: round(number, 6))


def manim_modules():
    return [module for name, module in list(sys.modules.items()) if name.split(".")[0] == "manim"]


@contextmanager
def stock_manim():
    """Put Manim's own functions back, under every name by which Manim knows them."""
    modules = manim_modules()
    with pytest.MonkeyPatch.context() as patch:
        for (owner, name), original in ORIGINALS.items():
            replacement = vars(owner)[name]
            patch.setattr(owner, name, original)
            if name == "__init__":
                patch.setattr(owner, "_original__init__", original)
            for module in modules:
                if vars(module).get(name) is replacement:
                    patch.setattr(module, name, original)
        yield


def replaced_names():
    """Search Manim's modules and classes for the renderer's code, without using `ORIGINALS`."""
    modules = manim_modules()
    classes = {
        value for m in modules for value in vars(m).values() if issubclass(type(value), type)
    }
    return {
        f"{owner.__name__}.{name}"
        for owner in [*modules, *classes]
        for name, value in vars(owner).items()
        if type(function := value.fset if type(value) is property else value) is FunctionType
        and function.__globals__["__name__"].startswith(("lessonreel.render.", "lessonreel.tex."))
    }


def test_stock_manim_leaves_nothing_replaced_and_then_puts_it_all_back():
    before = replaced_names()
    assert {
        "manim.mobject.mobject.rotation_matrix",
        "manim.camera.camera.extract_mobject_family_members",
        "Text._original__init__",
        "ManimConfig.renderer",
    } <= before
    with stock_manim():
        assert replaced_names() == set()
    assert replaced_names() == before


def assert_same_as_stock(compute):
    with stock_manim():
        expected = compute()
    for ours, theirs in zip(compute(), expected, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-12)


def looks(mobject):
    return [
        value
        for part in mobject.get_family()
        for value in (part.points, part.fill_rgbas, part.stroke_rgbas, part.stroke_width)
    ]


@pytest.mark.parametrize(
    "label",
    [
        lambda: Text("Wavy ﬁ 12\nrows", t2c={"12": RED}, font_size=30),
        lambda: Text(" "),
        lambda: MarkupText("<s>gone</s> <span background='red'>here</span>"),
        lambda: MathTypst("sqrt(x / 2) + overline(y)", color=BLUE),
        lambda: Typst("#rotate(20deg)[tilt] #text(stroke: 0.2pt + red)[edge] #circle(radius: 3pt)"),
    ],
)
def test_labels_have_manims_outlines_and_colours_the_first_time_and_again(label):
    def twice():
        with recording(Quality(320, 180, 10)):
            first = label()
            before = [np.copy(value) for value in looks(first)]
            first.shift(UP).set_color(RED)
            return before + looks(label())

    assert_same_as_stock(twice)


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), max_size=14))
def test_families_keep_manims_order_when_children_are_shared(edges):
    nodes = [Dot() if index % 2 else VMobject() for index in range(8)]
    for index, node in enumerate(nodes):
        node.z_index = index % 3
    for one, other in edges:
        if one != other:
            nodes[min(one, other)].add(nodes[max(one, other)])

    def orders():
        flat = family.extract_mobject_family_members(nodes[2::-1], True, True)
        return [list(map(nodes.index, members)) for members in (nodes[0].get_family(), flat)]

    assert_same_as_stock(orders)


def test_a_copy_shares_nothing_that_can_change_and_keeps_its_inner_links():
    group = VGroup(Square(), Circle())
    group.favourite, group.notes = group[1], {"sizes": [1]}
    before = [np.copy(value) for value in looks(group)]
    copy = group.copy()
    assert copy.favourite is copy[1]
    copy.notes["sizes"].append(2)
    copy[0].updaters.append(print)
    for part in copy:
        part.points += 1
        part.set_color(BLUE)
    assert (group.notes, group[0].updaters) == ({"sizes": [1]}, [])
    assert all(map(np.array_equal, before, looks(group)))


@pytest.mark.parametrize(
    "mobject",
    [
        VGroup(Circle().rotate(0.4).shift(UP), Square().rotate(1, UP)),
        VGroup(Circle(), VectorizedPoint([3, 4, 5])),
        Group(Circle().rotate(0.4), Mobject()),
        VGroup(),
    ],
)
def test_measurements(mobject):
    sides = ([0, 0, 0], [1, -1, 0], [-0.5, 2, 1])
    assert_same_as_stock(lambda: [*map(mobject.get_critical_point, sides), mobject.width])


@pytest.mark.parametrize("alpha", [0, 0.3, 1])
def test_blending_and_aligning(alpha):
    def blend():
        start = Square(stroke_width=9).set_fill([RED, BLUE], 0.5)
        end = Circle().set_sheen(0.3).set_opacity(0.2).append_points(Square(3).points)
        start.align_data(end)
        return looks(start.copy().interpolate(start, end, alpha))

    assert_same_as_stock(blend)


def test_matching_a_style():
    def match():
        flat = Circle(stroke_width=7).set_fill(BLUE, 0.4).set_stroke(RED, 3, 0.5, background=True)
        sources = (flat, Dot().set_opacity(0), Square().set_color([RED, BLUE]))
        matched = [Square().set_fill([RED, BLUE]).match_style(source) for source in sources]
        named = (
            "fill_opacity",
            "stroke_opacity",
            "background_stroke_rgbas",
            "background_stroke_width",
        )
        return looks(VGroup(*matched)) + [getattr(m, name) for m in matched for name in named]

    assert_same_as_stock(match)


AXES = (
    Axes([2, 9], [-5, -1]).rotate(0.3),
    Axes([0, 4], [-1, 2], tips=False, y_axis_config={"scaling": LogBase()}),
    ThreeDAxes(num_axis_pieces=1),
)


@settings(max_examples=25)
@given(NUMBERS, st.floats(0.1, 10), st.integers(-3, 3))
def test_coordinates(x, y, z):
    assert_same_as_stock(
        lambda: [point for a in AXES for point in (a.c2p(x, y), a.c2p(z, y, x), a.x_axis.n2p(x))]
    )


@settings(max_examples=60)
@given(NUMBERS, st.tuples(NUMBERS, NUMBERS, NUMBERS))
def test_rotations(angle, axis):
    expected = Rotation.from_rotvec(angle * space_ops.normalize(np.array(axis))).as_matrix()
    np.testing.assert_allclose(space_ops.rotation_matrix(angle, axis), expected, atol=1e-14)


@settings(max_examples=20)
@given(st.tuples(NUMBERS, NUMBERS, NUMBERS), st.floats(0.1, 6))
def test_building_arrows_arcs_and_dashes(end, angle):
    def build():
        Arc(angle=angle).points[:] = 0
        shapes = [
            Arrow(UP * 11, end),
            DashedLine(UP * 11, end, 2),
            Arc(2, 1, angle),
            Arc(angle=angle),
        ]
        lengths = [shape.get_arc_length(7) for shape in shapes[2:]]
        return [*lengths, *(value for shape in shapes for value in looks(shape))]

    assert_same_as_stock(build)


def test_reading_colours_back():
    shape = Square(stroke_opacity=0.5).set_fill([RED, BLUE], 0.3)

    def colours():
        found = [*shape.get_fill_colors(), *shape.get_stroke_colors()]
        return [colour.to_rgba() for colour in found]

    assert_same_as_stock(colours)
    assert Square().set_fill("#000000", 0).get_fill_colors() == [None]


def test_any_kind_of_updater_is_given_the_time_only_if_it_asks():
    @dataclass
    class Drift:  # being comparable, it cannot be hashed
        speed: float

        def __call__(self, dot, dt):
            dot.shift(self.speed * dt * UP)

        def jump(self, dot):
            dot.shift(10 * UP)

    dot = Dot()
    for updater in (Drift(1), Drift(0).jump, partial(Drift(2)), lambda dot, dt: dot.shift(dt * UP)):
        dot.add_updater(updater)
    assert dot.update(0.5).update(0.5).get_y() == pytest.approx(1 + 20 + 2 + 1)
