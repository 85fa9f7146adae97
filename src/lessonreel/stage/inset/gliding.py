"""From one arrangement of a picture to another, with no blank frame between."""

from collections.abc import Callable, Hashable, Iterator, Sequence

import numpy as np
from manim import Mobject, VMobject

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.paths import Path
from lessonreel.stage.figure.instant import clamped, smooth
from lessonreel.stage.inset.shapes import altered, bounds_around, faded, moved, path_of, texts_in
from lessonreel.stage.text_tags import tag_of

Carry = Callable[[Path], Path]

_BLENDED = ("points", "fill_rgbas", "stroke_rgbas", "stroke_width")
_NEAR = 0.45  # a shape that ends further than this from where it was carried is another shape
_FADE = 0.35  # the share of the glide in which text leaves, or arrives


class Glide:
    """Shapes that are in both pictures travel, and the others fade while they are carried along.

    `onward` says where a point of the old picture lies in the new one, and `back` the reverse.
    """

    def __init__(
        self, old: Sequence[Mobject], new: Sequence[Mobject], onward: Carry, back: Carry
    ) -> None:
        self._old, self._new = old, new
        self._ends = dict(_pairs(old, new, onward))
        self._starts = {end: start for start, end in self._ends.items()}
        self._far_ends = _carried(old, onward) | _carried(new, back)

    def at(self, share: float) -> list[Mobject]:
        leaving = [shape for shape in self._old if shape not in self._ends]
        arriving = [shape for shape in self._new if shape not in self._starts]
        order = [*self._old, *arriving] if share < 0.5 else [*self._new, *leaving]
        is_old, way = set(self._old), smooth(share)
        shapes = []
        for shape in order:
            start = self._starts.get(shape, shape)
            if start in self._ends:
                shapes.append(_between(start, self._ends[start], way))
                continue
            away = share if shape in is_old else 1 - share
            # A line and its new self overlap, so each stays strong for longer than text does.
            is_text = tag_of(shape) is not None
            opacity = clamped(1 - away / _FADE) if is_text else 1 - smooth(away * 2 - 0.6)
            if opacity:
                shapes.append(faded(_between(shape, self._far_ends[shape], smooth(away)), opacity))
        return shapes


def _carried(shapes: Sequence[Mobject], carry: Carry) -> dict[Mobject, Mobject]:
    """Text keeps its size and shape, however the picture is stretched."""
    ends = {shape: moved(shape, carry) for shape in shapes}
    for outlines in texts_in(shapes).values():
        middle = np.array(bounds_around(outlines).middle)
        ends |= {shape: moved(shape, (carry(middle) - middle).__add__) for shape in outlines}
    return ends


def _pairs(
    old: Sequence[Mobject], new: Sequence[Mobject], onward: Carry
) -> Iterator[tuple[Mobject, Mobject]]:
    """Pair each shape with the nearest that is like it. Text is followed wherever it goes."""
    groups: dict[Hashable, tuple[list[Mobject], list[Mobject]]] = {}
    for side, shapes in enumerate((old, new)):
        for shape in shapes:
            groups.setdefault(_likeness(shape), ([], []))[side].append(shape)
    for starts, ends in groups.values():
        if not (starts and ends):
            continue
        carried = np.array([Bounds.around(onward(path_of(shape))) for shape in starts])
        boxes = np.array([Bounds.around(path_of(shape)) for shape in ends])
        distances = np.abs(carried[:, None] - boxes[None]).max(2)
        limit = 99 if tag_of(starts[0]) or len(starts) == len(ends) == 1 else _NEAR
        for index in distances.min(1).argsort(kind="stable"):
            nearest = distances[index].argmin()
            if distances[index, nearest] < limit:
                distances[:, nearest] = np.inf
                yield starts[index], ends[nearest]


def _likeness(shape: Mobject) -> Hashable:
    if tag := tag_of(shape):
        return tag.content.text, tag.parts, len(shape.points)
    if isinstance(shape, VMobject):
        return len(shape.points), shape.fill_rgbas.tobytes(), shape.stroke_rgbas.tobytes()
    return len(shape.points)


def _between(start: Mobject, end: Mobject, share: float) -> Mobject:
    first, last = vars(start), vars(end)
    keys = [key for key in _BLENDED if key in first and np.shape(first[key]) == np.shape(last[key])]
    return altered(start, **{key: first[key] + (last[key] - first[key]) * share for key in keys})
