"""Tests the steps of a derivation at seeded values of their symbols.

A step is reported only if no ordinary reading makes it true, so most doubts end in silence.
"""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal, localcontext
from functools import cached_property
from itertools import cycle, islice, product
from operator import mul

from lessonreel.base.findings import Problem
from lessonreel.formulas import functions
from lessonreel.formulas.bounds import Bounds
from lessonreel.formulas.claims import figure
from lessonreel.formulas.comparison import PRECISION, distance
from lessonreel.formulas.derivations import ON_LINE_BEFORE, own_part
from lessonreel.formulas.evaluation import Evaluation
from lessonreel.formulas.readings import Reading, every_reading
from lessonreel.formulas.statements import Link, Side, links, statements
from lessonreel.formulas.symbols import has_branches, names_in, symbols_of
from lessonreel.formulas.tally import Tally
from lessonreel.formulas.tree import Node, items, table_rows

Point = dict[str, Decimal]

_PER_RANGE = 4
_FEWEST = 3
_IDENTITY_POINTS = 16
_MOST_EQUATIONS = 40
_STARTS = ("0.3", "2.3", "-2.7", "31")
_SOLVED = Decimal("1e-30")


class Equations:
    """A lesson's equations, such as p + q = 1, which a step may use. They are found on demand."""

    def __init__(self, formulas: Iterable[Node]) -> None:
        self._formulas = formulas

    def within(self, names: set[str]) -> Iterator[Link]:
        """Those that have no other symbols."""
        found = (link for used, link in self._found if used and used <= names)
        return islice(found, _MOST_EQUATIONS)

    @cached_property
    def _found(self) -> list[tuple[set[str], Link]]:
        found = {}
        for formula in self._formulas:
            steps = {str(step) for step in _steps(formula)}
            for link in (link for statement in statements(formula) for link in links(statement)):
                if link.relation.text == "=" and str(link) not in steps:
                    found[str(link)] = (names_in(link), link)
        return list(found.values())


def false_steps(formula: Node, equations: Equations) -> Iterator[str]:
    """Messages for the steps that differ."""
    for link in _steps(formula):
        with localcontext(PRECISION):
            point = _counterexample(link)
            if not point or any(_follows(link, given) for given in equations.within(set(point))):
                continue
            message = _message(link, point)
        yield message


def are_identical(left: Side, right: Side) -> bool:
    """Whether two expressions agree wherever they were tried, negative numbers included."""
    link = Link(left, Node("symbol", "="), right)
    if not (names := sorted(names_in(link))):
        return False
    chance, agreed = random.Random(0), 0
    with localcontext(PRECISION):
        for signs in islice(cycle(product((1, -1), repeat=min(len(names), 3))), _IDENTITY_POINTS):
            sizes = (Decimal(chance.randint(1100, 49000)).scaleb(-4) for _ in names)
            point = dict(zip(names, map(mul, sizes, cycle(signs)), strict=True))
            a, b = (_value_or_none(side, point) for side in (left, right))
            if a is None or b is None:
                if a is not b:
                    return False  # their domains differ, as those of ln x² and 2 ln x do
            elif abs(a - b) > (abs(a) + abs(b)) * Decimal("1e-12"):
                return False
            else:
                agreed += 1
    return agreed >= _FEWEST


def _value_or_none(side: Side, point: Point) -> Decimal | None:
    try:
        return _value(side, point, Reading()).middle
    except (ArithmeticError, Problem):
        return None


def _steps(formula: Node) -> Iterator[Link]:
    """An = that starts a line rewrites what went before. Any other may be there to be solved."""
    starts = set(_line_starts(formula))
    for statement in statements(formula):
        is_rewriting = False
        for at, link in enumerate(links(statement)):
            is_rewriting |= link.relation.at in starts
            follows_given = statement.is_listed and at == 1
            if is_rewriting and link.relation.text == "=" and not follows_given:
                yield link


def _line_starts(formula: Node) -> Iterator[int]:
    """Where each line's first node is in the source."""
    yield ON_LINE_BEFORE
    own = own_part(formula)
    tables = (node for node in own.walk() if (node.kind, node.text) == ("table", "aligned"))
    for line in [(own,), *(cells for table in tables for cells in table_rows(table))]:
        yield from [node.at for cell in line for node in items(cell)][:1]


