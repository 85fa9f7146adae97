"""A question's text as rows, each already in place across its box."""

from dataclasses import dataclass

from manim import LEFT, RIGHT, Line, VGroup

from lessonreel.base.pictures import Card
from lessonreel.base.richtext import Rich, Run
from lessonreel.stage.builtin.column import Row, height_of
from lessonreel.stage.builtin.prose import portions
from lessonreel.stage.language import writing
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import PIXEL, Box
from lessonreel.stage.toolkit.shapes import panel
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.runs import unlisted_label


@dataclass
class Rows:
    """`blank` stands where a numeric answer will be."""

    prompt: list[Row]
    choices: list[list[Row]]
    blank: list[Row]
    answer: list[Row]
    explanation: list[Row]

    @classmethod
    def of(cls, card: Card, size: float, box: Box) -> "Rows":
        """Set the rows one under another."""
        choices = choice_rows(card, size, box)
        blank, answer = answer_rows(card, size * 1.5, box)
        for row in (*choices[:1], answer, blank):
            for first in row[:1]:
                first.gap = size * PIXEL * 1.3
        prompt = prompt_rows(card, (size * 1.25, size), box)
        return cls(prompt, choices, blank, answer, explanation_rows(card, size, box))

    @property
    def replies(self) -> list[Row]:
        return [*(row for rows in self.choices for row in rows), *self.answer]

    @property
    def height(self) -> float:
        return height_of([*self.prompt, *self.replies, *self.explanation])


def prompt_rows(card: Card, sizes: tuple[float, ...], box: Box) -> list[Row]:
    labels = portions(card.prompt, sizes, box.width, box.height - 1, bold=True)
    return [Row(label.align_to(box.at(LEFT), LEFT), label) for label in labels]


def choice_rows(card: Card, size: float, box: Box) -> list[list[Row]]:
    return [_boxed(rich, size, box, _letter(at)) for at, rich in enumerate(card.choices)]


def answer_rows(card: Card, size: float, box: Box) -> tuple[list[Row], list[Row]]:
    """Give the blank for a numeric answer, and the answer."""
    if card.choices or not card.answer:
        return [], []
    blank = (Run("?".join(writing().notation.around_answer(card.unit))),)
    return _boxed(blank, size, box)[:1], _boxed(card.answer, size, box)


def explanation_rows(card: Card, size: float, box: Box) -> list[Row]:
    sizes = max(min(size * 0.92, 48), 30), 30
    labels = portions(card.explanation, sizes, box.width - 0.3, box.height - 0.2)
    return [_remark(label, size, box) for label in labels if label.text]


def _letter(index: int) -> str:
    return chr(ord("A") + index) if index < 26 else str(index + 1)


def _boxed(rich: Rich, size: float, box: Box, letter: str = "") -> list[Row]:
    """Put the text on as many cards as it needs, each a group of panel, text and letter."""
    em, rows = size * PIXEL, []
    left = box.left + (2.4 * em if letter else 0.45)
    for label in portions(rich, (size, 30), box.right - left - 0.8, box.height - 1):
        label.middle_at((left, 0, 0), LEFT)
        ink = Box.around(label)
        top, bottom = max(ink.top + em / 2, em), min(ink.bottom - em / 3, -em)
        right = box.right if letter else min(max(ink.right + 0.9, box.left + 2.6), box.right)
        mark = unlisted_label(letter, size, "accent", bold=True).middle_at(
            (box.left + 1.2 * em, 0, 0)
        )
        rows.append(
            Row(VGroup(panel(Box(box.left, bottom, right, top)), label, mark), label, 0.3 * em)
        )
    return rows


def _remark(label: Label, size: float, box: Box) -> Row:
    label.align_to(box.at(LEFT) + RIGHT * 0.3, LEFT)
    ink = Box.around(label).inset(0, -0.07)
    rule = Line((box.left + 0.03, ink.bottom, 0), (box.left + 0.03, ink.top, 0), stroke_width=5)
    return Row(VGroup(rule.set_color(color("good")), label), label, size * PIXEL * 1.2)
