"""The text that a viewer can see in a scene, and what lies behind it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from manim import ManimColor, Mobject, Scene, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject
from manim.utils.family import extract_mobject_family_members
from numpy.typing import NDArray

from lessonreel.stage.manim_text import tag_manim_text
from lessonreel.stage.text_tags import TextContent, TextTag, tag_of
from lessonreel.stage.toolkit.layout import Box, corners

Rgb = NDArray[np.float64]

_INVISIBLE = 0.05
_ALONG = np.linspace(0, 1, 5)[:, None]
_BERNSTEIN = np.array([1, 3, 3, 1]) * _ALONG ** np.arange(4) * (1 - _ALONG) ** np.arange(3, -1, -1)


@dataclass(frozen=True)
class VisibleOutline:
    """One outline of text that a viewer can see.

    `colors` pairs its colour with the colour behind it, at a few places along it.
    """

    shape: Mobject
    tag: TextTag
    box: Box
    colors: tuple[tuple[Rgb, Rgb], ...]


def visible_text(scene: Scene) -> dict[TextContent, list[VisibleOutline]]:
    """Find the outlines of each text, in painting order.

    An outline that is transparent, or hidden under an opaque shape, is left out.
    """
    for mobject in scene.mobjects:
        tag_manim_text(mobject)
    shapes = extract_mobject_family_members(scene.mobjects, True, only_those_with_points=True)
    fills = [(order, shape) for order, shape in enumerate(shapes) if _is_filled(shape)]
    bounds = np.array([corners(shape.points) for _, shape in fills]).reshape(-1, 2, 3)
    lows, highs = bounds[:, 0, :2], bounds[:, 1, :2]
    camera: Any = scene.camera
    background = ManimColor(camera.background_color).to_rgb()
    seen: dict[TextContent, list[VisibleOutline]] = {}
    for order, shape in enumerate(shapes):
        tag = tag_of(shape)
        if tag is None or (own := _text_color(shape))[3] < _INVISIBLE:
            continue
        box = Box.around(shape)
        colors = []
        for across in (0.0,) if box.width < 0.5 else (-0.8, 0.0, 0.8):
            point = box.at(np.array([across, 0, 0]))[:2]
            # A dot or an arrowhead that touches the text is not its background.
            under = ((lows <= point) & (point <= highs)).all(1)
            under &= (highs - lows).min(1) > min(box.height, 0.2)
            layers = [(fills[i][0], _color_at(fills[i][1], point)) for i in np.flatnonzero(under)]
            behind = _painted(background, [rgba for place, rgba in layers if place < order])
            over = [rgba for place, rgba in layers if place > order]
            if own[3] * np.prod([1 - rgba[3] for rgba in over]) >= _INVISIBLE:
                colors.append((_painted(behind, [own, *over]), _painted(behind, over)))
        if colors and box.height + box.width > 1e-3:
            seen.setdefault(tag.content, []).append(VisibleOutline(shape, tag, box, tuple(colors)))
    return seen


def _is_filled(shape: Mobject) -> bool:
    if isinstance(shape, VMobject):
        return tag_of(shape) is None and bool(shape.get_fill_rgbas()[0, 3])
    return isinstance(shape, AbstractImageMobject)


def _text_color(shape: Any) -> Rgb:
    fill = shape.get_fill_rgbas()[0]
    is_rule = fill[3] == 0 and shape.get_stroke_width() > 0
    return np.asarray(shape.get_stroke_rgbas()[0] if is_rule else fill)


def _painted(color: Rgb, layers: list[Rgb]) -> Rgb:
    for rgba in layers:
        color = color * (1 - rgba[3]) + rgba[:3] * rgba[3]
    return color


def _color_at(shape: Any, point: NDArray[np.float64]) -> Rgb:
    if isinstance(shape, AbstractImageMobject):
        pixels, box = shape.get_pixel_array(), Box.around(shape)
        row = round((box.top - point[1]) / box.height * (pixels.shape[0] - 1))
        column = round((point[0] - box.left) / box.width * (pixels.shape[1] - 1))
        return np.asarray(pixels[row, column] / 255)
    curves = shape.points[: len(shape.points) // 4 * 4, :2].reshape(-1, 4, 2)
    turned = 0.0
    breaks = np.flatnonzero(np.abs(curves[1:, 0] - curves[:-1, 3]).max(1) > 1e-6) + 1
    for loop in np.split(curves - point, breaks):
        if len(loop) and (loop.min((0, 1)) <= 0).all() and (loop.max((0, 1)) >= 0).all():
            x, y = (_BERNSTEIN @ loop).reshape(-1, 2).T
            angles = np.arctan2(y, x)
            turned += ((np.roll(angles, -1) - angles + np.pi) % (2 * np.pi) - np.pi).sum()
    is_inside = abs(turned) > np.pi  # the outline winds round the point
    return np.asarray(shape.get_fill_rgbas().mean(0)) if is_inside else np.zeros(4)
