"""What `set`, `show`, `hide`, `point` and `zoom` do to a lesson's words, and what they refuse."""

import pytest

from lessonreel.base.directions import Direction, rests
from lessonreel.timeline.clock import Move, Utterance, schedule_block
from lessonreel.values import quantity
from lessonreel.values.canonical import encode
from tests.figures.blocks import block_of, checked, cues_of, error_of, figure, motion_of
from tests.plan.lessons import shown

DOT = "d: dot at=[x, 1 / x]"
ROW = "row: cells items=xs\narrow to=row[i]"


def directions(block):
    return [cue.arguments["direction"] for cue in block.cues]


def test_a_new_value_holds_from_its_span_to_the_end_of_its_block():
    words = (
        'It is {{ y }}. [Now {{ y }}]{set="x=x + 1" check="y == 6"}. [Then]{set="x=x + 1"} {{ y }}.'
    )
    plan = checked(figure(DOT, words) + "\nAgain {{ y }}.", x=2, y="=2 * x").plan
    assert shown(plan) == ["It is 4.", "Now 6.", "Then 8.", "Again 4."]
    assert plan.values == {"x": "2", "y": "4"}


def test_values_that_move_together_start_from_the_same_state():
    block = block_of(figure(DOT, '[Swap]{set="x=y" set="y=x"}.'), x=2, y=5)
    assert directions(block)[0].values == {"x": 5, "y": 2}


def test_a_value_keeps_its_unit_and_a_step_is_in_that_unit():
    block = block_of(figure("dot at=[x, x]", '[Go]{set="x=450 cm" by=1}.'), x="2 m")
    [move] = directions(block)
    assert [stop["x"] for stop in (*move.stops, move.values)] == [
        quantity(text) for text in ("3 m", "4 m", "4.5 m")
    ]
    assert str(move.values["x"].units) == "meter"


def test_only_what_has_no_states_between_fades_across():
    words = '[A]{set="x=5"}. [B]{set="i=2"}. [C]{set="name=dog" set="x=1"}.'
    block = block_of(figure(f"{ROW}\n{DOT}", words), x=2, i=0, xs=[4, 5, 6], name="cat")
    assert [each.fading for each in directions(block)] == [(), ("i",), ("name",)]


def test_an_index_is_read_after_the_move_of_its_span():
    block = block_of(figure(ROW, '[Go]{point=row[i] hide=row[0:i] set="i=2"}.'), i=0, xs=[4, 5, 6])
    [move] = directions(block)
    assert (move.point, move.hide) == (("row[2]",), ("row[0]", "row[1]"))


def test_a_part_starts_hidden_only_if_it_is_shown_before_it_is_hidden():
    states = rests(
        [Direction(show=("a", "r[1]"), hide=("b",)), Direction(show=("b",), hide=("r",))]
    )
    seen = [[s.shows("a"), s.shows("b"), s.shows("r", 0), s.shows("r", 1)] for s in states]
    assert seen == [
        [False, True, True, False],
        [True, False, True, True],
        [True, True, False, False],
    ]


def test_pointing_ends_with_its_paragraph():
    block = block_of(figure(DOT, "[Look]{point=d}. Still.\n\nNo longer."), x=2)
    assert [
        (cue.sentence, each.point) for cue, each in zip(block.cues, directions(block), strict=True)
    ] == [
        (0, ("d",)),
        (2, ()),
    ]


def test_the_words_wait_at_a_comma_for_a_move_with_its_own_time():
    block = block_of(figure(DOT, '[Off it goes]{set="x=9" over=3s}, and [lands]{point=d}.'), x=2)
    assert [sentence.shown for sentence in block.sentences] == ["Off it goes,", "and lands."]
    moves = [Move(0), Move(90, anchor=(0, 0), keeps_time=True), Move(10, anchor=(0, 1))]
    _, timed, following = schedule_block(0, 30, [Utterance(2, (0, 0.5))], moves).slots
    assert (timed.frames, following.start) == (90, timed.end)


def test_rewording_and_other_values_leave_what_is_drawn_as_it_was():
    one = block_of(figure(DOT, '[Go]{set="x=3"}.'), x=2, other=1)
    two = block_of("Hello.\n\n" + figure(DOT, 'Now we [move it]{set="x=3"} on.'), other=7, x=2)
    assert encode([one.picture, cues_of(one)]) == encode([two.picture, cues_of(two)])


def test_a_part_needs_no_place_until_it_is_shown():
    block = block_of(figure(f"line from=0 to=1\n{DOT}", '[Go]{set="x=4" show=d}.'), x=0)
    motion = motion_of(block)
    assert motion.during(0, {"x": 0}).parts["d"][0].part.at == 4 + 0.25j


