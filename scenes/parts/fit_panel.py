"""The knobs of a line, and the sheet on which its score is worked out."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from manim import LEFT, RIGHT, Dot, Line, VGroup, VMobject

from core import Fit
from core.amounts import Amount, count_in, magnitude, unit
from lessonreel.stage import Box, Label, color, formula, live_number, panel, text
from lessonreel.values import format_unit
from scenes.parts.knob import Knob
from scenes.parts.moving_fit import MovingFit

MOST_ROWS = 5
COLUMNS = {
    "x": ("$x$", "x"),
    "y": ("$y$", "y"),
    "predictions": (r"$\hat y$", "prediction"),
    "absolute_errors": ("miss", "error"),
}


def named_value(setting: MovingFit, name: str, box: Box) -> VGroup:
    """Write a knob's name and its live value, such as w = 3, with no unit."""
    symbol = formula(name, size=52).middle_at(box.at(LEFT), LEFT)
    room = replace(box, left=symbol.get_right()[0] + 0.1)
    digits = setting.equals(lambda fit: magnitude(getattr(fit, name)), name, room, 48)
    return VGroup(symbol, digits)


def dial(setting: MovingFit, name: str, full_turn: Amount, box: Box) -> VGroup:
    """Draw the knob `name` beside its value. It points straight up at half of `full_turn`."""

    def value() -> Amount:
        return getattr(setting.fit, name)

    def turn(knob: Any) -> None:
        knob.turn_to(0.5 + 0.5 * np.tanh(2 * float(value() / full_turn) - 1))

    knob = Knob(name, radius=0.42)
    knob.shift(box.at(LEFT) + 0.55 * RIGHT - knob.face.get_center())
    left, y = box.left + 1.25, box.center[1]
    value_line = named_value(setting, name, Box(left, y, box.right, y + 0.4))
    parts = VGroup(knob.add_updater(turn, call_updater=True), value_line)
    if format_unit(value()).shown:
        units = live_number(lambda: format_unit(value()).shown, size=30, color="muted")
        parts.add(units.middle_at((left, y - 0.3, 0), LEFT))
    return parts


class Worksheet:
    """A table with a row for each ride, or for the first few and the last.

    Its `columns` are worked out again as the knobs turn.
    """

    def __init__(self, setting: MovingFit, box: Box) -> None:
        count = len(setting.fit.x)
        rows: list[int | None] = [*range(count)]
        if count > MOST_ROWS:
            rows = [*range(MOST_ROWS - 2), None, count - 1]
        head, body = box.inset(0.22, 0.14).rows(1, 4.6, gap=0.08)
        self.levels = dict(zip(rows, body.rows(*[1] * len(rows), gap=0), strict=True))
        rule = Line((head.left, head.bottom, 0), (head.right, head.bottom, 0), stroke_width=2)
        self.card = VGroup(panel(box), rule.set_color(color("grid"))).set_z_index(-1)
        self.columns: dict[str, VMobject] = {
            name: self._column(setting, name, slot)
            for name, slot in zip(COLUMNS, head.columns(0.8, 1, 1, 1.2, gap=0.12), strict=True)
        }

    def _column(self, setting: MovingFit, name: str, slot: Box) -> VGroup:
        symbol, quantity = COLUMNS[name]
        one = unit(getattr(setting.fit, name))
        units = text("{{ unit }}", size=28, color="muted", unit=format_unit(one))
        heading = text(symbol, size=42 if "$" in symbol else 32, color=quantity)
        heading.place((slot.right, slot.bottom + 0.16, 0), RIGHT)
        column = VGroup(heading)
        if units.text and heading.width + units.width + 0.1 < slot.width:
            column.add(units.place(heading.anchor(RIGHT), RIGHT))
            heading.shift(LEFT * (units.width + 0.12))

        def cell(row: int, fit: Fit) -> Amount:
            return count_in(getattr(fit, name)[row], one)

        for row, level in self.levels.items():
            at = np.array((slot.right, level.center[1], 0))
            if row is None:
                column.add(
                    *(Dot(at + LEFT * x, 0.03, color=color("muted")) for x in (0, 0.15, 0.3))
                )
            else:
                room = replace(level, left=slot.left, right=slot.right)
                column.add(setting.readout(partial(cell, row), quantity, room, 40, RIGHT))
        return column


def average_of(fit: Fit, width: float) -> Label:
    """Write the misses added and divided, term by term if there is room."""
    misses = {f"miss{row}": size for row, size in enumerate(magnitude(fit.absolute_errors)[:8])}
    terms = " + ".join("{{ " + name + " }}" for name in misses)

    def working(top: str) -> Label:
        template = r"\frac{ \part{error}{ " + top + " } }{ {{ count }} }"
        return formula(template, size=42, count=len(fit.x), **misses)

    label = working(terms)
    if len(misses) < len(fit.x) or label.width * 0.75 > width:
        label = working(r"\text{sum of misses}")
    return label.scale(min(1, width / label.width))
