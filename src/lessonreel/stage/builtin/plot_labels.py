"""The text around a plot: the names of bars and series, kept clear of one another."""

from collections.abc import Sequence
from heapq import nlargest
from math import ceil

from manim import PI, RIGHT, UP, UR, Circle, ManimColor, Rectangle, Square, VGroup

from lessonreel.base.pictures import Series
from lessonreel.base.richtext import Run
from lessonreel.stage.builtin.prose import abridged, prose
from lessonreel.stage.typeset.label import Label

_SLANTED_PITCH = 0.35


def spread(
    wishes: Sequence[float], heights: Sequence[float], low: float, high: float
) -> list[float]:
    """Place labels' middles as near to `wishes` as they can be, apart and within the range."""
    order = sorted(range(len(wishes)), key=wishes.__getitem__)
    middles = list(wishes)
    for index in order:
        middles[index] = max(middles[index], low + heights[index] / 2)
        low = middles[index] + heights[index] / 2
    for index in reversed(order):
        middles[index] = min(middles[index], high - heights[index] / 2)
        high = middles[index] - heights[index] / 2
    return middles


def series_name(series: Series, color: ManimColor, height: float) -> VGroup:
    """Write a series' name beside a sample of it, so that colour is not the only clue."""
    sample = (
        {
            "curve": Rectangle(height=0.05, width=0.26),
            "points": Circle(0.08),
            "bars": Square(0.18),
        }[series.kind]
        .set_fill(color, 1)
        .set_stroke(width=0)
    )
    label = abridged(series.label, (36, 32, 28), 2.5, height, color=color)
    return VGroup(sample, label.next_to(RIGHT * 0.13, RIGHT, 0.12))


def bar_names(names: Sequence[str], slot: float) -> dict[int, Label]:
    """Typeset the bars' names, by index, each hanging from the origin.

    They are level if they fit the width of a `slot`, and slanted if not. If they are still too
    crowded, only some bars are named.
    """
    words = nlargest(5, (word for name in names for word in name.split()), key=len)
    widest = max((prose((Run(word[:40]),), 28).width for word in words), default=0)
    if widest + 0.15 <= slot or slot > 1.8:
        size = 32 if widest * 1.15 + 0.15 <= slot else 28
        level = {
            index: abridged((Run(name),), (size, 28), slot - 0.1, 0.85, align="center")
            for index, name in enumerate(names)
        }
        return {index: label.place(-UP * 0.2).set_x(0) for index, label in level.items()}
    return {
        index: abridged((Run(names[index]),), (28,), 2.2, 0.3)
        .rotate(PI / 4)
        .move_to(UR * (0.08, 0, 0), UR)
        for index in range(0, len(names), ceil(_SLANTED_PITCH / slot))
    }
