"""Joins a line of a derivation to the one before, so that the claim between them is checked."""

from collections.abc import Sequence
from dataclasses import replace
from math import gcd

from lessonreel.formulas.numbers import fraction_at
from lessonreel.formulas.statements import COMPARISONS, Side, Statement, statements
from lessonreel.formulas.tree import Node, base_of, items, row, table_rows
from lessonreel.formulas.vocabulary import OPERATORS, RELATIONS

# Relations that have no place in a formula's own source have these in place of one.
ON_LINE_BEFORE, IMPLIED = -1, -2

_UNKNOWN = Node("symbol", "…")
_IMPLIED_EQUALS = Node("symbol", "=", at=IMPLIED)
_LONGEST_SIDE = 500


def without_remarks(formula: Node) -> Node:
    r"""Drops the reason that ends a line, like \quad \text{expand}, as the next goes on past it."""
    if (formula.kind, formula.text) != ("table", "aligned"):
        return _without_remark(formula)
    lines = []
    for cells in table_rows(formula):
        kept = [cell for at, cell in enumerate(cells) if at < 2 or not _is_remark(items(cell))]
        lines.append(Node("row", children=(*kept[:-1], _without_remark(kept[-1]))))
    return replace(formula, children=tuple(lines))


def _without_remark(line: Node) -> Node:
    nodes = items(line)
    gap = next((at for at in range(len(nodes) - 1, 0, -1) if nodes[at].is_symbol(",")), 0)
    return row(nodes[:gap]) if gap and _is_remark(nodes[gap + 1 :]) else line


def _is_remark(nodes: Side) -> bool:
    first = items(nodes[0].children[1]) if nodes and nodes[0].kind == "fence" else nodes
    is_words = bool(first) and first[0].kind == "text" and "mod" not in first[0].text
    return is_words and not any(node.is_symbol(RELATIONS) for node in nodes)


def continued(previous: Node, formula: Node) -> Node:
    """The formula, after as much of the line before as it goes on from: 2 + 3, and then = 5."""
    nodes = items(formula)
    last = next((each for each in reversed(list(statements(previous))) if any(each.sides)), None)
    if not last or not nodes:
        return formula
    side = [_UNKNOWN] if last.is_given and last.sides[-1] else last.sides[-1]
    if not side:
        return _after([*last.sides[-2], replace(last.relations[-1], at=ON_LINE_BEFORE), formula])
    if nodes[0].is_symbol(COMPARISONS + "+×⋅÷∶") or side[-1].is_symbol(OPERATORS):
        return _after([*(side if len(side) <= _LONGEST_SIDE else [_UNKNOWN]), formula])
    if nodes[0].is_symbol("−") and not any(node.is_symbol(RELATIONS) for node in nodes):
        return _after([_UNKNOWN, formula])  # it may subtract, or start afresh
    return formula


def _after(nodes: Sequence[Node]) -> Node:
    return Node("row", "continued", tuple(nodes))


def own_part(formula: Node) -> Node:
    """A formula without what `continued` put before it."""
    return formula.children[-1] if formula.text == "continued" else formula


def with_results_joined(previous: Node | None, formula: Node) -> Node:
    """In `::: steps`, x = 2 + 2 and then x = 3 say that the sum is 3."""
    last = list(statements(previous))[-1] if previous else Statement()
    nodes: list[Node] = []
    is_changed = False
    for statement in statements(formula):
        if _gives_result(last, statement):
            nodes += [*([] if nodes else last.sides[-1]), _IMPLIED_EQUALS]
            is_changed = True
        elif nodes:
            nodes.append(Node("symbol", ";"))
        nodes += statement.sides[0]
        for relation, side in zip(statement.relations, statement.sides[1:], strict=True):
            nodes += [relation, *side]
        last = statement
    return Node("row", children=tuple(nodes)) if is_changed else formula


def _gives_result(sum_: Statement, result: Statement) -> bool:
    """A second root or another round of a method has a sum of its own, and is left alone."""
    if not sum_.relations or len(result.relations) != 1 or sum_.sides[0] != result.sides[0]:
        return False
    is_equation = all(each.is_symbol("=≈") for each in (*sum_.relations, *result.relations))
    is_exact = any(node.kind == "root" for part in sum_.sides[-1] for node in part.walk())
    is_named = is_name(result.sides[0])
    is_unfinished = _is_sum(sum_.sides[-1]) or _cancels(sum_.sides[-1])
    is_step = is_unfinished and not is_exact and not _is_sum(result.sides[1])
    return is_equation and is_named and is_step


def _cancels(side: Side) -> bool:
    """Whether it is a fraction like 15/3. One in lowest terms may be the first of two roots."""
    fraction = fraction_at(side, 0)
    return fraction is not None and fraction[2] == len(side) and gcd(*fraction[:2]) > 1


def _is_sum(side: Side) -> bool:
    is_product = len(side) > 1 and base_of(side[-1]).kind == "fence"
    return is_product or any(
        n.is_symbol("+−×⋅÷∶") for part in side[1:] or side for n in _inside(part)
    )


def _inside(node: Node) -> list[Node]:
    """A node, or what is in a fraction after any signs that it starts with."""
    return (
        [n for part in node.children for n in items(part)[1:]]
        if node.kind == "fraction"
        else [node]
    )


def is_name(side: Side) -> bool:
    """Whether the side is one variable or word, which stands for the same number throughout."""
    node = side[0] if len(side) == 1 else _UNKNOWN
    is_plain = node.kind != "script" or not node.children[2]
    return is_plain and base_of(node).kind in ("letter", "accent", "text") and node.text != "π"
