"""What Manim does around every scene and every frame, apart from the animation."""

import inspect
from collections.abc import Callable, Generator
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from manim import Line, Mobject, RendererType, Scene, config
from manim._config.utils import ManimConfig

from lessonreel.base.patching import ORIGINALS, replaces

_TAKES_TIME: WeakKeyDictionary[Callable[..., Any], bool] = WeakKeyDictionary()


def _takes_time(updater: Callable[..., Any]) -> bool:
    """Manim reads the signature of each updater for each frame."""
    try:
        if (known := _TAKES_TIME.get(updater)) is None:
            known = _TAKES_TIME[updater] = "dt" in inspect.signature(updater).parameters
    except TypeError:  # it cannot be a key
        return "dt" in inspect.signature(updater).parameters
    return known


@replaces(Mobject, "update", "3a55749f")
def update(self: Mobject, dt: float = 0, recursive: bool = True) -> Mobject:
    if not self.updating_suspended:
        updater: Any
        for updater in self.updaters:
            updater(*((self, dt) if _takes_time(updater) else (self,)))
        if recursive:
            for submobject in self.submobjects:
                submobject.update(dt, recursive)
    return self


@replaces(Mobject, "has_time_based_updater", "1b41c68d")
def has_time_based_updater(self: Mobject) -> bool:
    return any(map(_takes_time, self.updaters))


@replaces(Scene, "get_time_progression", "ac6d2c3c")
def get_time_progression(
    self: Scene,
    run_time: float,
    description: str,
    n_iterations: int | None = None,
    override_skip_animations: bool = False,
) -> Generator[float, None, None]:
    """Skip the progress bar when it is hidden, since it would be imported and start a thread."""
    if config.progress_bar != "none":
        original = ORIGINALS[Scene, "get_time_progression"]
        yield from original(self, run_time, description, n_iterations, override_skip_animations)
    elif self.renderer.skip_animations and not override_skip_animations:
        yield run_time
    else:
        yield from np.arange(0, run_time, 1 / config.frame_rate)


def _set_renderer(self: ManimConfig, renderer: Any) -> None:
    """Skip setting the renderer to what it already is, which makes Manim rebuild its classes."""
    if renderer in ("cairo", RendererType.CAIRO) and issubclass(Line, Mobject):
        self._d["renderer"] = RendererType.CAIRO
    else:
        ORIGINALS[ManimConfig, "renderer"].fset(self, renderer)


_renderer: Any = property(vars(ManimConfig)["renderer"].fget, _set_renderer)
replaces(ManimConfig, "renderer", "02a61acb")(_renderer)
