"""Reads a span's `set`, `show`, `hide`, `point` and `zoom`, and keeps the values up with them."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from lessonreel.base.directions import KEYS, Direction, item_name
from lessonreel.base.findings import Problem, suggestion
from lessonreel.plan.context import Context
from lessonreel.script.report import excerpt
from lessonreel.script.tree import Attribute
from lessonreel.values import is_quantity, magnitude, quantity, same
from lessonreel.values.expressions.arithmetic import aligned, calculate, in_unit, like, mismatch
from lessonreel.values.noise import is_list, is_numeric, whole
from lessonreel.values.percent import is_percent
from lessonreel.values.units.quantities import powers_of

MAX_SECONDS = 120
MAX_STEPS = 500

_SET = re.compile(r"\s*([^\W\d]\w*)\s*=(?!=)(.+)", re.S)
_TARGET = re.compile(r"\s*([^\W\d][\w-]*)\s*(?:\[((?:[^\[\]]|\[[^\[\]]*\])+)\])?\s*(?:,|\Z)")
_ANOTHER_SET = re.compile(r"[,;]\s*(\w+)\s*=(?!=)")
_BRACKETED = re.compile(r"\(.*\)|'.*'|\".*\"", re.S)
_BARE_NUMBER = re.compile(r"\s*[-−+]?[\d.]+\s*")
_MOST_ITEMS = 2000


@contextmanager
def directed(context: Context, keys: Sequence[str]) -> Iterator[None]:
    """Lets spans use these keys. Afterwards the lesson's own values hold again."""
    scope, before = context.scope, context.direction_keys
    context.direction_keys = keys
    try:
        yield
    finally:
        context.direction_keys = before
        context.use(scope)


def read_direction(attributes: Sequence[Attribute], context: Context) -> Direction | None:
    """Gives None after reporting a fault. Any new values hold from here on."""
    if stray := next(
        (a for a in attributes if a.key in KEYS and a.key not in context.direction_keys), None
    ):
        if context.report.strict or context.direction_keys:  # or else it is another tool's
            where = "'::: figure', '::: plot', '::: steps' and '::: code'"
            where += ", in the prompt or explanation of a question that has a figure"
            where += "" if stray.key == "set" else ", and on a scene's own parts"
            context.report.error(stray.line, f"{stray.key}= does nothing here; it works in {where}")
        return None
    if not context.direction_keys and not context.report.strict:
        return None
    fields: dict[str, Any] = {}
    values: dict[str, object] = {}
    findings = len(context.report.findings)
    in_order = sorted(attributes, key=lambda attribute: attribute.key != "set")
    start = context.scope
    for attribute in in_order:
        key = attribute.key
        if key != "set" and values and context.scope is start:
            context.move(values)  # so that `point=row[mid]` means the new `mid`
        with context.at(attribute.line, f"{key}={excerpt(attribute.value)}"):
            if key == "set":
                name, value = _new_value(attribute.value, context)
                if name in values:
                    raise Problem(f"'{name}' is set twice in this span")
                values[name] = value
            elif key not in ("over", "by"):
                fields[key] = (*fields.get(key, ()), *_targets(attribute, context))
            elif not any(each.key == "set" for each in attributes):
                raise Problem("this says how a value moves, so it goes with set=")
            elif key == "over":
                fields["over"] = _seconds(context.argument(attribute.value))
            else:
                starts = {name: start.values[name] for name in values}
                fields["stops"] = _stops(starts, values, context.argument(attribute.value))
    if values and context.scope is start:
        context.move(values)
    if len(context.report.findings) > findings or not (values or fields):
        return None
    fading = tuple(name for name, end in values.items() if not _can_glide(start.values[name], end))
    return Direction(values, fading, **fields)


def _new_value(source: str, context: Context) -> tuple[str, object]:
    if not (found := _SET.fullmatch(source)):
        raise Problem('write a name and its new value, as in set="angle=45°"')
    name, expression, values = found[1], found[2].strip(), context.scope.values
    if any(other in values for other in _ANOTHER_SET.findall(_BRACKETED.sub("", expression))):
        raise Problem('each value needs its own set=, as in set="a=1" set="b=2"')
    # A variant's values are worked out only when asked for. This also reports why one has none.
    for needed in (name, expression):
        if needed in context.scope.names:
            context.evaluate(needed)
    if name not in values:
        raise Problem(f"there is no value '{name}' under 'values:'{suggestion(name, values)}")
    old = values[name]
    if isinstance(old, str) and expression.replace(" ", "_").isidentifier():
        return name, values.get(expression, expression)
    new = context.argument(expression)
    if is_numeric(old) != is_numeric(new) or is_list(old) != is_list(new):
        raise Problem(f"'{name}' is {_sort_of(old)}, and cannot become {_sort_of(new)}")
    return name, _in_the_unit_of(old, new, expression) if is_numeric(old) else new


