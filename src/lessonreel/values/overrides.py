"""What `--set` may put in the place of a lesson's own value."""

from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.values.format.formatter import format_unit
from lessonreel.values.noise import is_numeric
from lessonreel.values.scalars import not_a_number


def check_override(own: Any, given: Any, text: str) -> None:
    """A number stays a number, and keeps a unit: 7 in place of 5% would be 700%."""
    if not is_numeric(own):
        return
    if isinstance(given, str):
        raise not_a_number(given)
    unit = format_unit(own)
    if not unit.powers or not is_numeric(given) or format_unit(given).powers:
        return
    example = f"{text}%" if unit.shown == "%" else f"{text} {unit.shown.removeprefix('1')}"
    advice = "" if text.startswith("=") else f", as in {example}"
    raise Problem(f"the lesson's own value is in {unit.shown}, so give the unit too{advice}")
