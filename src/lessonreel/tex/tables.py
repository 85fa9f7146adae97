"""Lines up cells that are already set: arrays, matrices, tables and aligned formulas."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from lessonreel.base.findings import Problem
from lessonreel.tex.boxes import RULE, Box, centred_on, placed, rule
from lessonreel.tex.style import DISPLAY, SCRIPT, TEXT, Style

_SHARE_ON_LEFT = {"l": 0, "c": 0.5, "r": 1}


class Kind(NamedTuple):
    """`padding` is on both sides of each cell, and `gap` is between columns or pairs of them.

    Baselines are `pitch` apart, unless that brings two rows within `clearance` of each other.
    """

    level: int
    padding: float = 0
    gap: float = 0
    pitch: float = 0
    clearance: float = 0


KINDS = {
    "array": Kind(TEXT, padding=0.5),
    "tabular": Kind(TEXT, padding=0.6),
    "cases": Kind(DISPLAY, gap=1),
    "smallmatrix": Kind(SCRIPT, gap=0.278, pitch=0.6, clearance=0.15),
    "substack": Kind(SCRIPT, pitch=0.571, clearance=0.102),
    "align": Kind(DISPLAY, gap=1, pitch=1.5, clearance=0.4),
    "aligned": Kind(DISPLAY, gap=1, pitch=1.5, clearance=0.4),
    "alignat": Kind(DISPLAY, pitch=1.5, clearance=0.4),
    "eqnarray": Kind(DISPLAY, gap=1, pitch=1.5, clearance=0.4),
}


@dataclass
class Row:
    """A row with no cells is a horizontal rule. `tag` is an equation's number."""

    cells: Sequence[Box] = ()
    gap_below: float = 0
    tag: Box | None = None


def table(rows: Sequence[Row], name: str, stretch: str, columns: str, style: Style) -> Box:
    """`columns` is as in LaTeX's array, and repeats if the rows are longer."""
    kind = KINDS[name]
    columns = re.sub(r"\*\{([0-9]{1,2})\}\{([lcr|]+)\}", lambda m: m[2] * int(m[1]), columns)
    if not re.fullmatch(r"(\|*[lcr])+\|*", columns := "".join(columns.split())):
        raise Problem(f"a table's columns may be l, c, r and |, not {{{columns}}}")
    count = max((len(row.cells) for row in rows), default=0)
    widths = [
        max(row.cells[at].width for row in rows if at < len(row.cells)) for at in range(count)
    ]
    starts, width = _column_starts(widths, name, columns == "rl", style)
    sides = columns.replace("|", "")
    bars = [len(run) for run in re.split("[lcr]", columns)] + [0] * count
    strut = 0 if kind.level == SCRIPT else style.leading * style.length(f"{stretch}em") / style.size

    lines: list[tuple[complex, Box]] = []
    y, above = 0.0, None
    for row in rows:
        height = max([0.7 * strut, *(cell.height for cell in row.cells)])
        depth = max([0.3 * strut, *(cell.depth for cell in row.cells)])
        if kind.padding:  # in an array, the gap deepens the strut and so the rules beside it
            depth = max(depth, 0.3 * strut + row.gap_below)
        bar = rule(RULE, height, depth, style.colour)
        parts = [(complex(0.2 * n - RULE / 2), bar) for n in range(bars[0])]
        for at, cell in enumerate(row.cells):
            share = _SHARE_ON_LEFT[sides[at % len(sides)]]
            parts.append((starts[at] + (widths[at] - cell.width) * share, cell))
            edge = starts[at] + widths[at] + kind.padding - RULE / 2
            parts += [(edge + 0.2 * n, bar) for n in range(bars[at + 1])]
        if row.tag:
            parts.append(((style.line_width + width) / 2 - row.tag.width, row.tag))
        line = replace(placed(width, parts), height=height, depth=depth)
        if not row.cells:
            line = rule(width, RULE, 0, style.colour)
        if above:
            y -= _distance(above, line, kind, style)
        lines.append((1j * y, line))
        y -= min(row.gap_below, 0) if kind.padding else row.gap_below
        above = line
    return centred_on(placed(width, lines), style.axis)


def _column_starts(
    widths: Sequence[float], name: str, in_pairs: bool, style: Style
) -> tuple[list[float], float]:
    """Give where each column starts, and the width of them all."""
    kind = KINDS[name]
    gap = kind.gap * style.size
    if name == "align":  # pairs of columns are spread across the page
        gap = max(gap, (style.line_width - sum(widths)) / ((len(widths) + 1) // 2 + 1))
    starts, x = [], 0.0
    for at, width in enumerate(widths):
        if at and not (in_pairs and at % 2):
            x += gap
        starts.append(x + kind.padding)
        x += width + 2 * kind.padding
    return starts, x


def _distance(above: Box, below: Box, kind: Kind, style: Style) -> float:
    touching, pitch = above.depth + below.height, kind.pitch * style.size
    # Between displayed lines TeX lets the clearance shrink a little before it adds any.
    least = 0.3 * style.size if kind.level == DISPLAY else kind.clearance
    return pitch if pitch - touching >= least - 1e-6 else touching + kind.clearance
