"""Cuts a row into statements, and each statement into the sides of its relations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lessonreel.formulas.plain import shown
from lessonreel.formulas.tree import Node, items
from lessonreel.formulas.vocabulary import RELATIONS

COMPARISONS = "=≈≠<>≤≥⩽⩾"

_CONNECTIVES = frozenset({"and", "or", "so", "but", "if", "then", "for", "when", "where", "since"})
_BREAKS = ",;⇒⟹⇔⟺∴"  # not the colon, which makes ratios: 2 : 3 = 4 : 6
_PI = [Node("letter", "π")]
_FAR_FROM_PI = re.compile(r"(?!3(?:\.\d+)?\Z)−?[\d.,]+%?|1/\d+")
_COMPLEMENT = re.compile(r"(?<![\d.])1 − π")

Side = Sequence[Node]


@dataclass
class Statement:
    """`relations[i]` stands between `sides[i]` and `sides[i + 1]`."""

    sides: list[list[Node]] = field(default_factory=lambda: [[]])
    relations: list[Node] = field(default_factory=list)
    is_listed: bool = False  # it follows a comma

    @property
    def is_given(self) -> bool:
        """After "a = 2, b = 3", an = on the next line may take up something earlier."""
        return self.is_listed and len(self.relations) == 1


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
            current = Statement(is_listed=node.is_symbol(","))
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
