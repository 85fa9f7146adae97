"""Values written beside their points, in the emptiest spot that is free."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from manim import DL, DOWN, DR, LEFT, ORIGIN, RIGHT, UL, UP, UR, VGroup
from manim.typing import Point3D

from lessonreel.stage.theme import Color
from lessonreel.stage.toolkit.layout import Box
from lessonreel.stage.toolkit.shapes import panel
from lessonreel.stage.toolkit.text import number
from lessonreel.stage.typeset.outlines import Points

_HEIGHT = 0.54
_CLEARANCE = 0.14
_STEP = 0.2
_COVERING = 6  # covering a curve is as bad as being this many steps further away


def chip(value: Any, color: Color, spec: str = "") -> VGroup:
    label = number(value, spec, size=40, color=color, bold=True).middle_at(ORIGIN)
    half = label.width / 2 + 0.15
    return VGroup(panel(Box(-half, -_HEIGHT / 2, half, _HEIGHT / 2)), label).set_z_index(1)


def settle(card: VGroup, point: Point3D, area: Box, ink: Points, taken: Sequence[Box]) -> bool:
    """Move `card` near `point`, over as little `ink` as possible. Give False if nowhere is free."""
    half = np.array((card.width / 2, _HEIGHT / 2, 0))
    best: tuple[float, Point3D] | None = None
    for further in range(int(area.height / _STEP)):
        if best and best[0] <= further:
            break
        for corner in (UL, UR, DR, DL, UP, DOWN, LEFT, RIGHT):
            middle = point + corner * (half + _CLEARANCE + (0, further * _STEP, 0))
            box = Box(*(middle - half)[:2], *(middle + half)[:2])
            if area.holds(box) and not any(map(box.overlaps, taken)):
                covers = (np.abs(ink - middle)[:, :2] < half[:2] + 0.04).all(1).any()
                cost = further + _COVERING if covers else further
                if best is None or cost < best[0]:
                    best = (cost, middle)
    if best:
        card.move_to(best[1])
    return best is not None