def _sort_of(value: object) -> str:
    if is_list(value):
        return "a list of numbers" if is_numeric(value) else "a list"
    return "a number" if is_numeric(value) else "text" if isinstance(value, str) else "no number"


def _in_the_unit_of(old: Any, new: Any, expression: str) -> Any:
    is_zero = not np.any(magnitude(new))
    if (
        is_percent(old)
        and not is_percent(new)
        and not is_zero
        and _BARE_NUMBER.fullmatch(expression)
    ):
        hundredfold = f"{float(new) * 100:g}%"
        raise Problem(f"this could be read two ways: write {expression}% or {hundredfold}")
    if is_quantity(old) != is_quantity(new) and not (is_zero and is_quantity(old)):
        raise mismatch(powers_of(old), powers_of(new), "move a value in {0} to {1}")
    if is_quantity(new):
        return in_unit(new, powers_of(old), "move a value in {1} to {0}")
    return like(old, new) if is_quantity(old) or is_percent(old) else new


def _can_glide(start: object, end: object) -> bool:
    numbers = [np.asarray(magnitude(each)) for each in (start, end) if is_numeric(each)]
    is_true_or_false = any(each.dtype.kind == "b" for each in numbers)
    return len(numbers) == 2 and numbers[0].shape == numbers[1].shape and not is_true_or_false


def _seconds(value: Any) -> float:
    if is_quantity(value):
        value = magnitude(in_unit(value, powers_of(quantity("1 s")), "use {0} as a time"))
    if not is_numeric(value) or is_list(value) or not 0 <= value <= MAX_SECONDS:
        raise Problem(f"this takes a time from 0 to {MAX_SECONDS} s")
    return float(value)


def _stops(
    starts: Mapping[str, Any], ends: Mapping[str, Any], step: Any
) -> tuple[dict[str, object], ...]:
    """Gives the states between the two ends. A plain step is in each value's own unit."""
    if not is_numeric(step) or is_list(step) or not magnitude(step):
        raise Problem("this takes the size of one step, such as 1")
    courses: dict[str, list[object]] = {}
    for name, end in ends.items():
        start = starts[name]
        if not _can_glide(start, end) or is_list(end):
            raise Problem(f"'{name}' is not one number, so it cannot move in steps")
        gap, size = calculate("-", end, start), abs(step)
        if is_percent(start) and not is_percent(step):
            raise Problem(f"this could be read two ways: write {size:g}% or {size * 100:g}%")
        size = size if is_quantity(step) or not is_quantity(gap) else like(gap, size)
        whole_way, one, _ = aligned(gap, size, "move {0} in steps of {1}")
        steps = abs(whole_way / one)
        count = round(steps) if same(steps, round(steps)) else math.ceil(steps)
        if count > MAX_STEPS:
            raise Problem(f"this is past the limit of {MAX_STEPS} steps")
        sign = 1 if whole_way > 0 else -1
        moved = (calculate("+", start, calculate("*", size, sign * n)) for n in range(1, count))
        courses[name] = [like(start, magnitude(each)) for each in moved]
    return tuple(
        {name: course[n] if n < len(course) else ends[name] for name, course in courses.items()}
        for n in range(max(map(len, courses.values()), default=0))
    )


def _targets(attribute: Attribute, context: Context) -> Iterator[str]:
    """Reads names with commas between. One may pick an item, or a stretch such as `row[0:mid]`."""
    source, position = attribute.value, 0
    if (attribute.key, source.strip()) == ("zoom", "all"):
        return
    while position < len(source) or not position:
        if not (found := _TARGET.match(source, position)):
            raise Problem("this takes the names of parts, with commas between")
        name, index, position = found[1], found[2], found.end()
        if not index:
            yield name
            continue
        first, is_stretch, last = index.partition(":")
        start = whole(context.evaluate(first)) if first.strip() else 0
        if is_stretch and not last.strip():
            raise Problem(f"say where the stretch ends, as in {name}[{first}:len(items)]")
        end = whole(context.evaluate(last)) if is_stretch else start + 1
        if start < 0 or end - start > _MOST_ITEMS:
            raise Problem(f"items are counted from 0, and at most {_MOST_ITEMS:,} can be named")
        yield from (item_name(name, item) for item in range(start, end))
