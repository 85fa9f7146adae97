"""One column of a CSV file: its name, its unit, and its cells as numbers or text."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values.expressions.arithmetic import in_unit
from lessonreel.values.expressions.magnitudes import as_whole
from lessonreel.values.problems import TwoReadings
from lessonreel.values.scalars import split_amount, to_number
from lessonreel.values.tables.table import WithGaps
from lessonreel.values.units.quantities import Powers, magnitude, parse_unit, with_unit

END = "\0"  # follows each cell of a column; no text file holds it

_MISSING = {"", "-", "–", "—", "?", "na", "n/a", "nan", "null", "none", "#n/a"}
_CELL_THAT_IS_NOT_PLAIN = {
    mark: re.compile(rf"{END}(?!-?(?:0|[1-9][0-9]{{0,14}})(?:[{mark}][0-9]{{1,30}})?{END}|\Z)")
    for mark in ".,"
}
# A cell in which the mark can only be decimal: 1.5, 0.125, 1,200.125 or 1,200,000.
_PROOFS = {
    mark: re.compile(
        rf"(?:^|{END})[^\w{END}.,]*+(?:[0-9{group}]*+[{mark}](?:[0-9]{{1,2}}|[0-9]{{4,}}+)"
        rf"|(?:0|[0-9{group}]{{4,}}+)[{mark}][0-9]++|[0-9]++(?>(?:[{group}][0-9]{{3}}){{2,}}))"
        rf"(?![0-9.,])[^{END}]{{0,6}}{END}"
    )
    for mark, group in (".,", ",.")
}
_NUMBERS = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{group} '_][0-9]{{2,3}})*[{group} '_][0-9]{{3}})"
        rf"(?:[{mark}][0-9]*)?(?:[eE][-+]?[0-9]+)?"
    )
    for mark, group in (".,", ",.")
}
_TO_PYTHON = {mark: str.maketrans(mark, ".", group + " '_") for mark, group in (".,", ",.")}


class CellProblem(Problem):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def split_header(title: str, line: int) -> tuple[str, Powers | None]:
    """The name and unit in "distance [km]" or "distance (km)". "code [text]" gives None."""
    title = " ".join(title.split())
    parts = (
        re.fullmatch(r"(.+?) ?(?:\[([^][]*)\]|\(([^()]*)\))", title) if len(title) < 200 else None
    )
    if not parts:
        return title, {}
    unit = parts[3] if parts[2] is None else parts[2]
    if unit.lower() == "text":
        return parts[1], None
    try:
        # In round brackets, one letter is as often a symbol: "time (t)", "area (A)".
        if parts[2] is None and len(unit) == 1 and unit.isalpha() and unit not in "msghLNJWVK":
            return title, {}
        return parts[1], {} if unit in ("", "-", "1") else parse_unit(unit)
    except Problem as problem:
        if parts[2] is None and not isinstance(problem, TwoReadings):
            return title, {}
        raise CellProblem(line, f"in the header '{title}': {problem}") from None


def _amount(cell: str) -> tuple[str, str, Powers] | None:
    if cell.startswith("(") and cell.endswith(")"):  # a loss, to an accountant
        cell = "-" + cell[1:-1]
    try:
        sign, digits, powers = split_amount(cell)
    except Problem:
        return None
    is_number = any(pattern.fullmatch(digits) for pattern in _NUMBERS.values())
    is_label = re.search(r"[0-9][A-Za-z]$", cell)  # class 5A, the 1990s
    return (sign, digits, powers) if is_number and not is_label else None


def is_amount(cell: str) -> bool:
    return _amount(cell.strip()) is not None


def is_name(cell: str) -> bool:
    """Whether the cell holds a word, and is no mark for a missing number."""
    return cell.strip().lower() not in _MISSING and not is_amount(cell)


def decimal_mark(columns: Sequence[str], delimiter: str, own_mark: str = ".") -> str:
    """The table's decimal mark, "." or ",", or "" if nothing settles it.

    `own_mark` is that of the lesson's language.
    """
    if delimiter != ";" and not any("," in text for text in columns):
        return "."
    proven = [mark for mark, proof in _PROOFS.items() if any(map(proof.search, columns))]
    if len(proven) == 1:
        return proven[0]
    return "." if delimiter == "," and own_mark == "." and not proven else ""


def read_column(
    name: str, unit: Powers | None, text: str, mark: str, place: tuple[str, list[int]]
) -> Any:
    """A column is numbers if half of its filled cells are. `place` is its file and lines."""
    mark = mark or decimal_mark([text], ";")
    is_whole = "." not in text and "," not in text
    if (
        unit is not None
        and (mark or is_whole)
        and not _CELL_THAT_IS_NOT_PLAIN[mark or "."].search(END + text)
    ):
        numbers = np.array(text.replace(",", ".").split(END)[:-1], float)
        return with_unit(as_whole(numbers), unit)
    cells = text.split(END)[:-1]
    counts = Counter(cells)
    amounts = {cell: amount for cell in counts if (amount := _amount(cell))}
    words = sum(
        n for cell, n in counts.items() if cell not in amounts and cell.lower() not in _MISSING
    )
    is_text = sum(counts[cell] for cell in amounts) < max(words, 1)
    is_code = any(re.fullmatch(r"0[0-9]{2,}", cell) for cell in amounts)  # 02134
    if unit is None or (not unit and (is_text or is_code)):
        return tuple(cells)
    powers = unit or next(iter(amounts.values()))[2]
    read, causes = {}, {}
    for cell in counts:
        try:
            number, own = _read_cell(cell, amounts.get(cell), mark)
            if own != powers and (own or (number and not unit)):
                if not (own and powers) or "percent" in (*own, *powers):
                    raise Problem(f"'{cell}' differs in unit from the rest of the column")
                number = magnitude(in_unit(with_unit(number, own), powers))
            read[cell] = float(number)
        except (Problem, OverflowError) as problem:
            read[cell], causes[cell] = np.nan, f"column '{name}': {problem}"
    values = with_unit(as_whole(np.array([read[cell] for cell in cells])), powers)
    if not causes:
        return values
    file, lines = place
    return WithGaps(values, file, np.array(lines), tuple(causes.get(cell, "") for cell in cells))


def _read_cell(
    cell: str, amount: tuple[str, str, Powers] | None, mark: str
) -> tuple[float, Powers]:
    if not cell:
        raise Problem("this cell is empty; fill it in, or delete the row")
    if amount is None:
        raise Problem(
            f"'{cell[:40]}' is not a number; correct it, or end the header with [text] "
            "if the column is text"
        )
    sign, digits, powers = amount
    readings = {
        to_number(sign + digits.translate(_TO_PYTHON[each]))
        for each in mark or ".,"
        if _NUMBERS[each].fullmatch(digits)
    }
    if len(readings) != 1:
        raise Problem(
            f"'{cell}' could be read two ways; write the table's numbers with one decimal mark "
            "and no thousands separator, like 1500 or 1.5"
        )
    return readings.pop(), powers
