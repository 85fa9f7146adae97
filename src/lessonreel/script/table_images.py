"""A table with images in its cells, which notes use to set pictures side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from lessonreel.script import tree


class Cell(NamedTuple):
    text: tree.Inlines = ()
    images: tuple[tree.Image, ...] = ()


def table_of(
    line: int, rows: Sequence[Sequence[Cell]], align: tuple[tree.Alignment, ...], name: str = ""
) -> tree.Nodes:
    """Gives the table, and then each image on its own, captioned by the cells that name it.

    Those are the rest of its row, or of its column if images stand side by side. Text that is in
    no caption stays a table.
    """
    header, *body = (tuple(cell.text for cell in row) for row in rows)
    table = tree.MarkdownTable(line, header, tuple(body), align, name)
    places = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell.images]
    if not places:
        return (table,)
    in_rows, in_columns = ({place[axis] for place in places} for axis in (0, 1))
    is_named_in_row = any(cell.text for r in in_rows for cell in rows[r])
    has_own_row = len(in_rows) == len(places) and (is_named_in_row or len(places) > 1)
    images: list[tree.Image] = []
    used: set[tuple[int, int]] = set()
    for row, column in places:
        if has_own_row:
            naming = [(row, c) for c in range(len(rows[row]))]
        elif len(in_rows) == 1:
            naming = [(r, column) for r in range(len(rows))]
        else:  # a grid: a row of names lies over each row of images, or else under it
            beside = row - 1 if 0 not in in_rows and any(c.text for c in rows[0]) else row + 1
            is_names = beside < len(rows) and beside not in in_rows
            naming = [(row, column), *[(beside, column)] * is_names]
        used.update(naming)
        caption = tuple(_joined([rows[r][c].text for r, c in naming], line))
        images += (replace(i, caption=caption or i.caption) for i in rows[row][column].images)
    is_left = any(
        cell.text and (r, c) not in used and (r or not has_own_row)
        for r, row in enumerate(rows)
        for c, cell in enumerate(row)
    )
    return (*[_without_empty(table, in_columns)] * is_left, *images)


def _joined(texts: Sequence[tree.Inlines], line: int) -> Iterator[tree.Inline]:
    for index, text in enumerate(filter(None, texts)):
        yield from [tree.Text(line, " · ")] if index else []
        yield from text


def _without_empty(table: tree.MarkdownTable, emptied: set[int]) -> tree.MarkdownTable:
    rows = [row for row in table.rows if any(row)]
    columns = range(len(table.header))
    kept = [c for c in columns if c not in emptied or any(row[c] for row in rows)] or [*columns]
    header, *body = (tuple(row[c] for c in kept) for row in (table.header, *rows))
    return replace(
        table, header=header, rows=tuple(body), align=tuple(table.align[c] for c in kept)
    )
