"""The knobs of a line, and the sheet on which its score is worked out."""

from dataclasses import replace
from functools import partial

import numpy as np
from manim import LEFT, RIGHT, Animation, VGroup

from core import Fit
from core.amounts import Amount, count_in, magnitude, unit
from lessonreel.stage import Box, Label, NumberTable, formula, live_number, text
from lessonreel.values import format_unit
from scenes.parts.moving_fit import MovingFit
from scenes.parts.setting import knob

COLUMNS = {  # name: heading, quantity and share of the width
    "x": ("$x$", "x", 0.95),
    "y": ("$y$", "y", 1),
    "predictions": (r"$\hat y$", "prediction", 1),
    "absolute_errors": ("miss", "error", 1.4),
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

    def turn() -> float:
        return float(0.5 + 0.5 * np.tanh(2 * float(value() / full_turn) - 1))

    left, y = box.left + 1.25, box.center[1]
    value_line = named_value(setting, name, Box(left, y, box.right, y + 0.4))
    parts = VGroup(knob(name, turn, 0.42, box.at(LEFT) + 0.55 * RIGHT), value_line)
    if format_unit(value()).shown:
        units = live_number(lambda: format_unit(value()).shown, size=34, color="muted")
        parts.add(units.middle_at((left, y - 0.3, 0), LEFT))
    return parts


class Worksheet(NumberTable):
    """A table with a row for each ride, which is worked out again as the knobs turn."""

    def __init__(self, setting: MovingFit, box: Box) -> None:
        shares = {name: share for name, (_, _, share) in COLUMNS.items()}
        super().__init__(box, shares, len(setting.fit.x), size=42)
        self.setting = setting

    def write(self, name: str) -> Animation:
        setting, (symbol, quantity, _) = self.setting, COLUMNS[name]
        one, width = unit(getattr(setting.fit, name)), self.width_of(name)
        heading = text(symbol, size=46 if "$" in symbol else 38, color=quantity)
        units = text("{{ unit }}", size=34, color="muted", unit=format_unit(one))
        if units.text and heading.width + units.width + 0.1 < width:
            heading = Label(*units.after(heading, 0.1), *heading)

        def cell(row: int) -> str:
            return setting.digits(lambda fit: count_in(getattr(fit, name)[row], one), width)[0]

        cells = [partial(cell, row) for row in range(len(setting.fit.x))]
        return self.fill(name, heading, cells, quantity)


def average_of(fit: Fit, width: float) -> Label:
    """Write the misses added and divided, term by term if there is room."""
    misses = {f"miss{row}": size for row, size in enumerate(magnitude(fit.absolute_errors)[:8])}
    terms = " + ".join("{{ " + name + " }}" for name in misses)

    def working(top: str) -> Label:
        template = r"\frac{ \part{error}{ " + top + " } }{ {{ count }} }"
        return formula(template, size=46, count=len(fit.x), **misses)

    label = working(terms)
    if len(misses) < len(fit.x) or label.width * 0.75 > width:
        label = working(r"\text{sum of misses}")
    return label.scale(min(1, width / label.width))
