"""A flow diagram for a Python scene, laid out as a lesson's `mermaid` fence is."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from manim import (
    Animation,
    AnimationGroup,
    CapStyleType,
    Create,
    FadeIn,
    LineJointType,
    VGroup,
    VMobject,
)

from lessonreel.base.findings import Problem, suggestion
from lessonreel.figures.flow.colors import colors_of
from lessonreel.figures.flow.mermaid import NotAFlowchart, read_mermaid
from lessonreel.figures.flow.sizes import unbroken
from lessonreel.figures.marks import Shape
from lessonreel.figures.view import View
from lessonreel.stage.theme import Color, color
from lessonreel.stage.toolkit.layout import BODY, PIXEL, Box
from lessonreel.stage.toolkit.plane import as_points
from lessonreel.stage.toolkit.shapes import appear
from lessonreel.stage.toolkit.text import text
from lessonreel.stage.typeset.label import Label

_MEASURING_SIZE = 1 / PIXEL  # an em is then one unit


class Flowchart(VGroup):
    """Mermaid's text as a diagram that fills `box`. Labels are written as for `text`.

    `chart["a"]` is a node or a subgraph, and `chart["a-b"]` an edge: each is its shapes, and then
    its label if it has one.

    >>> chart = Flowchart("flowchart LR; data[{{ n }} rides] -->|fit| model", n=12)
    >>> chart["data"][-1].text, bool(chart["data"].get_x() < chart["model"].get_x())
    ('12 rides', True)
    """

    def __init__(self, source: str, /, *, box: Box = BODY, **values: Any) -> None:
        # Graphviz takes a tenth of a second to load, which a scene with no chart should not pay.
        from lessonreel.figures.flow.layout import lay_out

        try:
            written = read_mermaid(source)
        except NotAFlowchart as kind:
            raise Problem(f"Mermaid's '{kind}' is no flowchart") from None

        @cache
        def label(name: str, ems: float | None) -> Label:
            words = written.labels[name].replace("$$", "$")
            return text(words, size=_MEASURING_SIZE, width=ems, align="center", **values)

        def measure(name: str, ems: float) -> tuple[complex, float]:
            if not written.labels.get(name):
                return 0j, ems
            ems = unbroken(label(name, None).text, ems)
            return complex(label(name, ems).width, label(name, ems).height - 0.1), ems

        room = complex(box.width, box.height)
        layout = lay_out(written.chart, measure, room)
        em = layout.em_in(room)
        view = View(complex(*box.center[:2]) - layout.bounds.middle * em, em * (1 + 1j))
        tones, self._chart = colors_of(written), written.chart
        self._named: dict[str, VGroup] = {}
        for name, part in layout.parts.items():
            drawn = VGroup(_outline(s, tones[name]) for s in part.shapes(view) if len(s.path))
            if written.labels.get(name) and (place := part.inscription(view)):
                words = label(name, place.ems).copy().scale(place.em)
                drawn.add(_centred(words, as_points(place.at)[0]))
            self._named[name] = drawn
        self._revealed: set[str] = set()
        super().__init__(*self._named.values())

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        if key not in self._named:
            raise Problem(f"the flowchart has no '{key}'{suggestion(key, self._named)}")
        return self._named[key]

    def reveal(self, *names: str) -> Animation:
        """Bring in those nodes or subgraphs, or else all, with the edges that they complete."""
        chart = self._chart
        for name in names:
            self[name]
        nodes = {node.name for node in chart.nodes}
        wanted = {each for name in names for each in chart.inside(name) or [name]} or nodes
        present = chart.present(nodes & (self._revealed | wanted))
        arriving = [name for name in self._named if name in present - self._revealed]
        if not arriving:
            raise Problem("all of that is on show already")
        self._revealed = present
        edges = {edge.name for edge in chart.edges}
        return AnimationGroup(
            *(
                _drawn(self[name]) if name in edges else appear(self[name], run_time=0.7)
                for name in arriving
                if len(self[name])
            )
        )


def _drawn(edge: Iterable[Any]) -> Animation:
    line, *others = edge
    return AnimationGroup(
        Create(line, run_time=0.6), *(FadeIn(each, run_time=0.3) for each in others), lag_ratio=0.6
    )


def _centred(label: Label, at: Any) -> Label:
    """One line is centred on its capitals, so that neighbours' words line up."""
    is_one_line = label.height < 1.3 * label.size * PIXEL
    return label.middle_at(at) if is_one_line else label.move_to(at)


def _outline(shape: Shape, tone: Color) -> VMobject:
    own = color(shape.color or tone)
    outline = VMobject(joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND)
    outline.set_points(as_points(shape.path))
    return outline.set_fill(own, shape.fill * shape.opacity).set_stroke(
        own, shape.width, shape.opacity
    )
