"""The Bézier curves of vectorized mobjects as Cairo paths, built for many mobjects at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import cairo
import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

_FINEST_SCALE = 2.0**21
"""Cairo holds a path in fixed point. Scaled to this size, it is fine enough for any frame."""


@dataclass(slots=True, eq=False)
class Outline:
    """A path in the scene's own units, and its left, bottom, right and top.

    If it has a `shift`, the path was traced elsewhere and is to be drawn that far from there.
    """

    path: cairo.Path
    extents: list[float]
    shift: tuple[float, float] | None = None

    def moved(self, x: float, y: float) -> "Outline":
        left, bottom, right, top = self.extents
        return Outline(self.path, [left + x, bottom + y, right + x, top + y], (x, y))


def form_of(run: Points) -> bytes:
    """Give a key that is equal for runs of points that differ only in where they are."""
    steps = run[:, :2] - run[0, :2]
    # Away from zero, single precision drops the noise of the subtraction.
    return np.asarray(steps + 4 * np.abs(steps).max(), np.float32).tobytes()


def outlines(runs: Sequence[Points], tolerances: Sequence[float]) -> Iterator[Outline]:
    """Trace each run of finite points, four to a curve, as Manim's camera would."""
    counts = [len(run) // 4 for run in runs]
    curves = np.concatenate(runs)[:, :2].reshape(-1, 8)
    firsts = np.cumsum([0, *counts[:-1]])
    tolerance = np.repeat(tolerances, counts)[:, None]

    is_start = np.ones(len(curves), bool)
    is_start[1:] = ~_meet(curves[:-1, 6:], curves[1:, :2], tolerance[1:])
    is_start[firsts] = True
    starts = np.flatnonzero(is_start)
    stops = np.append(starts[1:], len(curves))
    closed = _meet(curves[starts, :2], curves[stops - 1, 6:], tolerance[starts])
    # Made one at a time from flat lists, these keep the garbage collector idle.
    handles = zip(*curves[:, 2:].T.tolist(), strict=True)
    origins = curves[starts, :2].T.tolist()
    subpaths = zip(*origins, (stops - starts).tolist(), closed.tolist(), strict=True)
    subpath_counts = np.add.reduceat(is_start, firsts, dtype=int).tolist()

    corners = curves.reshape(-1, 2)
    extents = np.hstack([side.reduceat(corners, 4 * firsts) for side in (np.minimum, np.maximum)])
    scales = _FINEST_SCALE / (extents[:, 2:] - extents[:, :2]).max(axis=1).clip(1e-9, 1e100)

    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_ARGB32, 1, 1))
    curve_to = context.curve_to
    for count, box, scale in zip(subpath_counts, extents.tolist(), scales.tolist(), strict=True):
        context.new_path()
        context.set_matrix(cairo.Matrix(scale, 0, 0, scale, -scale * box[0], -scale * box[1]))
        for x, y, length, is_closed in islice(subpaths, count):
            context.move_to(x, y)
            for curve in islice(handles, length):
                curve_to(*curve)
            if is_closed:
                context.close_path()
        yield Outline(context.copy_path(), box)


def _meet(one: Points, other: Points, tolerance: Points) -> NDArray[np.bool_]:
    """Say for each pair of points whether they count as the same, by Manim's own test."""
    near = np.abs(one - other) <= tolerance + 1e-5 * np.abs(other)
    return near[:, 0] & near[:, 1]
