"""Finds the values that would be misread without brackets, as −4 is under a power."""

from collections.abc import Iterator, Sequence

from lessonreel.formulas import idioms
from lessonreel.formulas.statements import rows, statements
from lessonreel.formulas.tree import Node, base_of, items
from lessonreel.formulas.vocabulary import OPERATORS
from lessonreel.values import Formatted


def needing_brackets(formula: Node) -> Iterator[Node]:
    for part in rows(formula):
        for side in (side for statement in statements(part) for side in statement.sides):
            for at, node in enumerate(side):
                inner = items(base_of(node))
                formatted = inner[0].formatted if len(inner) == 1 else None
                if formatted and _needs_brackets(formatted, side, at):
                    yield inner[0]


def _needs_brackets(formatted: Formatted, side: Sequence[Node], at: int) -> bool:
    nothing = Node("symbol")
    before = side[at - 1] if at else nothing
    after = side[at + 1] if at + 1 < len(side) else nothing
    is_base = side[at].kind == "script" or after.is_symbol("!")
    if is_base and (formatted.negative or formatted.compound):
        return True
    if base_of(before).kind in ("number", "value", "fraction") or base_of(after).kind == "number":
        return True  # or 2 and 3 would read as 23
    if after.kind == "fraction":
        return True  # or 2 times a half would read as two and a half
    if formatted.compound:
        is_divisor = formatted.has_operator and before.is_symbol("/÷∶")
        if is_divisor or base_of(after).kind in ("letter", "accent"):
            return True
    follows = before.is_symbol(OPERATORS) or idioms.is_operand(before) or before.kind == "name"
    return formatted.negative and follows
