"""A lesson's values: reading and evaluating them, and the one formatter."""

from lessonreel.values.format.formatted import Formatted
from lessonreel.values.format.formatter import format_unit, format_value
from lessonreel.values.noise import same
from lessonreel.values.percent import Percent
from lessonreel.values.results import named_values
from lessonreel.values.scalars import quantity
from lessonreel.values.scope import AlreadyReported, Definition, Scope, Sheet
from lessonreel.values.tables.table import Table
from lessonreel.values.units.quantities import is_quantity, magnitude, unit_of

__all__ = [
    "AlreadyReported",
    "Definition",
    "Formatted",
    "Percent",
    "Scope",
    "Sheet",
    "Table",
    "format_unit",
    "format_value",
    "is_quantity",
    "magnitude",
    "named_values",
    "quantity",
    "same",
    "unit_of",
    "warm",
]


def warm() -> None:
    """Load now what is otherwise loaded on first use, for a process that will be forked."""
    format_value(quantity("2 USD/km"))
