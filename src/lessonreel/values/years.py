"""Whether a number may be a year, which is written with no comma and is said in its own way."""

from decimal import Decimal
from typing import Literal

# The less that a wrong guess costs, the wider the range. Said as a year, an amount is misheard;
# on an axis or under a bar, it only loses its comma.
_BETWEEN = {"speech": (1099, 2100), "axis": (1000, 2300), "label": (999, 10_000)}


def may_be_year(number: float | Decimal, use: Literal["speech", "axis", "label"]) -> bool:
    low, high = _BETWEEN[use]
    return low < number < high
