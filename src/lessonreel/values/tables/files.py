"""`table(...)`: from columns, or from a file inside the course."""

import os
import re
from pathlib import Path
from typing import Any

from lessonreel.base.findings import Finding, Problem, suggestion
from lessonreel.base.paths import is_inside_course
from lessonreel.values.lists import make_list
from lessonreel.values.noise import is_list
from lessonreel.values.tables.columns import CellProblem
from lessonreel.values.tables.table import Table, TableProblem

TABLE_FILE = re.compile(r"[\w./-]+\.(?:[ct]sv|xls[xm])", re.I)


class TableMaker:
    """This is the `table` function of lessons. Findings write `folder` as `shown_folder`."""

    def __init__(self, folder: Path, root: Path, shown_folder: Path, own_mark: str) -> None:
        self.folder, self.root, self.shown_folder = folder, root, shown_folder
        self.own_mark = own_mark  # the decimal mark of the lesson's language
        self.tables: dict[tuple[str, str | None, bool], Table] = {}

    def __call__(self, file: object = None, /, **columns: Any) -> Table:
        if isinstance(file, str) and columns.keys() <= {"sheet", "all_rows"}:
            sheet, all_rows = columns.get("sheet"), columns.get("all_rows", False)
            if not (isinstance(sheet, str | None) and isinstance(all_rows, bool)):
                raise Problem("sheet takes a name in quotes, and all_rows takes True or False")
            if (key := (file, sheet, all_rows)) not in self.tables:
                self.tables[key] = self._load(*key)
            return self.tables[key]
        if file is not None or not columns or not all(map(is_list, columns.values())):
            raise Problem('table takes a file, table("rides.csv"), or lists, table(x=xs, y=ys)')
        lists = {n: make_list(c) if isinstance(c, list | tuple) else c for n, c in columns.items()}
        return Table(lists)

    def _load(self, name: str, sheet: str | None, all_rows: bool) -> Table:
        # Few lessons read a file, so few should pay for importing the readers.
        from lessonreel.values.tables.rows import MAX_BYTES, read_csv, read_rows, too_large
        from lessonreel.values.tables.workbook import sheet_rows

        kind = Path(name).suffix.lower()
        if kind in (".xls", ".ods", ".numbers"):
            raise Problem(f"cannot read a {kind} file; save the table as .xlsx or .csv")
        is_workbook = kind in (".xlsx", ".xlsm")
        if sheet is not None and not is_workbook:
            raise Problem(f"only a workbook (.xlsx) has sheets, and '{name}' is not one")
        data, file = self._read(name, MAX_BYTES + 1), os.path.normpath(self.shown_folder / name)
        try:
            if len(data) > MAX_BYTES:
                raise too_large()
            if is_workbook:
                return read_rows(sheet_rows(data, sheet), "", file, all_rows=all_rows)
            return read_csv(data, file, all_rows=all_rows, own_mark=self.own_mark)
        except CellProblem as problem:
            raise TableProblem(Finding(file, problem.line, str(problem))) from None

    def _read(self, name: str, most_bytes: int) -> bytes:
        path = self.folder / name
        try:
            if not is_inside_course(path, self.root):
                raise Problem(f"the table '{name}' is outside the course")
            if path.is_fifo():
                raise Problem(f"the table '{name}' is not a file")
            with path.open("rb") as stream:
                return stream.read(most_bytes)
        except FileNotFoundError:
            nearby = (each.name for each in path.parent.glob("*") if TABLE_FILE.search(each.name))
            raise Problem(f"there is no table '{name}'{suggestion(path.name, nearby)}") from None
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise Problem(f"cannot read the table '{name}': {cause}") from None
