"""Copying a mobject, which every animation does at least once."""

from copy import copy, deepcopy
from types import FunctionType, NoneType
from typing import Any

import numpy as np
import svgelements
from manim import CapStyleType, LineJointType, ManimColor, Mobject, TexTemplate

from lessonreel.base.patching import replaces

# A glyph keeps the SVG path that it was made from, but never changes it.
_NEVER_CHANGED = frozenset(
    {NoneType, bool, int, float, str, np.float64, FunctionType}
    | {CapStyleType, LineJointType, ManimColor, svgelements.Path}
)


@replaces(Mobject, "__deepcopy__", "71593b20")
def copy_of(self: Mobject, copies: dict[int, Any]) -> Mobject:
    return copy_into(type(self).__new__(type(self)), self, copies)


def copy_into(result: Mobject, source: Mobject, copies: dict[int, Any]) -> Mobject:
    copies[id(source)] = result
    state = vars(result)
    state.update(vars(source))
    for name, value in vars(source).items():
        kind = type(value)
        if kind in _NEVER_CHANGED:
            continue
        if id(value) in copies:
            state[name] = copies[id(value)]
        elif kind is np.ndarray and not value.dtype.hasobject:
            state[name] = copies[id(value)] = value.copy("K")
        elif kind is list:
            items = state[name] = copies[id(value)] = []
            items.extend([deepcopy(item, copies) for item in value])
        elif kind is TexTemplate:
            state[name] = copies[id(value)] = copy(value)
        else:
            state[name] = deepcopy(value, copies)
    state["original_id"] = str(id(source))
    return result
