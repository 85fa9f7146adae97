"""Arrows and dashes that survive any length, zero included."""

import numpy as np
from manim import Polygon, VGroup, VMobject, normalize, rotate_vector
from manim.typing import Point3DLike

from lessonreel.stage import color


def arrow(start: Point3DLike, end: Point3DLike, quantity: str, width: float = 5) -> VGroup:
    """Draw an arrow, whose head shrinks when there is little room."""
    start, end = np.asarray(start, float), np.asarray(end, float)
    head = normalize(end - start) * min(0.08 + 0.025 * width, float(np.linalg.norm(end - start)))
    wing = rotate_vector(head, np.pi / 2) * 0.5
    shaft = VMobject(stroke_color=color(quantity), stroke_width=width)
    tip = Polygon(end, end - head + wing, end - head - wing, stroke_width=0)
    return VGroup(
        shaft.set_points_as_corners([start, end - 0.9 * head]), tip.set_fill(color(quantity), 1)
    )


def dashes(start: Point3DLike, end: Point3DLike, quantity: str, width: float = 2.5) -> VMobject:
    """Draw a dashed line as one shape, which is cheap enough to remake in every frame."""
    start, end = np.asarray(start, float), np.asarray(end, float)
    count = max(round(float(np.linalg.norm(end - start)) / 0.16), 1)
    along = (np.arange(count)[:, None] + np.linspace(0, 0.55, 4)).reshape(-1, 1) / (count - 0.45)
    line = VMobject(stroke_color=color(quantity), stroke_width=width)
    return line.set_points(start + along * (end - start))
