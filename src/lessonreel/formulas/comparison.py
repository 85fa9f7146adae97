"""Whether one relation holds, at the precision and in the units that its author meant."""

import operator
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Context, Decimal, localcontext
from itertools import product
from math import prod

from lessonreel.base.findings import Problem
from lessonreel.formulas.bounds import Bounds, UnitClashError
from lessonreel.formulas.evaluation import Evaluation
from lessonreel.formulas.measures import measure_at
from lessonreel.formulas.plain import shown
from lessonreel.formulas.readings import Reading, every_reading
from lessonreel.formulas.statements import COMPARISONS, Link, Side
from lessonreel.formulas.tally import Tally
from lessonreel.formulas.tree import base_of, decimal

PRECISION = Context(prec=50)
_ROUNDING = Decimal("1e-40")  # of the 50 digits that are carried
_ORDERS = {"<": operator.lt, ">": operator.gt, "≠": operator.ne}
_ORDERS |= {"≤": operator.le, "⩽": operator.le, "≥": operator.ge, "⩾": operator.ge}
_ROUGHLY, _CLOSELY = Decimal("0.05"), Decimal("0.01")
_MOST_FACTORS = 5


@dataclass(frozen=True)
class Verdict:
    """`sides` are what the usual reading gives, or None if the units do not match."""

    holds: bool
    sides: tuple[Bounds, Bounds] | None = None


def verdict(link: Link, *, as_shown: bool = False) -> Verdict | None:
    """None if nothing can be said. With `as_shown`, values count as their rounded digits."""
    if not link.relation.is_symbol(COMPARISONS):
        return None
    failures = []
    with localcontext(PRECISION):
        for reading in every_reading():
            try:
                found = _under(reading, link, as_shown)
            except (ArithmeticError, Problem):
                continue
            if found.holds:
                return found
            failures.append(found)
    return failures[0] if failures else None


def typed_result(link: Link) -> Side | None:
    """A number that stands alone is a result, rounded as typed; of two such, the shorter."""
    sides = (link.right, link.left) if link.relation.is_symbol("=≈") else ()
    return min(filter(is_literal, sides), key=lambda side: len(shown(side)), default=None)


def _under(reading: Reading, link: Link, as_shown: bool) -> Verdict:
    result = typed_result(link)
    left, right = Tally(reading, as_shown), Tally(reading, as_shown)

    def holds(first: Tally, second: Tally) -> Verdict:
        try:
            a = Evaluation(first, rounded=link.left is result).total(link.left)
            b = Evaluation(second, rounded=link.right is result).total(link.right)
        except UnitClashError:
            # The clash hid the rest, which may be no arithmetic at all.
            for side, tally in ((link.left, first), (link.right, second)):
                Evaluation(replace(tally, with_units=False)).total(side)
            return Verdict(False)
        if a.dimensions != b.dimensions:
            return Verdict(is_literal(link.left) and is_literal(link.right))  # like $1 = €0.90
        size = max(map(abs, first.bare + second.bare), default=Decimal(0))
        return Verdict(_holds(a, link, b, result, size), (a, b))

    found = holds(left, right)
    for leave_off in () if found.holds else _signs_left_off(link, left, right, found):
        bare = Tally(reading, as_shown, with_units=False, with_percent=leave_off != "percent")
        if (again := holds(bare, replace(bare, bare=[]))).holds:
            return again
        if not found.sides and again.sides:
            found = replace(again, holds=False) if not (left.units and right.units) else found
    return found


def _signs_left_off(link: Link, left: Tally, right: Tally, found: Verdict) -> Iterator[str]:
    """People leave units off, as in 2 × 5 = $10. Then the bare figures may agree instead."""
    bare = left.bare + right.bare
    if not bare:
        return
    units = [tally.units - {"percent"} for tally in (left, right)]
    is_converted = found.sides and all(units) and units[0] != units[1]
    if any(units) and (not is_converted or _has_conversion_factor(found, bare)):
        yield "units"
    if "percent" in left.units | right.units:
        # 1/4 × 100 = 25% and 40 + 60 = 100% are meant, but not 1/4 = 0.25%.
        plain, other = (
            (link.left, link.right) if "percent" in right.units else (link.right, link.left)
        )
        divides = any(n.kind == "fraction" or n.is_symbol("/÷∶") for p in plain for n in p.walk())
        is_counted = len(plain) > 1 and len(other) <= 2 and not divides and min(map(abs, bare)) >= 1
        if 100 in bare or (is_counted and not left.units & right.units):
            yield "percent"


