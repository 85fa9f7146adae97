"""Rows that are not data, and would spoil every sum and count: totals, averages and notes."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np

from lessonreel.values.noise import close, is_numeric
from lessonreel.values.tables.columns import END, CellProblem, is_amount
from lessonreel.values.tables.table import WithGaps
from lessonreel.values.units.quantities import magnitude

_ONLY_A_TOTAL = re.compile(r"(?:(?:grand |sub-?)?totals?|sum|average|mean):?", re.IGNORECASE)
_NAMES_A_TOTAL = re.compile(
    r"\b(?:(?:sub)?tota\w*|sum|summ?[ae]|somm[ae]|gesamt\w*|all|overall|average|avg|mean)\b|[Σ∑]",
    re.IGNORECASE,
)
_MOST_LABELLED = 1000


def refuse_stray_rows(columns: Sequence[Any], first_column: str, lines: list[int]) -> None:
    """`first_column` holds that column's cells as they were typed. Raises `CellProblem`."""
    values = [column.values if isinstance(column, WithGaps) else column for column in columns]
    numbers = [np.asarray(magnitude(column), float) for column in values if is_numeric(column)]
    if not numbers or len(lines) < 2:
        return
    labels: Sequence[str] | None = next((c for c in columns if isinstance(c, tuple)), None)
    if isinstance(columns[0], WithGaps):  # "Total" at the foot of a column of years
        labels = first_column.split(END)[:-1]
    grid = np.array(numbers)
    for row in _suspects(labels, len(lines)):
        label = None if labels is None or is_amount(labels[row]) else labels[row]
        if _is_total(grid, row, label):
            subject = f"the '{label}' row" if label else "this row"
            raise CellProblem(
                lines[row],
                f"{subject} seems to sum up the others, and would count as data; delete it, "
                "or read the table with all_rows=True if it is data",
            )
    for row in np.flatnonzero(np.isnan(grid).all(axis=0))[:_MOST_LABELLED]:
        if labels and (len(grid) > 1 or re.search(r"[:*]| .* ", labels[row])):
            raise CellProblem(
                lines[row],
                "this row has no numbers, and would count as data; delete a note or second header, "
                "or read the table with all_rows=True",
            )


def _suspects(labels: Sequence[str] | None, count: int) -> list[int]:
    """The last row, the first, and any between whose label is empty or speaks of a total."""
    labelled = (
        row for row, label in enumerate(labels or ()) if not label or _NAMES_A_TOTAL.search(label)
    )
    return [count - 1, 0, *islice(labelled, _MOST_LABELLED)]


def _is_total(grid: Any, row: int, label: str | None) -> bool:
    """The less that its label says, the more its numbers must prove."""
    count = grid.shape[1]
    if label and row == count - 1 > 1 and _ONLY_A_TOTAL.fullmatch(label):
        return True
    filled = grid[~np.isnan(grid[:, row])]
    own, others = filled[:, row], np.nan_to_num(np.delete(filled, row, axis=1))
    if label == "" or (label and _NAMES_A_TOTAL.search(label)):
        results = [others.sum(axis=1)] if count > 2 else []
        if row > 1:  # a subtotal is most often the first of several
            results.append(others[:, :row].sum(axis=1))
        if label and count > 2:
            results.append(others.mean(axis=1))
        return any(
            np.any(np.isclose(own, each, rtol=0.005, atol=0) & (own != 0)) for each in results
        )
    # Two rows add up to a third by chance, unless it is a labelled last row.
    terms = 2 if label and row else 3
    totals = (
        close(own, others.sum(axis=1)) & (np.count_nonzero(others, axis=1) >= terms) & (own != 0)
    )
    is_chance = np.array([_is_pattern(column) for column in filled], bool)
    proofs = int(np.count_nonzero(totals & ~is_chance))
    return proofs > 0 and (2 * proofs >= len(filled) if label else proofs == len(filled))


def _is_pattern(column: Any) -> bool:
    """Even steps, such as 1, 2, 3, and shares of a whole, such as 20%, 30%, 50%."""
    steps = np.diff(column)
    return bool(np.all(close(steps, steps[0])) or np.any(close(column.sum(), np.array([1, 100]))))
