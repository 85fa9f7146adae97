"""What a code cell's saved outputs show."""

import re
from base64 import b64decode
from collections.abc import Iterable
from contextlib import suppress
from itertools import zip_longest

from bs4 import BeautifulSoup, Tag

from lessonreel.script import tree
from lessonreel.script.blocks import read_blocks
from lessonreel.script.notebook.model import Bundle, Output
from lessonreel.script.report import Report

_IMAGES = ("image/png", "image/jpeg", "image/svg+xml", "image/gif", "image/webp")
_MOST_PRINTED_LINES = 10
_WIDEST_SPAN = 100
_TERMINAL_CODES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|[^\n\r]*\r(?!\n)|[\0-\b\v-\x1f]")
# An object that has no value to print, as a chart's axes have none.
_OBJECT = re.compile(r"[\[(]?<(?!class )(?:[\w.]*\.\w|Figure|Axes|\w+ .*at 0x)|Text\(", re.S)


def embed(name: str, bundle: Bundle, report: Report) -> bool:
    """Keeps the bundle's image under this name, and says whether it has one."""
    kind = next((kind for kind in _IMAGES if isinstance(bundle.get(kind), str)), None)
    if kind:
        data = bundle[kind].encode()
        if not data.lstrip().startswith(b"<"):
            with suppress(ValueError):  # it is reported as a damaged image
                data = b64decode(data)
        report.embedded[name] = data
    return bool(kind)


def shown_by(output: Output, name: str, line: int, report: Report) -> tree.Nodes | None:
    """Gives None for an output that is only text."""
    texts = {kind: text for kind, text in output.data.items() if isinstance(text, str)}
    page = texts.get("text/html", "")
    if tables := BeautifulSoup(page, "html.parser").find_all("table") if "<table" in page else []:
        return tuple(_table(table, line) for table in tables if table.find("tr"))
    # SymPy saves a formula both as TeX and as a small image.
    if tex := texts.get("text/latex", "").strip().strip("$"):
        math = tree.Math(line, (tree.Text(line, " ".join(tex.split())),), converted=True)
        return (tree.Formula(line, math, (tree.Attribute(line, ".literal"),)),)
    if written := texts.get("text/markdown"):
        return read_blocks(written, line, report)
    if embed(source := f"output:{name}", output.data, report):
        return (tree.Image(line, source),)
    if texts.keys() - {"text/plain"} and _OBJECT.match(texts.get("text/plain", "<a.b")):
        report.warn(line, "an output that needs a browser is left out; save it as an image")
    return None


def printed_by(outputs: Iterable[Output]) -> str:
    """Warnings, which are printed to `stderr`, are about the author's machine, and are left out."""
    texts = []
    for output in outputs:
        plain = output.data.get("text/plain")
        if output.ename:
            texts.append(f"{output.ename}: {output.evalue}\n")
        elif output.name == "stdout":
            texts.append(output.text)
        elif isinstance(plain, str) and not (_OBJECT.match(plain) or "<matplotlib." in plain):
            texts.append(f"{plain}\n")
    lines = _TERMINAL_CODES.sub("", "".join(texts)).rstrip().lstrip("\n").split("\n")
    if len(lines) > _MOST_PRINTED_LINES:
        lines[_MOST_PRINTED_LINES - 3 : -2] = ["…"]
    return "\n".join(lines)


def _table(table: Tag, line: int) -> tree.MarkdownTable:
    """Its cells are data, so nothing in them is taken for Markdown or for a reference."""
    rows = table.find_all("tr")
    heads = sum(bool(row.find_parent("thead")) for row in rows) or int(bool(rows[0].find("th")))
    grid = _spread(rows)
    columns = zip_longest(*grid[:heads], fillvalue="")
    header = [" ".join(dict.fromkeys(filter(None, column))) for column in columns]
    width = max(map(len, grid))

    def cells(texts: list[str]) -> tuple[tree.Inlines, ...]:
        literal = (tree.Attribute(line, ".literal"),)
        padded = texts + [""] * (width - len(texts))
        return tuple((tree.Span(line, (tree.Text(line, text),), literal),) for text in padded)

    body = tuple(map(cells, grid[heads:]))
    align: tree.Alignment = "right"
    return tree.MarkdownTable(line, cells(header), body, (align,) * width)


def _spread(rows: list[Tag]) -> list[list[str]]:
    """A cell that spans several places is put in each, so that every value keeps its column."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    for at, row in enumerate(rows):
        column = 0
        for cell in row.find_all(["th", "td"]):
            while column in grid[at]:
                column += 1
            across = range(column, column + min(_span(cell, "colspan"), _WIDEST_SPAN))
            for covered in grid[at : at + _span(cell, "rowspan")]:
                covered |= dict.fromkeys(across, " ".join(cell.get_text().split()))
    return [[row.get(at, "") for at in range(max(row, default=-1) + 1)] for row in grid]


def _span(cell: Tag, name: str) -> int:
    given = str(cell.get(name, ""))[:6]
    return max(int(given), 1) if given.isdecimal() else 1
