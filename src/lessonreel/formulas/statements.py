"""Cuts a row into statements, and each statement into the sides of its relations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from lessonreel.formulas.plain import shown
from lessonreel.formulas.tree import Node, items
from lessonreel.formulas.vocabulary import OPERATORS, RELATIONS

COMPARISONS = "=≈≠<>≤≥⩽⩾"

_CONNECTIVES = frozenset({"and", "or", "so", "but", "if", "then", "for", "when", "where", "since"})
_BREAKS = ",;⇒⟹⇔⟺∴"  # not the colon, which makes ratios: 2 : 3 = 4 : 6
_UNKNOWN = Node("symbol", "…")
_LONGEST_SIDE = 500
_PI = [Node("letter", "π")]
_FAR_FROM_PI = re.compile(r"(?!3(?:\.\d+)?\Z)−?[\d.,]+%?|1/\d+")
_COMPLEMENT = re.compile(r"(?<![\d.])1 − π")

Side = Sequence[Node]


@dataclass
class Statement:
    """`relations[i]` stands between `sides[i]` and `sides[i + 1]`."""

    sides: list[list[Node]] = field(default_factory=lambda: [[]])
    relations: list[Node] = field(default_factory=list)


@dataclass(frozen=True)
class Link:
    """One relation with the sides around it."""

    left: Side
    relation: Node
    right: Side
    follows: bool = field(default=False, compare=False)  # another relation comes before it

    def __str__(self) -> str:
        return shown([*self.left, self.relation, *self.right])

    def nodes(self) -> Iterator[Node]:
        return (node for part in (*self.left, *self.right) for node in part.walk())


def links(statement: Statement) -> Iterator[Link]:
    for at, relation in enumerate(statement.relations):
        yield Link(statement.sides[at], relation, statement.sides[at + 1], follows=at > 0)


def continued(previous: Node, formula: Node) -> Node:
    """The formula, after as much of the line before as it goes on from: 2 + 3, and then = 5."""
    nodes = items(formula)
    last = next((each for each in reversed(list(statements(previous))) if any(each.sides)), None)
    if not last or not nodes:
        return formula
    side = last.sides[-1]
    if not side:
        # The relation is no part of this formula's source, so it has no place in it.
        return _after([*last.sides[-2], replace(last.relations[-1], at=-1), formula])
    if nodes[0].is_symbol(COMPARISONS + "+×⋅÷") or side[-1].is_symbol(OPERATORS):
        return _after([*(side if len(side) <= _LONGEST_SIDE else [_UNKNOWN]), formula])
    if nodes[0].is_symbol("−") and not any(node.is_symbol(RELATIONS) for node in nodes):
        return _after([_UNKNOWN, formula])  # it may subtract, or start afresh
    return formula


def _after(nodes: Sequence[Node]) -> Node:
    return Node("row", "continued", tuple(nodes))


def own_part(formula: Node) -> Node:
    """A formula without what `continued` put before it."""
    return formula.children[-1] if formula.text == "continued" else formula


def rows(formula: Node) -> Iterator[Node]:
    """The formula, and each script, numerator, cell and so on within it."""
    yield formula
    for item in items(formula):
        for child in item.children:
            for part in child.children if item.kind == "table" else (child,):
                yield from rows(part)


def statements(formula: Node) -> Iterator[Statement]:
    current = Statement()
    nodes = items(formula)
    for at, node in enumerate(nodes):
        if _separates(node) or (node.is_symbol(".") and at == len(nodes) - 1):
            yield current
            current = Statement()
        elif node.is_symbol(RELATIONS):
            current.relations.append(node)
            current.sides.append([])
        else:
            current.sides[-1].append(node)
    yield current


def is_about_pi(statement: Statement) -> bool:
    """Whether π alone is given the constant's value, as in π ≈ 3.14 or π = 22/7."""
    return _PI in statement.sides and not has_variable_pi(statement)


def has_variable_pi(statement: Statement) -> bool:
    """Statistics and economics use π for a share or a rate: π = 0.5, or 1 − π."""
    sides = [shown(side) for side in statement.sides]
    is_given = _PI in statement.sides and any(map(_FAR_FROM_PI.fullmatch, sides))
    return is_given or any(_COMPLEMENT.search(side) for side in sides)


def _separates(node: Node) -> bool:
    if node.kind == "text":
        return node.text.strip(" ,").lower() in _CONNECTIVES or node.text.rstrip().endswith(":")
    return node.is_symbol(_BREAKS)
