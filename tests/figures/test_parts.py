"""Where each kind of part lies, against geometry worked by hand."""

import cmath
import math

import numpy as np
import pytest

from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.kinds.icon import drawing, icon_names
from lessonreel.figures.view import View
from tests.figures.blocks import block_of, checked, figure, motion_of, parts_of
from tests.plan.lessons import shown


def parts(text, **values):
    return parts_of(block_of(figure(text), **values))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("polar(2 m, 90°)", "0 and 2 m"),
        ("rotate([2, 1], 90°, [1, 1])", "1 and 2"),
        ("distance([1 m, 1 m], [400 cm, 5 m])", "5 m"),
        ("angle_at([1, 0], [0, 0], [-1, -1])", "135°"),
    ],
)
def test_the_functions_of_points(expression, expected):
    assert shown(checked(f"So {{{{ {expression} }}}}.").plan) == [f"So {expected}."]


def test_units_of_one_dimension_share_the_figures_scale():
    found = parts("a: dot at=[2 m, 50 cm]\nc: circle at=0 radius=250mm")
    assert (found["a"].at, found["c"].radius) == (2 + 0.5j, 0.25)


def test_a_parts_name_stands_for_its_place_unless_a_value_has_it():
    found = parts('m: dot at="(p + q) / 2"\np: dot at=[0, 2]\nq: dot at=[9, 9]', q=[4, 0])
    assert found["m"].at == 2 + 1j


def test_an_index_names_a_cell_even_if_a_list_has_the_same_name():
    found = parts("row: cells items=row at=0 width=3\na: arrow to=row[2]", row=[70, 80, 90])
    assert found["a"].finish.at == 1


def test_a_cell_stands_for_its_own_place_inside_an_expression():
    found = parts('row: cells count=3 at=[0, 5] width=3\nd: dot at="row[2] + [0, 1] + row - row"')
    assert found["d"].at == 1 + 6j


@pytest.mark.parametrize("count", [1, 3])
def test_a_copy_stands_for_its_place_inside_an_expression(count):
    found = parts(
        f"""
        p: dot each="i in range({count})" at=[2, 2 + i]
        a: angle at=0 from=[1, 0] to=p[0]
        q: dot at=[p[0][1], p[-1][1]]
        """
    )
    assert found["a"].sweep == pytest.approx(math.pi / 4)
    assert found["q"].at == 2 + (1 + count) * 1j


def test_an_index_of_a_single_part_is_still_its_coordinate():
    assert parts("p: dot at=[3, 4]\nq: dot at=[p[1], p[0]]")["q"].at == 4 + 3j


def test_an_ellipse_keeps_one_sum_of_distances_from_its_foci():
    ellipse = parts("e: ellipse at=[1, 0] width=10 height=6 turn=90°")["e"]
    rim = np.concatenate(paths.pieces(ellipse.shapes(View())[0].path))
    assert abs(rim - (1 + 4j)) + abs(rim - (1 - 4j)) == pytest.approx(10, abs=0.01)
    assert tuple(Bounds.around(ellipse.extent())) == pytest.approx((-2 - 5j, 4 + 5j))


@pytest.mark.parametrize(("fill", "is_area"), [("fill=True", True), ("", False)])
def test_a_curve_can_be_filled(fill, is_area):
    curve = parts(f'c: curve at="polar(1, t)" x=t from=0° to=180° {fill}')["c"]
    assert [shape.is_area for shape in curve.shapes(View())] == [is_area]


def test_a_line_to_a_box_stops_at_its_edge():
    line = parts("b: box at=[4, 0] width=2\nl: line from=0 to=b")["l"]
    assert line.shapes(View())[0].path[-1] == pytest.approx(3, abs=0.06)


def test_forces_in_different_units_share_one_scale():
    found = parts("dot at=[1 m, 0]\na: arrow from=0 by=[2 kN, 0]\nb: arrow from=0 by=[0, 500 N]")
    assert found["a"].dimension == found["b"].dimension != ""
    assert found["a"].vector / found["b"].vector == pytest.approx(4 / 1j)


