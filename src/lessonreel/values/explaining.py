"""Puts an error that an expression raised into words for the author."""

import traceback
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.base.paths import name_from
from lessonreel.values.expressions.arithmetic import mismatch
from lessonreel.values.problems import UnitProblem
from lessonreel.values.scalars import has_unknown_unit, not_a_number


def explained(error: BaseException, root: Path) -> Problem:
    """Gives the cause, and the line of the author's own Python if it arose there."""
    kind = UnitProblem if type(error).__name__ == "DimensionalityError" else Problem
    cause = _cause(error)
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__", "").partition(".")[0] in ("core", "scenes"):
            place = name_from(root.absolute(), Path(frame.f_code.co_filename))
            return kind(f"{cause} (in {frame.f_code.co_name}, {place}:{line})")
    return kind(cause)


def misspelt_unit(
    error: BaseException, given: Iterable[tuple[str, object]], root: Path
) -> tuple[str, str] | None:
    """If core/ failed when given text like "22 gramms", gives that value's name and its fault."""
    if isinstance(error, TypeError | AttributeError):
        for name, text in given:
            if isinstance(text, str) and has_unknown_unit(text):
                return name, f"{not_a_number(text)} (it led to {explained(error, root)})"
    return None


def _cause(error: Any) -> str:
    match type(error).__name__:
        case "ValueError" if str(error):
            return str(error)
        case "ZeroDivisionError":
            return "division by zero"
        case "OverflowError":
            return "the result is past the limit for decimals, about 1e308"
        case "DimensionalityError":
            # Each side is a unit, a table of powers, or a word such as "dimensionless".
            sides = [getattr(side, "_units", side) for side in (error.units1, error.units2)]
            powers = [dict(side) if isinstance(side, Mapping) else {} for side in sides]
            return str(mismatch(powers[0], powers[1], "match {0} with {1}"))
    return f"{type(error).__name__}: {error}"
