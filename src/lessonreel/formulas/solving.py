"""Follows a linear equation from line to line: after 3x = 15, x is not 6."""

from collections.abc import Iterable, Iterator
from decimal import Decimal, localcontext

from lessonreel.base.findings import Problem
from lessonreel.formulas.bounds import Bounds
from lessonreel.formulas.claims import figure
from lessonreel.formulas.comparison import PRECISION, typed_result
from lessonreel.formulas.derivations import is_name, without_remarks
from lessonreel.formulas.evaluation import Evaluation
from lessonreel.formulas.plain import shown
from lessonreel.formulas.readings import Reading, every_reading
from lessonreel.formulas.statements import Link, links, statements
from lessonreel.formulas.symbols import has_branches, names_in
from lessonreel.formulas.tally import Tally
from lessonreel.formulas.tree import Node, decimal, items

_SIGNS = "+−×⋅÷∶/()[]"
_PLAIN = ("number", "value", "letter", "fraction", "fence", "row")
_TRIED = [Decimal(each) for each in ("1.37", "2.37", "3.37")]
_EXACTLY, _ROUGHLY = Decimal("1e-9"), Decimal("0.025")


def false_solutions(lines: Iterable[tuple[int, Node]]) -> Iterator[tuple[int, str]]:
    """The line and the message for each equation with another solution than the one before."""
    before: Link | None = None
    for line, formula in lines:
        for equation in _equations(formula):
            if before and equation and _goes_on(before, equation):
                with localcontext(PRECISION):
                    message = _message(before, equation)
                if message:
                    yield line, message
            before = equation


def _equations(formula: Node) -> Iterator[Link | None]:
    """None stands for any other statement, and for a line that lists several cases."""
    formula = without_remarks(formula)
    if any(node.kind == "text" or node.is_symbol(",") for node in items(formula)):
        yield None
        return
    for statement in statements(formula):
        if any(statement.sides):
            link = next(links(statement), None)
            yield link if link and link.relation.text == "=" and _is_plain(link) else None


def _is_plain(link: Link) -> bool:
    """Whether it has one unknown, and no unit, power or function."""
    for node in link.nodes():
        has_unit = node.formatted is not None and bool(node.formatted.powers)
        if has_unit or not (node.kind in _PLAIN or node.is_symbol(_SIGNS)):
            return False
    return len(names_in(link)) == 1 and not has_branches(link)


def _goes_on(before: Link, after: Link) -> bool:
    """A solved equation is finished. Two factors, or the two cases of |x|, each have a root."""
    is_solved = any(
        is_name(one) and not any(node.kind == "letter" for part in other for node in part.walk())
        for one, other in ((before.left, before.right), (before.right, before.left))
    )
    are_factors = shown(before.right) == shown(after.right) == "0"
    is_other_case = shown(before.left) == shown(after.left) and len(before.right) <= 2
    return names_in(before) == names_in(after) and not (is_solved or are_factors or is_other_case)


def _message(before: Link, after: Link) -> str:
    (name,) = names_in(before)
    roots = []
    for reading in every_reading():
        try:
            first, second = (_root(link, name, reading) for link in (before, after))
        except (ArithmeticError, Problem):
            return ""
        if abs(first - second) <= _slack(before, first) + _slack(after, first):
            return ""
        roots.append(first)
    root = figure(Bounds.around(roots[0]))
    return f"the step from {before} to {after} does not hold: the first gives {root}"


def _root(link: Link, name: str, reading: Reading) -> Decimal:
    """Raises `ArithmeticError` unless the equation is linear and has one solution."""

    def gap(number: Decimal) -> Decimal:
        at = Evaluation(Tally(reading), symbols={name: Bounds.around(number)})
        return at.total(link.left).middle - at.total(link.right).middle

    first, second, third = map(gap, _TRIED)
    slope = second - first
    if abs(slope) < _EXACTLY or abs(third - second - slope) > abs(slope) * _EXACTLY:
        raise ArithmeticError
    return round(_TRIED[0] - first / slope, 20)


def _slack(link: Link, root: Decimal) -> Decimal:
    """A result counts at the precision typed. Any other decimal or large number may be rounded."""
    result = typed_result(link)
    if result and result[-1].kind == "number" and any(map(is_name, (link.left, link.right))):
        last_place = int(decimal(result[-1]).as_tuple().exponent)
        half = Decimal(5).scaleb(last_place - 1)
        return half if last_place else min(half, abs(root) * _ROUGHLY) + _EXACTLY
    typed = [node.text for node in link.nodes() if node.kind == "number"]
    is_rounded = any("." in text or len(text) > 3 for text in typed)
    return abs(root) * (_ROUGHLY if is_rounded else _EXACTLY) + _EXACTLY
