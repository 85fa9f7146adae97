"""Named columns of one length."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

import numpy as np

from lessonreel.base.findings import Finding, Problem, suggestion


class TableProblem(Problem):
    """A fault at a line of the table's own file."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(str(finding))
        self.finding = finding


@dataclass(frozen=True)
class WithGaps:
    """A column with cells that are not numbers, which is a fault only if they are used.

    For each row, `causes` says what is wrong, or is empty; `values` has NaN there.
    """

    values: Any
    file: str
    lines: Any
    causes: tuple[str, ...]

    def problem(self) -> TableProblem:
        row = next(row for row, cause in enumerate(self.causes) if cause)
        return TableProblem(Finding(self.file, int(self.lines[row]), self.causes[row]))

    def __getitem__(self, index: Any) -> Any:
        rows = np.atleast_1d(np.arange(len(self))[index])
        causes = pick(self.causes, rows)
        if not any(causes):
            return self.values[index]
        return replace(self, values=self.values[rows], lines=self.lines[rows], causes=causes)

    def __len__(self) -> int:
        return len(self.causes)


def whole(cells: Any) -> Any:
    """A column or a cell that is about to be used. Raises `TableProblem` if it has a gap."""
    if isinstance(cells, WithGaps):
        raise cells.problem()
    return cells


def column_key(name: str) -> str:
    """Gives one key for all spellings of a name, such as "Ride Time" and "ride_time"."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip()).casefold()


class Table:
    """A column is an array, a quantity of one, or a tuple of text.

    >>> rides = Table({"ride time": np.array([11, 21])})
    >>> print(rides.ride_time[0], rides["Ride time"][0], rides[0]["ride time"])
    11 11 11
    """

    def __init__(self, columns: Mapping[str, Any]) -> None:
        if len({len(column) for column in columns.values()}) > 1:
            lengths = ", ".join(f"{name} has {len(column)}" for name, column in columns.items())
            raise Problem(f"a table's columns must be equally long, but {lengths}")
        self._columns = dict(columns)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._columns)

    @property
    def stored(self) -> Mapping[str, Any]:
        """All the columns, including any `WithGaps`."""
        return self._columns

    def column(self, name: str) -> Any:
        """Raises `Problem` if there is none of that name."""
        if name in self._columns:
            return whole(self._columns[name])
        matches = [known for known in self._columns if column_key(known) == column_key(name)]
        if len(matches) != 1:
            hint = suggestion(name, self.names) or f"; it has {', '.join(self.names)}"
            for known in self.names:  # "Force / N" names a unit, but "Cost / kg" is a rate
                subject, slash, unit = (part.strip() for part in known.partition("/"))
                if slash and column_key(subject) == column_key(name):
                    hint = f"; if {unit} is the unit of '{known}', write '{subject} [{unit}]' there"
            raise Problem(f"the table has no column '{name}'{hint}")
        return whole(self._columns[matches[0]])

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            return self.column(name)
        except TableProblem:
            raise
        except Problem as problem:
            raise AttributeError(str(problem)) from None

    def __getitem__(self, index: Any) -> Any:
        """A column by name, a row by number, or a table of the rows in a slice or mask."""
        if isinstance(index, str):
            return self.column(index)
        rows = {name: pick(column, index) for name, column in self._columns.items()}
        return rows if isinstance(index, Integral) else Table(rows)

    def __len__(self) -> int:
        return len(next(iter(self._columns.values()), ()))

    def __repr__(self) -> str:
        return f"<table of {len(self)} rows: {', '.join(self.names)}>"


def pick(items: Any, index: Any) -> Any:
    """`items[index]`, where a tuple takes a mask or a list of positions as an array does."""
    if isinstance(items, tuple | list) and isinstance(index, np.ndarray):
        return tuple(items[position] for position in np.arange(len(items))[index])
    return items[index]
