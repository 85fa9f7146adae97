"""One signal's row in `SpamWeightedSum`: its value, its weighted edge and its product."""

from collections.abc import Callable
from typing import Any

from manim import LEFT, RIGHT, UP, Line, VGroup, VMobject
from manim.typing import Point3D

from lessonreel.stage import Box, color, number, panel, text
from scenes.parts.setting import Setting, readout
from scenes.parts.strokes import dashes

SIGNAL, WEIGHT, PRODUCT = -2.45, -0.65, 1.2  # the middle of each column
THICKEST = 44


class Wire:
    """One signal's row. A weight as large as `heavy` draws an edge of half the full thickness."""

    def __init__(self, row: Box, weight: Setting, heavy: float) -> None:
        self.weight, self.heavy = weight, heavy
        self.zoom = zoom = min(1, row.height / 1.6)
        self.y = row.center[1] - 0.25 * zoom
        self.rise = 0.16 + 0.5 * zoom  # of the labels, over the edge
        self.size = max(62 * zoom, 36)
        self.source, self.sink = self._cell(SIGNAL, 0.65), self._cell(PRODUCT, 0.72)

    def signal(self, name: str, value: float) -> VGroup:
        caption = text("{{ name }}", name=name, size=32, color="x")
        caption.scale(min(1, 2.1 / caption.width)).middle_at((SIGNAL, self.y + self.rise, 0))
        figure = number(value, size=self.size, color="x", bold=True)
        return VGroup(panel(self.source, "x"), caption, self.source.inset(0.06).fit(figure))

    def edge(self) -> VMobject:
        """Draw the edge, as thick as the weight is large, and dashed while it is negative."""
        start, end = self.source.at(RIGHT), self.sink.at(LEFT)
        solid, broken = Line(start, end).points, dashes(start, end, "w").points

        def follow(edge: Any) -> None:
            share = min(abs(self.weight()) / self.heavy / 2, 1)
            edge.set_points(broken if self.weight() < 0 else solid)
            edge.set_stroke(width=max(THICKEST * self.zoom * share, 1))

        return VMobject(stroke_color=color("w")).add_updater(follow, call_updater=True)

    def dial(self) -> VGroup:
        knob = self.weight.knob("w", 0.29 * self.zoom).move_to((WEIGHT, self.y, 0))
        figure = readout(self.weight, self._cell(WEIGHT, 0.7), 0.85 * self.size, "w")
        return VGroup(knob, figure.shift(self.rise * UP)).set_z_index(2)

    def product(self, source: Callable[[], float]) -> VGroup:
        return VGroup(
            panel(self.sink, "text"), readout(source, self.sink.inset(0.06), self.size, "text")
        )

    def outlet(self, end: Point3D) -> Line:
        return Line(self.sink.at(RIGHT), end, color=color("muted"), stroke_width=4).set_z_index(-1)

    def _cell(self, x: float, half_width: float) -> Box:
        half = 0.43 * self.zoom
        return Box(x - half_width, self.y - half, x + half_width, self.y + half)
