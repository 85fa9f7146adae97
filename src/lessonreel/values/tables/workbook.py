"""A workbook's sheet, as the rows that saving it as CSV would give, but with every digit."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from decimal import Decimal
from typing import Any
from zipfile import ZipFile

from lessonreel.base.findings import Problem, suggestion
from lessonreel.values.tables.columns import CellProblem
from lessonreel.values.tables.header import Row
from lessonreel.values.tables.rows import MAX_BYTES, MAX_COLUMNS, too_large
from lessonreel.values.units.quantities import is_unit


def sheet_rows(data: bytes, name: str | None) -> Iterator[Row]:
    """The rows that hold anything. With no name, it is the first sheet that is not hidden."""
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
            raise too_large()
        with warnings.catch_warnings(action="ignore"):  # of styles and charts that it leaves out
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheet = _sheet(book.worksheets, name)
        sheet.reset_dimensions()  # some programs write a wrong size
        for line, cells in enumerate(sheet.iter_rows(), 1):
            row = [_text(cell) for cell in cells[: MAX_COLUMNS + 1]]
            if any(row):
                yield line, row
    except Problem:
        raise
    except Exception:  # a damaged file can fail anywhere in the library
        raise CellProblem(0, "cannot read this workbook; save it again as .xlsx") from None


def _sheet(sheets: list[Any], name: str | None) -> Any:
    if name is None:
        return next((sheet for sheet in sheets if sheet.sheet_state == "visible"), sheets[0])
    for sheet in sheets:
        if sheet.title.strip().casefold() == name.strip().casefold():
            return sheet
    titles = [sheet.title for sheet in sheets]
    hint = suggestion(name, titles) or f"; it has {', '.join(titles)}"
    raise Problem(f"the workbook has no sheet '{name}'{hint}")


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            return _amount(Decimal(f"{value:.15g}"), cell.number_format or "")
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
    return str(value).strip()


def _amount(number: Decimal, style: str) -> str:
    """A cell's format holds its unit: 0.0%, [$€-407]0.00 or 0.0 "kg"."""
    style = re.sub(r"\[\$([^]-]*)[^]]*\]|\[[^]]*\]|[_*].", lambda part: part[1] or "", style)
    style = style.partition(";")[0]
    if "%" in re.sub(r'"[^"]*"|\\.', "", style):
        return f"{number.scaleb(2):f}%"
    if re.fullmatch("00+", style) and number % 1 == 0:  # a code, such as 02134
        return f"{number:0{len(style)}f}"
    unit = re.sub(r'["\\]', "", re.sub(r'("[^"]*")|[#0?,.]|General', lambda p: p[1] or "", style))
    unit = unit.strip()
    return f"{number:f} {unit}" if is_unit(unit) else f"{number:f}"
