"""Lays a long chain or cycle out on a grid, where ranks or a ring would make its text small."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.flow.chart import Chart
from lessonreel.figures.flow.parts import EdgePart
from lessonreel.figures.flow.sizes import Sizes
from lessonreel.figures.marks import Spot
from lessonreel.figures.part import Part

Cells = Mapping[str, complex]
"""Each node's column, plus its row times 1j. Rows are counted upwards."""

_MOST_COLUMNS = 8


def folded(chain: Sequence[str], direction: str) -> Iterator[Cells]:
    """Gives the ways in which a chain can run to and fro."""
    across, up = -1 if direction == "RL" else 1, 1j if direction == "BT" else -1j
    for columns in range(min(len(chain) - 1, _MOST_COLUMNS), 1, -1):
        places = (divmod(index, columns) for index in range(len(chain)))
        cells = ((columns - 1 - c if r % 2 else c) * across + r * up for r, c in places)
        yield dict(zip(chain, cells, strict=True))


def around_a_rectangle(cycle: Sequence[str]) -> Iterator[Cells]:
    """Gives the ways in which a cycle can run clockwise from the top left corner."""
    half = -(-len(cycle) // 2)
    for width in range(min(half - 1, _MOST_COLUMNS - 1), 0, -1):
        height = half - width
        steps = [0, *[1] * width, *[-1j] * height, *[-1] * width, *[1j] * height]
        yield dict(zip(cycle, np.cumsum(steps).tolist(), strict=False))


def on_a_grid(chart: Chart, sizes: Sizes, cells: Cells) -> dict[str, Part]:
    """Edges run straight, so each must join neighbours."""
    largest = Bounds.around([node.size for node in sizes.nodes.values()]).high
    gap = Bounds.around([2.2 + 2j, *(size + 0.7 + 0.7j for size, _ in sizes.labels.values())]).high
    pitch = largest + gap
    nodes = {
        name: replace(sizes.nodes[name], at=complex(cell.real * pitch.real, cell.imag * pitch.imag))
        for name, cell in cells.items()
    }
    middle = Bounds.around([node.at for node in nodes.values()]).middle
    edges = {}
    for edge in chart.edges:
        start, end = nodes[edge.start], nodes[edge.end]
        edges[edge.name] = part = EdgePart.between(edge, np.array([start.at, end.at]), start, end)
        if edge.name in sizes.labels:
            size, ems = sizes.labels[edge.name]
            side = 1j if start.at.imag == end.at.imag else -1 if start.at.real > middle.real else 1
            place = Spot(part.end().at, side, gap=0.1).middle_for(size)
            edges[edge.name] = part.labelled(Bounds.centred(place, size), ems)
    return {**nodes, **edges}
