"""The named parts of what core/ returns."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from lessonreel.values.tables.table import Table, WithGaps, column_key

_MAX_DEPTH = 4


def fields_of(value: Any) -> dict[str, object]:
    """The public fields of a dataclass, named tuple or dict, or a table's columns."""
    if isinstance(value, Table):
        columns = value.stored.items()
        return {column_key(name): each for name, each in columns if not isinstance(each, WithGaps)}
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        fields = {f.name: getattr(value, f.name, None) for f in dataclasses.fields(value)}
    elif isinstance(value, tuple):
        fields = dict(zip(getattr(value, "_fields", ()), value, strict=False))
    else:
        fields = dict(value) if isinstance(value, Mapping) else {}
    return {k: v for k, v in fields.items() if isinstance(k, str) and not k.startswith("_")}


def named_values(values: Mapping[str, object], _depth: int = 0) -> dict[str, object]:
    """Each value by the expression that gives it: {"rate": 0.1, "step.new_w": 2.6}."""
    flat = {}
    for name, value in values.items():
        fields = fields_of(value) if _depth < _MAX_DEPTH else {}
        parts = {f"{name}.{field}": part for field, part in fields.items() if field.isidentifier()}
        flat.update(named_values(parts, _depth + 1) if parts else {name: value})
    return flat
