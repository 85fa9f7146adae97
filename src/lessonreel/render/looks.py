"""How a vectorized mobject looks, whatever the camera's place.

Manim lets a scene change any array in place, so nothing is taken on trust: a mobject is known
by the bytes of its points and colours.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from manim import Camera, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP

from lessonreel.render.memo import Memo
from lessonreel.render.outlines import Outline, Points
from lessonreel.render.shading import light_at_corners, lit_corners
from lessonreel.render.shapes import Layer, Paint, VectorShape


class OnlyCameraCanDraw(Exception):
    """A mobject uses a feature that shapes lack, so Manim's camera must draw the frame."""


@dataclass(slots=True, eq=False)
class Look:
    """`curves` has four points for each, and a gradient runs between the two points of `line`.

    The rest is what it last became: an outline in one projection, and a shape in one framing.
    """

    curves: Points
    paint: Paint
    line: Points | None
    centre: list[float] | None = None
    projection: Hashable = None
    outline: Outline | None = None
    ends: tuple[float, ...] = ()
    framing: Hashable = None
    shape: VectorShape | None = None


def look_key(mobject: VMobject, lighting: bytes) -> tuple[Any, ...]:
    """Give a key that is equal for two mobjects only if they look the same in this light."""
    if mobject.background_image or mobject.n_points_per_cubic_curve != 4:
        raise OnlyCameraCanDraw
    fill, stroke = mobject.get_fill_rgbas(), mobject.get_stroke_rgbas()
    width, back_width = mobject.get_stroke_width(), mobject.get_stroke_width(True)
    back = mobject.get_stroke_rgbas(True) if back_width else fill
    lighting = lighting if mobject.shade_in_3d else b""
    style = (
        fill.tobytes(),
        width and (width, stroke.tobytes(), mobject.joint_type, mobject.cap_style),
        back_width and (back_width, back.tobytes(), mobject.joint_type, mobject.cap_style),
    )
    is_graded = lighting or len(fill) + len(stroke) + len(back) > 3
    return style, mobject.points.tobytes(), is_graded and _gradient_place(mobject), lighting


def _gradient_place(mobject: VMobject) -> Hashable:
    """Give a key for where the mobject's gradient lies.

    That depends on other mobjects too, except on a plain face of a 3D surface.
    """
    if _is_plain_face(mobject):
        return True
    return np.array(mobject.get_gradient_start_and_end_points()).tobytes()


def _is_plain_face(mobject: VMobject) -> bool:
    return mobject.shade_in_3d and "get_gradient_start_and_end_points" not in vars(mobject)


def new_looks(
    camera: Camera, mobjects: dict[tuple[Any, ...], VMobject], known: Memo
) -> dict[Hashable, Look]:
    """Make the look for each key. `known` lets looks share their paint."""
    looks: dict[Hashable, Look] = {}
    faces = []
    for key, mobject in mobjects.items():
        style, _, is_graded, lighting, *_ = key
        scaled = (style, camera.cairo_line_width_multiple)
        paint = known[scaled] or known.keep(scaled, _paint(camera, mobject, known))
        points = mobject.points
        look = looks[key] = Look(np.array(points[: len(points) // 4 * 4], float), paint, None)
        if lighting and len(look.curves):
            faces.append((look, mobject))
        elif is_graded:
            look.line = np.array(mobject.get_gradient_start_and_end_points(), float)
    if faces:
        _shade(faces, camera.light_source.points[0], known)  # type: ignore[attr-defined]
    return looks


def _paint(camera: Camera, mobject: VMobject, known: Memo) -> Paint:
    scale = camera.cairo_line_width_multiple
    styles = [(mobject.get_fill_rgbas(), 0.0)]
    if width := mobject.get_stroke_width(True):
        styles.insert(0, (mobject.get_stroke_rgbas(True), width * scale))
    if width := mobject.get_stroke_width():
        styles.append((mobject.get_stroke_rgbas(), width * scale))
    layers = []
    for rgbas, width in styles:
        # Single precision drops the noise that Manim makes as it blends two equal colours.
        colours = tuple(map(tuple, rgbas.astype(np.float32).tolist()))
        if len(colours) > 1 or colours[0][3] > 0:
            layers.append(Layer(colours, width))
    parts = (tuple(layers), LINE_JOIN_MAP[mobject.joint_type], CAP_STYLE_MAP[mobject.cap_style])
    widest = max([layer.width for layer in layers], default=0)
    is_graded = any(len(layer.colours) > 1 for layer in layers)
    return known[parts] or known.keep(parts, Paint(*parts, widest, is_graded))  # type: ignore[no-any-return]


def _shade(faces: Sequence[tuple[Look, VMobject]], sun: Points, known: Memo) -> None:
    """Turn each layer of each face into a gradient between its two lit corners."""
    corners = [mobject.points for _, mobject in faces]
    lights = light_at_corners(corners, sun).round(6).tolist()
    for (look, mobject), line, (one, other) in zip(
        faces, lit_corners(corners), lights, strict=True
    ):
        is_plain = _is_plain_face(mobject)
        look.line = line if is_plain else np.array(mobject.get_gradient_start_and_end_points())
        key = (unlit := look.paint, one, other)
        look.paint = known[key] or known.keep(key, _lit(unlit, one, other))


def _lit(paint: Paint, one: float, other: float) -> Paint:
    layers = []
    for colours, width in paint.layers:
        (r0, g0, b0, a0), (r1, g1, b1, a1) = colours[0], colours[:2][-1]
        lit = ((r0 + one, g0 + one, b0 + one, a0), (r1 + other, g1 + other, b1 + other, a1))
        layers.append(Layer(lit, width))
    return Paint(layers, paint.join, paint.cap, paint.widest, is_graded=True)
