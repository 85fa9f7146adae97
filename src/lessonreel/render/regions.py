"""Which parts of the frame differ between two lists of shapes."""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not

import numpy as np

from lessonreel.media.yuv import PixelBox, Pixels, area
from lessonreel.render.shapes import Shape

_GRID = 16
_BOX_COST = 128 * 128
"""Handling one more box takes about as long as painting this many pixels."""
_CROWD_COST = 32 * 32
"""Each changed shape adds this to that cost, since one that lies in two boxes is painted twice."""
_THRONG = 200
"""With more changed shapes than this, choosing several boxes costs more than it saves."""


def common_start(one: Sequence[Shape], other: Sequence[Shape]) -> int:
    return next(compress(count(), map(is_not, one, other)), min(len(one), len(other)))


def differing(before: Sequence[Shape], after: Sequence[Shape]) -> set[Shape]:
    """Find the shapes that came, went or changed places. Without them, the lists are the same."""
    changed = set(before) ^ set(after)
    old = [shape for shape in before if shape not in changed]
    new = [shape for shape in after if shape not in changed]
    for _ in ("from the front", "from the back"):
        same = common_start(old, new)
        old, new = old[same:][::-1], new[same:][::-1]
    return changed.union(old, new)


def differing_pixels(before: Pixels, after: Pixels) -> list[PixelBox]:
    differs = before.view(np.uint32)[:, :, 0] != after.view(np.uint32)[:, :, 0]
    rows = np.flatnonzero(differs.any(axis=1)).tolist()
    columns = np.flatnonzero(differs.any(axis=0)).tolist()
    return [(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)] if rows else []


def cover(boxes: Sequence[PixelBox], width: int, height: int) -> list[PixelBox]:
    """Choose a few boxes, on the encoder's grid and inside the frame, that cover all of these."""
    if len(boxes) > _THRONG:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        boxes = [(min(lefts), min(tops), max(rights), max(bottoms))]
    snapped = {
        (
            max(left, 0) // _GRID * _GRID,
            max(top, 0) // _GRID * _GRID,
            min(-(-right // _GRID) * _GRID, width),
            min(-(-bottom // _GRID) * _GRID, height),
        )
        for left, top, right, bottom in boxes
        if right > 0 and bottom > 0 and left < width and top < height
    }
    box_cost = _BOX_COST + _CROWD_COST * len(snapped)
    merged: list[PixelBox] = []
    for box in sorted(snapped):
        index = len(merged)
        while index:
            index -= 1
            both = _around(box, merged[index])
            if area(both) <= area(box) + area(merged[index]) + box_cost:
                del merged[index]
                box, index = both, len(merged)
        merged.append(box)
    if sum(map(area, merged)) > width * height:  # long boxes may cross
        return [(0, 0, width, height)]
    return merged


def _around(a: PixelBox, b: PixelBox) -> PixelBox:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
