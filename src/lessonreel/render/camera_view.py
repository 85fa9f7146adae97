"""All that a camera adds to how mobjects look: their order, projection, framing and light."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import Any

import cairo
import numpy as np
from manim import Camera, Mobject, MovingCamera, MultiCamera, ThreeDCamera
from manim.utils.iterables import list_difference_update

from lessonreel.render.looks import Look
from lessonreel.render.outlines import Points

REACH = 8_000_000
"""Cairo holds no point that is more pixels away than this."""

_MANIMS_CAMERAS = (Camera, MovingCamera, MultiCamera, ThreeDCamera, object)


class CameraView:
    """The camera's framing, projection and lighting for the frame that is being drawn.

    `projection` and `framing` each stay the very same object for as long as they do not change.
    `matrix` is the framing, which maps the projected scene to pixels.
    """

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._in_space = camera if isinstance(camera, ThreeDCamera) else None
        self.matrix = cairo.Matrix()
        self.precision: type[np.floating] = np.float64
        self.framing = self.projection = "none"
        self._aim: object = None
        self.lighting = b""
        self.has_fixed_mobjects = False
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
        if isinstance(camera, ThreeDCamera):
            camera.reset_rotation_matrix()
            settings = [tracker.get_value() for tracker in camera.get_value_trackers()]
            centre = camera.frame_center.tolist()
            self._aim = settings, centre, camera.exponential_projection
            fixed = camera.fixed_in_frame_mobjects, camera.fixed_orientation_mobjects
            self.has_fixed_mobjects = any(fixed)
            light = camera.light_source.points.tobytes()
            self.lighting = light if camera.should_apply_shading else b""
        if isinstance(camera, MultiCamera):
            camera.update_sub_cameras()
            for display in camera.image_mobjects_from_cameras:
                sees_itself = camera.allow_cameras_to_capture_their_own_display
                unseen = [] if sees_itself else display.get_family()
                display.camera.capture_mobjects(list_difference_update(mobjects, unseen))

    def frame(self) -> None:
        """Learn the framing. It is asked no sooner than Manim asks, since it may then be fixed."""
        camera = self._camera
        matrix = camera.get_cairo_context(vars(camera)["pixel_array"]).get_matrix()
        if self.framing != (now := repr((matrix.xx, matrix.yy, matrix.x0, matrix.y0))):
            self.framing, self.matrix = now, matrix
        # Single precision is far finer than a pixel, unless the camera is far from the origin.
        self.precision = np.float32 if abs(matrix.x0) + abs(matrix.y0) < 1e5 else np.float64
        if self.projection != (now := repr((self._aim, self.precision))):
            self.projection = now

    def fixing(self, mobject: Mobject) -> Hashable:
        """Give a key for the way in which this mobject is kept out of a 3D camera's projection."""
        camera: Any = self._camera
        centre = camera.fixed_orientation_mobjects.get(mobject)
        return mobject in camera.fixed_in_frame_mobjects or (centre and tuple(centre()))

    def projected(self, runs: Sequence[Points], owners: Sequence[Mobject]) -> Points:
        """Project the points of these mobjects, into one array."""
        points = np.concatenate(runs)
        if (camera := self._in_space) is None:
            return points
        points = camera.project_points(points)
        if self.has_fixed_mobjects:
            start = 0
            for run, owner in zip(runs, owners, strict=True):
                if self.fixing(owner) and np.isfinite(run).all():
                    fixed = camera.transform_points_pre_display(owner, run)
                    points[start : start + len(run)] = fixed
                start += len(run)
        return points

    def within_reach(self, points: Points) -> Points:
        """Pull in those of the projected points that are too far from the frame for Cairo."""
        scale = np.array([self.matrix.xx, self.matrix.yy])
        middle, reach = (-self.matrix.x0, -self.matrix.y0) / scale, REACH / 2 / np.abs(scale)
        return points[:, :2].clip(middle - reach, middle + reach)

    def far_to_near(self, mobjects: list[Mobject], looks: Mapping[Any, Look]) -> list[Mobject]:
        """Sort as a 3D camera does: what is shaded by its depth, and then all the rest."""
        if self._in_space is None:
            return mobjects
        shaded = [mobject for mobject in mobjects if getattr(mobject, "shade_in_3d", False)]
        if not shaded:
            return mobjects
        centres = np.array(_centres(shaded, looks))
        depths = np.dot(centres, self._in_space.get_rotation_matrix().T)[:, 2]
        rest = [mobject for mobject in mobjects if not getattr(mobject, "shade_in_3d", False)]
        return [shaded[at] for at in np.argsort(depths, kind="stable").tolist()] + rest


def _centres(mobjects: Sequence[Mobject], looks: Mapping[Any, Look]) -> list[Any]:
    """Give the point by which each is sorted. A lone face's is kept in its look."""
    alone = {
        mobject: look
        for mobject in mobjects
        if (look := looks.get(mobject))
        and not (mobject.submobjects or "z_index_group" in vars(mobject))
        and len(look.curves) == len(mobject.points)
    }
    if new := [look for look in alone.values() if look.centre is None]:
        anchors = np.concatenate([look.curves for look in new]).reshape(-1, 4, 3)[:, ::3]
        firsts = np.cumsum([0, *(len(look.curves) // 2 for look in new[:-1])])
        low, high = (
            end.reduceat(anchors.reshape(-1, 3), firsts) for end in (np.minimum, np.maximum)
        )
        for look, centre in zip(new, ((low + high) / 2).tolist(), strict=True):
            look.centre = centre
    of_group = cache(lambda group: group.get_center().tolist())
    return [
        alone[each].centre if each in alone else of_group(getattr(each, "z_index_group", each))
        for each in mobjects
    ]
