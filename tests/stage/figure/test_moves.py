"""A figure's frames, in motion as well as at rest."""

import re
from itertools import pairwise

import numpy as np
import pytest
from manim import Circle, Square

from lessonreel.base.directions import Direction
from lessonreel.stage import LessonScene, part, testing, text
from lessonreel.stage.figure.paint import Drawing
from lessonreel.stage.testing import rehearse
from tests.figures.blocks import block_of, cues_of, error_of, figure


def rests_of(block, **options):
    return rehearse(block.picture, cues=cues_of(block), **{"size": None, **options})


@pytest.fixture
def frames_of(monkeypatch):
    """Plays a block at 30 frames a second, and gives every frame after the opening's."""

    def play(block):
        frames, display = [], Drawing.display
        monkeypatch.setattr(Drawing, "display", lambda s, f: (frames.append(f), display(s, f)))
        rests_of(block, fps=30)
        return frames[40:]

    return play


def points_of(frame, name, role="shapes"):
    return np.concatenate(
        [
            paint.path
            for paint in frame[(name, None), role]
            if any(paint.fill[3:] + paint.stroke[3:])
        ]
    )


def reading(frame, key):
    return next((p.content.text for p in frame[key] if p.content and p.fill[3] > 0), None)


def number_in(text):
    return float(re.findall(r"[\d.]+", text)[-1])


def test_a_label_and_a_formula_agree_with_their_shape_in_every_frame(frames_of):
    parts = """
        ruler: line from=[0, -1 m] to=[1 m, -1 m]
        square: polygon corners="[[0, 0], [1, 0], [1, 1], [0, 1]] * side" label="{{ side**2 }}"
    """
    words = '$$ P = {{ 4 * side }} $$ {#rim}\n\n[Grow]{set="side=5 m" over=2s}.'
    frames = frames_of(block_of(figure(parts, words), side="2 m"))
    areas = []
    for frame in frames:
        side = np.ptp(points_of(frame, "square").real) / np.ptp(points_of(frame, "ruler").real)
        areas.append(number_in(reading(frame, (("square", None), "label"))))
        assert areas[-1] == pytest.approx(side**2, abs=0.5001)
        assert number_in(reading(frame, ("rim", 0, 0))) == pytest.approx(4 * side, abs=0.5001)
    assert (areas[0], areas[-1]) == (4, 25)
    assert areas == sorted(areas)
    assert len(set(areas)) > 12


def test_a_label_is_not_shown_while_its_shape_glides_between_two_whole_values(frames_of):
    parts = 'row: cells items=xs\nat: arrow to=row[i] label="{{ xs[i] }}"'
    frames = frames_of(block_of(figure(parts, '[On]{set="i=3"}.'), xs=[4, 5, 6, 7], i=0))
    places = [points_of(frame, "at").real.mean() for frame in frames]
    for frame, place in zip(frames, places, strict=True):
        cell = 3 * (place - places[0]) / (places[-1] - places[0])
        assert reading(frame, (("at", None), "label")) in ("4567"[round(cell)], None)
    assert len(set(places)) > 10


def test_steps_and_jumps_show_no_value_between(frames_of):
    words = '[Up]{set="n=4" by=1}. [Back]{set="n=10" over=0}.'
    frames = frames_of(block_of(figure('d: dot at=[n, n] label="{{ n }}"', words), n=1))
    seen = [reading(frame, (("d", None), "label")) for frame in frames]
    assert list(dict.fromkeys(filter(None, seen))) == ["1", "2", "3", "4", "10"]


def test_the_view_stands_still_and_labels_do_not_flicker_while_values_move(frames_of):
    parts = (
        'rim: circle at=0 radius=1\nd: dot at="polar(1, a)" label=moon\nline from=0 to=d label=r'
    )
    frames = frames_of(block_of(figure(parts, '[Round]{set="a=360°" over=4s}.'), a="0°"))
    assert len({points_of(frame, "rim").tobytes() for frame in frames}) == 1
    offsets = [points_of(f, "d", "label").mean() - points_of(f, "d").mean() for f in frames]
    assert max(abs(b - a) for a, b in pairwise(offsets)) < 0.15


def test_the_drawing_has_the_whole_stage_until_a_formula_is_shown(frames_of):
    words = "$$ y = x $$ {#rule}\n\n[So]{show=rule}."
    frames = frames_of(block_of(figure("c: circle at=0 radius=1", words)))
    before, after = (points_of(frames[index], "c") for index in (0, -1))
    assert abs(before.real.mean()) < 0.01 < abs(after.mean() - before.mean())
    assert np.ptp(before.imag) == pytest.approx(np.ptp(before.real)) == pytest.approx(6.2, abs=0.1)


def test_crowded_labels_find_room():
    parts = 'dot each="i in range(14)" at="polar(i**0.5, i * 137.5°)" label="point {{ i }}"'
    [rest] = rests_of(block_of(figure(parts)))
    assert (len(rest.drawn), rest.layout_faults) == (14, ())


