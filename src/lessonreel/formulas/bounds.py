"""Interval arithmetic with units, on decimals of bounded size, so that 9^{9^9} costs nothing."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from numbers import Rational, Real
from typing import Any

# Far above float noise, and far below any digit that is shown.
NOISE = Decimal("1e-11")

Dimensions = frozenset[tuple[str, Decimal]]


class NotArithmeticError(ArithmeticError):
    """This is no plain arithmetic, so nothing can be said of it."""


class UnitClashError(ArithmeticError):
    """Unlike units were added or compared."""


@dataclass(frozen=True)
class Bounds:
    """A number that lies somewhere from `low` to `high`, in base units."""

    low: Decimal
    high: Decimal
    dimensions: Dimensions = frozenset()

    @classmethod
    def around(cls, middle: Decimal, slack: Decimal | int = 0) -> "Bounds":
        return cls(middle - slack, middle + slack)

    @classmethod
    def of(cls, value: Any) -> "Bounds":
        """A lesson's number or quantity."""
        if hasattr(value, "to_base_units"):
            base = cls.of(value.to_base_units().magnitude)
            powers = ((name, Decimal(float(power))) for name, power in value.dimensionality.items())
            return cls(base.low, base.high, frozenset(powers))
        if isinstance(value, Rational):
            return cls.around(Decimal(int(value.numerator)) / int(value.denominator))
        if isinstance(value, Real | Decimal):
            exact = Decimal(str(value))
            return cls.around(exact, abs(exact) * NOISE)
        raise NotArithmeticError

    @property
    def middle(self) -> Decimal:
        return (self.low + self.high) / 2

    def __neg__(self) -> "Bounds":
        return Bounds(-self.high, -self.low, self.dimensions)

    def __abs__(self) -> "Bounds":
        return self if self.middle >= 0 else -self

    def __add__(self, other: "Bounds") -> "Bounds":
        if self.dimensions != other.dimensions:
            raise UnitClashError
        return self._corners(operator.add, other, self.dimensions)

    def __sub__(self, other: "Bounds") -> "Bounds":
        return self + -other

    def __mul__(self, other: "Bounds") -> "Bounds":
        powers = dict(self.dimensions)
        for name, power in other.dimensions:
            powers[name] = powers.get(name, 0) + power
        return self._corners(operator.mul, other, frozenset(p for p in powers.items() if p[1]))

    def __truediv__(self, other: "Bounds") -> "Bounds":
        return self * other ** Bounds.around(Decimal(-1))

    def __pow__(self, other: "Bounds") -> "Bounds":
        if other.dimensions or (
            self.low <= 0 <= self.high and (other.low < 0 or self.low < self.high)
        ):
            raise NotArithmeticError
        power = other.middle
        if power == power.to_integral_value() and other.high - other.low < abs(power) / 10**9:
            other = Bounds.around(power)  # 2.0 is whole, so a negative base is fine
        if self.high < 0 and power % 1 and _is_odd_root(power):
            return -((-self) ** other)
        dimensions = frozenset(
            (name, round(old * power, 6)) for name, old in self.dimensions if power
        )
        return self._corners(operator.pow, other, dimensions)

    def _corners(
        self, apply: Callable[[Decimal, Decimal], Decimal], other: "Bounds", dimensions: Dimensions
    ) -> "Bounds":
        results = [apply(a, b) for a in {self.low, self.high} for b in {other.low, other.high}]
        return Bounds(min(results), max(results), dimensions)


def _is_odd_root(power: Decimal) -> bool:
    return abs(abs(1 / power) % 2 - 1) < NOISE