def _counterexample(link: Link) -> Point | None:
    sides = symbols_of(link)
    if not sides or not (names := sorted(sides[0] | sides[1])):
        return None
    branches = has_branches(link)
    ranges = _ranges(names, wide=branches)
    tried = [[(point, _agrees(link, point)) for point in points] for points in ranges]
    differing = [point for results in tried for point, agrees in results if agrees is False]
    if len(differing) < _FEWEST:
        return None
    # The step may be for whole numbers, or on a domain, as √(x²) = x is.
    if all(agrees for _, agrees in tried[0]):
        return None
    if branches and sum(bool(agrees) for results in tried for _, agrees in results) > 1:
        return None
    if sides[0] != sides[1]:
        left, right = (_that_matter(side, differing) for side in (link.left, link.right))
        if left != right:
            return None  # a definition, or a value put in
    simple = {name: Decimal(2 + at) for at, name in enumerate(names)}
    return simple if _agrees(link, simple) is False else differing[0]


def _ranges(names: Sequence[str], *, wide: bool) -> list[list[Point]]:
    """Points in each of several ranges, the first of which is whole numbers."""
    chance = random.Random(0)
    limits = [(5, 23, 0), (11, 93, -2), (110, 490, -2)]
    if wide:
        limits += [(-93, -11, -2), (-990, -110, -2), (-300, 300, -2), (1, 90, -4), (20, 9000, 0)]
    return [
        [
            {name: Decimal(chance.randint(low, high)).scaleb(power) for name in names}
            for _ in range(_PER_RANGE * (1 + wide))
        ]
        for low, high, power in limits
    ]


def _value(side: Side, point: Mapping[str, Decimal], reading: Reading) -> Bounds:
    symbols = {name: Bounds.around(number) for name, number in point.items()}
    if "e" in symbols and not reading.choice("e as a variable"):
        symbols["e"] = functions.E
    return Evaluation(Tally(reading, rounded_from=2), symbols=symbols).total(side)


def _agrees(link: Link, point: Point, slack: Decimal = Decimal(0)) -> bool | None:
    """Whether the sides are equal under some reading. None if they have no value there."""
    found = None
    for reading in every_reading():
        try:
            a, b = (_value(side, point, reading) for side in (link.left, link.right))
        except (ArithmeticError, Problem):
            continue
        if distance(a, b) <= slack + _SOLVED * (not a.middle or not b.middle):
            return True
        found = False
    return found


def _that_matter(side: Side, points: Sequence[Point]) -> set[str]:
    """The symbols that do not cancel out."""

    def matters(name: str, point: Point) -> bool:
        try:
            a, b = (_value(side, at, Reading()) for at in (point, point | {name: point[name] + 1}))
        except (ArithmeticError, Problem):
            return True
        return distance(a, b) > _SOLVED

    return {name for name in points[0] if any(matters(name, point) for point in points[-_FEWEST:])}


def _follows(step: Link, given: Link) -> bool:
    """Whether the step holds wherever the given equation was found to."""
    names = sorted(names_in(step))
    unknown = min(names_in(given))
    points = _ranges(names, wide=False)[1]
    roots = (
        _root(given, point | {unknown: Decimal(start)}, unknown)
        for point, start in zip(points, _STARTS, strict=True)
    )
    results = [_agrees(step, root, Decimal("1e-9")) for root in roots if root]
    return True in results and False not in results


def _root(equation: Link, start: Point, unknown: str) -> Point | None:
    """Solves for one symbol by the secant method."""

    def gap(number: Decimal) -> Decimal:
        left, right = (
            _value(side, start | {unknown: number}, Reading())
            for side in (equation.left, equation.right)
        )
        return left.middle - right.middle

    old, new = start[unknown], start[unknown] + Decimal("0.1")
    try:
        before, now = gap(old), gap(new)
        for _ in range(40):
            if abs(now) < Decimal("1e-14"):
                return start | {unknown: new}
            old, new = new, new - now * (new - old) / (now - before)
            before, now = now, gap(new)
    except (ArithmeticError, Problem):
        pass
    return None


def _message(link: Link, point: Point) -> str:
    where = ", ".join(f"{name} = {number}" for name, number in point.items() if name != "e")
    try:
        left, right = (figure(_value(side, point, Reading())) for side in (link.left, link.right))
    except (ArithmeticError, Problem):
        return f"the step {link} does not hold"
    place = f"at {where}, " if where else ""
    return f"the step {link} does not hold: {place}it goes from {left} to {right}"
