"""Lays a cycle out clockwise on a ring, which ranks cannot do."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from lessonreel.figures import paths
from lessonreel.figures.flow import outlines
from lessonreel.figures.flow.chart import Chart, Edge
from lessonreel.figures.flow.clearing import Clearing
from lessonreel.figures.flow.parts import EdgePart
from lessonreel.figures.flow.sizes import Sizes
from lessonreel.figures.marks import Spot
from lessonreel.figures.part import Part

_SHORTEST_EDGE, _APART = 1.5, 0.4
_BENDS = (0.1, -0.1, 0.03, 0.22, -0.22, 0.36, -0.36)
_AROUND = np.exp(1j * np.pi / 12 * np.arange(24)).tolist()


def on_a_ring(
    chart: Chart, sizes: Sizes, cycle: Sequence[str], room: complex, oval: float
) -> dict[str, Part] | None:
    """The ring is at most `oval` times as wide as it is high. Gives None if it is crowded."""
    stages = [sizes.nodes[name] for name in cycle]
    spare = room - complex(max(n.size.real for n in stages), max(n.size.imag for n in stages))
    if min(spare.real, spare.imag) <= 0:
        return None
    height = min(spare.imag * (0.8 if len(cycle) < len(sizes.nodes) else 1), 4.2 * len(cycle))
    ring = _Ring(sizes, room, complex(min(spare.real, height * oval), height) / 2)
    try:
        ring.lay_out(chart, cycle)
    except _Crowded:
        return None
    return {**ring.nodes, **ring.edges}


class _Crowded(Exception):
    pass


class _Ring(Clearing):
    """Puts each thing in the first of its places that is clear of all that came before."""

    def __init__(self, sizes: Sizes, room: complex, radii: complex) -> None:
        super().__init__(room)
        self._sizes, self._radii = sizes, radii

    def lay_out(self, chart: Chart, cycle: Sequence[str]) -> None:
        angles = self._angles(cycle)
        for name, angle in zip(cycle, angles, strict=False):
            self._add_node(name, [self._at(angle)])
        left = list(chart.edges)
        for index, ends in enumerate(zip(cycle, [*cycle[1:], cycle[0]], strict=True)):
            edge = next(edge for edge in left if (edge.start, edge.end) == ends)
            left.remove(edge)
            self._add_edge(edge, [self._at(np.linspace(angles[index], angles[index + 1], 90))])
        for name in self._sizes.nodes:
            if name not in cycle:
                joined = [{e.start, e.end} - {name} for e in left if name in (e.start, e.end)]
                self._add_node(name, self._places_by(name, sorted(set().union(*joined))))
        for edge in left:
            is_twin = sum({e.start, e.end} == {edge.start, edge.end} for e in chart.edges) > 1
            is_straight = not is_twin and not {edge.start, edge.end} <= set(cycle)
            self._add_edge(edge, self._chords(edge, (0, *_BENDS) if is_straight else _BENDS))
        for edge in chart.edges:
            label = self._sizes.labels.get(edge.name)
            if label and not self.label(edge.name, *label, (1j, -1j)):
                raise _Crowded

    def _at(self, angle: np.ndarray | float) -> paths.Path:
        return np.asarray(self._radii.real * np.cos(angle) + 1j * self._radii.imag * np.sin(angle))

    def _angles(self, cycle: Sequence[str]) -> list[float]:
        """Gives each stage's angle, and the first's again, so that the arrows are equally long."""
        count = len(cycle)
        start = np.pi if count == 2 else np.pi / 2
        around = start - np.linspace(0, 2 * np.pi, 361)
        points = self._at(around)
        steps = np.abs(np.gradient(points))
        size = complex(np.mean([self._sizes.nodes[name].size for name in cycle]))
        places = np.linspace(0, 360, count + 1)
        for _ in range(8):
            away = points[:, None] - points[places.round().astype(int)]
            is_free = ((abs(away.real) > size.real / 2) | (abs(away.imag) > size.imag / 2)).all(1)
            free = np.cumsum(steps * (is_free + 0.02))
            wanted = np.interp(np.linspace(free[0], free[-1], count + 1), free, np.arange(361))
            mirrored = (wanted + 360 - wanted[::-1]) / 2  # stages that face each other stay level
            places = (places + mirrored) / 2
        return [float(start - np.radians(place)) for place in places]

    def _add_node(self, name: str, places: Iterable[complex | paths.Path]) -> None:
        nodes = (replace(self._sizes.nodes[name], at=complex(at)) for at in places)
        if not (node := next((node for node in nodes if self.is_clear(node.bounds, 0.4)), None)):
            raise _Crowded
        self.nodes[name] = node

    def _places_by(self, name: str, neighbours: Sequence[str]) -> Iterator[complex]:
        """One that joins several stages lies between them. Otherwise it lies outside its stage."""
        middle = complex(np.mean([self.nodes[each].at for each in neighbours]))
        if len(neighbours) > 1:
            yield from (middle * share for share in (0.4, 0.2, 0, 0.6, -0.2))
            return
        stage, size = self.nodes[neighbours[0]], self._sizes.nodes[name].size
        labels = [size.real for size, _ in self._sizes.labels.values()]
        sides = sorted(
            _AROUND, key=lambda side: -(side / middle).real * abs(middle) - abs(side.real)
        )
        for gap, side in product((2.2, 1 + max(labels, default=3)), sides):
            yield Spot(middle, side, gap=gap).middle_for(size + stage.size)

    def _chords(self, edge: Edge, bends: Iterable[float]) -> Iterator[paths.Path]:
        """The first bend is towards the middle of the ring."""
        start, end = self.nodes[edge.start].at, self.nodes[edge.end].at
        sideways = 1j * (end - start)
        sideways *= -1 if ((start + end) * sideways.conjugate()).real > 1e-6 else 1
        t = np.linspace(0, 1, 90)
        return (start + (end - start) * t + sideways * bend * 4 * t * (1 - t) for bend in bends)

    def _add_edge(self, edge: Edge, courses: Iterable[paths.Path]) -> None:
        others = [node for name, node in self.nodes.items() if name not in (edge.start, edge.end)]
        ends = self.nodes[edge.start], self.nodes[edge.end]
        crossing = []
        for part in (EdgePart.between(edge, course, *ends) for course in courses):
            is_clear = all(outlines.distances(part.course, n.outline).min() > 0.3 for n in others)
            if not is_clear or part.length < _SHORTEST_EDGE:
                continue
            gaps = (np.abs(part.course[:, None] - e.course).min(1) for e in self.edges.values())
            near = [gap < _APART for gap in gaps]
            if not any(each.any() for each in near):
                self.edges[edge.name] = part
                return
            # Edges may cross if they must, but not share a stretch or a tip.
            if not any(each.mean() > 0.3 or each[0] or each[-1] for each in near):
                crossing.append(part)
        if not crossing:
            raise _Crowded
        self.edges[edge.name] = crossing[0]
