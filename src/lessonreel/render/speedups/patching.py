"""Puts a faster function in the place of one of Manim's."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

ORIGINALS: dict[tuple[Any, str], Any] = {}
"""What was replaced, by its owner and name."""


def replaces(owner: Any, name: str) -> Callable[[Function], Function]:
    """Install the decorated function as `owner.name`, where `owner` is a class or a module.

    For a module, the name is also replaced in each of Manim's modules that has imported it.
    """

    def install(function: Function) -> Function:
        original = ORIGINALS[owner, name] = vars(owner)[name]
        owners = [owner]
        if not isinstance(owner, type):
            modules = (m for key, m in list(sys.modules.items()) if key.split(".")[0] == "manim")
            owners = [module for module in modules if vars(module).get(name) is original]
        for each in owners:
            setattr(each, name, function)
        if name == "__init__":
            owner._original__init__ = function  # to which `set_default()` returns
        return function

    return install
