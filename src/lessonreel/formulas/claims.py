"""Finds arithmetic that does not hold."""

import operator
import re
from collections.abc import Iterator, Sequence
from decimal import Context, Decimal, localcontext

from lessonreel.base.findings import Problem
from lessonreel.formulas.bounds import Bounds, UnitClashError
from lessonreel.formulas.evaluation import Evaluation
from lessonreel.formulas.measures import measure_at
from lessonreel.formulas.plain import shown
from lessonreel.formulas.statements import Side, has_variable_pi, statements
from lessonreel.formulas.tree import Node, base_of, decimal
from lessonreel.values import format_value

_ORDERS = {"<": operator.lt, ">": operator.gt, "≠": operator.ne}
_ORDERS |= {"≤": operator.le, "⩽": operator.le, "≥": operator.ge, "⩾": operator.ge}
_ROUGHLY = Decimal("0.05")
_ROUNDING = Decimal("1e-40")  # of the 50 digits that are carried


def false_claims(formula: Node, values: Sequence[object]) -> Iterator[str]:
    if any(node.text == "mod" for node in formula.walk()):
        return
    for statement in statements(formula):
        if has_variable_pi(statement):
            continue
        for at, relation in enumerate(statement.relations):
            left, right = statement.sides[at : at + 2]
            with localcontext(Context(prec=50)):
                cause = _fault(left, relation.text, right, values)
            if cause is not None:
                yield f"{shown([*left, relation, *right])} does not hold{cause}"


def _fault(left: Side, relation: str, right: Side, values: Sequence[object]) -> str | None:
    if relation not in _ORDERS and relation not in "=≈":
        return None
    sides = (left, right)
    # A number that stands alone is a result, rounded as typed; of two such, the shorter.
    literals = [side for side in sides if relation in "=≈" and _is_literal(side)]
    result = min(reversed(literals), key=lambda side: len(shown(side)), default=None)
    if relation in "=≈" and any(map(_is_power_of_ten, sides)):
        relation = "∼"
    cause = ""
    for with_units in (True, False):
        workers = [Evaluation(values, rounded=s is result, with_units=with_units) for s in sides]
        try:
            a, b = (worker.total(side) for worker, side in zip(workers, sides, strict=True))
            if a.dimensions != b.dimensions:
                raise UnitClashError
            if _holds(a, relation, b, result):
                return None
            worked, name = (b, "right") if result is left else (a, "left")
            if not worked.dimensions and not all(len(side) == 1 for side in sides):
                cause = f": the {name} side is {_figure(worked)}"
        except UnitClashError:
            if len(literals) == 2:
                return None  # a rate, like $1 = €0.90
            cause = ": its units do not match"
        except (ArithmeticError, Problem):
            return None
        # People leave units off, as in 2 × 5 = $10. Then the bare figures may agree instead.
        if not any(worker.has_bare_number for worker in workers):
            break
    return cause


def _holds(a: Bounds, relation: str, b: Bounds, result: Side | None) -> bool:
    size = max(abs(a.middle), abs(b.middle))
    gap = max(a.low - b.high, b.low - a.high) - size * _ROUNDING
    if relation == "∼":
        return gap <= min(abs(a.middle), abs(b.middle)) / 2
    if relation in _ORDERS:
        if gap > 0:
            return bool(_ORDERS[relation](a.middle, b.middle))
        # Too close to tell apart, which makes < false only if they are the same.
        return relation not in "<>≠" or abs(a.middle - b.middle) > size * Decimal("1e-14")
    typed = next((decimal(node) for node in result or () if node.kind == "number"), None)
    if relation == "≈":
        zeros = typed and typed.normalize().as_tuple().exponent
        share = Decimal(5).scaleb(int(zeros) - 1) / typed if typed and zeros else 0
        return typed == 0 or gap <= size * max(_ROUGHLY, share)
    if typed is not None and typed.as_tuple().exponent == 0 and abs(gap) <= 2 * size * _ROUNDING:
        return False  # 7/2 is neither 3 nor 4
    return gap <= 0


def _figure(amount: Bounds) -> str:
    middle = amount.middle
    if abs(middle.adjusted()) > 300:
        return f"{middle:.3g}"
    is_whole = middle == middle.to_integral_value()
    figure = format_value(int(middle) if is_whole else float(middle))
    return f"about {figure.shown}" if figure.approximate else figure.shown


def _is_power_of_ten(side: Side) -> bool:
    """A typed 10¹² is 1 × 10¹², given to one digit."""
    return re.fullmatch("10⁻?([⁶-⁹]|[⁰¹²³⁴-⁹]{2,})", shown(side)) is not None and not any(
        node.kind == "value" for node in side[0].walk()
    )


def _is_literal(side: Side) -> bool:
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
