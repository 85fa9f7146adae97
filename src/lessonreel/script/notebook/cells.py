"""A notebook's cells as a lesson's tree."""

import re
from collections.abc import Iterator
from typing import Any

from lessonreel.base.places import first_line_of
from lessonreel.script import tree
from lessonreel.script.blocks import read_blocks
from lessonreel.script.directives import draws_a_chart
from lessonreel.script.notebook.model import Cell, Notebook
from lessonreel.script.notebook.outputs import embed, printed_by, shown_by
from lessonreel.script.report import Report

_LONGEST_CHART_CODE = 12  # lines
_OPTION = re.compile(r"(?m)^#\| *([\w-]+): *(.*)\n?")
_SETUP = re.compile(r"\s*(?:$|#|%(?!%)|!|(?:import|from|using)\s|library\()")
_OPTIONS_AS_TAGS = {"include": "cell", "echo": "input", "output": "output"}


def notebook_nodes(notebook: Notebook, first_text: tuple[str, int], report: Report) -> tree.Nodes:
    """`first_text` is what follows the first cell's front matter, and the line where it starts."""
    nodes: list[tree.Node] = []
    links: Any = {}
    for number, cell in enumerate(notebook.cells, 1):
        text, line = first_text if number == 1 else (cell.source, first_line_of(number))
        hidden = _hidden(cell)
        if "cell" in hidden:
            continue
        if cell.cell_type == "code":
            nodes += _code(cell, line, notebook.language, hidden, report)
        elif cell.cell_type == "markdown":
            # Each cell names its own attachments, and a pasted one is always "image.png".
            for name, bundle in (cell.attachments or {}).items():
                embed(f"attachment:{number}/{name}", bundle, report)
            text = re.sub(r"""(?<=[("'<])attachment:""", f"attachment:{number}/", text)
            nodes += read_blocks(
                text.replace("\r\n", "\n").replace("\u00a0", " "), line, report, links
            )
    return tuple(nodes)


def _hidden(cell: Cell) -> set[str]:
    """Which of "cell", "input" and "output" are hidden, in Jupyter Book's way or Quarto's."""
    tags = (re.fullmatch(r"(?:remove|hide)[-_](\w+)", tag) for tag in cell.metadata.tags)
    hidden = {tag[1] for tag in tags if tag}
    options = _OPTION.findall(cell.source) if cell.cell_type == "code" else []
    hidden |= {_OPTIONS_AS_TAGS.get(key, "") for key, value in options if value.strip() == "false"}
    folded = cell.metadata.jupyter
    hidden |= {"input"} if folded.source_hidden else set()
    return hidden | ({"output"} if folded.outputs_hidden else set())


def _code(
    cell: Cell, line: int, language: str, hidden: set[str], report: Report
) -> Iterator[tree.Node]:
    code = _OPTION.sub("", cell.source).strip("\n")
    outputs = [] if "output" in hidden else cell.outputs
    shown = [shown_by(output, f"{line}/{at}", line, report) for at, output in enumerate(outputs)]
    pictures = [node for nodes in shown if nodes for node in nodes]
    printed = printed_by(
        output for output, nodes in zip(outputs, shown, strict=True) if nodes is None
    )
    if not cell.outputs and draws_a_chart(code) and not re.search(r"(?m)^\s*def ", code):
        report.warn(line, "no chart is saved with this cell; run the notebook, and save it")
    has_chart = any(isinstance(node, tree.Image) for node in pictures)
    is_setup = not printed and all(map(_SETUP.match, code.split("\n")))
    if "input" in hidden or is_setup or (has_chart and code.count("\n") >= _LONGEST_CHART_CODE):
        code = ""
    if code or printed:
        yield tree.Code(line, code, language, printed)
    yield from pictures
