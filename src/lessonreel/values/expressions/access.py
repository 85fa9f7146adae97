"""What an expression may reach: data, and the course's own code. All else is out of bounds."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem, suggestion
from lessonreel.base.paths import is_installed
from lessonreel.values.expressions import functions
from lessonreel.values.lists import check_size
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.percent import is_percent
from lessonreel.values.results import fields_of
from lessonreel.values.tables.table import Table, column_key, pick, whole
from lessonreel.values.units.quantities import is_quantity, magnitude, unit_of

_INDICES = (int, float, str, slice, np.ndarray)
_PURE_MODULES = ("math", "statistics", "fractions")


@dataclass(frozen=True)
class Builtin:
    """A function of the expression language."""

    name: str
    function: Callable[..., Any]

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.function(*arguments, **keywords)


def _is_course_module(name: object) -> bool:
    package = name.partition(".")[0] if isinstance(name, str) else "builtins"
    if package in ("core", "scenes"):
        return True
    if package == "lessonreel" or package in sys.stdlib_module_names:
        return False
    file = getattr(sys.modules.get(package), "__file__", None) or ""
    return not is_installed(Path(file))


def may_call(item: object) -> bool:
    """A lesson may call what core/ defines, and of its imports only pure maths, not `np.load`."""
    module = getattr(item, "__module__", None)
    pure = isinstance(item, Builtin | np.ufunc) or module in _PURE_MODULES
    return callable(item) and (pure or _is_course_module(module))


def admitted(item: object, name: str) -> Any:
    if isinstance(item, ModuleType):
        allowed = _is_course_module(item.__name__)
    else:
        allowed = may_call(item) or not callable(item)
    if not allowed:
        raise Problem(f"an expression cannot use '{name}': it is not defined in core/")
    return item


def check_public(name: str) -> None:
    if name.startswith("_"):
        raise Problem(f"an expression cannot reach '{name}': names that start with _ are private")


def attribute(owner: Any, name: str) -> Any:
    check_public(name)
    if isinstance(owner, Table):
        return owner.column(name)
    if isinstance(owner, Mapping):
        return admitted(_entry(owner, name), name)
    offered = _offered(owner)
    if name in offered:
        return offered[name]
    if isinstance(owner, ModuleType):
        module = owner.__name__
    else:
        module = (owner if isinstance(owner, type) else type(owner)).__module__
    known = list(offered)
    if _is_course_module(module):
        known += [each for each in dir(owner) if not each.startswith("_")]
        if isinstance(owner, type) and issubclass(owner, Enum):
            known += list(owner.__members__)
        if name in known:
            return admitted(getattr(owner, name), name)
    known = list(fields_of(owner)) or known
    hint = suggestion(name, known) or (f"; it has {', '.join(known[:12])}" if known else "")
    raise Problem(f"{_describe(owner)} has no '{name}'{hint}")


def _entry(entries: Mapping[Any, Any], key: Any) -> Any:
    if key in entries:
        return whole(entries[key])
    names = {column_key(name): name for name in entries if isinstance(name, str)}
    if column_key(str(key)) in names:  # a table's row
        return whole(entries[names[column_key(str(key))]])
    raise Problem(f"there is no entry {key!r}{suggestion(str(key), names.values())}")


def _offered(owner: Any) -> dict[str, Any]:
    """The attributes of numbers, lists and text."""
    if isinstance(owner, Enum):
        return {"name": owner.name, "value": owner.value}
    if isinstance(owner, str):
        names = ("upper", "lower", "title", "capitalize")
        return {name: Builtin(name, getattr(owner, name)) for name in names}
    if not is_numeric(owner):
        return {}
    number = owner * 1.0 if is_percent(owner) else magnitude(owner)
    offered = {"to": Builtin("to", partial(functions.to, owner)), "magnitude": number}
    if is_quantity(owner):
        offered["units"] = unit_of(owner)
    if isinstance(owner, Fraction):
        offered |= {"numerator": owner.numerator, "denominator": owner.denominator}
    if is_list(owner):
        array = magnitude(owner)
        offered |= {"size": array.size, "shape": array.shape}
        for name in ("sum", "mean", "min", "max"):
            offered[name] = Builtin(name, partial(functions.FUNCTIONS[name], owner))
    return offered


def _describe(value: object) -> str:
    if is_list(value) and not fields_of(value):
        return "a list"
    if is_numeric(value):
        return "a quantity" if is_quantity(value) else "a number"
    return "text" if isinstance(value, str) else type(value).__name__


def item(owner: Any, index: Any) -> Any:
    if isinstance(owner, Mapping):
        return admitted(_entry(owner, index), str(index))
    if not (is_list(owner) or isinstance(owner, Table | str | range)):
        raise Problem(f"{_describe(owner)} has no items to pick with [ ]")
    parts = index if isinstance(index, tuple) else (index,)
    lists = [part for part in parts if isinstance(part, np.ndarray)]
    if len(lists) > 1 or not all(isinstance(part, _INDICES) for part in parts):
        raise Problem("pick items with a number, a slice, or one list of positions")
    if isinstance(index, float) and index.is_integer():
        index = int(index)
    if isinstance(index, int) and not -len(owner) <= index < len(owner):
        raise Problem(f"there is no item {index}: there are {len(owner)}, counted from 0")
    if lists and lists[0].dtype != bool and getattr(array := magnitude(owner), "ndim", 1) > 1:
        check_size(lists[0].size * np.size(array) // max(1, min(np.shape(array))))
    try:
        return pick(owner, index)
    except (IndexError, TypeError):
        raise Problem(
            f"cannot pick these items from a list of {len(owner)}: "
            "use a position counted from 0, a slice, or a condition of the same length"
        ) from None
