"""The names under a plot's bars, kept clear of one another."""

from collections.abc import Sequence
from heapq import nlargest
from math import ceil

from manim import PI, UP, UR

from lessonreel.base.richtext import Run
from lessonreel.stage.builtin.prose import abridged, prose
from lessonreel.stage.typeset.label import Label

_SLANTED_PITCH = 0.35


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
