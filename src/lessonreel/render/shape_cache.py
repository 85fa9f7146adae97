"""Turns mobjects into shapes, and gives the very same shape while one looks the same.

Manim lets a scene change any array in place, so nothing is taken on trust: a mobject is known
by the bytes of its points and colours.
"""

from collections.abc import Hashable, Sequence
from hashlib import sha256
from typing import Any

import numpy as np
from manim import Camera, Mobject, PMobject, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP
from manim.mobject.types.image_mobject import AbstractImageMobject

from lessonreel.render.camera_view import CameraView
from lessonreel.render.memo import Memo
from lessonreel.render.rasters import CopiedShape, ImageShape, PointCloudShape
from lessonreel.render.regions import area
from lessonreel.render.shapes import Outline, PaintLayer, Shape, VectorShape

_MEMO_BYTES = 8 << 20
_ENTRY_BYTES = 1000
_INVISIBLE = False  # since the memo gives None for what it does not know

_LayerStyle = tuple[Any, float]
"""The colours of a stroke or fill, and its line width."""


class _OnlyCameraCanDraw(Exception):
    """A mobject uses a feature that shapes lack, so Manim's camera must draw the frame."""

    pass


class ShapeCache:
    """Remembers the shape that each look of a mobject gave, so that it is built only once."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._view = CameraView(camera)
        self._known = Memo(_MEMO_BYTES)

    def shapes(self, mobjects: Sequence[Mobject]) -> list[Shape] | None:
        """Give the shapes in painting order, or None if only the camera itself can draw them."""
        if not mobjects:
            return []
        if not self._view.is_manims_own:
            return None
        self._known.trim()
        self._view.aim(mobjects)
        try:
            shapes = [
                self._vector_shape(mobject)
                if isinstance(mobject, VMobject)
                else self._raster_shape(mobject)
                for mobject in self.camera.get_mobjects_to_display(mobjects)
            ]
        except _OnlyCameraCanDraw:
            return None
        return list(filter(None, shapes))

    def _vector_shape(self, mobject: VMobject) -> Any:
        if mobject.background_image or mobject.n_points_per_cubic_curve != 4:
            raise _OnlyCameraCanDraw
        fill, stroke = mobject.get_fill_rgbas(), mobject.get_stroke_rgbas()
        width, back_width = mobject.get_stroke_width(), mobject.get_stroke_width(True)
        back = mobject.get_stroke_rgbas(True) if back_width else fill
        lighting = mobject.shade_in_3d and self._view.lighting
        look = (
            mobject.points.tobytes(),
            fill.tobytes(),
            width and (width, stroke.tobytes(), mobject.joint_type, mobject.cap_style),
            back_width and (back_width, back.tobytes(), mobject.joint_type, mobject.cap_style),
            (lighting or len(fill) + len(stroke) + len(back) > 3) and _gradient_place(mobject),
            lighting,
        )
        key = (look, self._view.view_of(mobject))
        shape = self._known[key]
        if shape is None:
            if lighting:  # shading is slow, and does not depend on where the camera is
                paint = self._known[look] or self._keep(look, self._paint(mobject))
            else:
                paint = self._paint(mobject)
            shape = self._keep(key, self._new_vector_shape(mobject, *paint), mobject.points.nbytes)
        return shape

    def _paint(self, mobject: VMobject) -> tuple[list[_LayerStyle], Any]:
        """Give the layers that leave a mark, and the two ends of any gradient."""
        camera = self.camera
        scale = camera.cairo_line_width_multiple
        styles = [(camera.get_fill_rgbas(mobject), 0.0)]
        if width := mobject.get_stroke_width(True):
            styles.insert(0, (camera.get_stroke_rgbas(mobject, True), width * scale))
        if width := mobject.get_stroke_width():
            styles.append((camera.get_stroke_rgbas(mobject), width * scale))
        layers: list[_LayerStyle] = []
        graded = False
        for rgbas, width in styles:
            colours = rgbas.astype(np.float32).tolist()
            graded |= len(colours) > 1
            if len(colours) > 1 or colours[0][3] > 0:
                layers.append((tuple(map(tuple, colours)), width))
        return layers, np.array(mobject.get_gradient_start_and_end_points()) if graded else None

    def _new_vector_shape(self, mobject: VMobject, layers: list[_LayerStyle], line: Any) -> Any:
        """Build the shape, or reuse one that differs from it only by rounding noise.

        Manim makes such noise when it interpolates between equal numbers.
        """
        if not layers:
            return _INVISIBLE
        view, known = self._view, self._known
        points = mobject.points if line is None else np.concatenate((line, mobject.points))
        points = self.camera.transform_points_pre_display(mobject, points)
        ends: tuple[float, ...] = ()
        if line is not None:
            ends, points = tuple(points[:2, :2].ravel().tolist()), points[2:]
        if len(points) < 4:
            return _INVISIBLE
        path = (points.astype(view.precision).tobytes(), view.framing)
        outline = known[path]
        if outline is None:
            outline = Outline(view.context, points, mobject.tolerance_for_point_equality)
            self._keep(path, outline, points.nbytes)
        painted = tuple([PaintLayer(colours, width, ends) for colours, width in layers])
        join, cap = LINE_JOIN_MAP[mobject.joint_type], CAP_STYLE_MAP[mobject.cap_style]
        parts = (outline, painted, join, cap)
        return known[parts] or self._keep(parts, VectorShape(*parts))

    def _raster_shape(self, mobject: Mobject) -> Any:
        kind: Any
        colours: Any
        if isinstance(mobject, AbstractImageMobject):
            kind, colours, style = (
                ImageShape,
                mobject.get_pixel_array(),
                mobject.resampling_algorithm,
            )
        elif isinstance(mobject, PMobject):
            kind, colours, style = PointCloudShape, mobject.rgbas, mobject.stroke_width
        else:
            return _INVISIBLE
        place = self.camera.points_to_subpixel_coords(mobject, mobject.points).tobytes()
        if kind is ImageShape and isinstance(colours.base, bytes):
            # Bytes cannot change, and the shape keeps them alive, so their identity is a safe key.
            copy = (id(colours), place)
            if shape := self._known[copy]:
                return shape
            if shape := CopiedShape.of(self.camera, mobject):  # type: ignore[arg-type]
                return self._keep(copy, shape, colours.nbytes)
        content = sha256(np.ascontiguousarray(colours).data).digest()
        key = (kind, place, colours.shape, content, style)
        shape = self._known[key]
        if shape is None:
            shape = kind(self.camera, mobject)
            self._keep(key, shape, 4 * area(shape.box) + 16 * len(place))
        return shape

    def _keep(self, key: Hashable, value: Any, size: int = 0) -> Any:
        return self._known.keep(key, value, _ENTRY_BYTES + size)


def _gradient_place(mobject: VMobject) -> Hashable:
    """Give a key for where the mobject's gradient lies.

    That depends on other mobjects too, except on a plain face of a 3D surface.
    """
    if mobject.shade_in_3d and "get_gradient_start_and_end_points" not in vars(mobject):
        return True
    return np.array(mobject.get_gradient_start_and_end_points()).tobytes()
