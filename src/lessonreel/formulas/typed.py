"""Finds the typed numbers that could go stale, leaving a formula's constants alone."""

import re
from collections.abc import Iterator

from lessonreel.formulas.measures import measure_at
from lessonreel.formulas.statements import Side, Statement, is_about_pi, statements
from lessonreel.formulas.tree import Node, decimal, items
from lessonreel.values.scalars import TYPED_NUMBER


def typed_numbers(formula: Node) -> Iterator[str]:
    """The numbers of each side that is nothing but typed figures, as in w = 2.6."""
    for node in items(formula):
        if node.kind == "text":
            for digits in re.findall(rf"(?<![\w.])(?:{TYPED_NUMBER})(?![^\W_])", node.text):
                yield digits.replace(",", "")
    if any(node.is_symbol("…⋯") for node in items(formula)):
        return  # the first few of a series, as in i = 1, 2, …, n
    for statement in statements(formula):
        if is_about_pi(statement):
            continue
        figures = [_figures(side) for side in statement.sides]
        symbolic = [
            side for side, found in zip(statement.sides, figures, strict=True) if found is None
        ]
        if any(map(_has_coefficient, symbolic)):
            continue  # an equation to solve, like 2x + 3 = 7
        for figure in (figure for found in figures for figure in found or ()):
            if figure not in ("0", "1", "-1") or not symbolic or _assigns(statement):
                yield figure


def _figures(side: Side) -> list[str] | None:
    """Gives the side's typed numbers, or None if it has a variable or a reference."""
    found: list[str] = []
    at = 0
    while at < len(side):
        node = side[at]
        if measure := measure_at(side, at):
            signed = (
                at and side[at - 1].is_symbol("−") and (at == 1 or side[at - 2].kind == "symbol")
            )
            found.append(("-" if signed else "") + f"{decimal(measure.number):f}")
            at = measure.end
            continue
        if node.kind in ("letter", "value", "name") or (node.kind == "text" and not found):
            return None
        for index, child in enumerate(node.children):
            inner = _figures(items(child))
            if inner is None:
                return None
            is_exponent = index and node.kind in ("script", "root")
            found += [] if is_exponent else inner
        at += 1
    return found


def _has_coefficient(side: Side) -> bool:
    has_reference = any(node.kind == "value" for part in side for node in part.walk())
    return not has_reference and any(node.kind == "number" for node in side)


def _assigns(statement: Statement) -> bool:
    """Whether it gives one variable or reference a value. In x > 0, the 0 is only a constant."""
    is_equation = all(relation.is_symbol("=≈←") for relation in statement.relations)
    first = statement.sides[0]
    return is_equation and len(first) == 1 and first[0].kind not in ("fraction", "fence")