def test_an_angle_between_points_is_the_smaller_and_between_directions_their_difference():
    found = parts("a: angle at=0 from=[-1, 1] to=[-1, -1]\nb: angle at=0 from=10° to=280°")
    assert [math.degrees(found[name].sweep) for name in "ab"] == pytest.approx([90, 270])
    assert [len(found[name].shapes(View())[1].path) for name in "ab"] == [8, 32]  # a square, an arc


def test_a_curve_of_points_is_the_same_sampled_at_once_or_one_by_one():
    text = 'a: curve at="v * s - [0, g * s**2 / 2]" x=s from=0 to=2s'
    curve = parts(text, v="=[3, 4] * 1 m/s", g="10 m/s^2")["a"]
    times, points, _ = curve.samples
    assert len(times) >= 241
    assert points == pytest.approx(3 * times + 1j * (4 * times - 5 * times**2))


def test_a_tangent_has_the_derivatives_slope_and_an_area_the_integrals_size():
    found = parts("f: curve y=x**3 from=0 to=3\nt: tangent of=f at=2\na: area under=f from=1 to=2")
    assert found["t"].at == pytest.approx(2 + 8j)
    assert math.tan(cmath.phase(found["t"].along)) == pytest.approx(12)
    assert np.trapezoid(found["a"].rim.imag, found["a"].rim.real) == pytest.approx(3.75, 1e-3)


def test_a_bar_cut_again_keeps_its_coloured_length_and_lies_over_its_number_line():
    found = parts("numberline from=0 to=2\na: cells count=3 filled=2\nb: cells count=12 filled=8")
    for bar in (found["a"], found["b"]):
        assert bar.extent().real.tolist() == pytest.approx([0, 1])
        assert sum(bar.filled) / bar.items == pytest.approx(2 / 3)
    assert found["a"].middle.imag > found["b"].middle.imag > 0


def test_a_brace_bulges_away_from_the_figure_whichever_way_it_is_written():
    for ends in ("from=[0, 0] to=[0, 3]", "from=[0, 3] to=[0, 0]"):
        brace = parts(f"polygon corners=[[0, 0], [4, 0], [0, 3]]\nb: brace {ends}")["b"]
        assert brace.shapes(View())[0].path.real.max() < 0


def test_a_shape_cut_off_by_a_window_keeps_the_area_inside():
    outline = paths.confined(paths.circle(0, 1), Bounds(0j, 2 + 2j))
    starts, ends = paths.pieces(outline)
    assert (starts.conj() * ends).imag.sum() / 2 == pytest.approx(math.pi / 4, 0.01)


@pytest.mark.parametrize(
    "place",
    [
        "polar(r, a) * [2, 1]",
        "rotate([r, 0], a, P)",
        "[P[0], P[1] * 2]",
        "[max(r, 1.5 m), mean([r, r * 3])]",
        "P if r > 1.5 m else -P",
        "[distance(P, [1 m, 0]), floor(r)]",
    ],
)
def test_frames_worked_out_together_are_those_worked_out_alone(place):
    body = figure(f'd: dot at="{place}"', '[Go]{set="r=2 m" set="a=80°"}.')
    motion = motion_of(block_of(body, r="1 m", a="10°", P="=polar(r, 2 * a)"))
    shares = np.linspace(0.01, 0.99, 40).tolist()
    alone = [motion.at(0, share, late=True).parts["d"][0].part.at for share in shares]
    motion.expect(0, shares)
    together = [motion.at(0, share, late=True).parts["d"][0].part.at for share in shares]
    assert together == pytest.approx(alone, 1e-9)


def test_a_solid_icon_is_filled_with_its_colour_and_cut_with_the_background():
    body, flap = drawing("solid-mail")
    assert (body.width, body.fill, body.color) == (0, 1, "")
    assert (flap.width, flap.fill, flap.color) == (0, 1, "background")


@pytest.mark.parametrize("name", sorted(name for name in icon_names() if name.startswith("solid-")))
def test_a_solid_icon_stays_inside_its_square(name):
    for shape in drawing(name):
        assert abs(shape.path.view(float)).max() <= 0.51
