"""A plot's series, as numbers."""

import numpy as np
import pytest

from lessonreel.base.richtext import plain_text
from lessonreel.values import quantity, same
from tests.figures.blocks import block_of, motion_of, parts_of

RIDES = "=table(distance=[2, 5, 8] * 1 km, minutes=[11, 21, 28])"


def curve_of(arguments, **values):
    return parts_of(block_of(f"::: plot {arguments}\nLook.\n:::", **values))["curve"].samples


def test_a_plot_converts_units_and_is_drawn_before_it_is_marked():
    block = block_of(
        """\
        ::: plot x=d from=0 to=trip curve=price*d curve="price * (d if d < trip / 2 else trip)"
        It costs more [here]{cue=mark d="3000 m"}.
        :::
        """,
        trip="8 km",
        price="2 USD/km",
    )
    opening, marked = parts_of(block, 0), parts_of(block)
    assert opening["curve"].samples.points[[0, -1]].tolist() == [0, 8 + 16j]
    assert opening["curve2"].at(np.array([2.0, 6.0])).imag.tolist() == [4, 16]
    assert same(block.picture.y_unit, quantity("1 USD"))
    assert [part.at for name, part in marked.items() if "dot" in name] == [3 + 6j, 3 + 6j]


def test_a_mark_rides_on_its_curve_when_a_value_moves():
    words = '[Here]{cue=mark x=2}. [Steeper]{set="a=5"}.'
    block = block_of(f"::: plot from=0 to=4 curve=a*x\n{words}\n:::", a=1)
    assert [part.at for name, part in parts_of(block).items() if "dot" in name] == [2 + 10j]


def test_a_curve_has_gaps_where_it_has_no_value():
    points = curve_of("from=-1 to=1 curve=sqrt(x)").points
    drawn = points[np.isfinite(points)]
    assert drawn[0].real == pytest.approx(0, abs=1e-5)
    assert drawn[-1] == 1 + 1j


@pytest.mark.parametrize(("hertz", "seconds"), [(50, 2), (60, 4), (100, 1), (240, 1)])
def test_a_fast_wave_keeps_every_crest(hertz, seconds):
    heights = curve_of(f'from=0 to={seconds} curve="sin(2 * pi * {hertz} * x)"').points.imag
    assert np.isfinite(heights).all()
    assert ((heights[:-1] < 0.95) & (heights[1:] >= 0.95)).sum() == hertz * seconds


@pytest.mark.parametrize(
    ("curve", "poles"),
    [("tan(x)", [-np.pi / 2, np.pi / 2]), ("1 / (x - 1)", [1]), ("1 / x**2", [0])],
)
def test_a_curve_is_broken_at_its_poles_and_they_do_not_set_the_scale(curve, poles):
    samples = curve_of(f'from=-3 to=3 curve="{curve}"')
    starts, ends = samples.points[:-1], samples.points[1:]
    joined = np.isfinite(starts) & np.isfinite(ends)
    for pole in poles:
        assert not (joined & (starts.real < pole) & (pole < ends.real)).any()
    assert 2 < samples.shown.size.imag < 60


def test_a_step_is_not_joined_and_a_steep_rise_is_shown_whole():
    stairs = curve_of("from=0.5 to=3.5 curve=floor(x)").points
    assert np.nanmax(np.abs(np.diff(stairs).imag)) == 0
    assert curve_of("from=0 to=30 curve=2**x").shown.high.imag == 2**30


def test_a_list_in_a_curve_is_not_taken_for_its_samples():
    samples = curve_of('from=0 to=2 curve="sum((x * xs - 1)**2)"', xs="=range(241) / 241")
    assert samples.points[0].imag == 241


def test_a_curve_spans_the_points_whose_columns_name_the_axes():
    block = block_of('::: plot points=rides curve="3 * x.magnitude + 5"\n:::', rides=RIDES)
    parts, axes = parts_of(block), block.picture.axes
    assert parts["points"].places.tolist() == [2 + 11j, 5 + 21j, 8 + 28j]
    assert parts["curve"].samples.points[[0, -1]].tolist() == [2 + 11j, 8 + 29j]
    assert [plain_text(label) for label in (axes.x_label, axes.y_label)] == ["distance", "minutes"]


def test_bars_are_paired_by_name_and_not_by_position():
    block = block_of(
        "::: plot bars=before bars=after\n:::",
        before="=table(who=['Ann', 'Bo'], mark=[1, 2])",
        after="=table(who=['bo', 'Cy', 'Ann'], mark=[20, 30, 10])",
    )
    motion = motion_of(block)
    after = motion.at_rest(2).parts["bars2"][0].part
    names = list(motion.sketcher.space.groups.values())
    drawn = {names[int(at)]: height for at, height in zip(after.places, after.heights, strict=True)}
    assert drawn == {"Ann": 10, "Bo": 20, "Cy": 30}


def test_a_histogram_counts_as_numpy_does():
    data = np.random.default_rng(3).integers(0, 60, 80) / 10
    block = block_of("::: plot\n```parts\nh: histogram of=d width=0.3\n```\n:::", d=data.tolist())
    histogram = parts_of(block)["h"]
    expected, _ = np.histogram((data * 10).round(), (histogram.edges * 10).round())
    assert histogram.counts.tolist() == expected.tolist()
    assert histogram.counts.sum() == 80
