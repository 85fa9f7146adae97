"""Where a card stands: alone, in a column beside a picture, or in a band below it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from manim import RIGHT, UP

from lessonreel.base.pictures import Card
from lessonreel.stage.builtin.column import Row, height_of
from lessonreel.stage.builtin.prose import may_fit
from lessonreel.stage.card.rows import (
    Rows,
    answer_rows,
    choice_rows,
    explanation_rows,
    prompt_rows,
)
from lessonreel.stage.toolkit.layout import PIXEL, SAFE, Box

_SIZES = (64, 56, 50, 44, 40, 36, 32, 30)
_BOX = Box(-4.9, SAFE.bottom, 6.2, SAFE.top)

_SIZES_WITH_A_PICTURE = (52, 46, 40, 36, 32)
_FOR_A_PHONE = 40
_COLUMN_WIDTHS = (4.4, 5.4, 6.6)
_TALLEST_BAND = 4.7  # which only a flat picture is worth
_BESIDE, _BELOW = 0.55, 0.35  # between the picture and the card
_BADGE, _INDENT, _BETWEEN = 0.32, 0.88, 0.14


@dataclass(frozen=True)
class Layout:
    """The picture has the `room`. Rows are stacked in the `box` as they come, if there is one.

    With none they are in their places, and the explanation may have to take the prompt's.
    """

    rows: Rows
    badge_x: float
    badge_radius: float
    box: Box | None = None
    room: Box = SAFE
    replaces_prompt: bool = False

    @property
    def size(self) -> float:
        """The size of its text, which is less than was asked for where a formula had to shrink."""
        rows = self.rows
        sizes = [row.label.size for row in (*rows.prompt, *rows.replies) if row.label.text]
        return min([*sizes, *(row.label.size / 0.92 for row in rows.explanation)], default=30)


def alone(card: Card) -> Layout:
    trials = ((Rows.of(card, size, _BOX), size) for size in _SIZES if _may_fit(card, size, _BOX))
    # Large type needs air around it.
    fitting = (rows for rows, size in trials if rows.height <= _BOX.height - max(size - 36, 0) / 40)
    return Layout(next(fitting, None) or Rows.of(card, 34, _BOX), -5.75, 0.44, _BOX)


def with_picture(card: Card, worth: Callable[[Box], float]) -> Layout:
    """Keep the picture as large as text that a phone can show will allow.

    `worth` says how large the picture would be in a given room.
    """

    def score(layout: Layout) -> float:
        legibility = layout.size**0.3 * min(layout.size / _FOR_A_PHONE, 1) ** 2
        return float(worth(layout.room) * legibility * (0.96 if layout.replaces_prompt else 1))

    if fitting := [*_columns(card), *_bands(card)]:
        return max(fitting, key=score)
    box, room = _divided(_COLUMN_WIDTHS[-1])
    text = replace(box, left=box.left + _INDENT)
    return Layout(Rows.of(card, 32, text), box.left + _BADGE, _BADGE, text, room)


def _may_fit(card: Card, size: float, box: Box) -> bool:
    return may_fit((card.prompt, *card.choices, card.explanation), size, box)


def _divided(width: float) -> tuple[Box, Box]:
    edge = SAFE.right - width
    return replace(SAFE, left=edge), replace(SAFE, right=edge - _BESIDE)


def _columns(card: Card) -> Iterator[Layout]:
    for width in _COLUMN_WIDTHS:
        sizes = (size for size in _SIZES_WITH_A_PICTURE if _may_fit(card, size, SAFE))
        for layout in filter(None, (_column(card, size, width) for size in sizes)):
            yield layout
            if not layout.replaces_prompt:
                break


def _column(card: Card, size: float, width: float) -> Layout | None:
    box, room = _divided(width)
    text, gap = replace(box, left=box.left + _INDENT), size * PIXEL * 1.1
    prompt = prompt_rows(card, (size,), text)
    # A narrow column of many lines is hard to read.
    if len(prompt) > 1 or prompt[0].height > 1.3 * size * PIXEL * (width + 1.5):
        return None
    blank, answer = answer_rows(card, size * 1.2, text)
    explanation = explanation_rows(card, size, box if card.choices else text)
    rows = Rows(prompt, choice_rows(card, size, box), blank, answer, explanation)
    asked = _heights(prompt, rows.replies, gap)
    replaces = bool(explanation) and asked + gap + height_of(explanation) > box.height
    if replaces:
        rows.explanation = explanation = explanation_rows(card, size, text)
    head = max(height_of(prompt), height_of(explanation) * replaces)
    below = gap + height_of(explanation) if explanation and not replaces else 0
    height = asked - height_of(prompt) + head + below
    if height > box.height:
        return None
    top = box.top - (box.height - height) / 2
    _stack(prompt, top - head + height_of(prompt))
    _stack(blank, top - head - gap)
    end = _stack(rows.replies, top - head - gap) if rows.replies else top - head
    _stack(
        explanation,
        top - head + max(map(height_of, (prompt, explanation))) if replaces else end - gap,
    )
    return Layout(rows, box.left + _BADGE, _BADGE, None, room, replaces)


def _heights(prompt: Sequence[Row], replies: Sequence[Row], gap: float) -> float:
    return height_of(prompt) + (gap + height_of(replies) if replies else 0)


def _bands(card: Card) -> Iterator[Layout]:
    for size in (size for size in _SIZES_WITH_A_PICTURE if _may_fit(card, size, SAFE)):
        blank, answer = answer_rows(card, size * 1.2, replace(SAFE, left=SAFE.right - 5))
        for row in (*blank, *answer):
            row.shape.shift(RIGHT * (SAFE.right - row.shape.get_right()[0]))
        choices, depth = _grid(card, size)
        trials = [_band(card, size, Rows([], choices, blank, answer, []), depth)]
        if abreast := _abreast(card, size, choices):
            trials.append(_band(card, size, Rows([], abreast, [], [], []), 0))
        yield from filter(None, trials)


def _band(card: Card, size: float, rows: Rows, depth: float) -> Layout | None:
    """Replies stand at the prompt's right, unless they are a grid of that `depth` under it."""
    at_right = [] if depth else [*rows.blank, *rows.replies]
    right = min((row.shape.get_left()[0] - 0.4 for row in at_right), default=SAFE.right)
    text = replace(SAFE, left=SAFE.left + _INDENT, right=right)
    rows.prompt = prompt_rows(card, (size,), text)
    rows.explanation = explanation_rows(card, size, text)
    beside = [rows.prompt, rows.explanation, *([row] for row in at_right)]
    head = max(2 * _BADGE, *map(height_of, beside))
    top = SAFE.bottom + head + (0.2 + depth if depth else 0)
    if top - SAFE.bottom > _TALLEST_BAND:
        return None
    for column in beside:
        _stack(column, top - (head - height_of(column)) / 2)
    for row in rows.replies if depth else ():
        row.shape.shift(UP * (SAFE.bottom + depth))
    room = replace(SAFE, bottom=top + _BELOW)
    return Layout(rows, SAFE.left + _BADGE, _BADGE, None, room, bool(rows.explanation))


