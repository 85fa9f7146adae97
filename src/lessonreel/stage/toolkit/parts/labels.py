"""Puts the labels of a scene's parts where a figure would: clear of lines and of each other."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from manim import Mobject, ValueTracker, VMobject

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.marks import Shape
from lessonreel.figures.placing import Moment, place_labels
from lessonreel.stage.text_tags import tag_of
from lessonreel.stage.theme import color, contrast
from lessonreel.stage.toolkit.layout import SAFE, Box
from lessonreel.stage.toolkit.parts.drawn import DrawnPart
from lessonreel.stage.toolkit.plane import as_path, bounds_of

_GLIMPSES = 8  # of a move
_FAINT = 2  # a label may lie on what has less contrast than this, such as a grid or a card


def arrange_labels(
    *parts: DrawnPart,
    avoid: Iterable[Mobject] = (),
    within: Box = SAFE,
    until: Mapping[ValueTracker, float] = {},
    optional: bool = False,
) -> None:
    """Choose a side for each part's label, clear of the parts, each other and all of `avoid`.

    A label keeps its side as its part moves. `until` gives the values that trackers will move to,
    so that the sides suit the whole way. An `optional` label is left out if it has no room.
    """
    avoid, starts = list(avoid), {tracker: tracker.get_value() for tracker in until}
    moments = []
    for glimpse in reversed(range(_GLIMPSES + 1 if until else 1)):  # it ends on the present
        for tracker, start in starts.items():
            tracker.set_value(start + (until[tracker] - start) * glimpse / _GLIMPSES)
        # Times under a half all count towards one choice.
        moments.append(_moment(0.4 * glimpse / _GLIMPSES, parts, avoid, within))
    choices = place_labels(moments[::-1], range(len(parts)) if optional else ())
    for index, part in enumerate(parts):
        part.choice = choices.get(index, {}).get(0)
        part.redraw()


def _moment(
    time: float, parts: Sequence[DrawnPart], avoid: Sequence[Mobject], within: Box
) -> Moment:
    moment = Moment(time, bounds_of(within))
    for index, part in enumerate(parts):
        if part.label is not None:
            moment.labels[index] = part.label_size(), part.spots(part.figure_part)
    seen = [*(each.update() for each in avoid), *(part.redraw().drawing for part in parts)]
    own = {shape for part in parts if part.label is not None for shape in part.label.get_family()}
    shapes, texts = [], []
    for shape in (shape for each in seen for shape in each.family_members_with_points()):
        if shape in own or not isinstance(shape, VMobject) or len(shape.points) % 4:
            continue
        path, fill = as_path(shape.points), float(shape.get_fill_opacity())
        if not tag_of(shape):
            has_line = shape.get_stroke_opacity() and _stands_out(shape.get_stroke_color())
            has_fill = fill and _stands_out(shape.get_fill_color())
            shapes.append(Shape(path, shape.stroke_width * bool(has_line), fill * bool(has_fill)))
        elif fill:
            texts.append(Bounds.around(path))
    moment.draw(shapes, texts)
    return moment


def _stands_out(paint: Any) -> bool:
    return contrast(paint, color("background")) >= _FAINT
