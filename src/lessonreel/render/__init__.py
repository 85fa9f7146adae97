"""Renders a Manim scene quickly, as clips, counted frames and sound events."""

from __future__ import annotations

from contextlib import AbstractContextManager
from functools import cache
from typing import TYPE_CHECKING

from lessonreel.quality import Quality

if TYPE_CHECKING:
    from lessonreel.render.recorder import Recorder


@cache
def warm() -> None:
    """Import Manim and speed it up. No thread is started, so the process can then fork."""
    from lessonreel.render.quick_import import import_manim

    import_manim()
    from lessonreel.render import recorder, speedups  # noqa: F401
    from lessonreel.tex import mobjects  # noqa: F401


def recording(quality: Quality) -> AbstractContextManager[Recorder]:
    """Record a scene, with Manim's settings isolated from the machine's.

    Example::

        with recording(QUALITIES["draft"]) as recorder:
            scene = Demo(renderer=recorder.renderer)
            scene.construct()
            clip = recorder.cut()
    """
    warm()
    from lessonreel.render.recorder import record

    return record(quality)
