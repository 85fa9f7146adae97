"""How a vectorized mobject looks, whatever the camera's place.

Manim lets a scene change any array in place, so nothing is taken on trust: a mobject is known
by the bytes of its points and colours.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from types import FunctionType
from typing import Any

import numpy as np
from manim import Camera, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP

from lessonreel.render.memo import Memo
from lessonreel.render.outlines import Outline, Points
from lessonreel.render.shading import lit_corners
from lessonreel.render.shapes import Colour, Layer, Paint, VectorShape

_FLAT, _FLAT_IN_A_HAIRLINE = 4 / 255, 16 / 255
"""Shading that varies by less across a face is painted as one colour, at half the cost."""
_HAIRLINE = 0.01
_GETTERS = attrgetter("get_fill_rgbas", "get_stroke_rgbas", "get_stroke_width")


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


def look_key(mobject: VMobject, lighting: bytes, lines: dict[Hashable, bytes]) -> tuple[Any, ...]:
    """Give a key that is equal for two mobjects only if they look the same in this light.

    `lines` starts empty for each frame.
    """
    if mobject.background_image or mobject.n_points_per_cubic_curve != 4:
        raise OnlyCameraCanDraw
    kind: type = type(mobject)
    if _has_manims_getters(kind):  # calling them takes longer than all the rest
        fill, stroke, width = mobject.fill_rgbas, mobject.stroke_rgbas, mobject.stroke_width
        back_width = mobject.background_stroke_width
    else:
        fill, stroke = mobject.get_fill_rgbas(), mobject.get_stroke_rgbas()
        width, back_width = mobject.get_stroke_width(), mobject.get_stroke_width(True)
    back = mobject.get_stroke_rgbas(True) if back_width else fill
    lighting = lighting if mobject.shade_in_3d else b""
    corners = mobject.joint_type._name_, mobject.cap_style._name_  # an enum's own hash is slow
    style = (
        fill.tobytes(),
        width and (width, stroke.tobytes(), corners),
        back_width and (back_width, back.tobytes(), corners),
    )
    is_graded = lighting or len(fill) + len(stroke) + len(back) > 3
    line = _gradient_line(mobject, lighting, lines) if is_graded else b""
    return style, mobject.points.tobytes(), line, lighting


@cache
def _has_manims_getters(kind: type) -> bool:
    return _GETTERS(kind) == _GETTERS(VMobject)


def _gradient_line(mobject: VMobject, lighting: bytes, lines: dict[Hashable, bytes]) -> bytes:
    """Give the ends of the mobject's gradient, or nothing if they are just its lit corners."""
    own: Any = mobject.get_gradient_start_and_end_points
    if lighting and getattr(own, "__func__", None) is VMobject.get_gradient_start_and_end_points:
        return b""
    key: Hashable = mobject
    if type(own) is FunctionType and not (own.__defaults__ or own.__kwdefaults__):
        # Each piece of a 3D axis has its own copy of one function, which measures the whole axis.
        key = (own.__code__, *[id(cell.cell_contents) for cell in own.__closure__ or ()])
    if key not in lines:
        lines[key] = np.array(own(), float).tobytes()
    return lines[key]


def new_looks(
    camera: Camera, mobjects: dict[tuple[Any, ...], VMobject], known: Memo
) -> dict[Hashable, Look]:
    """Make the look for each key. `known` lets looks share their paint."""
    looks: dict[Hashable, Look] = {}
    faces = []
    for key, mobject in mobjects.items():
        style, _, line, lighting, *_ = key
        scaled = (style, camera.cairo_line_width_multiple)
        paint = known[scaled] or known.keep(scaled, _paint(camera, mobject, known))
        points = mobject.points
        curves = np.array(points[: len(points) // 4 * 4], float)
        look = looks[key] = Look(curves, paint, np.frombuffer(line).reshape(2, 3) if line else None)
        if lighting and len(look.curves):
            faces.append((look, mobject.points))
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


def _shade(faces: Sequence[tuple[Look, Points]], sun: Points, known: Memo) -> None:
    """Turn each layer of each face into a gradient between its two lit corners."""
    looks, points = zip(*faces, strict=True)
    corners, lights = lit_corners(points, sun)
    for look, line, (one, other) in zip(looks, corners, lights.round(6).tolist(), strict=True):
        if look.line is None:
            look.line = line
        key = (look.paint, one, other)
        look.paint = known[key] or known.keep(key, _lit(*key))


def _lit(paint: Paint, one: float, other: float) -> Paint:
    layers, is_graded = [], False
    for colours, width in paint.layers:
        start, end = colours[0], colours[:2][-1]
        flat = _FLAT_IN_A_HAIRLINE if 0 < width <= _HAIRLINE else _FLAT
        if start == end and abs(one - other) <= flat:
            layers.append(Layer([_brighter(start, (one + other) / 2)], width))
        else:
            layers.append(Layer([_brighter(start, one), _brighter(end, other)], width))
            is_graded = True
    return Paint(layers, paint.join, paint.cap, paint.widest, is_graded)


def _brighter(colour: Colour, light: float) -> Colour:
    red, green, blue, alpha = colour
    return red + light, green + light, blue + light, alpha
