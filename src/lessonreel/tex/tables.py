"""Lines up cells that are already set: arrays, matrices, tables and aligned formulas."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lessonreel.base.findings import Problem
from lessonreel.tex.boxes import RULE, Box, centred_on, placed, rule
from lessonreel.tex.style import DISPLAY, SCRIPT, TEXT, Style

_SHARE_ON_LEFT = {"l": 0, "c": 0.5, "r": 1}
_BETWEEN = r"(?:\||@\{(?:\\kern[^\\}]+)*\})*"  # rules, or a space in place of the padding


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
    """A row with no cells is a rule, across `columns_ruled` such as "2-3", or else across all.

    `tag` is an equation's number.
    """

    cells: Sequence[Box] = ()
    gap_below: float = 0
    tag: Box | None = None
    columns_ruled: str = ""


class _Column(NamedTuple):
    """`left` and `right` are its edges, and its cells have the room from `start` to `end`."""

    left: float
    start: float
    end: float
    right: float
    side: str
    bars_before: int
    bars_after: int


def table(rows: Sequence[Row], name: str, stretch: float, pattern: str, style: Style) -> Box:
    """`pattern` gives the columns as for LaTeX's array. It repeats if the rows are longer."""
    kind = KINDS[name]
    count = max((len(row.cells) for row in rows), default=0)
    widths = [
        max(row.cells[at].width for row in rows if at < len(row.cells)) for at in range(count)
    ]
    columns = _columns(widths, name, pattern, style)
    width = columns[-1].right if columns else 0
    strut = 0 if kind.level == SCRIPT else style.leading * stretch
    lines: list[tuple[complex, Box]] = []
    y, above = 0.0, None
    for row in rows:
        # In an array, a gap deepens the strut, and so the rules beside it.
        deepening = max(row.gap_below, 0) if kind.padding else 0
        if row.cells:
            least = Box(width, 0.7 * strut, 0.3 * strut + deepening)
            line = _line(row, columns, least, style)
        else:
            line = _rule_across(row.columns_ruled, columns, width, style)
        if above:
            y -= _distance(above, line, kind, style)
        lines.append((1j * y, line))
        y, above = y - (row.gap_below - deepening), line
    return centred_on(placed(width, lines), style.axis)


def _columns(widths: Sequence[float], name: str, pattern: str, style: Style) -> list[_Column]:
    kind = KINDS[name]
    pattern = re.sub(r"\*\{([0-9]{1,2})\}\{([lcr|]+)\}", lambda m: m[2] * int(m[1]), pattern)
    pattern = "".join(pattern.split())
    if not re.fullmatch(f"(?:{_BETWEEN}[lcr])+{_BETWEEN}", pattern):
        raise Problem(f"a table's columns may be l, c, r, | and @{{}}, not {{{pattern}}}")
    pieces = re.findall(f"({_BETWEEN})([lcr]|$)", pattern)
    sides = [side for _, side in pieces if side]
    betweens = [between for between, _ in pieces] + [""] * len(widths)
    gap = kind.gap * style.size
    if name == "align":  # pairs of columns are spread across the page
        gap = max(gap, (style.line_width - sum(widths)) / ((len(widths) + 1) // 2 + 1))
    columns, x = [], 0.0
    for at, width in enumerate(widths):
        before, after = betweens[at : at + 2]
        x += gap if at and not (pattern == "rl" and at % 2) else 0
        start = x + (0 if "@" in before else kind.padding)
        spaces = map(style.length, re.findall(r"\\kern([^\\}]+)", after))
        right = start + width + (sum(spaces) if "@" in after else kind.padding)
        bars = (0 if at else before.count("|"), after.count("|"))
        columns.append(_Column(x, start, start + width, right, sides[at % len(sides)], *bars))
        x = right
    return columns


def _line(row: Row, columns: Sequence[_Column], least: Box, style: Style) -> Box:
    height = max(box.height for box in (least, *row.cells))
    depth = max(box.depth for box in (least, *row.cells))
    bar = rule(RULE, height, depth, style.colour)
    parts: list[tuple[complex, Box]] = []
    for cell, column in zip(row.cells, columns, strict=False):
        slack = column.end - column.start - cell.width
        parts += [(column.left - RULE / 2 - 0.2 * n, bar) for n in range(column.bars_before)]
        parts.append((column.start + slack * _SHARE_ON_LEFT[column.side], cell))
        parts += [(column.right - RULE / 2 + 0.2 * n, bar) for n in range(column.bars_after)]
    if row.tag:
        parts.append(((style.line_width + least.width) / 2 - row.tag.width, row.tag))
    return Box(least.width, height, depth, tuple(parts))


def _rule_across(span: str, columns: Sequence[_Column], width: float, style: Style) -> Box:
    if not span:
        return rule(width, RULE, 0, style.colour)
    found = re.fullmatch("([0-9]{1,3}) *- *([0-9]{1,3})", span)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= len(columns):
        raise Problem(f"\\cline needs the first and last of the table's columns, not {{{span}}}")
    left, right = columns[int(found[1]) - 1].left, columns[int(found[2]) - 1].right
    return Box(width, contents=((left, rule(right - left, 0, RULE, style.colour)),))


def _distance(above: Box, below: Box, kind: Kind, style: Style) -> float:
    touching, pitch = above.depth + below.height, kind.pitch * style.size
    # Between displayed lines TeX lets the clearance shrink a little before it adds any.
    least = 0.3 * style.size if kind.level == DISPLAY else kind.clearance
    return pitch if pitch - touching >= least - 1e-6 else touching + kind.clearance
