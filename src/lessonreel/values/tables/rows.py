"""A CSV file as people save it: finding its delimiter, header and rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from lessonreel.values.lists import MAX_ITEMS
from lessonreel.values.noise import is_numeric
from lessonreel.values.tables.columns import (
    END,
    CellProblem,
    decimal_mark,
    is_amount,
    read_column,
    split_header,
)
from lessonreel.values.tables.table import Table

MAX_BYTES = 100_000_000
MAX_CELLS = 10_000_000
MAX_COLUMNS = 1000
_SAMPLE = 50
_ONE_BREAK = bytes.maketrans(b"\r", b"\n")
_TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum:?|average:?|mean:?", re.IGNORECASE)

Row = tuple[int, list[str]]  # its line, and its cells


def read_table(data: bytes) -> Table:
    """Reads a file's bytes as a table, or raises `CellProblem` with the line at fault."""
    delimiter = _delimiter(_opening(data))
    rows = _rows(data, delimiter)
    start = list(islice(rows, _SAMPLE))
    if not start:
        raise CellProblem(0, "the table is empty")
    at = _header_position(start)
    line, header = start[at]
    if len(header) > MAX_COLUMNS:
        raise CellProblem(line, f"the table is past the limit of {MAX_COLUMNS:,} columns")
    if _has_more_rows(data, MAX_ITEMS + at + 1):
        raise _too_large()
    lines, texts = _columns(chain(start[at + 1 :], rows), len(header), delimiter)
    if not lines:
        raise CellProblem(line, "the table has a header but no rows")
    mark = decimal_mark(texts, delimiter)
    named: dict[str, object] = {}
    for position, (title, text) in enumerate(zip(header, texts, strict=True)):
        name, unit = split_header(title, line)
        if name in named:
            raise CellProblem(line, f"two columns are named '{name}'")
        if not name and text.strip(END) and position:
            raise CellProblem(line, f"column {position + 1} has no name")
        last = text[:-1].rpartition(END)[2]
        if not named and unit is not None and len(lines) > 2 and _TOTAL.fullmatch(last):
            raise CellProblem(
                lines[-1],
                f"the '{last}' row would count as data; delete it, "
                "or keep it by ending its column's header with [text]",
            )
        if name or text.strip(END):  # pandas and R leave their row labels unnamed
            named[name or "row"] = read_column(name or "row", unit, text, lines, mark)
    if len(header) == 1 and all(map(is_numeric, named.values())):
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
                    raise CellProblem(
                        line,
                        f"this row has {len(row)} cells and the header has {width}; "
                        f"put a cell that holds {delimiter!r} in quotes",
                    )
                row = (row + [""] * width)[:width]
            lines.append(line)
            cells += row
        if not cells:
            return lines, ["".join(column) for column in pieces]
        if len(lines) > MAX_ITEMS or len(lines) * width > MAX_CELLS:
            raise _too_large()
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


def _too_large() -> CellProblem:
    limits = f"{MAX_ITEMS:,} rows, {MAX_CELLS:,} cells or {MAX_BYTES // 10**6} MB"
    return CellProblem(0, f"the table is past the limit of {limits}")


def _opening(data: bytes) -> str:
    """Checks that all of the file is text, and gives the start of it."""
    if len(data) > MAX_BYTES:
        raise _too_large()
    advice = 'this is not UTF-8 text; save the table as "CSV UTF-8"'
    if b"\0" in data:
        raise CellProblem(1, advice)
    try:
        return data.decode("utf-8-sig")[:200_000]
    except UnicodeDecodeError as error:
        raise CellProblem(data.count(b"\n", 0, error.start) + 1, advice) from None


def _rows(data: bytes, delimiter: str) -> Iterator[Row]:
    """The rows that hold anything."""
    source = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", newline="")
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


def _header_position(rows: list[Row]) -> int:
    """Finds the header below any title, whose rows fill fewer cells or hold no numbers."""
    filled = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
    usual = max(Counter(filled).items(), key=lambda count: (count[1], count[0]))[0]
    numbers = [sum(is_amount(cell) for cell in cells) for _, cells in rows]
    for at, (line, cells) in enumerate(rows):
        if cells[0].startswith("sep="):
            continue
        if numbers[at] == filled[at]:
            raise CellProblem(line, "the table needs a header row that names its columns")
        following = filled[at + 1] if at + 1 < len(rows) else 0
        unlabelled = not cells[0].strip() and numbers[at + 1 : at + 2] != [0]
        is_title = filled[at] + unlabelled < min(usual, max(filled[at:])) or (
            filled[at] == 1 < following and not unlabelled
        )
        next_is_data = following and numbers[at + 1] == following
        if not is_title or (next_is_data and not numbers[at]):
            return at
    return len(rows) - 1
