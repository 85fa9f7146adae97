"""`table(...)`: from columns, or from a file inside the course."""

import os
import re
from pathlib import Path
from typing import Any

from lessonreel.base.findings import Finding, Problem, suggestion
from lessonreel.base.paths import is_inside_course
from lessonreel.values.lists import make_list
from lessonreel.values.noise import is_list
from lessonreel.values.tables.columns import (
    CellProblem,
)
from lessonreel.values.tables.rows import MAX_BYTES, read_table
from lessonreel.values.tables.table import Table

TABLE_FILE = re.compile(r"[\w./-]+\.[ct]sv", re.I)


class TableProblem(Problem):
    """A fault at a line of the table's own file."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(str(finding))
        self.finding = finding


class TableMaker:
    """This is the `table` function of lessons. Findings write `folder` as `shown_folder`."""

    def __init__(self, folder: Path, root: Path, shown_folder: Path) -> None:
        self.folder, self.root, self.shown_folder = folder, root, shown_folder
        self.tables: dict[str, Table] = {}

    def __call__(self, file: object = None, /, **columns: Any) -> Table:
        if isinstance(file, str) and not columns:
            if file not in self.tables:
                self.tables[file] = self._load(file)
            return self.tables[file]
        if file is not None or not columns or not all(map(is_list, columns.values())):
            raise Problem('table takes a file, table("rides.csv"), or lists, table(x=xs, y=ys)')
        lists = {n: make_list(c) if isinstance(c, list | tuple) else c for n, c in columns.items()}
        return Table(lists)

    def _load(self, name: str) -> Table:
        path = self.folder / name
        try:
            if not is_inside_course(path, self.root):
                raise Problem(f"the table '{name}' is outside the course")
            if path.is_fifo():
                raise Problem(f"the table '{name}' is not a file")
            with path.open("rb") as stream:
                data = stream.read(MAX_BYTES + 1)
        except FileNotFoundError:
            nearby = (each.name for each in path.parent.glob("*.[cCtT][sS][vV]"))
            raise Problem(f"there is no table '{name}'{suggestion(path.name, nearby)}") from None
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise Problem(f"cannot read the table '{name}': {cause}") from None
        try:
            return read_table(data)
        except CellProblem as problem:
            file = os.path.normpath(self.shown_folder / name)
            raise TableProblem(Finding(file, problem.line, str(problem))) from None
