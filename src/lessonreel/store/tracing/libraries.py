"""Which libraries the author's code imports, and whether they can read files behind Python's back.

Python is not told when compiled code opens a file. So any compiled code counts as untraceable,
unless it is known to leave the opening of files to Python.
"""

import builtins
import importlib
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import wraps
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from lessonreel.store.tracing.callers import owner_of, package_of
from lessonreel.store.tracing.trace import Trace, active_trace

# The few functions of these that do read for themselves are listed in `mentions`.
_READ_THROUGH_PYTHON = {
    *("lessonreel", "manim", "markupsafe", "matplotlib", "mpl_toolkits", "mpmath", "networkx"),
    *("numpy", "openpyxl", "pandas", "PIL", "pint", "pydantic", "scipy", "shapely", "sklearn"),
    *("statsmodels", "sympy", "yaml"),
}
_PYTHONS_OWN_READERS = {"ctypes", "dbm", "shelve", "tkinter"}

_imported_by: defaultdict[str, set[str]] = defaultdict(set)
"""What each library has imported. It outlives a trace, since a library is loaded only once."""


def watch_imports() -> None:
    """Hears of every import, even of a module that is loaded already."""
    builtins.__import__ = _watching(builtins.__import__)
    importlib.import_module = _watching(importlib.import_module)


def _watching(import_: Callable[..., ModuleType]) -> Callable[..., ModuleType]:
    @wraps(import_)
    def watched(name: str, *arguments: Any, **options: Any) -> ModuleType:
        if not (trace := active_trace()):
            return import_(name, *arguments, **options)
        importer = sys._getframe(1)
        try:
            module = import_(name, *arguments, **options)
        except ModuleNotFoundError as error:
            if error.name:
                _note_missing(trace, error.name, importer)
            raise
        package = str(getattr(module, "__name__", name)).partition(".")[0]
        if (owner := owner_of(importer)) == "author":
            trace.libraries.add(package)
        elif owner == "library":
            _imported_by[package_of(importer)].add(package)
        return module

    return watched


def _note_missing(trace: Trace, name: str, importer: FrameType) -> None:
    """The result may change if the module is installed, or saved where Python looks for it."""
    trace.missing_libraries.add(name.partition(".")[0])
    if owner_of(importer) == "author":
        for folder in sys.path:
            stem = Path(folder, *name.split("."))
            trace.saw_path(str(stem), "kind")
            trace.saw_path(f"{stem}.py", "kind")


def with_compiled_code(imported: Iterable[str]) -> list[str]:
    """Returns those of the libraries that hold compiled code, or import a library that does."""
    reached = {name: _reached_from(name) for name in imported}
    suspects = set().union(*reached.values())
    compiled = _PYTHONS_OWN_READERS | {
        package
        for name, module in list(sys.modules.items() if suspects else ())
        if (package := name.partition(".")[0]) in suspects and _is_compiled(module)
    }
    return [name for name, libraries in reached.items() if libraries & compiled]


def _reached_from(name: str) -> set[str]:
    reached: set[str] = set()
    waiting = [name]
    while waiting:
        library = waiting.pop()
        is_pythons = library in sys.stdlib_module_names and library not in _PYTHONS_OWN_READERS
        if not (is_pythons or library in _READ_THROUGH_PYTHON or library in reached):
            reached.add(library)
            waiting += _imported_by[library]
    return reached


def _is_compiled(module: object) -> bool:
    file = getattr(module, "__dict__", {}).get("__file__") or ""
    return file.endswith(tuple(EXTENSION_SUFFIXES))
