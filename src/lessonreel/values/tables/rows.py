"""A CSV file as people save it: finding its delimiter and rows, and making a table of them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.base.textfile import decoded
from lessonreel.values.lists import MAX_ITEMS
from lessonreel.values.noise import is_numeric
from lessonreel.values.tables.columns import (
    END,
    CellProblem,
    decimal_mark,
    read_column,
    split_header,
)
from lessonreel.values.tables.header import Row, header_position, with_units_below
from lessonreel.values.tables.strays import refuse_stray_rows
from lessonreel.values.tables.table import Table, whole

MAX_BYTES = 100_000_000
MAX_CELLS = 10_000_000
MAX_COLUMNS = 1000
_SAMPLE = 50
_ONE_BREAK = bytes.maketrans(b"\r", b"\n")


def read_csv(data: bytes, file: str, *, all_rows: bool, own_mark: str = ".") -> Table:
    """Reads a file's bytes as a table, or raises `CellProblem` with the line at fault."""
    try:
        text = decoded(data)
    except Problem as problem:
        raise CellProblem(1, str(problem)) from None
    delimiter, data = _delimiter(text[:200_000]), text.encode()
    del text  # it may be large
    if _has_more_rows(data, MAX_ITEMS + _SAMPLE):
        raise too_large()
    return read_rows(_rows(data, delimiter), delimiter, file, all_rows=all_rows, own_mark=own_mark)


def read_rows(
    rows: Iterator[Row], delimiter: str, file: str, *, all_rows: bool, own_mark: str = "."
) -> Table:
    """A workbook has no `delimiter`. With `all_rows`, even a total is taken as data."""
    start = list(islice(rows, _SAMPLE))
    if not start:
        raise CellProblem(0, "the table is empty")
    at = header_position(start)
    line, header = start[at]
    if joined := with_units_below(header, start[at + 1 :]):
        at += 1
        line, header = start[at][0], joined
    if len(header) > MAX_COLUMNS:
        raise CellProblem(line, f"the table is past the limit of {MAX_COLUMNS:,} columns")
    lines, texts = _columns(chain(start[at + 1 :], rows), len(header), delimiter)
    if not lines:
        raise CellProblem(line, "the table has a header but no rows")
    mark = decimal_mark(texts, delimiter, own_mark) if delimiter else "."
    named: dict[str, Any] = {}
    for position, (title, text) in enumerate(zip(header, texts, strict=True)):
        name, unit = split_header(title, line)
        if name in named:
            raise CellProblem(line, f"two columns are named '{name}'")
        if not name and text.strip(END) and named:
            raise CellProblem(line, f"column {position + 1} has no name")
        if name or text.strip(END):  # pandas and R leave their row labels unnamed
            all_rows |= unit is None and not named
            named[name or "row"] = read_column(name or "row", unit, text, mark, (file, lines))
    columns = list(named.values())
    if not all_rows:
        refuse_stray_rows(columns, next((text for text in texts if text.strip(END)), ""), lines)
    if len(columns) == 1 and is_numeric(whole(columns[0])):
        # With one column, a spreadsheet saves an empty cell as an empty line.
        for expected, found in enumerate(lines, line + 1):
            if found != expected:
                raise CellProblem(expected, "this cell is empty; fill it in, or delete the line")
    return Table(named)


def _columns(rows: Iterator[Row], width: int, delimiter: str) -> tuple[list[int], list[str]]:
    """Each row's line, and each column as one string, which takes a tenth of a list's memory."""
    lines: list[int] = []
    pieces: list[list[str]] = [[] for _ in range(width)]
    while True:
        cells: list[str] = []
        for line, row in islice(rows, 1000):
            if len(row) != width:
                if "".join(row[width:]).strip():
                    advice = f"put a cell that holds {delimiter!r} in quotes"
                    raise CellProblem(
                        line,
                        f"this row has {len(row)} cells and the header has {width}; "
                        + (advice if delimiter else "give every column a name"),
                    )
                row = (row + [""] * width)[:width]
            lines.append(line)
            cells += row
        if not cells:
            return lines, ["".join(column) for column in pieces]
        if len(lines) > MAX_ITEMS or len(lines) * width > MAX_CELLS:
            raise too_large()
        for index, column in enumerate(pieces):
            column.append(END.join(map(str.strip, cells[index::width])) + END)


def _has_more_rows(data: bytes, most: int) -> bool:
    """Whether there are too many rows. Counting them is much quicker than reading them."""
    if max(data.count(b"\n"), data.count(b"\r")) < most:
        return False
    outline = np.frombuffer(data, np.uint8)
    if b'"' in data:  # a line break inside quotes ends no row
        outline = outline[~np.logical_xor.accumulate(outline == ord('"'))]
    breaks = np.frombuffer(outline.tobytes().translate(_ONE_BREAK, b' \t,;|"'), np.uint8) == 10
    return bool(np.count_nonzero(breaks[:-1] & ~breaks[1:]) + (not breaks[:1].all()) > most)


def too_large() -> CellProblem:
    limits = f"{MAX_ITEMS:,} rows, {MAX_CELLS:,} cells or {MAX_BYTES // 10**6} MB"
    return CellProblem(0, f"the table is past the limit of {limits}")


def _rows(data: bytes, delimiter: str) -> Iterator[Row]:
    """The rows that hold anything."""
    source = io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            if "".join(row).strip():
                yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise CellProblem(line, f"cannot read this row ({error}); check its quotes") from None


def _delimiter(text: str) -> str:
    """Picks the mark that splits the first rows most alike. A comma is the last choice."""
    if declared := re.match(r'"?sep=([,;\t|])"?[\r\n]', text):
        return declared[1]
    lines = re.sub(r'"[^"]*"', "x", text).splitlines()
    sample = [line for line in lines if line.strip(" \t,;|")][:_SAMPLE]

    def rows_alike(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in sample if delimiter in line)
        return max(counts.values(), default=0)

    best = max("\t;|,", key=rows_alike)
    return best if rows_alike(best) else ","