def _has_conversion_factor(found: Verdict, bare: list[Decimal]) -> bool:
    """Whether bare numbers do the converting, as in 90 min / 60 = 1.5 h."""
    if not found.sides or not all(side.middle for side in found.sides):
        return True
    ratio = found.sides[0].middle / found.sides[1].middle
    factors = [factor for factor in bare if factor]
    return len(factors) > _MOST_FACTORS or any(
        abs(prod(map(operator.pow, factors, powers), start=ratio) - 1) < _ROUGHLY
        for powers in product((0, 1, -1), repeat=len(factors))
    )


def distance(a: Bounds, b: Bounds) -> Decimal:
    """How far apart the two must be. It is not above zero if they may be equal."""
    return max(a.low - b.high, b.low - a.high) - max(abs(a.middle), abs(b.middle)) * _ROUNDING


def _holds(a: Bounds, link: Link, b: Bounds, result: Side | None, operands: Decimal) -> bool:
    relation, gap = link.relation.text, distance(a, b)
    size = max(abs(a.middle), abs(b.middle))
    if relation in _ORDERS:
        if gap > 0:
            return bool(_ORDERS[relation](a.middle, b.middle))
        # Too close to tell apart, which makes < false only if they are the same.
        return relation not in "<>≠" or abs(a.middle - b.middle) > size * Decimal("1e-14")
    if _is_power_of_ten(link.left) or _is_power_of_ten(link.right):
        return gap <= min(abs(a.middle), abs(b.middle)) / 2
    typed = next((decimal(node) for node in result or () if node.kind == "number"), None)
    if relation == "≈":
        if not a.middle or not b.middle:
            return gap <= 0 or size <= operands * _ROUGHLY or (typed is None and size < 1)
        return gap <= size * _allowance(typed)
    if typed is not None and typed.as_tuple().exponent == 0:
        worked, stated = (b, a) if result is link.left else (a, b)
        miss = distance(worked, replace(stated, low=stated.middle, high=stated.middle))
        if abs(gap) <= 2 * size * _ROUNDING or miss > max(size * _ROUGHLY, _CLOSELY):
            return False  # 71/2 is neither 35 nor 36, and 5/4 is not 1
    return gap <= 0


def _allowance(typed: Decimal | None) -> Decimal:
    """The share by which ≈ may be off. Three typed digits promise more than 1,000 does."""
    if not typed:
        return _ROUGHLY
    _, digits, zeros = typed.normalize().as_tuple()
    if len(digits) >= 3:
        return _CLOSELY
    return max(_ROUGHLY, Decimal(5).scaleb(int(zeros) - 1) / typed) if zeros else _ROUGHLY


def _is_power_of_ten(side: Side) -> bool:
    """A typed 10¹² is 1 × 10¹², given to one digit."""
    return re.fullmatch("10⁻?([⁶-⁹]|[⁰¹²³⁴-⁹]{2,})", shown(side)) is not None and not any(
        node.kind == "value" for node in side[0].walk()
    )


def is_literal(side: Side) -> bool:
    """Whether the side is one typed number, perhaps with a sign, a unit or a power of ten."""
    rest = side[1:] if side and side[0].is_symbol("+−") else side
    measure = measure_at(rest, 0) if rest else None
    if not measure:
        return False
    tail = rest[measure.end :]
    return not tail or (
        len(tail) > 1
        and tail[0].is_symbol("×⋅")
        and tail[1].kind == "script"
        and base_of(tail[1]).text == "10"
        and not any(node.kind in ("number", "value") for node in tail[2:])
    )
