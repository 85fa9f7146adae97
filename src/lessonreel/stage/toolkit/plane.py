"""Between Manim's points, which are rows of three numbers, and a figure's, which are complex."""

import numpy as np
from manim.typing import Point3D_Array
from numpy.typing import ArrayLike

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.paths import Path
from lessonreel.stage.toolkit.layout import Box


def as_path(points: ArrayLike) -> Path:
    return np.ascontiguousarray(np.reshape(points, (-1, 3))[:, :2], float).view(complex).ravel()


def as_points(path: ArrayLike) -> Point3D_Array:
    flat = np.ravel(np.asarray(path, complex))
    points = np.zeros((len(flat), 3))
    points[:, 0], points[:, 1] = flat.real, flat.imag
    return points


def bounds_of(box: Box) -> Bounds:
    return Bounds(complex(box.left, box.bottom), complex(box.right, box.top))
