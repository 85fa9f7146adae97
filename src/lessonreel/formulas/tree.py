"""A parsed formula. The picture, the page, the caption, the voice and the check all read it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from lessonreel.formulas.vocabulary import OPERATORS, RELATIONS
from lessonreel.values import Formatted

Kind = Literal[
    "number",  # text: as drawn, like "1,200.5"
    "letter",
    "symbol",
    "name",  # an upright function name, like "sin"
    "text",
    "space",  # text: the width in em
    "reference",  # text: the index of a `{{ }}` that `fill` has yet to substitute
    "value",  # a substituted reference; text: as shown
    "row",
    "script",  # base, subscript, superscript; text: "limits" puts them below and above
    "prescript",  # base, and the subscript and superscript that stand before it
    "substance",  # a chemical formula from \ce, such as Ca(OH)₂
    "fraction",  # numerator, denominator
    "binomial",
    "root",  # radicand, index
    "fence",  # left symbol, row, right symbol
    "accent",  # text: a key of ACCENTS
    "brace",  # body, label; text: "overbrace" or "underbrace"
    "font",  # text: a key of FONTS
    "colour",  # text: "#rrggbb"
    "effect",  # text: "cancel", "boxed", "phantom", "display" or "inline"
    "table",  # rows of cells, and rules; text: "aligned", "cases" or columns like "l|c"
    "rule",
    "command",  # text: its name. Only `lessonreel.tex` makes one, for what affects just the look
]


@dataclass(frozen=True, slots=True)
class Node:
    """`at` is where a symbol or number starts in the source; for a value, which reference."""

    kind: Kind
    text: str = ""
    children: tuple["Node", ...] = ()
    at: int = field(default=-1, compare=False)
    formatted: Formatted | None = field(default=None, compare=False)  # only a value has it
    value: object = field(default=None, compare=False)  # and this, at full precision

    def __bool__(self) -> bool:
        return self.kind != "row" or bool(self.children)

    def is_symbol(self, among: str) -> bool:
        return self.kind == "symbol" and len(self.text) == 1 and self.text in among

    def walk(self) -> Iterator["Node"]:
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.children))


EMPTY = Node("row")


def row(nodes: Sequence[Node]) -> Node:
    return nodes[0] if len(nodes) == 1 else Node("row", children=tuple(nodes))


def spread(node: Node) -> list[Node]:
    """What stands side by side in a node, without grouping, colour or boxes."""
    if (node.kind, node.text) == ("effect", "phantom"):
        return []
    if node.kind in ("row", "colour", "effect"):
        return _with_commas([item for child in node.children for item in spread(child)])
    if (node.kind, node.text) == ("table", "aligned"):
        return _joined_lines(node)
    if node.kind == "script" and len(bases := spread(node.children[0])) > 1:
        # Braces are not drawn, so {a + b}^2 is seen as a + b².
        return [*bases[:-1], replace(node, children=(bases[-1], *node.children[1:]))]
    return [node]


def items(node: Node) -> list[Node]:
    return [item for item in spread(node) if item.kind != "space"]


def _with_commas(nodes: list[Node]) -> list[Node]:
    """A wide gap between two statements does the work of a comma."""
    for at in range(1, len(nodes) - 1):
        before, gap, after = nodes[at - 1 : at + 2]
        if gap.kind == "space" and float(gap.text) >= 1:
            follows_sign = before.kind == "space" or before.is_symbol(RELATIONS + OPERATORS + ",;:")
            if not follows_sign and not after.is_symbol(RELATIONS + "+×⋅,;"):
                nodes[at] = Node("symbol", ",")
    return nodes


def _joined_lines(table: Node) -> list[Node]:
    """A line that starts or follows an operator goes on; any other is a new statement."""
    joined: list[Node] = []
    for cells in table_rows(table):
        for column, cell in enumerate(cells):
            nodes = spread(cell)
            first = next((node for node in nodes if node.kind != "space"), None)
            if joined and first and column % 2 == 0:
                # In "-3 + 1 &= -2" the sign belongs to a new left side.
                is_left_side = first.is_symbol("−") and any(
                    other.is_symbol(RELATIONS) for part in cells[column:] for other in items(part)
                )
                goes_on = first.is_symbol(RELATIONS + OPERATORS) and not is_left_side
                if not goes_on and not joined[-1].is_symbol(RELATIONS + OPERATORS + ",;."):
                    joined.append(Node("symbol", ";"))
            joined += nodes
    return joined


def base_of(node: Node) -> Node:
    """The node without its scripts."""
    return node.children[0] if node.kind == "script" else node


def table_rows(table: Node) -> list[tuple[Node, ...]]:
    return [line.children for line in table.children if line.kind != "rule"]


def decimal(number: Node) -> Decimal:
    """A number node's value, with the digits as typed. "3,14" has a decimal comma."""
    if isinstance(number.value, Decimal):  # its text could be read in two ways
        return number.value
    whole, comma, last = number.text.rpartition(",")
    text = f"{whole}.{last}" if comma and "." not in last and len(last) != 3 else number.text
    return Decimal(text.replace(",", "").replace("\u202f", ""))
