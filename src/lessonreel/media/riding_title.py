"""Puts a title over a picture that was drawn without one, by standing the picture back."""

import numpy as np

from lessonreel.media.planes import Planes, even


class RidingTitle:
    """`title` is a frame with nothing but the title on it, and `blank` one of the bare stage."""

    def __init__(self, title: Planes, blank: Planes) -> None:
        self._blank = blank
        self._width, self._floor = blank.size[0], blank.floor
        inked = np.flatnonzero(title.differs_from(blank)[: self._floor].any(1))
        first, last = (int(inked[0]), int(inked[-1])) if len(inked) else (0, 0)
        self._top, self._depth = max(even(first - 4), 0), min(even(last + 4), self._floor - 2)
        self._title = title.rows(0, self._depth)

    def over(self, picture: Planes, share: float) -> Planes:
        """As `share` goes from 0 to 1, the title slides in and pushes the picture back."""
        depth = even(self._depth * share)
        if not depth:
            return picture
        height = self._floor - depth
        width = even(self._width * height / self._floor)
        smaller = picture.rows(0, self._floor).resized(width, height)
        title = self._blank.rows(0, self._depth).towards(self._title, share)
        title = title.rows(self._depth - depth, self._depth)
        frame = self._blank.with_patch(smaller, even((self._width - width) / 2), depth)
        return frame.with_patch(title, 0, 0)

    def alone(self) -> Planes:
        words = self._title.rows(self._top, self._depth)
        return self._blank.with_patch(words, 0, even((self._floor - words.size[1]) / 2))
