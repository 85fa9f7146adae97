"""Measuring, splitting and turning mobjects."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from manim import Camera, Mobject, ThreeDCamera, VMobject
from manim.utils import space_ops
from numpy.typing import NDArray

from lessonreel.base.patching import ORIGINALS, replaces

Points = NDArray[np.float64]

_ANCHORS = np.array([0, 3])


@replaces(VMobject, "get_points_defining_boundary", "1bcde979", [(VMobject, "get_anchors")])
def get_points_defining_boundary(self: VMobject) -> Any:
    parts = [member.points for member in self.get_family() if len(member.points)]
    if not parts or self.n_points_per_cubic_curve != 4 or any(len(part) % 4 for part in parts):
        return ORIGINALS[VMobject, "get_points_defining_boundary"](self)
    points = np.concatenate(parts) if len(parts) > 1 else parts[0]
    return points.reshape(-1, 4, self.dim).take(_ANCHORS, 1).reshape(-1, self.dim)


@replaces(Mobject, "get_critical_point", "d2c1d430", [(Mobject, "get_extremum_along_dim")])
def get_critical_point(self: Mobject, direction: Any) -> Points:
    points = self.get_points_defining_boundary()
    if not len(points):
        return np.zeros(self.dim)
    by_axis = np.ascontiguousarray(points.T, float)
    lows, highs = np.minimum.reduce(by_axis, 1).tolist(), np.maximum.reduce(by_axis, 1).tolist()
    return np.array(
        [
            low if side < 0 else (low + high) / 2 if side == 0 else high
            for low, high, side in zip(lows, highs, np.asarray(direction).tolist(), strict=True)
        ]
    )


@replaces(Mobject, "length_over_dim", "78421c27", [(Mobject, "reduce_across_dimension")])
def length_over_dim(self: Mobject, dim: int) -> Any:
    parts = [member.points[:, dim] for member in self.get_family() if len(member.points)]
    if not parts:
        return 0
    values = np.concatenate(parts)
    return np.fmax.reduce(values) - np.fmin.reduce(values)


@replaces(VMobject, "consider_points_equals", "f0a02dfe")
def consider_points_equals(self: VMobject, p0: Any, p1: Any) -> Any:
    gaps = np.abs(np.subtract(p0, p1))
    if np.isfinite(gaps).all():
        return bool((gaps <= self.tolerance_for_point_equality + 1e-5 * np.abs(p1)).all())
    return ORIGINALS[VMobject, "consider_points_equals"](self, p0, p1)


@replaces(VMobject, "get_subpaths_from_points", "48a5a463")
def get_subpaths_from_points(self: VMobject, points: Any) -> list[Points]:
    spans = self.get_subpath_split_indices_from_points(points).tolist()
    return [points[a:b] for a, b in spans if b - a >= self.n_points_per_cubic_curve]


@replaces(Camera, "transform_points_pre_display", "c48dc76b")
def transform_points_pre_display(self: Camera, mobject: Mobject, points: Points) -> Points:
    return points if np.isfinite(points).all() else np.zeros((1, 3))


@replaces(ThreeDCamera, "project_points", "1cc55c11")
def project_points(self: ThreeDCamera, points: Points) -> Any:
    if self.exponential_projection:
        return ORIGINALS[ThreeDCamera, "project_points"](self, points)
    focal_distance = self.get_focal_distance()
    points = np.dot(points - self.frame_center, self.get_rotation_matrix().T)
    distances = focal_distance - points[:, 2:]
    factors = focal_distance / distances
    factors[distances < 0] = 10**6
    points[:, :2] *= factors * self.get_zoom()
    return points


@replaces(space_ops, "rotation_matrix", "4a5204da")
def rotation_matrix(angle: float, axis: Any, homogeneous: bool = False) -> Points:
    """Build the matrix from a quaternion, as SciPy does, without SciPy's slow import."""
    return _rotation(float(angle), *np.asarray(axis).tolist(), homogeneous).copy()


@lru_cache(16)
def _rotation(angle: float, x: float, y: float, z: float, homogeneous: bool) -> Points:
    """A turning group asks for the same few matrices for each of its members."""
    x, y, z = (angle * space_ops.normalize(np.array([x, y, z], float))).tolist()
    turn = math.sqrt(x * x + y * y + z * z)
    scale = math.sin(turn / 2) / turn if turn else 0.5
    x, y, z, w = x * scale, y * scale, z * scale, math.cos(turn / 2)
    rows = (
        (x * x - y * y - z * z + w * w, 2 * (x * y - z * w), 2 * (x * z + y * w)),
        (2 * (x * y + z * w), -x * x + y * y - z * z + w * w, 2 * (y * z - x * w)),
        (2 * (x * z - y * w), 2 * (y * z + x * w), -x * x - y * y + z * z + w * w),
    )
    return np.array([*((*row, 0) for row in rows), (0, 0, 0, 1)] if homogeneous else rows)
