"""Splits a display formula into the lines that appear one by one."""

import re

from lessonreel.base.findings import Problem
from lessonreel.formulas.parser import ROW_GAP, parse
from lessonreel.formulas.source import Source
from lessonreel.formulas.tree import items
from lessonreel.formulas.vocabulary import LINE_ENVIRONMENTS

_COLUMN_COUNT = re.compile(r"\{[0-9]+\}")


def split_lines(tex: str) -> list[str]:
    r"""The rows of an align environment or of a formula with `\\`, each with its `&`.

    >>> split_lines(r"\begin{align} y &= 2x \\ &= 6 \end{align}")
    ['y &= 2x', '&= 6']
    """
    parse(tex)
    source = Source(tex)
    pieces, start, end, depth = [], 0, 0, 0
    while token := source.take():
        depth += (token in ("{", "\\left", "\\begin")) - (token in ("}", "\\right", "\\end"))
        if token == "\\\\" and not depth:
            source.match(ROW_GAP, skip_blanks=False)
            pieces.append(tex[start:end])
            start = source.at
        end = source.at
    pieces.append(tex[start:end])
    try:
        return [line for piece in pieces if parse(piece) for line in _unwrapped(piece)]
    except Problem:
        return [tex.strip()]  # a % in \text looked like a comment, and hid a brace


def _unwrapped(tex: str) -> list[str]:
    """The lines inside, if one environment holds all but labels and closing punctuation."""
    source = Source(tex)
    if tex.lstrip().startswith("\\displaylines"):
        inside = source.raw_argument(source.take())
        if not source.peek():
            return split_lines(inside)
    elif source.accept("\\begin"):
        name = source.raw_argument("\\begin").removesuffix("*")
        if name in ("alignat", "alignedat"):
            source.match(_COLUMN_COUNT)
        start, end, depth = source.at, source.at, 1
        while depth:
            end, token = source.at, source.take()
            depth += {"\\begin": 1, "\\end": -1}.get(token, 0)
        source.raw_argument("\\end")
        rest = items(parse(tex[source.at :]))
        if name in LINE_ENVIRONMENTS and all(node.is_symbol(".,") for node in rest):
            return split_lines(tex[start:end])
    # A closing "\ " is one command, which must keep its space.
    return [tex.strip() + (" " if tex.rstrip().endswith("\\") else "")]
