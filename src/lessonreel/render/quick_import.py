"""Imports Manim without the libraries that few scenes use; each loads when it is first needed."""

import gc
import os
import sys
from collections.abc import Iterator
from configparser import ConfigParser
from contextlib import contextmanager
from importlib import import_module
from importlib.metadata import EntryPoint
from types import ModuleType
from typing import Any

from lessonreel.base.patching import patches_are_on

_DEFERRED = (
    "bs4",
    "isosurfaces",
    "mapbox_earcut",
    "moderngl",
    "networkx",
    "pathops",
    "pydub",
    "scipy",
    "scipy.spatial",
    "scipy.spatial.transform",
    "srt",
    "tqdm",
    "watchdog.observers",
)


class _LazyAttribute:
    """Stands for something in a module that has not been imported yet."""

    def __init__(self, module: str, path: tuple[str, ...]) -> None:
        self._module, self._path = module, path

    def _real(self) -> Any:
        value = import_module(self._module)
        for name in self._path:
            value = getattr(value, name)
        return value

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if isinstance(sys.modules.get(self._module), _LazyModule):
            return _LazyAttribute(self._module, (*self._path, name))
        return getattr(self._real(), name)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._real()(*arguments, **options)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self._real())

    def __or__(self, other: object) -> Any:  # in a type alias
        return Any


class _LazyModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        return getattr(_LazyAttribute(self.__name__, ()), name)


def import_manim() -> None:
    """Import Manim with its rarely used libraries put off, unless it is imported already."""
    if "manim" in sys.modules:
        return
    # A scene's matrices are tiny, and idle BLAS threads spin on the core that encodes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    deferred = _DEFERRED if patches_are_on() else ()
    stand_ins = {name: _LazyModule(name) for name in deferred if name not in sys.modules}
    sys.modules.update(stand_ins)
    sys.modules["IPython"] = None  # type: ignore[assignment]
    # Manim would read any manim.cfg now, and fail on a bad one. A recording is given its settings.
    ConfigParser.read = lambda *_: []  # type: ignore[method-assign]
    gc.disable()
    try:
        with _holding_back_plugins() as plugins:
            import_module("manim")
    finally:
        for name in [*stand_ins, "IPython"]:
            del sys.modules[name]
        del ConfigParser.read
        gc.freeze()
        gc.enable()
    for plugin in plugins:
        try:
            plugin.load()
        except Exception as error:  # only a scene that uses this plugin needs to fail
            print(f"warning: Manim's plugin {plugin.name} cannot load: {error}", file=sys.stderr)


@contextmanager
def _holding_back_plugins() -> Iterator[list[EntryPoint]]:
    """Collect the plugins that Manim would load, since they need the real libraries."""
    held: list[EntryPoint] = []
    load = EntryPoint.load

    def hold(entry: EntryPoint) -> Any:
        return held.append(entry) if entry.group == "manim.plugins" else load(entry)

    EntryPoint.load = hold  # type: ignore[method-assign, assignment]
    try:
        yield held
    finally:
        EntryPoint.load = load  # type: ignore[method-assign]
