"""A flowchart's nodes, edges and subgraphs, as parts of a figure."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.flow import outlines
from lessonreel.figures.flow.chart import Edge, Tip
from lessonreel.figures.kinds.arrow import HEAD_OUTLINE
from lessonreel.figures.marks import THIN, Inscription, Shape
from lessonreel.figures.part import End, Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.view import View

SMALL_TEXT = 0.85
"""The size of an edge's or a subgraph's label, beside a node's."""

_WIDTH, _THICK = 4.0, 8.0
_TIP = 0.62
_GAP = 0.16


@dataclass(frozen=True, eq=False)
class NodePart(Part):
    """Its label wraps at `ems`."""

    at: complex
    size: complex
    shape: str
    ems: float

    @cached_property
    def outline(self) -> Path:
        return self.at + outlines.outline(self.shape, self.size)

    @property
    def bounds(self) -> Bounds:
        return Bounds.centred(self.at, self.size)

    def extent(self) -> Path:
        return points(*self.bounds)

    def shapes(self, view: View) -> list[Shape]:
        outline = view(self.outline)
        return [
            Shape(outline, 0, 1, "background"),
            Shape(outline, _WIDTH, 0.17, is_area=True),
            Shape(view(self.at + outlines.details(self.shape, self.size)), THIN),
        ]

    def inscription(self, view: View) -> Inscription:
        return Inscription(
            view(self.at + outlines.text_offset(self.shape)), view.scale.real, self.ems
        )

    def end(self, item: int | None = None) -> End:
        return End(self.at, self.size, 0.06, self.shape.endswith(("circle", "diamond")))


@dataclass(frozen=True, eq=False)
class GroupPart(NodePart):
    """A subgraph's frame, with its title at `title`."""

    title: complex

    def shapes(self, view: View) -> list[Shape]:
        return [Shape(view(self.outline), 2, 0.05, is_area=True, opacity=0.75)]

    def inscription(self, view: View) -> Inscription:
        return Inscription(view(self.title), view.scale.real * SMALL_TEXT, self.ems, is_tinted=True)


@dataclass(frozen=True, eq=False)
class EdgePart(Part):
    """`course` holds points along it, and `label` is the room that its label takes."""

    edge: Edge
    course: Path
    label: Bounds | None = None
    ems: float = 0.0

    @classmethod
    def between(cls, edge: Edge, course: Path, start: NodePart, end: NodePart) -> "EdgePart":
        """Keeps the stretch of the course that is clear of both its nodes."""
        along = np.concatenate([[0], np.cumsum(np.abs(np.diff(course)))])
        fine = np.interp(np.linspace(0, along[-1], 240), along, course)
        clear = np.minimum(*(outlines.distances(fine, each.outline) for each in (start, end)))
        kept = np.flatnonzero(clear > _GAP)
        first, last = (kept[0], kept[-1]) if len(kept) > 1 else (0, len(fine) - 1)
        return cls(edge, fine[np.linspace(first, last, 61).round().astype(int)])

    def labelled(self, label: Bounds, ems: float) -> "EdgePart":
        return replace(self, label=label, ems=ems)

    @property
    def length(self) -> float:
        return float(np.abs(np.diff(self.course)).sum())

    def extent(self) -> Path:
        return points(*Bounds.around(self.course), *(self.label or ()))

    def shapes(self, view: View) -> list[Shape]:
        return self.arriving(view, 1)

    def arriving(self, view: View, progress: float) -> list[Shape]:
        """The head travels along the edge, so the eye is led to the node that it brings."""
        edge, length = self.edge, self.length * progress
        if edge.stroke == "invisible" or not length:
            return []
        along = np.concatenate([[0], np.cumsum(np.abs(np.diff(self.course)))])
        size = min(_TIP * (1.2 if edge.stroke == "thick" else 1), length / (3 if edge.tail else 2))
        ends = size * 0.7 * bool(edge.tail), length - size * 0.7 * bool(edge.head)
        line = view(np.interp(np.linspace(*ends, len(along)), along, self.course))
        tail, neck, nape, head = view(
            np.interp([0, size, length - size, length], along, self.course)
        )
        drawn = paths.polyline(line)
        return [
            Shape(
                paths.dashes(drawn) if edge.stroke == "dotted" else drawn,
                _THICK if edge.stroke == "thick" else _WIDTH,
            ),
            *_tip(edge.tail, neck, tail),
            *_tip(edge.head, nape, head),
        ]

    def inscription(self, view: View) -> Inscription | None:
        if not self.label:
            return None
        size = view.scale.real * SMALL_TEXT
        return Inscription(view(self.label.middle), size, self.ems, is_tinted=True)

    def end(self, item: int | None = None) -> End:
        return End(complex(self.course[len(self.course) // 2]), gap=0.08)


def _tip(tip: Tip, base: complex, end: complex) -> list[Shape]:
    step = end - base
    if tip == "arrow":
        return [Shape(base + step * (HEAD_OUTLINE + 1), 0, 1)]
    if tip == "circle":
        return [Shape(paths.circle(base + step * 0.62, abs(step) * 0.38), 0, 1)]
    arms = step * 0.36 * np.array([1 + 1j, 1 - 1j])
    middle = base + step * 0.5
    return [Shape(paths.segments(middle - arms, middle + arms), _WIDTH)] if tip else []


@dataclass(frozen=True, eq=False)
class Slot(Part):
    """A faint outline of what is still to come, so that the picture is whole from the start."""

    part: Part

    def extent(self) -> Path:
        return self.part.extent()

    def shapes(self, view: View) -> list[Shape]:
        return [Shape(line.path, THIN, color="grid") for line in self.part.shapes(view)[:1]]
