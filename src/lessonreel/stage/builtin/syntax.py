"""Source code as coloured lines of a given length."""

from collections.abc import Iterator
from itertools import groupby
from unicodedata import east_asian_width

from pygments.lexers import get_lexer_by_name
from pygments.token import Token
from pygments.util import ClassNotFound

from lessonreel.stage.typeset.runs import TextRun

Line = list[tuple[str, str]]
"""Each character, with the name of its colour."""

_COLORS = {
    Token.Comment: "muted",
    Token.String.Doc: "muted",
    Token.String: "green",
    Token.Number: "orange",
    Token.Keyword: "purple",
    Token.Operator.Word: "purple",
    Token.Name.Function: "blue",
    Token.Name.Class: "blue",
    Token.Name.Builtin: "blue",
    Token.Name.Tag: "blue",
    Token.Name.Decorator: "pink",
    Token.Generic.Inserted: "good",
    Token.Generic.Deleted: "bad",
}


def coloured_lines(code: str, language: str) -> list[Line]:
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        lexer = get_lexer_by_name("text", stripnl=False)
    lines: list[Line] = [[]]
    for kind, text in lexer.get_tokens(code.expandtabs(4).rstrip()):
        color = next((color for family, color in _COLORS.items() if kind in family), "text")
        for character in text:
            if character == "\n":
                lines.append([])
            else:
                lines[-1].append((character, color))
    return lines[:-1]


def cells(line: Line) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character, _ in line)


def wrapped(line: Line, columns: int) -> Iterator[tuple[int, list[TextRun]]]:
    """Yield the indent and runs of each row. A row that continues a line is set further in."""
    start = next((at for at, (character, _) in enumerate(line) if character != " "), len(line))
    indent = own = min(start, columns // 2)
    while True:
        row = line[start : start + columns - indent]
        while cells(row) > columns - indent:
            row.pop()
        if start + len(row) < len(line):
            spaces = [at for at, (character, _) in enumerate(row) if character == " "]
            row = row[: spaces[-1] + 1] if spaces and spaces[-1] > len(row) / 2 else row
        runs = groupby(row, lambda cell: cell[1])
        yield indent, [TextRun("".join(c for c, _ in run), "code", color=key) for key, run in runs]
        start, indent = start + len(row), own + 4
        if start >= len(line):
            return
