"""Tells the variables of a step from notation that only looks like them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from lessonreel.formulas import idioms
from lessonreel.formulas.evaluation import is_inverse_function, symbol_name
from lessonreel.formulas.measures import unit_at
from lessonreel.formulas.plain import shown
from lessonreel.formulas.statements import Link, Side
from lessonreel.formulas.tree import EMPTY, Node, base_of, items
from lessonreel.values.units.quantities import is_unit

# Imaginary units, identities, constants of integration, and changes such as Δx.
_NOT_VARIABLES = frozenset("ijICΔδ∂")
_SPELLED = re.compile("ln|log|sin|cos|tan|sec|cot|exp|lim|max|min|det|[Vv]ar|[Cc]ov|mod|gcd|sqrt")
_OPERATORS = frozenset("EOo")  # expectation, and orders of size
_MARKS = ("T", "⊤", "t", "c", "H")  # as exponents of capitals, these transpose or complement


def symbols_of(link: Link) -> tuple[set[str], set[str]] | None:
    """The variables of each side, or None if some letter may be more than a number."""
    if any(map(_is_no_scalar, link.nodes())):
        return None
    rows = [row for side in (link.left, link.right) for row in _rows(side) if row]
    if _spells_words(rows) or _may_call(rows):
        return None
    return _variables(link.left), _variables(link.right)


def names_in(link: Link) -> set[str]:
    return set[str]().union(*symbols_of(link) or ())


def _spells_words(rows: Sequence[Side]) -> bool:
    """Whether there are units, or letters that spell a function with no backslash before it."""
    runs = {run for row in rows for run in _letter_runs(row)}
    if len(runs) > 1 and all(map(is_unit, runs)) and max(map(len, runs)) > 1:
        return True
    units = (unit_at(row, at)[0] for row in rows for at in range(1, len(row)))
    return any(map(_SPELLED.search, runs)) or any(unit not in ("", "°") for unit in units)


def _may_call(rows: Sequence[Side]) -> bool:
    """In s(t + 1) the letter may be a function, unless it stands without a bracket somewhere."""
    called, plain = set[str](), set[str]()
    for row in rows:
        for node, after in zip(row, [*row[1:], EMPTY], strict=True):
            is_called = base_of(after).kind == "fence" and symbol_name(node)
            (called if is_called else plain).add(_name(node))
    return bool(called - plain or called & _OPERATORS)


def has_branches(link: Link) -> bool:
    """Whether the sides could be equal on one stretch of numbers and differ on another."""
    for node in link.nodes():
        if node.kind == "root" or (node.kind == "fence" and node.children[0].is_symbol("|⌊⌈")):
            return True
        if is_inverse_function(node) or node.text in ("min", "max"):
            return True
        if node.kind == "script" and re.search("[/.]", shown(node.children[2:])):
            return True
    return False


def _is_no_scalar(node: Node) -> bool:
    if node.kind == "letter":
        return node.text in _NOT_VARIABLES
    if node.kind == "script":
        is_capital = any(n.kind == "letter" and n.text.isupper() for n in node.children[0].walk())
        is_index = shown(node.children[2:]).startswith("(") and base_of(node).kind == "letter"
        return is_index or (is_capital and shown(node.children[2:]) in _MARKS)
    if node.kind == "fraction":
        return idioms.derivative(*node.children) is not None
    if node.kind == "accent":
        return node.text not in ("hat", "bar", "tilde") or node.children[0].kind != "letter"
    has_unit = node.formatted is not None and node.formatted.powers not in ({}, {"percent": 1})
    return has_unit or (node.kind == "font" and any(n.kind == "letter" for n in node.walk()))


def _name(node: Node) -> str:
    """The variable that a node is, or is a power of."""
    if node.kind == "script" and node.children[2]:
        base, below, _ = node.children
        node = Node("script", node.text, (base, below, EMPTY)) if below else base
    return "" if node.text == "π" else symbol_name(node)


def _rows(side: Side) -> Iterator[Side]:
    """The side, and each row within it that is not a variable's subscript."""
    yield side
    for node in side:
        inner = node.children[2:] if _name(node) else node.children
        for child in inner:
            yield from _rows(items(child))


def _letter_runs(row: Side) -> Iterator[str]:
    for is_letter, run in groupby(map(base_of, row), lambda node: node.kind == "letter"):
        if is_letter:
            yield "".join(node.text for node in run)


def _variables(side: Side) -> set[str]:
    """Without the index of any sum."""
    nodes = [node for row in _rows(side) for node in row]
    sums = (
        items(n.children[1]) for n in nodes if n.kind == "script" and base_of(n).is_symbol("∑∏")
    )
    return set(filter(None, map(_name, nodes))) - {_name(start[0]) for start in sums if start}
