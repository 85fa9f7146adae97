"""The light that Manim's 3D camera sheds on faces, worked out for many faces at once."""

from collections.abc import Sequence

import numpy as np
from manim import UP
from manim.utils.space_ops import get_unit_normal
from numpy.typing import NDArray

from lessonreel.render.outlines import Points

_Indices = NDArray[np.intp]


def lit_corners(faces: Sequence[Points]) -> Points:
    """Give the two corners of each face between which its shading runs."""
    points, firsts, _, corners = _indexed(faces)
    return points[firsts + corners]


def light_at_corners(faces: Sequence[Points], sun: Points) -> Points:
    """Give what is added to red, green and blue at those two corners of each face."""
    points, firsts, counts, corners = _indexed(faces)
    at = points[firsts + corners]
    after = np.where(corners < counts - 3, corners + 3, 3)
    before = np.where(corners > 2, corners - 3, counts - 4)
    one, other = (points[firsts + neighbour] - at for neighbour in (after, before))
    with np.errstate(invalid="ignore"):
        normals = np.cross(*(edge / np.abs(edge).max(2, keepdims=True) for edge in (one, other)))
        lengths = np.linalg.norm(normals, axis=2)
        normals /= lengths[..., None]
        to_sun = np.nan_to_num((sun - at) / np.linalg.norm(sun - at, axis=2, keepdims=True))
    is_line = counts[:, 0] < 8
    normals[is_line] = UP
    # Where two edges give no plane, Manim has rules of its own.
    for face, corner in np.argwhere(~(lengths > 1e-6) & ~is_line[:, None]):
        normals[face, corner] = get_unit_normal(one[face, corner], other[face, corner])
    light: Points = 0.5 * (normals * to_sun).sum(axis=2) ** 3
    return np.where(light < 0, light / 2, light)


def _indexed(faces: Sequence[Points]) -> tuple[Points, _Indices, _Indices, _Indices]:
    """Give all the points, and each face's first point, count of points and two lit corners."""
    counts = np.array([[len(face)] for face in faces])
    firsts = np.cumsum(counts, axis=0) - counts
    return np.concatenate(faces), firsts, counts, (counts - 1) // 6 * (0, 3)
