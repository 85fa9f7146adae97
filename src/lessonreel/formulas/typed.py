"""Finds the typed numbers that could go stale, leaving a formula's constants alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from lessonreel.formulas.evaluation import symbol_name
from lessonreel.formulas.measures import italic_unit, measure_at
from lessonreel.formulas.statements import Side, Statement, is_about_pi, statements
from lessonreel.formulas.tree import Node, decimal, items
from lessonreel.values.scalars import TYPED_NUMBER

_LARGEST_ANGLE = 4  # in 2π and 3π/4 the figures are constants, and in 25π they are a result


@dataclass(frozen=True)
class TypedNumber:
    """`figure` is as `float` reads it, like "-2.6". `subject` is the v of v = 12.

    A `result` could go stale in any lesson. Whether the other kinds could depends on its values:
    a `constant` is the 2.6 of y = 2.6x, and a `product` is the 12 of v = 12 m/s, whose italic
    letters may be variables or a unit.
    """

    figure: str
    unit: str = ""
    subject: str = ""
    kind: Literal["result", "constant", "product"] = "result"
    stands_apart: bool = False  # it is written as an amount with a unit is, and not like 4s


def typed_numbers(formula: Node) -> Iterator[TypedNumber]:
    for node in items(formula):
        if node.kind == "text":
            for digits in re.findall(rf"(?<![\w.])(?:{TYPED_NUMBER})(?![^\W_])", node.text):
                yield TypedNumber(digits.replace(",", ""))
    if any(node.is_symbol("…⋯") for node in items(formula)):
        return  # the first few of a series, as in i = 1, 2, …, n
    for statement in statements(formula):
        if not is_about_pi(statement):
            yield from _in_statement(statement)


def _in_statement(statement: Statement) -> Iterator[TypedNumber]:
    first = statement.sides[0]
    subject = symbol_name(first[0]) if len(first) == 1 else ""
    figures = [_figures(side) if side else None for side in statement.sides]
    symbolic = [s for s, found in zip(statement.sides, figures, strict=True) if found is None]
    is_to_solve = any(map(_has_coefficient, symbolic))  # like 2x + 3 = 7
    for side, found in zip(statement.sides, figures, strict=True):
        if found is None and (product := _product(side, subject)):
            yield product
        elif found is None or is_to_solve:
            yield from _constants(side)
        else:
            for figure, unit in found:
                if figure not in ("0", "1", "-1") or not symbolic or _assigns(statement):
                    yield TypedNumber(figure, unit, subject if len(found) == 1 else "")


def _figures(side: Side) -> list[tuple[str, str]] | None:
    """Gives the side's typed numbers and units, or None if it has a variable or a reference."""
    found: list[tuple[str, str]] = []
    at = 0
    while at < len(side):
        node = side[at]
        if measure := measure_at(side, at):
            found.append((_signed(side, at, measure.number), measure.unit))
            at = measure.end
            continue
        is_multiple = node.text == "π" and found and abs(float(found[-1][0])) > _LARGEST_ANGLE
        if node.kind in ("letter", "value", "name") and not is_multiple:
            return None
        if node.kind == "text" and not found:
            return None
        for index, child in enumerate(node.children):
            inner = _figures(items(child))
            if inner is None:
                return None
            is_exponent = index and node.kind in ("script", "root")
            found += [] if is_exponent else inner
        at += 1
    return found


def _signed(side: Side, at: int, number: Node) -> str:
    is_negative = at and side[at - 1].is_symbol("−") and (at == 1 or side[at - 2].kind == "symbol")
    return ("-" if is_negative else "") + f"{decimal(number):f}"


def _product(side: Side, subject: str) -> TypedNumber | None:
    at = int(bool(side) and side[0].is_symbol("−"))
    if len(side) < at + 2 or (number := side[at]).kind != "number":
        return None
    rest = side[at + 1 :]
    if len(rest) > 2 and rest[0].is_symbol("×⋅") and rest[1].kind == "script":
        rest = rest[2:]  # a power of ten
    if not (unit := italic_unit(rest)):
        return None
    is_spaced = any(node.at > number.at + len(number.text) for node in rest[:1])
    stands_apart = is_spaced or "." in number.text or "/" in unit or "^-" in unit
    return TypedNumber(_signed(side, at, number), unit, subject, "product", stands_apart)


def _constants(side: Side, *, is_nested: bool = False) -> Iterator[TypedNumber]:
    """A unit in a fraction, or beside a reference, is as likely part of a conversion factor."""
    is_nested |= any(node.kind == "value" for part in side for node in part.walk())
    for at, node in enumerate(side):
        is_priced = at and measure_at(side, at - 1) and side[at - 1].kind == "symbol"
        if (measure := measure_at(side, at)) and not is_priced:
            figure = _signed(side, at, measure.number)
            yield TypedNumber(figure, measure.unit, "", "constant", not is_nested)
        for child in node.children[: 1 if node.kind in ("script", "root") else None]:
            yield from _constants(items(child), is_nested=True)


def _has_coefficient(side: Side) -> bool:
    has_reference = any(node.kind == "value" for part in side for node in part.walk())
    return not has_reference and any(node.kind == "number" for node in side)


def _assigns(statement: Statement) -> bool:
    """Whether it gives one variable or reference a value. In x > 0, the 0 is only a constant."""
    is_equation = all(relation.is_symbol("=≈←") for relation in statement.relations)
    first = statement.sides[0]
    return is_equation and len(first) == 1 and first[0].kind not in ("fraction", "fence")
