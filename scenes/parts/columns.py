"""Columns of numbers, for tables that fill in as they are narrated."""

from collections.abc import Sequence

from manim import RIGHT, Dot, VGroup

from core.amounts import Amount, Column
from lessonreel.stage import Box, Label, color, number


def figure(value: Amount, quantity: str, box: Box, y: float) -> Label:
    cell = number(value, size=40, color=quantity)
    return cell.scale(min(1, box.width / cell.width)).middle_at((box.right, y, 0), RIGHT)


def figures(values: Column, quantity: str, box: Box, levels: Sequence[float]) -> VGroup:
    """Write a value at each height, against the right of `box`. Dots mark rows left out."""
    rows = zip(values, levels, strict=False)
    cells = VGroup(*(figure(value, quantity, box, y) for value, y in rows))
    if len(values) > len(levels):
        dots = (
            Dot((box.right - x, levels[-1], 0), 0.03, color=color("muted")) for x in (0, 0.14, 0.28)
        )
        cells.submobjects[-1] = VGroup(*dots)
    return cells
