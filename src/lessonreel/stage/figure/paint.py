"""Outlines with their colours, and the mobject that shows a frame of them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from manim import CapStyleType, LineJointType, VGroup, VMobject

from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.paths import Path
from lessonreel.stage.figure.lettering import Glyphs, Lettering, Rgb
from lessonreel.stage.text_tags import TextContent, TextTag, set_tag
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import PIXEL
from lessonreel.stage.toolkit.plane import as_points
from lessonreel.stage.typeset.label import Ink

Rgba = tuple[float, float, float, float]
CLEAR: Rgba = (0, 0, 0, 0)


class Paint(NamedTuple):
    """One outline on the screen. If it is text, it has the `glyphs` that it was made from."""

    path: Path
    fill: Rgba = CLEAR
    stroke: Rgba = CLEAR
    width: float = 0.0
    content: TextContent | None = None
    glyphs: Glyphs | None = None

    def faded(self, opacity: float) -> "Paint":
        fill, stroke = ((*own[:3], own[3] * opacity) for own in (self.fill, self.stroke))
        return self._replace(fill=fill, stroke=stroke)


Frame = dict[Hashable, list[Paint]]
"""Paints in the order of painting, grouped by what they show, so that two frames can be blended."""


def rgb_of(name: str) -> Rgb:
    red, green, blue = color(name).to_rgb().tolist()
    return red, green, blue


def mixed(one: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


def plate(bounds: Bounds, fill: Rgba, stroke: Rgba = CLEAR, radius: float = 0.08) -> Paint:
    return Paint(
        paths.rounded_box(bounds.middle, bounds.size, radius), fill, stroke, 2.5 * bool(stroke[3])
    )


def written_at(
    lettering: Lettering,
    origin: complex,
    size: float,
    colored: Callable[[Glyphs], Rgba],
    *,
    listed: bool = True,
) -> list[Paint]:
    """Puts the left end of the text's baseline at `origin`. `size` is in pixels at 1080p."""
    content = replace(lettering.content, listed=listed)  # a copy, as equal texts are still two
    return [
        Paint(origin + each.path * (size * PIXEL), colored(each), content=content, glyphs=each)
        for each in lettering.glyphs
    ]


def blend(old: Frame, new: Frame, share: float) -> Frame:
    """Shapes glide from one frame to the other, or fade across if they are not alike.

    Text that differs is gone while its shape is between two values, so the two never disagree.
    """
    blended: Frame = {}
    leaving = [key for key in old if key not in new]
    for key in [*leaving, *new]:
        before, after = old.get(key, []), new.get(key, [])
        if before is after:
            blended[key] = after
        elif _are_alike(before, after):
            blended[key] = [_between(a, b, share) for a, b in zip(before, after, strict=True)]
        elif any(paint.content for paint in (*before, *after)) and len(before) == len(after):
            blended[key] = [_part_of_text(a, b, share) for a, b in zip(before, after, strict=True)]
        elif any(paint.content for paint in (*before, *after)):
            shown, other = (before, after) if share < 0.5 else (after, before)
            blended[key] = _swapping(shown, other, min(share, 1 - share))
        else:
            blended[key] = [paint.faded(1 - share**3) for paint in before]
            blended[key] += [paint.faded(share) for paint in after]
    return blended


def _are_alike(one: list[Paint], other: list[Paint]) -> bool:
    return len(one) == len(other) and all(
        len(a.path) == len(b.path)
        and (a.content and a.content.text) == (b.content and b.content.text)
        for a, b in zip(one, other, strict=True)
    )


def _between(one: Paint, other: Paint, share: float) -> Paint:
    def color_between(a: Rgba, b: Rgba) -> Rgba:
        hue = mixed((a if a[3] else b)[:3], (b if b[3] else a)[:3], share)
        return (*hue, a[3] + (b[3] - a[3]) * share)

    return other._replace(
        path=one.path + (other.path - one.path) * share,
        fill=color_between(one.fill, other.fill),
        stroke=color_between(one.stroke, other.stroke),
        width=one.width + (other.width - one.width) * share,
    )


def _part_of_text(one: Paint, other: Paint, share: float) -> Paint:
    """The words that a changing label keeps stay in view."""
    if (one.glyphs and one.glyphs.shapes) == (other.glyphs and other.glyphs.shapes):
        return _between(one, other, share)._replace(content=(one if share < 0.5 else other).content)
    shown, hidden = (one, other) if share < 0.5 else (other, one)
    return _swapping([shown], [hidden], min(share, 1 - share))[0]


def _swapping(shown: list[Paint], other: list[Paint], away: float) -> list[Paint]:
    """Fades text by how far `away` it is from its own frame, while it travels to the other."""
    step = 0j
    if shown and other:
        here, there = (
            Bounds.around(np.concatenate([p.path for p in each])) for each in (shown, other)
        )
        step = (there.middle - here.middle) * away
    return [p._replace(path=p.path + step).faded(max(0, 1 - away * 8)) for p in shown]


class Drawing(VGroup):
    """Shows one frame of paints at a time, on shapes that it reuses."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: list[Paint | None] = []
        self._blank = Ink(z_index=1, joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND)

    def reserve(self, count: int) -> None:
        while len(self._shown) < count:
            self._shown.append(None)
            self.submobjects.append(self._blank.copy())

    def display(self, frame: Mapping[Hashable, Iterable[Paint]]) -> None:
        paints = [p for group in frame.values() for p in group if p.fill[3] or p.stroke[3]]
        self.reserve(len(paints))
        for index, shape in enumerate(self.submobjects):
            paint = paints[index] if index < len(paints) else None
            if paint is not self._shown[index]:
                self._shown[index] = paint
                _apply(paint or Paint(paths.NOTHING), shape)


def _apply(paint: Paint, shape: VMobject) -> None:
    shape.points = as_points(paint.path)
    shape.fill_rgbas[0], shape.stroke_rgbas[0] = paint.fill, paint.stroke
    shape.stroke_width = paint.width
    tag = None
    if paint.content and (glyphs := paint.glyphs):
        low, high = glyphs.bounds
        tag = TextTag(
            paint.content, (low.real, low.imag), abs(high - low), glyphs.parts, glyphs.shapes
        )
    set_tag(shape, tag)
