"""Chooses the layout of a chart in which its text is largest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product

import numpy as np

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.flow.chart import Chart
from lessonreel.figures.flow.cycles import chain_of, cycle_of
from lessonreel.figures.flow.parts import EdgePart
from lessonreel.figures.flow.ranks import in_ranks, with_labels_beside_edges
from lessonreel.figures.flow.ring import on_a_ring
from lessonreel.figures.flow.sizes import Measure, Sizes
from lessonreel.figures.marks import Spot
from lessonreel.figures.part import Part

# The lengths of an em on the screen, where one unit is 135 px at 1080p.
LARGEST_EM = 64 / 135
_AMPLE_EM = 38 / 135
SMALLEST_EM = 33.5 / 135  # with this, an edge's label is as small as text may be

_WRAPS = (13.0, 8.5, 5.5)
_WORTH_CHANGING = 1.06


@dataclass(frozen=True)
class Layout:
    """Each node, edge and group of a chart in its place, by name."""

    parts: dict[str, Part]

    @property
    def bounds(self) -> Bounds:
        return Bounds.around(np.concatenate([part.extent() for part in self.parts.values()]))

    def em_in(self, room: complex) -> float:
        """Gives the length of an em when the layout is fitted to a room of that size."""
        size = self.bounds.size
        return min(LARGEST_EM, room.real / size.real, room.imag / size.imag)


def lay_out(chart: Chart, measure: Measure, room: complex) -> Layout:
    """The chart keeps its direction, unless its text would be small that way."""
    sizes = cache(partial(Sizes.of, chart, cache(measure)))
    if cycle := cycle_of(chart):
        for em, ems, oval in product(
            np.linspace(LARGEST_EM * 0.78, SMALLEST_EM, 7), _WRAPS[1:], (1.45, 1.9, 2.6)
        ):
            if ring := on_a_ring(chart, sizes(ems, is_flat=True), cycle, room / em, oval):
                return Layout(ring)
    layout = _in_lines(chart, sizes, room)
    return replace(layout, parts=with_labels_beside_edges(layout.parts))


def _in_lines(chart: Chart, sizes: Callable[..., Sizes], room: complex) -> Layout:
    def ranked(direction: str) -> Iterator[Layout]:
        is_upright = direction in ("TB", "BT")
        for gap, ems in product((3.0, 2.1, 1.45) if is_upright else (2.8, 1.8), _WRAPS):
            yield Layout(in_ranks(chart, sizes(ems, is_flat=is_upright), direction, gap))

    def best_of(layouts: Iterator[Layout]) -> Layout:
        best = next(layouts)
        for layout in layouts:
            if layout.em_in(room) > best.em_in(room) * _WORTH_CHANGING:
                best = layout
        return best

    written = best_of(ranked(chart.direction))
    if written.em_in(room) >= _AMPLE_EM:
        return written
    others = [*ranked("LR" if chart.direction in ("TB", "BT") else "TB")]
    chain = chain_of(chart)
    for columns, ems in product(range(min(len(chain) - 1, 7), 1, -1), _WRAPS):
        others.append(_in_rows(chart, sizes(ems, is_flat=True), chain, columns))
    other = best_of(iter(others))
    is_better = other.em_in(room) > written.em_in(room) * 1.12
    is_enough = written.em_in(room) < SMALLEST_EM <= other.em_in(room)
    return other if is_better or is_enough else written


def _in_rows(chart: Chart, sizes: Sizes, chain: Sequence[str], columns: int) -> Layout:
    """Folds a long chain, so that it runs to and fro."""
    labels = [size for size, _ in sizes.labels.values()]
    pitch = complex(
        max(node.size.real for node in sizes.nodes.values())
        + max([2.2, *(size.real + 0.7 for size in labels)]),
        max(node.size.imag for node in sizes.nodes.values())
        + max([2.0, *(size.imag + 0.7 for size in labels)]),
    )
    nodes = {}
    for index, name in enumerate(chain):
        row, column = divmod(index, columns)
        column = columns - 1 - column if row % 2 else column
        across = column * pitch.real * (-1 if chart.direction == "RL" else 1)
        down = row * pitch.imag * (-1 if chart.direction == "BT" else 1)
        nodes[name] = replace(sizes.nodes[name], at=complex(across, -down))
    edges = {}
    for edge in chart.edges:
        start, end = nodes[edge.start], nodes[edge.end]
        edges[edge.name] = part = EdgePart.between(edge, np.array([start.at, end.at]), start, end)
        if edge.name in sizes.labels:
            size, ems = sizes.labels[edge.name]
            side = 1j if start.at.imag == end.at.imag else -1 if start.at.real > 0 else 1
            middle = Spot(part.end().at, side, gap=0.1).middle_for(size)
            edges[edge.name] = part.labelled(Bounds.centred(middle, size), ems)
    return Layout({**nodes, **edges})
