"""The cells of a table's row, where markdown-it would divide them wrongly or not at all."""

import re

_CELL = re.compile(
    r"(?>(?:\\.|`[^`]{1,200}`|\$(?![\s|])(?:(?! \| )[^$]){1,300}(?<!\s)\$(?!\d)|[^|])*)"
)
_ROW = re.compile(r"\| .*\|.* \||\|[-:| ]+\|")
_RULE = re.compile(r"(?=.*[|+])(?=.*[-=])[-=:|+ \t]{3,}")
_ONLY_A_SIGN = re.compile(r"\| +[-+=<>≤≥] +\|")  # as in | x | = | y |


def cells_of(row: str) -> list[str]:
    """A bar inside a formula or code parts no cells."""
    row = re.sub(r"\A\||(?<!\\)\|\Z", "", row.strip("> \t"))
    cells, at = [], 0
    while at <= len(row) and (cell := _CELL.match(row, at)):
        cells.append(cell[0].strip())
        at = cell.end() + 1
    return cells


def bare_rows(paragraph: str) -> list[tuple[int, list[str]]]:
    """Each row and its line, if all is a table that lacks the usual rule under its header."""
    lines = [line.strip() for line in paragraph.split("\n")]
    rows = [(n, line) for n, line in enumerate(lines) if not _RULE.fullmatch(line)]
    is_ruled = has_rule(paragraph) and all("|" in line for _, line in rows)
    is_table = is_ruled or all(_ROW.fullmatch(line) for _, line in rows)
    if len(rows) < 2 or not is_table or "![" in paragraph:
        return []
    return [] if _ONLY_A_SIGN.search(lines[0]) else [(n, cells_of(line)) for n, line in rows]


def table_start(paragraph: str) -> int:
    """The line on which a table starts with no blank line before it, or else 0."""
    lines = paragraph.split("\n") if "|" in paragraph else []
    rule = next((n for n, line in enumerate(lines) if _RULE.fullmatch(line.strip())), 0)
    return rule - 1 if rule > 1 and bare_rows("\n".join(lines[rule - 1 :])) else 0


def has_rule(paragraph: str) -> bool:
    """Whether a rule stands under the first row."""
    return any(_RULE.fullmatch(line.strip()) for line in paragraph.split("\n")[1:-1])


def names_columns(rows: list[list[str]]) -> bool:
    """Whether a first row that is not marked as a header is one: it has words over numbers."""
    has_number = [any(re.match(r"\W{0,3}\d", cell) for cell in row) for row in rows]
    return any(has_number) and not has_number[0]


def has_borders(paragraph: str) -> bool:
    """Whether the spaced bars in a paragraph are what is left of a table."""
    is_edged = re.search(r"(?m)^ *\| .* \|| \| .* \| *$|^ *\| (?![^|\n]*\|)", paragraph)
    return bool(is_edged) and not re.search(r"\| \S+ \| +[=<>≤≥] ", paragraph)
