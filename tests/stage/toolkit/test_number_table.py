import pytest
from manim import ValueTracker

from lessonreel.base.findings import Problem
from lessonreel.stage import Box, LessonScene, NumberTable, cue
from lessonreel.stage.testing import rehearse

BOX = Box(-5, -1, 5, 3.5)


class Squares(LessonScene):
    numbers: range

    def construct(self):
        self.factor = ValueTracker(1)
        self.table = NumberTable(BOX, {"n": 1, "product": 2}, len(self.numbers), footer="sum")
        self.add(self.table)
        self.play(self.table.fill("n", "$n$", self.numbers))
        self.alone = self.table.columns["n"].get_x()
        assert abs(self.alone) < 2

    @cue
    def multiply(self):
        cells = [lambda n=n: n * self.factor.get_value() for n in self.numbers]
        self.play(self.table.fill("product", "product", cells))
        assert self.table.columns["n"].get_x() < self.alone - 2

    @cue
    def turn(self):
        self.play(self.factor.animate.set_value(100), self.table.total("n", sum(self.numbers)))
        assert BOX.holds(Box.around(*self.table.columns.values()))


def test_columns_wait_for_their_cues_make_room_and_stay_live():
    rests = rehearse(Squares, {"numbers": range(2, 5)}, size=None, fps=5)
    assert not any(rest.layout_faults or rest.typed_numbers for rest in rests)
    assert set(rests[0].drawn) == {"n", "2", "3", "4"}
    assert set(rests[2].drawn) - set(rests[1].drawn) == {"200", "300", "400", "sum", "9"}


def test_dots_stand_for_the_rows_that_do_not_fit():
    opening = rehearse(Squares, {"numbers": range(1, 501)}, size=None)[0]
    assert opening.drawn[1:] == ("1", "2", "3", "4", "…", "500")


def test_a_column_of_another_length_or_name_is_refused():
    table = NumberTable(BOX, {"time": 1}, 3)
    with pytest.raises(Problem, match="has 3 rows, and 'time' has 2"):
        table.fill("time", "", [1, 2])
    with pytest.raises(Problem, match=r"no empty column 'tiem'.*time"):
        table.fill("tiem", "", [1, 2, 3])
