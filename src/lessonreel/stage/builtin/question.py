"""A question: asked, left to think about, answered and explained."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from manim import (
    LEFT,
    PI,
    RIGHT,
    TAU,
    Animation,
    Arc,
    CapStyleType,
    Circle,
    Create,
    FadeOut,
    Line,
    LineJointType,
    Transform,
    VGroup,
    VMobject,
    linear,
)

from lessonreel.base.pictures import Card
from lessonreel.base.richtext import Rich, Run
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.column import Column, Row, height_of
from lessonreel.stage.builtin.prose import may_fit, portions
from lessonreel.stage.scene import cue
from lessonreel.stage.theme import color, wash
from lessonreel.stage.toolkit.layout import PIXEL, SAFE, Box
from lessonreel.stage.toolkit.shapes import panel, swap
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.runs import unlisted_label
from lessonreel.timeline.marking import around_answer

_SIZES = (64, 56, 50, 44, 40, 36, 32, 30)
_BOX = Box(-4.9, SAFE.bottom, 6.2, SAFE.top)
_BADGE_X, _BADGE_RADIUS = -5.75, 0.44


@dataclass
class _Rows:
    prompt: list[Row]
    choices: list[list[Row]]
    blank: list[Row]
    answer: list[Row]
    explanation: list[Row]
    margin: float  # large type needs air around it

    @classmethod
    def of(cls, card: Card, size: float) -> "_Rows":
        """Lay out a question's rows. `blank` stands where a numeric answer will be."""
        prompt = portions(card.prompt, (size * 1.25, size), _BOX.width, _BOX.height - 1, bold=True)
        choices = [_boxed(rich, size, _letter(at)) for at, rich in enumerate(card.choices)]
        answer = _boxed(card.answer, size * 1.5) if card.answer and not choices else []
        blank = _boxed((Run("?".join(around_answer(card.unit))),), size * 1.5)[:1] if answer else []
        for row in (*choices[:1], answer, blank):
            for first in row[:1]:
                first.gap = size * PIXEL * 1.3
        explanation = portions(
            card.explanation,
            (max(min(size * 0.92, 48), 30), 30),
            _BOX.width - 0.3,
            _BOX.height - 0.2,
        )
        return cls(
            [Row(label.align_to(_BOX.at(LEFT), LEFT), label) for label in prompt],
            choices,
            blank,
            answer,
            [_remark(label, size) for label in explanation if label.text],
            max(size - 36, 0) / 40,
        )

    @property
    def height(self) -> float:
        choices = [row for rows in self.choices for row in rows]
        return height_of([*self.prompt, *choices, *self.answer, *self.explanation])


def _letter(index: int) -> str:
    return chr(ord("A") + index) if index < 26 else str(index + 1)


def _boxed(rich: Rich, size: float, letter: str = "") -> list[Row]:
    """Put the text on as many cards as it needs, each a group of panel, text and letter."""
    em, rows = size * PIXEL, []
    left = _BOX.left + (2.4 * em if letter else 0.45)
    for label in portions(rich, (size, 30), _BOX.right - left - 0.8, _BOX.height - 1):
        label.middle_at((left, 0, 0), LEFT)
        ink = Box.around(label)
        top, bottom = max(ink.top + em / 2, em), min(ink.bottom - em / 3, -em)
        right = _BOX.right if letter else min(max(ink.right + 0.9, _BOX.left + 2.6), _BOX.right)
        mark = unlisted_label(letter, size, "accent", bold=True).middle_at(
            (_BOX.left + 1.2 * em, 0, 0)
        )
        rows.append(
            Row(VGroup(panel(Box(_BOX.left, bottom, right, top)), label, mark), label, 0.3 * em)
        )
    return rows


def _remark(label: Label, size: float) -> Row:
    label.align_to(_BOX.at(LEFT) + RIGHT * 0.3, LEFT)
    ink = Box.around(label).inset(0, -0.07)
    rule = Line((_BOX.left + 0.03, ink.bottom, 0), (_BOX.left + 0.03, ink.top, 0), stroke_width=5)
    return Row(VGroup(rule.set_color(color("good")), label), label, size * PIXEL * 1.2)


def _tick(card: VMobject) -> VMobject:
    tick = VMobject(stroke_color=color("good"), stroke_width=7, cap_style=CapStyleType.ROUND)
    tick.joint_type = LineJointType.ROUND
    tick.set_points_as_corners([(-0.14, 0, 0), (-0.04, -0.1, 0), (0.15, 0.12, 0)])
    return tick.move_to(card.get_right() + LEFT * 0.42)


class QuestionScene(BuiltIn):
    picture: Card

    def construct(self) -> None:
        card = self.picture
        texts = (card.prompt, *card.choices, card.explanation)
        trials = (_Rows.of(card, size) for size in _SIZES if may_fit(texts, size, _BOX))
        fitting = next((rows for rows in trials if rows.height <= _BOX.height - rows.margin), None)
        rows = self._rows = fitting or _Rows.of(self.picture, 34)
        self._column = Column(self, _BOX, rows.height)
        self._revealed = False
        first = self._column.place(rows.prompt[0])
        middle = (
            _BADGE_X,
            min(first.get_top()[1] - 0.38 * rows.prompt[0].label.size * PIXEL, SAFE.top - 0.25),
            0,
        )
        self._badge = Circle(_BADGE_RADIUS, wash("accent"), fill_opacity=1).move_to(middle)
        mark = unlisted_label("?", 60, "accent", bold=True).middle_at(middle)
        self.open_with(VGroup(self._badge, mark), first)
        self._column.show([*rows.prompt[1:], *rows.blank], rows.prompt[0].label)
        self.steps = (partial(self._column.show, choice) for choice in rows.choices)

    def leftovers(self) -> Iterator[str]:
        yield from super().leftovers()
        card = self.picture
        if not self._revealed and (card.correct or card.answer or card.explanation):
            yield "reveal"

    @cue
    def think(self) -> None:
        self.catch_up()
        ring = Arc(_BADGE_RADIUS, PI / 2, -TAU, arc_center=self._badge.get_center())
        ring.set_stroke(color("accent"), 8).set_cap_style(CapStyleType.ROUND)
        self.play(Create(ring, rate_func=linear, run_time=max(self.picture.wait, 0.2)))

    @cue
    def reveal(self) -> None:
        self.catch_up()
        self._revealed = True
        rows, column = self._rows, self._column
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
        if moves:
            self.play(*moves)
        column.show(
            [*elsewhere, *rows.explanation], column.showing[-1].label if column.showing else None
        )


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
