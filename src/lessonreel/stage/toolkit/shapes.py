"""The few shapes and movements that give all scenes one look."""

from typing import Any

from manim import (
    LEFT,
    UP,
    Animation,
    AnimationGroup,
    FadeIn,
    FadeOut,
    LaggedStart,
    Mobject,
    RoundedRectangle,
    rate_functions,
)
from manim.typing import Vector3D

from lessonreel.stage.theme import Color, color, wash
from lessonreel.stage.toolkit.layout import TITLE, Box
from lessonreel.stage.toolkit.text import text
from lessonreel.stage.typeset.label import Label

TITLE_SIZE = 52


def panel(
    around: Box | Mobject, accent: Color | None = None, pad: float = 0.25
) -> RoundedRectangle:
    """Make a card that fills a box, or reaches `pad` beyond a mobject. Add it before its contents.

    >>> result = text("the answer")
    >>> Box.around(panel(result, "w")).holds(Box.around(result))
    True
    """
    box = around if isinstance(around, Box) else Box.around(around).inset(-pad)
    return RoundedRectangle(
        corner_radius=min(0.16, box.width / 2.01, box.height / 2.01),
        width=box.width,
        height=box.height,
        fill_color=wash(accent, 0.09) if accent else color("panel"),
        fill_opacity=1,
        stroke_color=color(accent or "grid"),
        stroke_width=2.5 if accent else 1.5,
    ).move_to(box.center)


def title(template: str, /, **values: Any) -> Label:
    """Make a scene's title, placed where the built-in scenes have theirs, above `BODY`."""
    label = text(template, size=TITLE_SIZE, bold=True, **values)
    if label.width > TITLE.width:
        label.scale_to_fit_width(TITLE.width)
    return label.middle_at(TITLE.at(LEFT), LEFT)


def appear(*mobjects: Mobject, shift: Vector3D = UP * 0.15, run_time: float = 0.5) -> Animation:
    """Fade mobjects in with a small rise, one just after another.

    Each is legible within a quarter of a second.
    """
    ease = rate_functions.ease_out_cubic
    fades = [FadeIn(each, shift=shift, rate_func=ease, run_time=run_time) for each in mobjects]
    return fades[0] if len(fades) == 1 else LaggedStart(*fades, lag_ratio=0.6 / len(fades))


def swap(old: Mobject, new: Mobject, run_time: float = 0.5) -> Animation:
    """`old` leaves upwards and `new` takes its place; use `new` from then on."""
    leave = FadeOut(old, shift=UP * 0.15, run_time=run_time * 0.4)
    return AnimationGroup(leave, appear(new, run_time=run_time * 0.75), lag_ratio=0.6)
