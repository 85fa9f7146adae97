"""One signal's row in `SpamWeightedSum`: its value, its weighted edge and its product."""

from collections.abc import Callable
from typing import Any

from manim import LEFT, RIGHT, UP, Line, VGroup, VMobject
from manim.typing import Point3D

from lessonreel.stage import Box, color, draw, number, on_card, panel, text
from scenes.parts.setting import Setting, readout

SIGNAL, WEIGHT, PRODUCT = -2.45, -0.65, 1.2  # the middle of each column
THICKEST = 10  # times the usual line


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
        caption = text("{{ name }}", name=name, size=max(44 * self.zoom, 36), color="x")
        caption.scale(min(1, 2.3 / caption.width)).middle_at((SIGNAL, self.y + self.rise, 0))
        figure = number(value, size=self.size, color="x", bold=True)
        return VGroup(on_card(figure, box=self.source, accent="x", pad=0.06), caption)

    def edge(self) -> VMobject:
        """Draw the edge, as thick as the weight is large, and dashed while it is negative."""

        def weight() -> float:
            return max(THICKEST * self.zoom * min(abs(self.weight()) / self.heavy / 2, 1), 0.25)

        ends: dict[str, Any] = {"from_": self.source.at(RIGHT), "to": self.sink.at(LEFT)}
        edge = draw("line", **ends, color="w", weight=weight, dashed=lambda: self.weight() < 0)
        return edge.set_z_index(-1)

    def dial(self) -> VGroup:
        knob = self.weight.knob("w", 0.29 * self.zoom).move_to((WEIGHT, self.y, 0))
        figure = readout(self.weight, self._cell(WEIGHT, 0.7), 0.85 * self.size, "w")
        return VGroup(knob, figure.shift(self.rise * UP)).set_z_index(2)

    def product(self, source: Callable[[], float]) -> VGroup:
        return VGroup(
            panel(self.sink, "text"), readout(source, self.sink.inset(0.06), self.size, "text")
        )

    def token(self, value: float, quantity: str) -> VGroup:
        """Draw a value that is on its way along the row."""
        figure = number(value, size=0.85 * self.size, color=quantity, bold=True)
        return on_card(figure, accent=quantity, pad=0.14).set_z_index(6)

    def outlet(self, end: Point3D) -> Line:
        return Line(self.sink.at(RIGHT), end, color=color("muted"), stroke_width=4).set_z_index(-1)

    def _cell(self, x: float, half_width: float) -> Box:
        half = 0.43 * self.zoom
        return Box(x - half_width, self.y - half, x + half_width, self.y + half)
