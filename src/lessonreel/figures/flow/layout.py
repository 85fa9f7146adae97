"""Chooses the layout of a chart in which its text is largest."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import chain, product

import numpy as np

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.flow.chart import Chart
from lessonreel.figures.flow.cycles import chain_of, cycle_of
from lessonreel.figures.flow.grid import Cells, around_a_rectangle, folded, on_a_grid
from lessonreel.figures.flow.ranks import in_ranks, with_labels_beside_edges
from lessonreel.figures.flow.ring import on_a_ring
from lessonreel.figures.flow.sizes import Measure, Sizes
from lessonreel.figures.part import Part

# The lengths of an em on the screen, where one unit is 135 px at 1080p.
LARGEST_EM = 64 / 135
_LARGEST_ON_A_RING = 50 / 135
_AMPLE_EM = 38 / 135
SMALLEST_EM = 33.5 / 135  # with this, an edge's label is as small as text may be

_WRAPS = (13.0, 8.5, 5.5)
_OVALS = (1.45, 1.9, 2.6)
_UPRIGHT_GAPS, _LEVEL_GAPS = (3.0, 2.1, 1.45), (2.8, 1.8)
_WORTH_CHANGING, _WORTH_TURNING = 1.06, 1.12


@dataclass(frozen=True)
class Layout:
    """Each node, edge and group of a chart in its place, by name."""

    parts: dict[str, Part]

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds.around(np.concatenate([part.extent() for part in self.parts.values()]))

    def em_in(self, room: complex) -> float:
        """Gives the length of an em when the layout is fitted to a room of that size."""
        size = self.bounds.size
        return min(LARGEST_EM, room.real / size.real, room.imag / size.imag)


def lay_out(chart: Chart, measure: Measure, room: complex) -> Layout:
    """A cycle goes round. Any other chart keeps its direction, unless its text would be small."""
    sizes = cache(partial(Sizes.of, chart, cache(measure)))
    if cycle := cycle_of(chart):
        ems = np.linspace(_LARGEST_ON_A_RING, SMALLEST_EM, 7)
        for em, wrap, oval in product(ems, _WRAPS[1:], _OVALS):
            if ring := on_a_ring(chart, sizes(wrap, is_flat=True), cycle, room / em, oval):
                return Layout(ring)
    if len(chart.edges) == len(cycle) > 2:
        layout = _best(_on_grids(chart, sizes, around_a_rectangle(cycle)), room)
    else:
        layout = _in_lines(chart, sizes, room)
    return Layout(with_labels_beside_edges(layout.parts))


def _in_lines(chart: Chart, sizes: Callable[..., Sizes], room: complex) -> Layout:
    written = _best(_in_ranks(chart, sizes, chart.direction), room)
    if (own := written.em_in(room)) >= _AMPLE_EM:
        return written
    turned = _in_ranks(chart, sizes, "LR" if chart.direction in ("TB", "BT") else "TB")
    grids = _on_grids(chart, sizes, folded(chain_of(chart), chart.direction))
    other = _best(chain(turned, grids), room)
    em = other.em_in(room)
    return other if em > own * _WORTH_TURNING or own < SMALLEST_EM <= em else written


def _in_ranks(chart: Chart, sizes: Callable[..., Sizes], direction: str) -> Iterator[Layout]:
    is_upright = direction in ("TB", "BT")
    for gap, wrap in product(_UPRIGHT_GAPS if is_upright else _LEVEL_GAPS, _WRAPS):
        yield Layout(in_ranks(chart, sizes(wrap, is_flat=is_upright), direction, gap))


def _on_grids(chart: Chart, sizes: Callable[..., Sizes], ways: Iterable[Cells]) -> Iterator[Layout]:
    for cells, wrap in product(ways, _WRAPS):
        yield Layout(on_a_grid(chart, sizes(wrap, is_flat=True), cells))


def _best(layouts: Iterator[Layout], room: complex) -> Layout:
    """The roomier layouts come first, and give way only to one with clearly larger text."""
    best = next(layouts)
    for layout in layouts:
        if layout.em_in(room) > best.em_in(room) * _WORTH_CHANGING:
            best = layout
    return best
