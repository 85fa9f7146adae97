"""What a layout has placed so far, and where there is still room for a label."""

from dataclasses import dataclass, field
from itertools import product

from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.flow import outlines
from lessonreel.figures.flow.parts import EdgePart, NodePart
from lessonreel.figures.marks import Spot


@dataclass
class Clearing:
    """The whole must stay within the size of `room`. `frames` are outlines that hold others."""

    room: complex
    nodes: dict[str, NodePart] = field(default_factory=dict)
    edges: dict[str, EdgePart] = field(default_factory=dict)
    labels: dict[str, Bounds] = field(default_factory=dict)
    frames: list[Bounds] = field(default_factory=list)

    def is_clear(self, box: Bounds, gap: float) -> bool:
        taken = [*(node.bounds for node in self.nodes.values()), *self.labels.values()]
        whole = Bounds.joining([box, *taken, *self.frames]).size
        if whole.real > self.room.real + 1e-6 or whole.imag > self.room.imag + 1e-6:
            return False
        grown = box.grown(gap)
        rim = paths.polygon(
            [grown.low, grown.low + grown.size.real, grown.high, grown.high - grown.size.real]
        )
        for node in self.nodes.values():
            # A diamond or a circle leaves the corners of its bounds free.
            if _meet(grown, node.bounds) and (
                outlines.distances(rim, node.outline).min() < 0 or _enters(node.outline, grown)
            ):
                return False
        return not (
            any(_meet(grown, other) for other in self.labels.values())
            or any(_meet(grown, frame) and max(map(frame.beyond, grown)) for frame in self.frames)
            or any(_enters(edge.course, grown) for edge in self.edges.values())
        )

    def label(self, name: str, size: complex, ems: float, turns: tuple[complex, ...]) -> bool:
        """Puts an edge's label beside it, if there is room. Each turn, ±1j, picks one side."""
        part = self.edges[name]
        for share, turn in product((0.5, 0.38, 0.62, 0.25, 0.75), turns):
            index = round(share * (len(part.course) - 1))
            side = turn * paths.unit(part.course[index + 1] - part.course[index - 1])
            for gap in (0.1, 0.35, 0.7):
                middle = Spot(part.course[index], side, gap=gap).middle_for(size)
                if self.is_clear(box := Bounds.centred(middle, size), 0.04):
                    self.edges[name], self.labels[name] = part.labelled(box, ems), box
                    return True
        return False


def _meet(one: Bounds, other: Bounds) -> bool:
    return not Bounds.centred(one.middle, one.size + other.size).beyond(other.middle)


def _enters(points: paths.Path, box: Bounds) -> bool:
    away, half = points - box.middle, box.size / 2
    return bool(((abs(away.real) < half.real) & (abs(away.imag) < half.imag)).any())
