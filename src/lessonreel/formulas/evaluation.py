"""Works out one side of a relation, if it is arithmetic on numbers and on known symbols."""

import math
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from lessonreel.formulas import functions
from lessonreel.formulas.bounds import Bounds, NotArithmeticError
from lessonreel.formulas.calls import called
from lessonreel.formulas.measures import measure_at, unit_at
from lessonreel.formulas.numbers import fraction_at
from lessonreel.formulas.plain import shown
from lessonreel.formulas.statements import Side
from lessonreel.formulas.tally import Tally
from lessonreel.formulas.tree import EMPTY, Node, base_of, items

_ONE = Bounds.around(Decimal(1))
_TIMES, _DIVIDED = "×⋅∗", "÷∶/"
_LIKE_FACTORS = ("fence", "root", "letter", "accent", "name")


@dataclass(frozen=True)
class Evaluation:
    """Raises an `ArithmeticError` for a side that has no value.

    With `rounded`, any typed number may be rounded, and not only one like 3.14.
    """

    tally: Tally
    rounded: bool = False
    symbols: Mapping[str, Bounds] = field(default_factory=dict)
    in_series: bool = False

    def total(self, nodes: Side) -> Bounds:
        first, *others = _terms(nodes)
        result = self.product(first)
        for term in others:
            amount = self.product(term)
            if _is_percent(term) != _is_percent(first) and self.reads("80 + 10% as 88"):
                amount = amount * result if _is_percent(term) else amount / functions.HUNDRED
            result += amount
        return result

    def reads(self, doubt: str) -> bool:
        return bool(self.tally.reading.choice(doubt))

    def product(self, nodes: Side) -> Bounds:
        result, at = self.factor(nodes, 0)
        divides = False
        while at < len(nodes):
            has_sign = nodes[at].is_symbol(_TIMES + _DIVIDED)
            if divides and _is_standard_form(nodes[at - 1 : at + 2]):
                divides = not self.reads("6/2 × 10³ as 3,000")
            elif divides and nodes[at].is_symbol("/") and fraction_at(nodes, at - 1):
                # What follows ÷ is a fraction, and what follows another slash may be one.
                doubt = "2 / 1/2 as 4" if at % 4 == 3 else "1/2 / 1/4 as 2"
                divides = nodes[at - 2].is_symbol("/") and not self.reads(doubt)
            elif has_sign:
                divides = nodes[at].is_symbol(_DIVIDED)
            elif not _multiplies(nodes[at - 1], nodes[at]):
                raise NotArithmeticError  # "2 3" may be 23
            elif divides:
                divides = not self.reads("6/2(1 + 2) as 9")
            factor, at = self.factor(nodes, at + has_sign)
            result = result / factor if divides else result * factor
        return result

    def factor(self, nodes: Side, at: int) -> tuple[Bounds, int]:
        negative = False
        while at < len(nodes) and nodes[at].is_symbol("+−"):
            negative ^= nodes[at].text == "−"
            at += 1
        if at == len(nodes):
            raise NotArithmeticError
        if base_of(nodes[at]).kind == "name":
            amount, end = called(self, nodes, at)
        elif base_of(nodes[at]).is_symbol("∑∏"):
            amount, end = self.series(nodes[at], nodes[at + 1 :]), len(nodes)
        else:
            amount, end = self.measure(nodes, at)
        if end < len(nodes) and nodes[end].is_symbol("!"):
            amount, end = Bounds.around(+Decimal(math.factorial(functions.count(amount)))), end + 1
        return -amount if negative else amount, end

    def measure(self, nodes: Side, at: int) -> tuple[Bounds, int]:
        """An operand with its unit, and the index after it."""
        if measure := measure_at(nodes, at):
            amount, unit, end = self.node(measure.number), measure.unit, measure.end
        else:
            amount, (unit, end) = self.node(nodes[at]), unit_at(nodes, at + 1)
        if not unit and _is_mixed_number(nodes[at : at + 2]) and not self.reads("2½ as 2 × ½"):
            amount, (unit, end) = amount + self.node(nodes[at + 1]), unit_at(nodes, at + 2)
        if unit:
            return self.tally.with_typed_unit(amount, unit), end
        base = base_of(nodes[at])
        if base.kind == "number" or (base.formatted and not base.formatted.powers):
            self.tally.bare.append(amount.middle)
        return amount, end

    def node(self, node: Node) -> Bounds:
        if self.symbols and (name := symbol_name(node)) in self.symbols:
            return self.symbols[name]
        parts = [items(part) for part in node.children]
        match node.kind:
            case "number":
                return self.tally.number(node, rounded=self.rounded)
            case "value":
                return self.tally.value(node)
            case "letter" if node.text == "π":
                return functions.PI
            case "symbol" if _is_fraction_sign(node):
                return Bounds.of(unicodedata.numeric(node.text))
            case "fraction":
                return self.total(parts[0]) / self.total(parts[1])
            case "binomial":
                top, bottom = (functions.count(self.total(part)) for part in parts)
                return Bounds.around(+Decimal(math.comb(top, bottom)))
            case "root":
                index = self.exact(parts[1]) if parts[1] else _ONE + _ONE
                return self.total(parts[0]) ** (_ONE / index)
            case "script":
                return self.power(node)
            case "font" | "brace":
                return self.total(parts[0])
            case "fence":
                return _enclosed(
                    self.total(parts[1]), node.children[0].text + node.children[2].text
                )
        raise NotArithmeticError

    def power(self, node: Node) -> Bounds:
        base, below, above = node.children
        if below:
            base = replace(node, children=(base, below, EMPTY))
            if symbol_name(base) not in self.symbols:
                raise NotArithmeticError
        # Alone or squared, e is as often an error, a charge or an eccentricity.
        is_euler = base == Node("letter", "e") and "e" not in self.symbols and above.text != "2"
        # A power magnifies any rounding, so the 1.05 of 1.05² is taken as it stands.
        strict = replace(self, tally=replace(self.tally, rounded_from=self.tally.rounded_from + 1))
        return (functions.E if is_euler else strict.exact(items(base))) ** self.exact(items(above))

    def exact(self, nodes: Side) -> Bounds:
        """Evaluates an exponent or its base, whose typed digits are all that it has."""
        return replace(self, rounded=False, tally=replace(self.tally, bare=[])).total(nodes)

    def series(self, sign: Node, body: Side) -> Bounds:
        """A sum or a product whose index runs between two whole numbers."""
        start = items(sign.children[1]) if sign.kind == "script" else []
        if self.in_series or len(start) < 3 or not start[1].is_symbol("="):
            raise NotArithmeticError
        first, last = (
            functions.count(self.exact(end)) for end in (start[2:], items(sign.children[2]))
        )
        index = symbol_name(start[0])
        if any(node.kind == "script" and node.children[1] for part in body for node in part.walk()):
            raise NotArithmeticError  # each xᵢ is another number
        is_sum = base_of(sign).text == "∑"
        result = _ONE - _ONE if is_sum else _ONE
        for number in range(first, last + 1):
            symbols = {**self.symbols, index: Bounds.around(Decimal(number))}
            term = replace(self, symbols=symbols, in_series=True).product(body)
            result = result + term if is_sum else result * term
        return result


