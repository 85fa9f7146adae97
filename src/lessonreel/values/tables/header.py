"""Finding a table's header below any title, without ever taking a row of data for it."""

from collections import Counter
from itertools import zip_longest

from lessonreel.values.tables.columns import CellProblem, is_amount, is_name
from lessonreel.values.units.quantities import is_unit
from lessonreel.values.years import may_be_year

Row = tuple[int, list[str]]  # its line, and its cells


def header_position(rows: list[Row]) -> int:
    at = _below_title(rows)
    line, cells = rows[at]
    below = [row for _, row in rows[at + 1 :]]
    numeric = [index for index in range(len(cells)) if _are_numbers(_cells_under(index, below))]
    numbers = [cells[index] for index in numeric if is_amount(cells[index])]
    looks_like_data = bool(numbers) and not _are_headings(cells, numeric, below)
    # The real header is narrower than its rows if they hold a stray comma. Reading on says so.
    line_above, above = rows[at - 1] if at else (0, [])
    is_in_doubt = looks_like_data or (not numeric and line_above == line - 1)
    if is_in_doubt and _filled(above) > 1 and not any(map(is_amount, above)):
        return at - 1
    is_repeated = not numeric and len(cells) > 1 and _recurs(cells, below)
    if looks_like_data or is_repeated or all(is_amount(cell) for cell in cells if cell.strip()):
        raise CellProblem(
            line,
            "this row could be data or a header: add a header row that names the columns, "
            "or put a word in each name, as in 'week 1'",
        )
    return at


def with_units_below(header: list[str], rows: list[Row]) -> list[str] | None:
    """The header with its units, if the next row holds only units, each over numbers."""
    first, *below = [cells for _, cells in rows] or [[]]
    units = [cell.strip().strip("()[]-") for cell in first]
    given = [(index, unit) for index, unit in enumerate(units) if unit]
    are_units = all(
        is_unit(unit) and _are_numbers(_cells_under(index, below)) for index, unit in given
    )
    if not (first and are_units) or len(units) > len(header):
        return None
    return [
        f"{name.removesuffix(f'({unit})').removesuffix(f'[{unit}]')} [{unit}]" if unit else name
        for name, unit in zip_longest(header, units)
    ]


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _cells_under(index: int, rows: list[list[str]]) -> list[str]:
    return [cell for row in rows for cell in row[index : index + 1] if cell.strip()]


def _are_numbers(cells: list[str]) -> bool:
    return bool(cells) and 2 * sum(map(is_amount, cells)) >= len(cells)


def _recurs(cells: list[str], below: list[list[str]]) -> bool:
    """Whether a cell comes again in its own column, as data does and a column's name does not."""
    return any(cell in _cells_under(index, below) for index, cell in enumerate(cells))


def _is_year(cell: str) -> bool:
    return cell.strip().isdecimal() and len(cell) < 9 and may_be_year(int(cell))


def _are_headings(cells: list[str], numeric: list[int], below: list[list[str]]) -> bool:
    """Numbers in this row are names if they are years, or a word stands over other numbers."""
    named = [index for index in numeric if not is_amount(cells[index])]
    if any(is_name(cells[index]) for index in named):
        return True
    years = [index for index in numeric if index not in named]
    under = [_is_year(cell) for index in years for cell in _cells_under(index, below)]
    are_alike = all(under) if len(years) > 1 else any(under)
    return all(_is_year(cells[index]) for index in years) and not are_alike


def _below_title(rows: list[Row]) -> int:
    """A title's rows fill fewer cells than the table's do."""
    filled = [_filled(cells) for _, cells in rows]
    usual = max(Counter(filled).items(), key=lambda count: (count[1], count[0]))[0]
    numbers = [sum(is_amount(cell) for cell in cells) for _, cells in rows]
    for at, (_, cells) in enumerate(rows):
        if cells[0].startswith("sep="):
            continue
        following = filled[at + 1] if at + 1 < len(rows) else 0
        unlabelled = not cells[0].strip() and numbers[at + 1 : at + 2] != [0]
        is_title = filled[at] + unlabelled < min(usual, max(filled[at:])) or (
            filled[at] == 1 < following and not unlabelled
        )
        next_is_data = following and numbers[at + 1] == following
        if not is_title or (next_is_data and not numbers[at]) or numbers[at] == filled[at] > 1:
            return at
    return len(rows) - 1
