"""What the two pictures of residuals share."""

from manim import VGroup
from manim.typing import Vector3D

from core.amounts import Amount, Column, unit
from lessonreel.stage import Box, Graph, number


def reach_of(residuals: Column) -> Amount:
    """Say how far to each side of the residuals' mean a level b is worth trying."""
    return (residuals.max() - residuals.min()) or abs(residuals[0]) / 2 or unit(residuals)


def tags(graph: Graph, x: Column, y: Column, side: Vector3D) -> VGroup:
    """Label each point with its height, unless the label would cover a point or another label."""
    kept = VGroup()
    taken = [Box(a - 0.1, b - 0.1, a + 0.1, b + 0.1) for a, b, _ in graph.point(x, y)]
    for distance, height in zip(x, y, strict=True):
        label = number(height, size=48, color="y", bold=True)
        graph.pin(label, distance, height, side, 0.17)
        box = Box.around(label.clear_updaters()).inset(-0.03)
        if not any(map(box.overlaps, taken)):
            taken.append(box)
            kept.add(label.set_z_index(5))
    return kept
