"""Values as bytes, for cache keys and for workers.

The bytes depend on nothing but what a scene can observe: not on identity, sharing, memory layout
or the process. So 1 and 1.0 differ, and so do two orders of a dict, since each can be drawn
differently. Decoding calls none of the functions or classes that the bytes name.
"""

import dataclasses
import json
from base64 import b64decode, b64encode
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import reduce
from importlib import import_module
from types import FunctionType
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values.lists import make_list
from lessonreel.values.percent import Percent, Percents, as_percent
from lessonreel.values.tables.table import Table
from lessonreel.values.units.quantities import is_quantity, powers_of, with_unit
from lessonreel.values.written import Typed, TypedPercent, Written

_PACKAGES = ("core", "scenes", "lessonreel")
_COLLECTIONS = {"list": list, "tuple": tuple, "set": set, "frozenset": frozenset}


def encode(value: object) -> bytes:
    """Turns a value into bytes. Raises `Problem` for one such as a lambda or an open file."""
    try:
        return json.dumps(_pack(value), separators=(",", ":")).encode()
    except RecursionError:
        raise Problem("a value that contains itself cannot be given to a scene") from None


def decode(data: bytes) -> Any:
    """Raises `Problem` if the bytes are damaged, or name something that no longer exists."""
    try:
        return _unpack(json.loads(data))
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise Problem(f"a stored value cannot be read: {error}") from None
    except (ImportError, RecursionError) as error:
        raise Problem(f"a stored value cannot be rebuilt: {error}") from None


def _pack(value: Any) -> Any:
    """Gives a JSON scalar as it is, and anything else as a list that starts with its kind."""
    match value:
        case Enum():
            return ["enum", _name(type(value)), value.name]
        case Typed():
            return ["typed", float(value), value.digits, isinstance(value, Percent)]
        case Written():
            return ["written", *map(_pack, value)]
        case Percent():
            return ["percent", _pack(float(value))]
        case Percents():
            return ["percent", _pack(np.asarray(value))]
        case np.generic() if value.dtype.kind in "biufU" and value.dtype != np.longdouble:
            return _pack(value.item())
        case None | bool() | str():
            return value
        case int():
            return value if value.bit_length() < 64 else ["int", hex(value)]
        case float():
            return value + 0.0  # no -0
        case bytes():
            return ["bytes", b64encode(value).decode()]
        case Fraction():
            return ["fraction", _pack(value.numerator), _pack(value.denominator)]
        case Decimal():
            return ["decimal", str(value)]
        case range():
            return ["range", value.start, value.stop, value.step]
        case np.ndarray() if value.dtype.kind in "biufc":
            tidy = np.where(value != value, np.nan, value + 0) if value.dtype.kind == "f" else value
            dtype = value.dtype.newbyteorder("<")
            return ["array", dtype.str, value.shape, _pack(tidy.astype(dtype).tobytes())]
        case np.ndarray() if value.dtype.kind in "UO":
            return ["items", value.dtype.kind, value.shape, _pack(value.ravel().tolist())]
        case Table():
            return ["table", _pack(dict(value.stored))]
        case tuple() if hasattr(value, "_fields"):
            return ["named tuple", _name(type(value)), *map(_pack, value)]
        case list() | tuple():
            return ["list" if isinstance(value, list) else "tuple", *map(_pack, value)]
        case set() | frozenset():
            kind = "set" if isinstance(value, set) else "frozenset"
            return [kind, *sorted(map(_pack, value), key=json.dumps)]
        case dict():
            return ["dict", *([_pack(key), _pack(item)] for key, item in value.items())]
        case _ if is_quantity(value):
            powers = {name: float(power) for name, power in powers_of(value).items()}
            return ["quantity", _pack(value.magnitude), powers]
        case type() | FunctionType():
            return ["name", _name(value)]
        case _ if dataclasses.is_dataclass(value):
            fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
            return ["dataclass", _name(type(value)), _pack(fields)]
        case _ if hasattr(value, "__wrapped__"):  # a cached function
            return ["name", _name(value)]
    raise Problem(
        f"a {type(value).__name__} cannot be given to a scene; "
        "use numbers, text, lists, tables, or a dataclass from core/"
    )


def _unpack(packed: Any) -> Any:
    match packed:
        case None | bool() | int() | float() | str():
            return packed
        case ["int", str(digits)]:
            return int(digits, 16)
        case ["typed", float(number), str(digits), is_percent]:
            return (TypedPercent if is_percent else Typed)(number).typed_as(digits)
        case ["written", *items]:
            return make_list([_unpack(item) for item in items])
        case ["percent", share]:
            return as_percent(_unpack(share))
        case ["bytes", str(text)]:
            return b64decode(text, validate=True)
        case ["fraction", top, bottom]:
            return Fraction(_unpack(top), _unpack(bottom))
        case ["decimal", str(text)]:
            return Decimal(text)
        case ["range", start, stop, step]:
            return range(start, stop, step)
        case ["array", str(dtype), shape, data]:
            return np.frombuffer(_unpack(data), dtype).reshape(shape).copy()
        case ["items", "U" | "O" as kind, shape, items]:
            return np.fromiter(_unpack(items), object).astype(kind).reshape(shape)
        case ["table", columns]:
            return Table(_unpack(columns))
        case ["dict", *pairs]:
            return {_unpack(key): _unpack(item) for key, item in pairs}
        case ["quantity", number, dict(powers)]:
            whole = {name: int(p) if p == int(p) else p for name, p in powers.items()}
            return with_unit(_unpack(number), whole)
        case ["name", name]:
            return _find(name)
        case ["enum", name, member]:
            return _find(name).__members__[member]
        case ["named tuple", name, *items]:
            return tuple.__new__(_find(name), map(_unpack, items))
        case ["dataclass", name, fields]:
            kind, given = _find(name), _unpack(fields)
            result = object.__new__(kind)
            for field in dataclasses.fields(kind):
                object.__setattr__(result, field.name, given[field.name])
            return result
        case [str(kind), *items]:
            return _COLLECTIONS[kind](map(_unpack, items))
    raise ValueError("unknown form")


def _name(item: Any) -> str:
    if item.__module__.partition(".")[0] not in _PACKAGES or "<" in item.__qualname__:
        raise Problem(
            f"'{item.__qualname__}' cannot be given to a scene: "
            "define it at the top level of a file in core/ or scenes/"
        )
    return f"{item.__module__}:{item.__qualname__}"


def _find(name: str) -> Any:
    module, _, path = name.partition(":")
    if module.partition(".")[0] not in _PACKAGES or "__" in module:
        raise ValueError(f"'{name}' is outside the course")
    item = reduce(getattr, path.split("."), import_module(module))
    if f"{item.__module__}:{item.__qualname__}" != name:
        raise ValueError(f"'{name}' is defined elsewhere")
    return item
