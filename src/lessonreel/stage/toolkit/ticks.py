"""Round numbers for an axis, whatever its range."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures.ticks import multiples, round_step
from lessonreel.stage.language import written
from lessonreel.values.format.numerals import SUPERSCRIPT
from lessonreel.values.years import may_be_year


@dataclass(frozen=True)
class AxisRange:
    """The values that an axis covers. On a log axis, `low` and `high` are exponents of ten."""

    low: float
    high: float
    log: bool = False

    @classmethod
    def covering(cls, values: Iterable[float], log: bool, pad: float) -> "AxisRange":
        """Make a range that covers all `values`, with a margin that never crosses zero."""
        spread = cls(0, 1, log).scaled(np.fromiter(values, float))
        spread = spread[np.isfinite(spread)]
        if not len(spread):
            raise Problem(f"an axis has no {'positive' if log else 'finite'} value to show")
        low, high = float(spread.min()), float(spread.max())
        if high - low <= 1e-12 * abs(high):
            reach = 1 if log else abs(high) / 2 or 1
            starts_at_zero = low == 0 and not log
            return cls(low if starts_at_zero else low - reach, high + reach, log)
        margin = (high - low) * pad
        if log:
            return cls(low - margin, high + margin, log)
        return cls(
            max(low - margin, 0) if low >= 0 else low - margin,
            min(high + margin, 0) if high <= 0 else high + margin,
        )

    def scaled(self, values: Any) -> Any:
        if not self.log:
            return values
        with np.errstate(all="ignore"):
            return np.log10(np.maximum(values, 0))

    def share(self, values: Any) -> Any:
        """Say how far along the axis each value lies, from 0 to 1."""
        return (self.scaled(values) - self.low) / (self.high - self.low)

    def value(self, share: Any) -> Any:
        scaled = self.low + share * (self.high - self.low)
        return 10.0**scaled if self.log else scaled

    def towards(self, other: "AxisRange", alpha: float) -> "AxisRange":
        """Give the range that is `alpha` of the way through a zoom to `other`.

        The span changes by a constant factor, because the eye reads that as a steady zoom.
        """
        growth = (other.high - other.low) / (self.high - self.low)
        if abs(growth - 1) > 1e-6:
            alpha = (growth**alpha - 1) / (growth - 1)
        low = self.low * (1 - alpha) + other.low * alpha
        return AxisRange(low, self.high * (1 - alpha) + other.high * alpha, self.log)

    def ticks(self, most: int) -> dict[float, str]:
        """Choose at most `most` round values, and give each with its label."""
        if self.log and self.high - self.low >= 2:
            stride = math.ceil(round_step(self.low, self.high, most))
            powers = [round(power) for power in multiples(stride, self.low, self.high)]
            plain = all(-3 <= power <= 5 for power in powers)
            return {10.0**p: written(10**p).shown if plain else _power(p) for p in powers}
        low, high = self.value(0), self.value(1)
        if self.log and high / low > 5:
            decades = range(math.floor(self.low), math.ceil(self.high) + 1)
            values = [m * 10.0**p for p in decades for m in ((1, 2, 5) if most > 5 else (1, 3))]
            return {v: written(v).shown for v in values if low <= v <= high}
        step = round_step(low, high, most)
        if step >= 1 and are_years(low, high):
            return {year: written(year, "year").shown for year in multiples(step, low, high)}
        return {value: _label(value, step, max(-low, high)) for value in multiples(step, low, high)}


def are_years(low: float, high: float) -> bool:
    """Whether all the numbers in that range may be years."""
    return may_be_year(low) and may_be_year(high)


def _power(exponent: int) -> str:
    return "10" + str(exponent).translate(SUPERSCRIPT)


def _label(value: float, step: float, largest: float) -> str:
    place = math.floor(math.log10(step) + 1e-9)
    if value == 0:
        return "0"
    if 1e-4 <= largest < 1e8:
        return written(value, f",.{max(-place, 0)}f").shown
    digits = math.floor(math.log10(abs(value)) + 1e-9) - place
    return written(value, f".{max(digits, 0)}e").shown
