"""Works out one side of a relation, if it is plain arithmetic."""

import math
from collections.abc import Sequence
from decimal import Decimal

from lessonreel.formulas.bounds import Bounds, NotArithmeticError
from lessonreel.formulas.measures import measure_at, unit_at
from lessonreel.formulas.tree import Node, base_of, decimal, items
from lessonreel.values import quantity

_ONE = Bounds.around(Decimal(1))
_MAX_FACTORIAL = 1000


class Evaluation:
    """Works out a side. With `rounded`, any typed number may be rounded, and not only 3.14.

    Without `with_units`, 5 km and 5% count as 5. Raises an `ArithmeticError` if there is no value.
    """

    def __init__(self, values: Sequence[object], *, rounded: bool, with_units: bool) -> None:
        self.values, self.rounded, self.with_units = values, rounded, with_units
        self.has_bare_number = False

    def total(self, nodes: Sequence[Node]) -> Bounds:
        terms: list[list[Node]] = [[]]
        for node in nodes:
            if node.is_symbol("+−") and terms[-1] and not terms[-1][-1].is_symbol("+−×⋅∗÷/"):
                terms.append([])
            terms[-1].append(node)
        percents = {term[-1].text.endswith("%") for term in terms if term}
        if len(percents) > 1 and [node.text for node in terms[0]] != ["1"]:
            raise NotArithmeticError  # 80 + 10% means 88 to many
        return sum(map(self.product, terms[1:]), self.product(terms[0]))

    def product(self, nodes: Sequence[Node]) -> Bounds:
        result, at = self.factor(nodes, 0)
        divided = False
        while at < len(nodes):
            sign = nodes[at].text if nodes[at].is_symbol("×⋅∗÷/") else ""
            is_clear = base_of(nodes[at]).kind in ("fence", "root", "letter")
            if not sign and (divided or not (is_clear or base_of(nodes[at - 1]).kind == "fence")):
                raise NotArithmeticError  # 6/2(1 + 2), 2½ and "2 3" can each be read two ways
            factor, at = self.factor(nodes, at + bool(sign))
            divided = sign in ("÷", "/")
            result = result / factor if divided else result * factor
        return result

    def factor(self, nodes: Sequence[Node], at: int) -> tuple[Bounds, int]:
        negative = False
        while at < len(nodes) and nodes[at].is_symbol("+−"):
            negative ^= nodes[at].text == "−"
            at += 1
        if at == len(nodes):
            raise NotArithmeticError
        if measure := measure_at(nodes, at):
            amount, unit, end = self.number(measure.number), measure.unit, measure.end
        else:
            amount, (unit, end) = self.node(nodes[at]), unit_at(nodes, at + 1)
        if unit:
            amount *= self.unit(unit)
        elif nodes[at].kind in ("number", "value") and not amount.dimensions:
            self.has_bare_number = True
        if end < len(nodes) and nodes[end].is_symbol("!"):
            amount, end = Bounds.around(+Decimal(math.factorial(_count(amount)))), end + 1
        return -amount if negative else amount, end

    def unit(self, unit: str) -> Bounds:
        if not self.with_units:
            return _ONE
        if unit == "%":
            return Bounds.around(Decimal("0.01"))
        return Bounds.of(quantity(f"1 {unit}"), with_units=True)

    def number(self, node: Node) -> Bounds:
        exact = decimal(node)
        _, digits, exponent = exact.as_tuple()
        is_rounded = self.rounded or (int(exponent) < 0 and len(digits) >= 3)
        slack = Decimal(5).scaleb(int(exponent) - 1) if is_rounded else Decimal(0)
        return Bounds.around(exact, slack)

    def node(self, node: Node) -> Bounds:
        parts = [items(part) for part in node.children]
        match node.kind:
            case "number":
                return self.number(node)
            case "value":
                return Bounds.of(self.values[node.at], with_units=self.with_units)
            case "letter" if node.text == "π":
                return Bounds.around(Decimal(math.pi), Decimal("0.002"))  # often taken as 3.14
            case "fraction":
                return self.total(parts[0]) / self.total(parts[1])
            case "binomial":
                return Bounds.around(+Decimal(math.comb(*(_count(self.total(p)) for p in parts))))
            case "root":
                index = self.exact(parts[1]) if parts[1] else _ONE + _ONE
                return self.total(parts[0]) ** (_ONE / index)
            case "script" if not parts[1]:
                return self.exact(parts[0]) ** self.exact(parts[2])
            case "font" | "brace":
                return self.total(parts[0])
            case "fence" if (pair := node.children[0].text + node.children[2].text) in (
                "()",
                "[]",
                "||",
            ):
                return abs(self.total(parts[1])) if pair == "||" else self.total(parts[1])
        raise NotArithmeticError

    def exact(self, nodes: Sequence[Node]) -> Bounds:
        """Evaluates an exponent or its base, which is taken as exact and as having no unit."""
        return Evaluation(self.values, rounded=False, with_units=self.with_units).total(nodes)


def _count(amount: Bounds) -> int:
    if not 0 <= amount.middle <= _MAX_FACTORIAL or amount.middle % 1:
        raise NotArithmeticError
    return int(amount.middle)
