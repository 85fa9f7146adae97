"""The light that Manim's 3D camera sheds on faces, worked out for many faces at once."""

from collections.abc import Sequence

import numpy as np
from manim import UP
from manim.utils.space_ops import get_unit_normal

from lessonreel.render.outlines import Points


def lit_corners(faces: Sequence[Points], sun: Points) -> tuple[Points, Points]:
    """Give the two corners of each face between which its shading runs, and the light at each.

    The light is added to red, green and blue.
    """
    points = np.concatenate(faces)
    counts = np.array(list(map(len, faces)))[:, None]
    firsts = np.cumsum(counts, axis=0) - counts
    corners = (counts - 1) // 6 * (0, 3)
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
    return at, np.where(light < 0, light / 2, light)