def _abreast(card: Card, size: float, choices: Sequence[Sequence[Row]]) -> list[list[Row]]:
    """Set choices in one line at the right, if they are short enough to leave half of it."""
    widest = max((row.label.width for rows in choices for row in rows), default=SAFE.width)
    pitch = widest + 2.4 * size * PIXEL + 0.95 + _BETWEEN
    left = SAFE.right + _BETWEEN - pitch * len(choices)
    if not choices or left < -0.8:
        return []
    abreast = choice_rows(card, size, replace(SAFE, left=left, right=left + pitch - _BETWEEN))
    for place, rows in enumerate(abreast):
        rows[0].shape.shift(RIGHT * place * pitch)
    return abreast


def _grid(card: Card, size: float) -> tuple[list[list[Row]], float]:
    """Hang the choices from y = 0, as many abreast as each can stay on one line. Give the depth."""
    count, em = len(card.choices), size * PIXEL
    for across in (n for n in (5, 4, 3, 2, 1) if n <= count and (n < 3 or count % n == 0)):
        pitch = (SAFE.width + _BETWEEN) / across
        choices = choice_rows(card, size, replace(SAFE, right=SAFE.left + pitch - _BETWEEN))
        rows = [row for rows in choices for row in rows]
        if across == 1 or all(r.label.size > size - 1 and r.height < 3 * em for r in rows):
            step = max(row.height for row in rows) + _BETWEEN
            for index, row in enumerate(rows):
                line, place = divmod(index, across)
                _stack([row], -line * step - (step - _BETWEEN - row.height) / 2)
                row.shape.shift(RIGHT * place * pitch)
            return choices, -(-len(rows) // across) * step - _BETWEEN
    return [], 0


def _stack(rows: Sequence[Row], top: float) -> float:
    """Put the rows one under another, and give where they end."""
    for index, row in enumerate(rows):
        top -= row.gap if index else 0
        row.shape.shift(UP * (top - Box.around(row.shape).top))
        top -= row.height
    return top
