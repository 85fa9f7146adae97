"""Puts a function of ours in the place of one of Manim's, if Manim's is still the one we know."""

import hashlib
import linecache
import os
import sys
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
Place = tuple[Any, str]
"""A class or a module, and the name of a function in it."""

SWITCH = "LESSONREEL_NO_PATCHES"

ORIGINALS: dict[Place, Any] = {}
"""What was replaced."""
DECLINED: dict[Place, str] = {}
"""What was left alone because it has changed, with the digest that it has now."""


def patches_are_on() -> bool:
    return os.environ.get(SWITCH, "") in ("", "0")


def replaces(
    owner: Any, name: str, digest: str, relying_on: Iterable[Place] = ()
) -> Callable[[Function], Function]:
    """Install the decorated function as `owner.name`, unless Manim's own has changed.

    `digest` is `source_digest` of the function that was studied, and of the others whose work the
    replacement does itself, which `relying_on` lists. For a module, the name is also replaced in
    each of Manim's modules that has imported it.
    """

    def install(function: Function) -> Function:
        if not patches_are_on():
            return function
        if (found := source_digest([(owner, name), *relying_on])) != digest:
            DECLINED[owner, name] = found
            return function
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


def source_digest(places: Iterable[Place]) -> str:
    """Digest the source of these functions. Unlike bytecode, it is the same in every Python."""
    functions = (ORIGINALS.get((owner, name), vars(owner).get(name)) for owner, name in places)
    return hashlib.sha256("".join(map(_source, functions)).encode()).hexdigest()[:8]


def _source(function: Any) -> str:
    """Give a function's lines, or "" if it has none.

    `inspect.getsource` is far slower, and it would see through a plugin's wrapper.
    """
    code = getattr(function.fset if isinstance(function, property) else function, "__code__", None)
    if code is None or not (lines := linecache.getlines(code.co_filename)):
        return ""
    start = code.co_firstlineno - 1
    end = max(line or 0 for _, _, line in code.co_lines())
    inside = " " * (len(lines[start]) - len(lines[start].lstrip()) + 1)
    while end < len(lines) and (lines[end].startswith(inside) or lines[end].isspace()):
        end += 1
    return "".join(lines[start:end]).strip()
