"""A question: asked, left to think about, answered and explained."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from manim import (
    LEFT,
    PI,
    TAU,
    Animation,
    AnimationGroup,
    CapStyleType,
    Circle,
    Create,
    FadeIn,
    FadeOut,
    LineJointType,
    ShowIncreasingSubsets,
    Transform,
    VGroup,
    VMobject,
    linear,
)
from manim.utils.rate_functions import squish_rate_func

from lessonreel.base.directions import Direction
from lessonreel.base.pictures import Card
from lessonreel.course.model import ThemeSettings
from lessonreel.figures import paths
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.column import Column, PlacedRows, Row
from lessonreel.stage.builtin.figure import Worth
from lessonreel.stage.card.layout import alone, with_picture
from lessonreel.stage.directing import Director
from lessonreel.stage.inset.inset import Inset, Redrawing
from lessonreel.stage.scene import cue
from lessonreel.stage.theme import color, wash
from lessonreel.stage.toolkit.layout import PIXEL, SAFE, Box
from lessonreel.stage.toolkit.plane import as_points
from lessonreel.stage.toolkit.shapes import panel, swap
from lessonreel.stage.typeset.runs import unlisted_label

_MARK_SIZE = 136  # of the question mark, in pixels for each unit of its badge's radius


def _tick(card: VMobject) -> VMobject:
    tick = VMobject(stroke_color=color("good"), stroke_width=7, cap_style=CapStyleType.ROUND)
    tick.joint_type = LineJointType.ROUND
    tick.set_points_as_corners([(-0.14, 0, 0), (-0.04, -0.1, 0), (0.15, 0.12, 0)])
    return tick.move_to(card.get_right() + LEFT * 0.42)


def _dial(badge: Circle, seconds: float) -> VGroup:
    """Give a ring round the badge in segments, clockwise from the top, four to a second."""
    count = min(max(round(4 * seconds), 12), 48)
    middle, pitch = complex(*badge.get_center()[:2]), TAU / count
    segments = VGroup()
    for index in range(count):
        arc = paths.arc(middle, badge.radius, PI / 2 - (index + 0.12) * pitch, -0.76 * pitch, 1)
        segment = VMobject(
            stroke_color=color("accent"), stroke_width=7, cap_style=CapStyleType.BUTT
        )
        segments.add(segment.set_points(as_points(arc)))
    return segments


class QuestionScene(BuiltIn):
    picture: Card
    inset: Inset | None = None

    def __init__(self, *args: Any, theme: ThemeSettings | None = None, **kwargs: Any) -> None:
        super().__init__(*args, theme=theme, **kwargs)
        self._theme = theme or ThemeSettings()
        self._number_faults: tuple[tuple[str, ...], tuple[str, ...]] = (), ()

    def directed_by(self, directions: Sequence[Direction]) -> Director:
        return _QuestionDirector(self, directions)

    def construct(self) -> None:
        self._revealed = False
        if self.picture.beside:
            self.inset = Inset(self, self.picture.beside, self._theme, self._share_stage)
            self.inset.open(self._arriving)
        else:
            self._layout = alone(self.picture)
            self.open_with(*self._head())
        rows = self._layout.rows
        self._column.show([*rows.prompt[1:], *rows.blank], rows.prompt[0].label)
        self.steps = (partial(self._column.show, choice) for choice in rows.choices)

    def _head(self) -> tuple[VGroup, VGroup]:
        """Start the column, and give the badge and the prompt that open it."""
        layout, rows = self._layout, self._layout.rows
        self._column = Column(self, layout.box, rows.height) if layout.box else PlacedRows(self)
        first, radius = self._column.place(rows.prompt[0]), layout.badge_radius
        height = first.get_top()[1] - 0.38 * rows.prompt[0].label.size * PIXEL
        middle = layout.badge_x, min(height, SAFE.top - 0.25), 0
        self._badge = Circle(radius, wash("accent"), fill_opacity=1).move_to(middle)
        mark = unlisted_label("?", round(_MARK_SIZE * radius), "accent", bold=True)
        return VGroup(self._badge, mark.middle_at(middle)), first

    def _arriving(self, delay: float) -> Animation:
        seconds = delay + 0.3
        late = squish_rate_func(linear, delay / seconds, 1)
        fades = (FadeIn(each, rate_func=late, run_time=seconds) for each in self._head())
        return AnimationGroup(*fades)

    def _share_stage(self, worth: Worth) -> Box:
        self._layout = with_picture(self.picture, worth)
        return self._layout.room

    def get_moving_and_static_mobjects(self, animations: Any) -> Any:
        if any(isinstance(each, Redrawing) for each in animations):
            return list(self.mobjects), []
        return super().get_moving_and_static_mobjects(animations)

    @cue
    def onward(self) -> None:
        """Play the picture's next cue."""
        if self.inset:
            rest = self.inset.advance()
            self._number_faults = rest.typed_numbers, rest.false_claims

    def number_faults(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        faults, self._number_faults = self._number_faults, ((), ())
        return faults

    def leftovers(self) -> Iterator[str]:
        yield from super().leftovers()
        card = self.picture
        if not self._revealed and (card.correct or card.answer or card.explanation):
            yield "reveal"

    @cue
    def think(self) -> None:
        self.catch_up()
        seconds = max(self.picture.wait, 0.2)
        dial = _dial(self._badge, seconds)
        self.play(ShowIncreasingSubsets(dial, int_func=np.ceil, rate_func=linear, run_time=seconds))

    @cue
    def reveal(self) -> None:
        self.catch_up()
        self._revealed = True
        rows, column = self._layout.rows, self._column
        moves: list[Animation] = []
        right = [row for index in self.picture.correct for row in rows.choices[index]]
        for row in (row for choice in rows.choices for row in choice if row in column.showing):
            moves += _judged(row, row in right)
        for blank, answer in zip(rows.blank, rows.answer, strict=False):
            column.take_back(blank)
            if column.has_room(answer):
                moves.append(swap(blank.shape, _approved(column.place(answer)), 0.4))
            else:
                moves.append(FadeOut(blank.shape, run_time=0.2))
        elsewhere = [row for row in (*right, *rows.answer) if row not in column.showing]
        for row in elsewhere:
            _approved(row.shape)
        if self.inset:
            self.inset.answer(*moves)
        elif moves:
            self.play(*moves)
        if self._layout.replaces_prompt:
            self.clear_away(row.shape for row in rows.prompt)
        column.show(
            [*elsewhere, *rows.explanation], column.showing[-1].label if column.showing else None
        )


class _QuestionDirector(Director):
    """The picture has its own copy of the directions, so it only needs telling when."""

    scene: QuestionScene

    def open(self) -> None:
        pass

    def play(self, direction: Direction) -> None:
        self.scene.onward()
        self.played += 1


def _approved(shape: VGroup) -> VGroup:
    card, _, letter = shape.submobjects
    card.match_style(panel(card, "good"))
    letter.set_color(color("good"))
    return shape.add(_tick(card))


def _judged(row: Row, is_right: bool) -> list[Animation]:
    after = row.shape.copy()
    if not is_right:
        after[0].set_fill(color("background"))
        after[1:].set_color(color("muted"))
        return [Transform(row.shape, after, run_time=0.4)]
    tick = _approved(after).submobjects.pop()
    row.shape.add(tick)
    pairs = zip(row.shape.submobjects, after.submobjects, strict=False)
    return [*(Transform(*pair, run_time=0.4) for pair in pairs), Create(tick, run_time=0.4)]
