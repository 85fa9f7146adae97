"""The few shapes and movements that give all scenes one look."""

from itertools import pairwise
from typing import Any

from manim import (
    DOWN,
    LEFT,
    UP,
    Animation,
    AnimationGroup,
    FadeIn,
    FadeOut,
    LaggedStart,
    Mobject,
    RoundedRectangle,
    VGroup,
    VMobject,
    rate_functions,
)
from manim.typing import Vector3D

from lessonreel.stage.figure.instant import SHOW_SECONDS
from lessonreel.stage.theme import Color, color, wash
from lessonreel.stage.toolkit.layout import TITLE, Box
from lessonreel.stage.toolkit.parts.drawn import DrawnPart
from lessonreel.stage.toolkit.text import text
from lessonreel.stage.typeset.label import Label

TITLE_SIZE = 52
_FADE_SECONDS = 0.5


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


def on_card(
    *contents: VMobject, box: Box | None = None, accent: Color | None = None, pad: float = 0.2
) -> VGroup:
    """Stack the contents on a panel that fits around them, or that fills `box`.

    >>> Box.around(on_card(text("loss"), text("small"), box=Box(0, 0, 3, 2))).width
    3.0
    """
    stack = VGroup(*contents)
    for above, below in pairwise(contents):
        below.next_to(above, DOWN, 0.22)
    if box:
        box.inset(pad).fit(stack)
    return VGroup(panel(box or stack, accent, pad), *contents)


def ring(around: Box | Mobject, accent: Color = "text", pad: float = 0.12) -> RoundedRectangle:
    """Make an outline that draws the eye to a box or a mobject."""
    return panel(around, accent, pad).set_fill(opacity=0).set_stroke(width=4.5)


def title(template: str, /, **values: Any) -> Label:
    """Make a scene's title, placed where the built-in scenes have theirs, above `BODY`."""
    label = text(template, size=TITLE_SIZE, bold=True, **values)
    if label.width > TITLE.width:
        label.scale_to_fit_width(TITLE.width)
    return label.middle_at(TITLE.at(LEFT), LEFT)


def appear(
    *mobjects: Mobject, shift: Vector3D = UP * 0.15, run_time: float = _FADE_SECONDS
) -> Animation:
    """Fade mobjects in with a small rise, one just after another.

    Each is legible within a quarter of a second. A figure's part arrives as it does in a figure.
    """
    ease = rate_functions.ease_out_cubic
    fades = [
        each.arrival(run_time * SHOW_SECONDS / _FADE_SECONDS)
        if isinstance(each, DrawnPart)
        else FadeIn(each, shift=shift, rate_func=ease, run_time=run_time)
        for each in mobjects
    ]
    return fades[0] if len(fades) == 1 else LaggedStart(*fades, lag_ratio=0.6 / len(fades))


def swap(old: Mobject, new: Mobject, run_time: float = 0.5) -> Animation:
    """`old` leaves upwards and `new` takes its place; use `new` from then on."""
    leave = FadeOut(old, shift=UP * 0.15, run_time=run_time * 0.4)
    return AnimationGroup(leave, appear(new, run_time=run_time * 0.75), lag_ratio=0.6)
