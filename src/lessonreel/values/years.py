"""Whether a number may be a year, which is written with no comma and is said in its own way."""

import re
from typing import Any

from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.units.quantities import is_quantity

_NAMED_YEAR = re.compile(r"(?<![^\W_])(?<!per_)years?(?![^\W_])(?!_)", re.IGNORECASE)


def may_be_year(number: Any) -> bool:
    """The range is wide, as an amount that is taken for a year only loses its comma."""
    return bool(1000 <= number < 2300)


def are_years(value: Any) -> bool:
    """Whether a value, or all of a list, is whole, has no unit and may be a year."""
    if is_list(value):
        return len(value) > 0 and all(map(are_years, value))
    return is_numeric(value) and not is_quantity(value) and may_be_year(value) and value % 1 == 0


def names_a_year(expression: str) -> bool:
    """Whether an expression reads a name such as `year`, `first_year` or `t.year`."""
    return bool(_NAMED_YEAR.search(expression))
