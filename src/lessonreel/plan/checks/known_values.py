"""Finds the lesson's values that a typed number may stand for."""

import re
from collections.abc import Mapping
from decimal import Decimal, InvalidOperation
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.values import Percent, is_quantity, magnitude, quantity, same, unit_of
from lessonreel.values.noise import is_list, is_numeric

_MAX_SEARCHES = 200  # each costs a pass over all values


class KnownValues:
    """A unit is text as typed, such as "km", "$" or "%"; a bare number has ""."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self.names = set(values)
        self._amounts: dict[str, Any] = {
            name: value
            for name, value in values.items()
            if is_numeric(value) and not is_list(value) and not isinstance(value, bool)
            if abs(magnitude(value)) < 1e300
        }
        self._found: dict[tuple[str, str], list[str]] = {}

    def equal_to(self, figure: str, unit: str = "") -> list[str]:
        """Those that it equals at the precision typed, and whose reference brings the same unit."""
        if (figure, unit) not in self._found and len(self._found) < _MAX_SEARCHES:
            self._found[figure, unit] = self._search(figure, unit)
        return self._found.get((figure, unit), [])

    def has_figure(self, name: str, figure: str) -> bool:
        """Whether that value has those digits, whatever its unit."""
        return name in self._amounts and bool(_nearest(figure, {name: self._amounts[name]}))

    def measured_like(self, unit: str) -> list[str]:
        """Those that could be given in the unit."""
        one = _one(unit)
        if not is_quantity(one):
            return []
        return [
            name
            for name, value in self._amounts.items()
            if is_quantity(value) and value.dimensionality == one.dimensionality
        ]

    def _search(self, figure: str, unit: str) -> list[str]:
        one = _one(unit)
        alike = {
            name: value
            for name, value in self._amounts.items()
            if (unit == "%") == isinstance(value, Percent) and same(unit_of(value), unit_of(one))
        }
        return _nearest(figure, alike)


def _one(unit: str) -> Any:
    try:
        return quantity(f"{unit}1" if unit in "$€£" else f"1 {unit}") if unit.strip("%") else 1
    except Problem:
        return 1


def _nearest(figure: str, values: Mapping[str, object]) -> list[str]:
    try:
        number = Decimal(re.sub(r"[$€£%,\s]", "", figure).replace("−", "-"))
        half_place = 0.5 * 10.0 ** min(0, int(number.as_tuple().exponent))
    except (InvalidOperation, ValueError, OverflowError):
        return []
    gaps = [
        (
            abs(
                float(magnitude(value)) * (100 if isinstance(value, Percent) else 1) - float(number)
            ),
            name,
        )
        for name, value in values.items()
    ]
    exact = [name for gap, name in gaps if gap <= 1e-9 * abs(float(number))]
    precise = "." in figure or abs(number) >= 100
    return (exact or [name for gap, name in gaps if precise and gap <= half_place])[:3]