def test_a_derivation_takes_the_five_keys():
    block = block_of(
        r"""
        ::: steps
        $$ y = \part{rule}{w x} $$

        $$ y = {{ w }} \cdot {{ x }} = {{ w * x }} $$ {#filled}

        See [the rule]{point=rule}. [Fill it in]{show=filled}.
        [More]{set="w=5"}. [Near]{zoom=filled}.
        :::
        """,
        w=2,
        x=3,
    )
    rests = rests_of(block, fps=10)
    assert [rest.drawn[1:] for rest in rests[2:5]] == [
        ("y = wx",),
        ("y = wx", "y = 2 ⋅ 3 = 6"),
        ("y = wx", "y = 5 ⋅ 3 = 15"),
    ]
    assert not any(rest.layout_faults for rest in rests)


def test_a_listing_shows_and_hides_lines_by_number_or_word():
    code = "::: code\n```python\na = 1\nb = a\nc = 2\n```\n%s\n:::"
    rests = rests_of(block_of(code % "[Then]{show=line[3]}. [Gone]{hide=a}."))
    assert [rest.drawn[1:] for rest in rests] == [
        ("a = 1", "b = a"),
        ("a = 1", "b = a", "c = 2"),
        ("c = 2",),
    ]
    assert "the code has no 'line[4]'" in error_of(code % "[So]{point=line[4]}.")[1]


class Named(LessonScene):
    @part
    def ring(self):
        return Circle(0.5).shift((3, 0, 0))

    @part
    def caption(self):
        return text("hello").shift((-4, 0, 0))

    def construct(self):
        self.add(Square(0.2))


def test_a_scene_of_ones_own_gets_the_keys_for_its_parts():
    steps = [
        Direction(show=("caption",)),
        Direction(point=("ring",)),
        Direction(zoom=("ring",), point=()),
        Direction(zoom=(), hide=("caption",)),
    ]
    rests = testing.rehearse(
        Named, cues=[(d.name, {"direction": d}) for d in steps], size=(320, 180)
    )
    assert [rest.drawn for rest in rests] == [(), *[("hello",)] * 3, ()]
    assert not any(rest.layout_faults for rest in rests)
    reds = [
        np.argwhere(np.diff(np.asarray(rest.frame, int)[..., :2])[..., 0] < -80) for rest in rests
    ]
    assert np.ptp(reds[3][:, 1]) == pytest.approx(2.5 * np.ptp(reds[0][:, 1]), abs=4)
    assert reds[3][:, 1].mean() == pytest.approx(160, abs=2)
    assert np.array_equal(rests[0].frame, rests[4].frame)


def test_a_count_stays_whole_while_what_it_counts_moves(frames_of):
    parts = 'tally: dot at=[bar, 0] label="{{ len(marks[marks < bar]) }} below"'
    block = block_of(figure(parts, '[Go]{set="bar=3.5" over=2s}.'), bar="0.5", marks="[1, 2, 3]")
    readings = {reading(frame, (("tally", None), "label")) for frame in frames_of(block)}
    assert {" ".join(each.split()) for each in readings if each} == {
        f"{count} below" for count in range(4)
    }


@pytest.mark.parametrize("end", ["9", "3.2"])
def test_money_in_motion_counts_in_cents(frames_of, end):
    parts = 'tag: dot at=[fee / 1 USD, 0] label="{{ fee }}"'
    block = block_of(figure(parts, f'[Go]{{set="fee={end} USD"}}.'), fee="3 USD")
    readings = {reading(frame, (("tag", None), "label")) for frame in frames_of(block)}
    assert len(readings) > 10 and all(re.fullmatch(r"\$\d(\.\d\d)?", each) for each in readings)


def test_formulas_leave_a_drawing_the_height_that_its_forces_need(frames_of):
    parts = """
        ramp: polygon corners=[[0, 0], [3, 0], [3, 1]]
        arrow from=[2, 0.2] by=[0, -weight] label="$W$"
        arrow from=[2, 0.8] by=[0, weight] label="$N$"
    """
    formulas = "$$ \\text{weight} = m g = {{ weight }} $$\n\n" * 4
    frames = frames_of(block_of(figure(parts, formulas + "[See]{point=ramp}."), weight="20 N"))
    assert np.ptp(points_of(frames[-1], "ramp").real) > 4


def test_a_zoom_on_a_hidden_part_holds_when_the_formulas_leave(frames_of):
    block = block_of(
        "::: plot curve=x from=0 to=1000\n```parts\nnear: line from=[1, 1] to=[5, 5]\n"
        "mark: line from=[2, 2] to=[2, 4]\n```\n\n$$y = x$$ {#rule}\n\n"
        "[In]{zoom=near}. [Off]{hide=near}. [Away]{hide=rule}.\n:::"
    )
    assert np.ptp(points_of(frames_of(block)[-1], "mark").imag) > 1