@pytest.mark.parametrize(
    ("span", "cause"),
    [
        ("show=e", "unknown part 'e'"),
        ("point=d[0]", "there is no 'd[0]'"),
        ("point=d hide=d", "'d' is not on show here"),
        ('set="z=1"', "there is no value 'z'"),
        ('set="x"', "write a name and its new value"),
        ('set="x=3 m"', "unit mismatch"),
        ('set="turn=45"', "unit mismatch"),
        ('set="rate=7"', "write 7% or 700%"),
        ('set="x=[1, 2]"', "cannot become a list"),
        ('set="x=0"', "after this move, line 9 cannot be worked out"),
        ('set="x=-3"', "on the way, line 9 cannot be worked out"),
        ('set="x=3" set="x=4"', "set twice"),
        ('set="x=3" over=2m', "unit mismatch"),
        ('set="x=3" over=-1', "from 0 to 120 s"),
        ('set="x=3" by=0', "the size of one step"),
        ('set="x=9000" by=1', "limit of 500 steps"),
        ("show=d over=2s", "goes with set="),
        ("cue=next", "a figure has no cue 'next'"),
        ("shwo=d", "did you mean 'show'"),
    ],
)
def test_a_faulty_span_is_reported_at_its_line(span, cause):
    body = figure(DOT, f"Fine.\n[Words]{{{span}}}.")
    line, message = error_of(body, x=2, turn="30°", rate="5%")
    assert line == 7
    assert cause in message


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("squiggle at=0", "unknown kind of part"),
        ("rectangle at=0", "the kinds are dot, text, line, arrow, brace, polygon, box"),
        ("dot at=0 color=brown", "a colour is #rrggbb, or one of blue"),
        ("dot at=[{{ x }}, 0]", "write x with no braces"),
        ("curve y=t from=0 to=1m", "the curve's variable is x, unless x= names another"),
        ("dot", "a dot needs at="),
        ("dot at=0 size=2", "unknown argument 'size'"),
        ("dot at=[1, 2, 3]", "a point is a list of two numbers"),
        ("dot at=[1 s, 2 s]", "unit mismatch: this has s, but the figure has m"),
        ("dot at=nowhere", "unknown value 'nowhere'"),
        ('dot at=0 label="5 cm"', "typed number"),
        ('dot at=0 label="{{ nothing }}"', "unknown value 'nothing'"),
        ('dot at=0 label="${{ x }} > {{ 2 * x }}$"', "does not hold"),
        ("dot at=0 color=blu", "did you mean 'blue'"),
        ("a: dot at=0", "already used on line"),
        ("b: dot at=b", "depends on itself"),
        ("line from=0", "either to= or by="),
        ("circle at=0 radius=-x", "cannot be negative"),
        ("angle at=0 from=0 to=30", "write 30° or 30 rad"),
        ('dot at="polar(x, 30)"', "two ways"),
        ("icon name=rocekt at=0", "did you mean 'rocket'"),
        ("area under=a", "this part is no curve"),
        ("cells count=3 filled=4", "4 cannot be filled"),
        ("cells count=401", "from 1 to 400 cells"),
        ('dot each="i in range(2000)" at=0', "limit of 2,000 parts"),
        ("slider of=x from=0 to=1m", "outside its range"),
    ],
)
def test_a_faulty_part_is_reported_at_its_line(part, cause):
    line, message = error_of(figure(f"a: dot at=[x, x]\n\n{part}"), x="2 m")
    assert line == 5
    assert cause in message


def test_two_values_in_one_set_are_told_to_part():
    body = figure(DOT, '[Go]{set="x=7, y=8"}.')
    assert "each value needs its own set=" in error_of(body, x=2, y=5)[1]


def test_a_formula_that_a_move_makes_false_is_reported():
    body = figure(DOT, '$$ {{ x }} < {{ y }} $$\n\n[Go]{set="x=7"}.')
    assert error_of(body, x=2, y=5)[0] == 6


def test_the_keys_are_refused_where_there_is_nothing_to_act_on():
    assert "set= does nothing here" in error_of('[Go]{set="x=3"}.', x=2)[1]
    assert "must directly follow" in error_of(figure(DOT, "[Go] {show=d}."), x=2)[1]


def test_another_tools_figure_reads_as_plain_markdown():
    plan = checked("::: figure\nA caption.\n:::", x=1).plan
    assert (shown(plan), [block.scene for block in plan.blocks]) == (["A caption."], ["heading"])
