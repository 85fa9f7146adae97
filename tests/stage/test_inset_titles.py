from manim import LEFT, RIGHT

from lessonreel.stage import live_number, text
from lessonreel.stage.inset.shapes import texts_in, without_title
from lessonreel.stage.toolkit.layout import TITLE


def words_kept(*labels):
    shapes = [shape for label in labels for shape in label.family_members_with_points()]
    return [content.text for content in texts_in(without_title(shapes))]


def at_the_top(label, side):
    return label.move_to(TITLE.at(side), aligned_edge=side)


def test_a_kept_picture_leaves_its_title_behind():
    assert words_kept(at_the_top(text("Rides"), LEFT), text("body")) == ["body"]


def test_words_in_the_title_row_stay_with_the_value_that_they_name():
    row = at_the_top(text("best score"), LEFT), at_the_top(live_number(lambda: 7), RIGHT)
    assert words_kept(*row, text("body")) == ["best score", "7", "body"]
