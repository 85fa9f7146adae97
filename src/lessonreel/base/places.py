"""Names a place in a lesson. A notebook has no lines of its own, so a line there holds its cell."""

NOTEBOOK_SUFFIX = ".ipynb"
_LINES_A_CELL = 100_000


def is_notebook(file: str) -> bool:
    return file.lower().endswith(NOTEBOOK_SUFFIX)


def first_line_of(cell: int) -> int:
    """Cells are counted from 1, at the top."""
    return (cell - 1) * _LINES_A_CELL + 1


def place_in(file: str, line: int) -> str:
    """Line 0 stands for the whole file.

    >>> place_in("a.md", 7), place_in("a.ipynb", first_line_of(3) + 1)
    ('a.md:7', 'a.ipynb:cell 3:2')
    """
    if line and is_notebook(file):
        return f"{file}:cell {line // _LINES_A_CELL + 1}:{line % _LINES_A_CELL}"
    return f"{file}:{line}" if line else file


def line_name(line: int) -> str:
    """Names a line of the lesson in hand, inside a sentence."""
    before, own = divmod(line, _LINES_A_CELL)
    return f"line {own} of cell {before + 1}" if before else f"line {line}"
