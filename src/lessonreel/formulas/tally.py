"""What the numbers, values and units of a claim count as."""

from dataclasses import dataclass, field
from decimal import Context, Decimal, localcontext
from functools import lru_cache

from lessonreel.formulas.bounds import Bounds, NotArithmeticError
from lessonreel.formulas.readings import Reading
from lessonreel.formulas.tree import Node, decimal
from lessonreel.values import Percent, is_quantity, magnitude, quantity
from lessonreel.values.units.names import OTHER_SIZES
from lessonreel.values.units.quantities import Factors, Powers, powers_of, with_unit

_HUNDREDTH = Bounds.around(Decimal("0.01"))


@dataclass
class Tally:
    """Reads the amounts of one side, and notes the units and the bare numbers that it meets."""

    reading: Reading
    as_shown: bool = False  # a value counts as its rounded digits
    with_units: bool = True  # or else 5 km counts as 5
    with_percent: bool = True  # or else 5% counts as 5
    rounded_from: int = 3  # a typed decimal with so many digits may be rounded, like 3.14
    units: set[str] = field(default_factory=set)
    bare: list[Decimal] = field(default_factory=list)

    def number(self, node: Node, *, rounded: bool) -> Bounds:
        exact = decimal(node)
        _, digits, exponent = exact.as_tuple()
        is_rounded = rounded or (int(exponent) < 0 and len(digits) >= self.rounded_from)
        return Bounds.around(exact, Decimal(5).scaleb(int(exponent) - 1) if is_rounded else 0)

    def value(self, node: Node) -> Bounds:
        value, formatted = node.value, node.formatted
        is_percent = formatted is not None and formatted.powers == {"percent": 1}
        if self.as_shown and formatted and formatted.numeral:
            return self.measured(Bounds.around(formatted.numeral.value), formatted.powers)
        if is_quantity(value):
            return self.measured(Bounds.of(magnitude(value)), powers_of(value))
        if is_percent:
            return self.measured(Bounds.of(value) / _HUNDREDTH, {"percent": 1})
        return Bounds.of(value)

    def with_typed_unit(self, amount: Bounds, unit: str) -> Bounds:
        one = quantity(f"1 {unit}") if unit != "%" else Percent(0.01)
        return self.measured(amount, {"percent": 1} if isinstance(one, Percent) else powers_of(one))

    def measured(self, amount: Bounds, powers: Powers) -> Bounds:
        self.units.update(powers)
        if powers == {"percent": 1}:
            return amount * _HUNDREDTH if self.with_percent else amount
        if not powers or not self.with_units:
            return amount
        for name in powers.keys() & OTHER_SIZES:
            if self.reading.choice("a gallon or a cup from outside the US"):
                amount *= Bounds.of(OTHER_SIZES[name] ** powers[name])
        zero, one = _zero_and_one(tuple(powers.items()))
        if not zero.middle:
            return amount * one
        # 20 °C is 293.15 K as a temperature, and 20 K as a change of temperature.
        change = amount * (one - zero)
        return change if self.reading.choice("change of temperature") else change + zero


@lru_cache(maxsize=256)
def _zero_and_one(factors: Factors) -> tuple[Bounds, Bounds]:
    """Gives both amounts of that unit in base units, whatever precision its caller works to."""
    try:
        with localcontext(Context(prec=60)):
            zero, one = (Bounds.of(with_unit(number, dict(factors))) for number in (0, 1))
        return zero, one
    except TypeError:  # Pint cannot convert a product with a temperature in it
        raise NotArithmeticError from None


def is_rounded(node: Node) -> bool:
    """Whether the node is a value that shows fewer digits than it has, by default or by format."""
    if node.formatted is None or node.formatted.approximate:
        return node.formatted is not None
    try:
        gap = Tally(Reading(), as_shown=True).value(node) - Tally(Reading()).value(node)
    except ArithmeticError:
        return False
    return gap.low > 0 or gap.high < 0
