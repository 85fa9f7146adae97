"""Lines through many points, cut off at the edge of a box."""

import numpy as np

from lessonreel.stage.toolkit.layout import Box
from lessonreel.stage.typeset.outlines import Points


def clipped(points: Points, box: Box) -> Points:
    """Give Manim's Bézier points for the segments between `points`, cut off at `box`.

    A point that is not finite leaves a gap in the line.
    """
    start, end = points[:-1], points[1:]
    whole = np.isfinite(start).all(1) & np.isfinite(end).all(1)
    start, step = start[whole], end[whole] - start[whole]
    enter, leave = np.zeros(len(start)), np.ones(len(start))
    box = box.inset(-1e-6)
    for axis, sides in enumerate(((box.left, box.right), (box.bottom, box.top))):
        with np.errstate(all="ignore"):
            crossings = (np.array(sides)[:, None] - start[:, axis]) / step[:, axis]
        enter, leave = np.maximum(enter, crossings.min(0)), np.minimum(leave, crossings.max(0))
    seen = enter < leave
    along = enter[seen, None] + (leave - enter)[seen, None] * np.linspace(0, 1, 4)
    return np.asarray(start[seen, None] + step[seen, None] * along[..., None]).reshape(-1, 3)


def separate(starts: Points, ends: Points) -> Points:
    """Give the Bézier points of unconnected segments."""
    along = np.linspace(0, 1, 4)[None, :, None]
    return np.asarray(starts[:, None] * (1 - along) + ends[:, None] * along).reshape(-1, 3)
