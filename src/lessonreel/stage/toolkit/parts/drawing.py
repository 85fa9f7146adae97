"""`draw`: any kind of part, from Python."""

from typing import Any

from manim import VMobject

from lessonreel.stage.checks.calls import current_call
from lessonreel.stage.toolkit.graph import Graph
from lessonreel.stage.toolkit.layout import Box
from lessonreel.stage.toolkit.parts.arguments import is_drawn, is_live
from lessonreel.stage.toolkit.parts.drawn import DrawnPart
from lessonreel.stage.toolkit.parts.labels import arrange_labels
from lessonreel.stage.toolkit.parts.recipe import Recipe
from lessonreel.stage.toolkit.text import text

_LABEL_SIZE = 44


def draw(
    kind: str,
    /,
    *,
    on: Graph | Box | DrawnPart | None = None,
    label: str | VMobject | None = None,
    **arguments: Any,
) -> DrawnPart:
    """Draw a part of a figure. It takes what the part takes in a lesson, with `from_` for `from`.

    Any argument may be a tracker or a function, and the part then follows it.

    >>> from manim import ValueTracker
    >>> length = ValueTracker(1)
    >>> line = draw("line", from_=[0, 0], to=[length, 0])
    >>> _ = length.set_value(3)
    >>> round(float(line.update().width), 3)
    3.0
    """
    sources = {key.removesuffix("_"): source for key, source in arguments.items()}
    recipe = Recipe(kind, sources if label is None else sources | {"label": label}, on)
    if isinstance(label, str):
        scale = getattr(recipe.part(), "scale", 1)
        label = text(label, size=_LABEL_SIZE * scale, color=recipe.color)
    moves = any(map(is_live, sources.values())) or is_drawn(recipe.on)
    moves = moves or (label is not None and bool(label.updaters))
    part = DrawnPart(recipe, label, is_typed=bool({"items", "of"} & current_call().constants))
    if label is None:
        part.redraw()
    else:
        arrange_labels(part, avoid=[recipe.on] if is_drawn(recipe.on) else [])
    return part.add_updater(_follow) if moves else part


def _follow(part: Any) -> None:
    part.follow()
