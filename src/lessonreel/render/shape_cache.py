"""Turns mobjects into shapes, and gives the very same shape while one looks the same."""

from collections.abc import Hashable, Sequence
from hashlib import sha256
from typing import Any

import numpy as np
from manim import Camera, Mobject, PMobject, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject

from lessonreel.media.yuv import area
from lessonreel.render.camera_view import REACH, CameraView
from lessonreel.render.looks import Look, OnlyCameraCanDraw, look_key, new_looks
from lessonreel.render.memo import Memo
from lessonreel.render.outlines import Outline, Points, form_of, outlines
from lessonreel.render.rasters import CopiedShape, ImageShape, PointCloudShape
from lessonreel.render.shapes import Shape, VectorShape

_MEMO_SIZE = 8000
_BYTES_IN_A_UNIT = 1000
"""An entry of the memo takes about this much, apart from its arrays."""
_LONG = 120
"""Tracing more points than this takes much longer than looking for their form."""


class ShapeCache:
    """Remembers the shape that each look of a mobject gave, so that it is built only once.

    All that is new in a frame is shaded, sorted, projected and traced together.
    """

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._view = CameraView(camera)
        self._known = Memo(_MEMO_SIZE)

    def shapes(self, mobjects: Sequence[Mobject]) -> list[Shape] | None:
        """Give the shapes in painting order, or None if only the camera itself can draw them."""
        if not mobjects:
            return []
        view = self._view
        if not view.is_manims_own:
            return None
        self._known.trim()
        view.aim(mobjects)
        members = Camera.get_mobjects_to_display(self.camera, mobjects)
        try:
            looks = self._looks([member for member in members if isinstance(member, VMobject)])
        except OnlyCameraCanDraw:
            return None
        if looks:
            self._place(looks)
        shapes = [
            look.shape if (look := looks.get(member)) else self._raster_shape(member)
            for member in view.far_to_near(members, looks)
        ]
        return list(filter(None, shapes))

    def _looks(self, mobjects: list[VMobject]) -> dict[Any, Look]:
        known, view = self._known, self._view
        lines: dict[Hashable, bytes] = {}
        keys = [look_key(mobject, view.lighting, lines) for mobject in mobjects]
        if view.has_fixed_mobjects:
            keys = [(*key, view.fixing(each)) for key, each in zip(keys, mobjects, strict=True)]
        looks = [known[key] for key in keys]
        if new := {keys[at]: mobjects[at] for at, look in enumerate(looks) if look is None}:
            for key, look in new_looks(self.camera, new, known).items():
                self._keep(key, look, 2 * look.curves.nbytes)
            looks = [look or known[key] for key, look in zip(keys, looks, strict=True)]
        return dict(zip(mobjects, looks, strict=True))

    def _place(self, looks: dict[Any, Look]) -> None:
        """Give each look its shape in the camera's present view."""
        view, known = self._view, self._known
        view.frame()
        if moved := {
            look: mobject
            for mobject, look in looks.items()
            if look.projection is not view.projection and look.paint.layers and len(look.curves)
        }:
            self._project(moved)
        framing = view.framing
        for mobject, look in looks.items():
            if look.framing is not framing and look.outline:
                key = (look.outline, look.paint, look.ends, framing)
                shape = known[key] or known.keep(key, self._framed(look.outline, look, mobject))
                look.framing, look.shape = framing, shape

    def _framed(self, outline: Outline, look: Look, mobject: VMobject) -> VectorShape:
        """An outline as vast as a graph with a pole is too coarse, and is traced for this frame."""
        view = self._view
        shape = VectorShape(outline, look.paint, look.ends, view.matrix)
        left, top, right, bottom = shape.box
        if max(-left, -top, right, bottom) < REACH:
            return shape
        points = view.within_reach(view.projected([look.curves], [mobject]))
        (outline,) = outlines([points], [mobject.tolerance_for_point_equality])
        return VectorShape(outline, look.paint, look.ends, view.matrix)

    def _project(self, looks: dict[Look, VMobject]) -> None:
        """Find each look's outline, or reuse one that differs from it only by rounding noise.

        Manim makes such noise when it interpolates between equal numbers.
        """
        view, known = self._view, self._known
        points = view.projected([look.curves for look in looks], list(looks.values()))
        rounded = np.ascontiguousarray(points[:, :2], view.precision)
        is_finite = np.isfinite(points).all()
        keys: dict[Look, bytes] = {}
        new: dict[bytes, tuple[Points, float]] = {}
        stop = 0
        for look, mobject in looks.items():
            start, stop = stop, stop + len(look.curves)
            look.projection = view.projection
            look.outline = look.framing = look.shape = None
            if is_finite or np.isfinite(points[start:stop]).all():
                key = keys[look] = rounded[start:stop].tobytes()
                if known[key] is None:
                    new[key] = points[start:stop], mobject.tolerance_for_point_equality
        if new:
            self._trace(new)
        for look, key in keys.items():
            look.outline = known[key]
        if graded := [look for look in keys if look.paint.is_graded]:
            lines: Any = [look.line for look in graded]
            ends = view.projected(lines, [looks[look] for look in graded])[:, :2].reshape(-1, 4)
            for look, pair in zip(graded, ends.tolist(), strict=True):
                look.ends = tuple(pair)

    def _trace(self, new: dict[bytes, tuple[Points, float]]) -> None:
        """Keep an outline under each key. A long one that has only moved is not traced again."""
        forms = {key: ("form", form_of(run)) for key, (run, _) in new.items() if len(run) > _LONG}
        for key, form in forms.items():
            if earlier := self._known[form]:
                (outline, start), (run, _) = earlier, new.pop(key)
                self._keep(key, outline.moved(*(run[0, :2] - start).tolist()), len(key))
        if not new:
            return
        for key, outline in zip(new, outlines(*zip(*new.values(), strict=True)), strict=True):
            self._keep(key, outline, 4 * len(key))
            if key in forms:
                self._keep(forms[key], (outline, new[key][0][0, :2].copy()), len(key))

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
            return None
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
        return self._known.keep(key, value, 1 + size // _BYTES_IN_A_UNIT)
