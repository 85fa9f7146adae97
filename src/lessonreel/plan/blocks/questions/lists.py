"""Reads a question's `vary=` arguments: for each name, the values to try."""

import re
from collections.abc import Sequence
from typing import Any

from lessonreel.base.findings import Problem, suggestion
from lessonreel.plan.context import Context
from lessonreel.script.report import excerpt
from lessonreel.script.tree import Attribute
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.percent import is_percent
from lessonreel.values.scalars import parse_value
from lessonreel.values.units.quantities import convert, is_quantity, plain, powers_of

MOST_ITEMS = 10_000

Lists = dict[str, list[object]]

_VARY = re.compile(r"\s*([^\W\d]\w*)\s*=(?!=)\s*(.+)", re.S)
_CALL = re.compile(r"\w\(")
_ITEM_NAME = re.compile(r"[\[,(]\s*-?([^\W\d]\w*)")


def varied_lists(attributes: Sequence[Attribute], context: Context) -> Lists:
    """It is empty if any of them has a fault."""
    lists: Lists = {}
    for attribute in attributes:
        with context.at(attribute.line, f"vary={excerpt(attribute.value)}"):
            if not (parts := _VARY.fullmatch(attribute.value)):
                raise Problem('write a value\'s name and a list, as in vary="x=[2, 5, 8]"')
            name = parts[1]
            if name in lists:
                raise Problem(f"'{name}' is varied twice")
            if name not in context.scope.values:
                hint = suggestion(name, context.scope.values) or "; define it under 'values:'"
                raise Problem(f"the lesson has no value '{name}'{hint}")
            lists[name] = _items(name, parts[2].strip(), context)
    return lists if len(lists) == len(attributes) else {}


def described(value: object, context: Context) -> str:
    """A value for a message. A table or a result with several parts has no short form."""
    try:
        return excerpt(context.format(value).shown, 30)
    except Problem:
        return f"a {type(value).__name__.lower()}"


def _items(name: str, source: str, context: Context) -> list[object]:
    own = context.scope.values[name]
    given = _read(source, isinstance(own, str), context)
    if not is_list(given) or not len(given):
        raise Problem(f"'{name}' takes a list of the values to try, in square brackets")
    if len(given) > MOST_ITEMS:
        raise Problem(f"the list is past the limit of {MOST_ITEMS:,} items")
    items = [plain(item) for item in given]
    for item in items:
        if is_numeric(own) and not _is_alike(item, own):
            shown = (described(each, context) for each in (item, own))
            raise Problem(
                "{} cannot take the place of {}; give each item its unit".format(*shown)
                if is_numeric(item) and is_list(item) == is_list(own)
                else "{} cannot take the place of {}".format(*shown)
            )
    return items


def _read(source: str, of_text: bool, context: Context) -> Any:
    """A list is read as under `values:`, where 2/3 is a fraction. All else is an expression."""
    uses_values = not context.scope.values.keys().isdisjoint(_ITEM_NAME.findall(source))
    if source.startswith("[") and not (uses_values or _CALL.search(source)):
        typed = parse_value(source)
        if is_list(typed) and (of_text or all(map(is_numeric, typed))):
            return typed
    return context.argument(source)


def _is_alike(item: Any, own: Any) -> bool:
    """Whether both measure the same thing, so that 7 is never taken for 7% or 7 km."""
    if not is_numeric(item) or is_list(item) != is_list(own):
        return False
    if not (is_quantity(item) and is_quantity(own)):
        return is_quantity(item) == is_quantity(own) and is_percent(item) == is_percent(own)
    try:
        convert(item, powers_of(own))
    except TypeError:
        return False
    return True
