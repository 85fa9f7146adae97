"""Describes all that a camera adds to how a mobject looks, as values that can be compared."""

from collections.abc import Hashable, Sequence

import cairo
import numpy as np
from manim import Camera, Mobject, MovingCamera, MultiCamera, ThreeDCamera
from manim.utils.iterables import list_difference_update

_MANIMS_CAMERAS = (Camera, MovingCamera, MultiCamera, ThreeDCamera, object)


class CameraView:
    """The camera's framing, projection and lighting for the frame that is being drawn.

    `context` maps the scene to pixels. It is for building paths only, and is never painted on.
    """

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._in_space = camera if isinstance(camera, ThreeDCamera) else None
        self.context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_ARGB32, 1, 1))
        self.precision: type[np.floating] = np.float64
        self.framing = self._projection = ""
        self.lighting = b""
        # A subclass may change settings, or add methods of its own.
        self.is_manims_own = not any(
            callable(value) and name != "__init__" and hasattr(ThreeDCamera, name)
            for ancestor in type(camera).__mro__
            if ancestor not in _MANIMS_CAMERAS
            for name, value in vars(ancestor).items()
        )

    def aim(self, mobjects: Sequence[Mobject]) -> None:
        """Do what each kind of camera does before it draws these."""
        camera = self._camera
        self.framing = ""
        if isinstance(camera, ThreeDCamera):
            camera.reset_rotation_matrix()
            settings = [tracker.get_value() for tracker in camera.get_value_trackers()]
            centre = camera.frame_center.tolist()
            self._projection = repr((settings, centre, camera.exponential_projection))
            light = camera.light_source.points.tobytes()
            self.lighting = light if camera.should_apply_shading else b""
        if isinstance(camera, MultiCamera):
            camera.update_sub_cameras()
            for display in camera.image_mobjects_from_cameras:
                sees_itself = camera.allow_cameras_to_capture_their_own_display
                unseen = [] if sees_itself else display.get_family()
                display.camera.capture_mobjects(list_difference_update(mobjects, unseen))

    def view_of(self, mobject: Mobject) -> Hashable:
        framing, camera = self.framing or self._frame(), self._in_space
        if camera is None or mobject in camera.fixed_in_frame_mobjects:
            return framing
        centre = camera.fixed_orientation_mobjects.get(mobject)
        return framing, self._projection, centre and tuple(centre())

    def _frame(self) -> str:
        # Asked no sooner than Manim asks, since a fixed camera keeps its first answer.
        camera = self._camera
        matrix = camera.get_cairo_context(camera.pixel_array).get_matrix()
        self.context.set_matrix(matrix)
        scales = (matrix.xx, matrix.yy, camera.cairo_line_width_multiple)
        self.framing = repr((*scales, matrix.x0, matrix.y0))
        # Single precision is far finer than a pixel, unless the camera is far from the origin.
        self.precision = np.float32 if abs(matrix.x0) + abs(matrix.y0) < 1e5 else np.float64
        return self.framing
