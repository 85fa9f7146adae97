"""The scenes that a lesson gets with no Python. `base/blocks.py` lists them."""

from inspect import get_annotations
from pkgutil import resolve_name

from manim import Scene

from lessonreel.base.blocks import BUILT_IN
from lessonreel.figures.model import Figure


def built_in_scenes() -> list[type[Scene]]:
    return [resolve_name(block.scene_class) for block in BUILT_IN.values()]


def scene_for(picture: object) -> type[Scene]:
    """Find the built-in scene that draws this kind of picture."""
    if isinstance(picture, Figure) and picture.axes:
        return resolve_name(BUILT_IN["plot"].scene_class)  # type: ignore[no-any-return]
    return next(
        s for s in built_in_scenes() if isinstance(picture, get_annotations(s).get("picture", ()))
    )