def symbol_name(node: Node) -> str:
    """The name of a variable such as x, x₁ or ŷ, or "" for any other node."""
    letter = node.children[0] if node.kind == "script" and not node.children[2] else node
    letter = letter.children[0] if letter.kind == "accent" else letter
    return shown([node]) if letter.kind == "letter" else ""


def is_inverse_function(node: Node) -> bool:
    name = base_of(node)
    return name.kind == "name" and (name.text.startswith("arc") or shown(node.children[2:]) == "−1")


def _terms(nodes: Side) -> list[list[Node]]:
    terms: list[list[Node]] = [[]]
    for node in nodes:
        last = base_of(terms[-1][-1]) if terms[-1] else None
        follows_operand = (
            last and last.kind != "name" and not last.is_symbol("+−" + _TIMES + _DIVIDED)
        )
        if node.is_symbol("+−") and follows_operand:
            terms.append([])
        terms[-1].append(node)
    return terms


def _enclosed(amount: Bounds, pair: str) -> Bounds:
    match pair:
        case "()" | "[]":
            return amount
        case "||":
            return abs(amount)
        case "⌊⌋":
            return functions.floor(amount)
        case "⌈⌉":
            return -functions.floor(-amount)
    raise NotArithmeticError


def _multiplies(before: Node, after: Node) -> bool:
    """Whether two operands with no sign between them are a product."""
    kinds = base_of(before).kind, base_of(after).kind
    if kinds[1] == "fraction" or base_of(after).is_symbol("∑∏"):
        return True
    return kinds[1] in _LIKE_FACTORS or kinds[0] == "fence" or kinds == ("letter", "value")


def _is_standard_form(nodes: Side) -> bool:
    if len(nodes) < 3 or nodes[0].kind not in ("number", "value") or not nodes[1].is_symbol(_TIMES):
        return False
    return nodes[2].kind == "script" and base_of(nodes[2]).text == "10"


def _is_percent(term: Side) -> bool:
    return bool(term) and term[-1].text.endswith("%")


def _is_fraction_sign(node: Node) -> bool:
    return node.is_symbol("¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞")


def _is_mixed_number(pair: Sequence[Node]) -> bool:
    if len(pair) != 2 or pair[0].kind not in ("number", "value") or not pair[0].text.isdigit():
        return False
    is_plain = pair[1].kind == "fraction" and all(shown([n]).isdigit() for n in pair[1].children)
    return is_plain or _is_fraction_sign(pair[1])
