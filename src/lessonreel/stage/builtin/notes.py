"""Terms, formulas and values that come up as they are spoken, under a picture or by themselves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from manim import ORIGIN, Animation, FadeOut, Transform, VGroup, rate_functions

from lessonreel.base.richtext import Rich
from lessonreel.stage.builtin.prose import abridged
from lessonreel.stage.toolkit.layout import Box
from lessonreel.stage.toolkit.shapes import panel

if TYPE_CHECKING:
    from lessonreel.stage.builtin.base import BuiltIn

STRIP_HEIGHT = 1.0

_SIZES = (50, 44, 38, 32)
_GAP, _PAD = 0.25, 0.3
_MOST_SHOWN = 6
_GLIDE: dict[str, Any] = {"run_time": 0.4, "rate_func": rate_functions.ease_out_cubic}


class Notes:
    """They fill `box` in centred lines, at up to `most` times their size. The oldest give way."""

    def __init__(self, scene: "BuiltIn", box: Box, most: float = 1) -> None:
        self._scene, self._box, self._most = scene, box, most
        self._chips: list[VGroup] = []
        self._scale = 1.0

    def show(self, text: Rich, along: list[Any]) -> None:
        """`along` arrives with it."""
        chips = [*self._chips, self._chip(text).scale(self._scale)]
        sizes = [np.array((chip.width, chip.height)) / self._scale for chip in chips]
        first, scale, places = next(self._layouts(sizes))
        moves: list[Animation] = [FadeOut(chip, run_time=0.15) for chip in chips[:first]]
        *earlier, new = self._chips = chips[first:]
        for chip, place in zip(earlier, places, strict=False):
            target = chip.copy().scale(scale / self._scale).move_to(place)
            target[0].match_style(panel(Box(0, 0, 1, 1)))
            moves.append(Transform(chip, target, **_GLIDE))
        new.scale(scale / self._scale).move_to(places[-1])
        self._scale = scale
        self._scene.bring_in(*moves, arriving=[*along, new])

    def clear(self) -> None:
        self._scene.clear_away(self._chips)
        self._chips = []

    def _chip(self, text: Rich) -> VGroup:
        tallest = min(self._box.height, 1.7) - 0.14
        label = abridged(text, _SIZES, self._box.width - 2 * _PAD - 0.2, tallest, align="center")
        if label.height < 0.5:
            label.middle_at(ORIGIN)
        half = max(label.height / 2 + 0.07, 0.42)
        box = Box(label.get_left()[0] - _PAD, -half, label.get_right()[0] + _PAD, half)
        return VGroup(panel(box, "accent"), label)

    def _layouts(self, sizes: list[np.ndarray]) -> Iterator[tuple[int, float, list[np.ndarray]]]:
        """Yields each way to fit, best first: how many are left out, the scale, and the places."""
        for first in range(max(len(sizes) - _MOST_SHOWN, 0), len(sizes)):
            for scale in np.linspace(self._most, 1, 8 if self._most > 1 else 1).tolist():
                if places := self._places([size * scale for size in sizes[first:]], _GAP * scale):
                    yield first, scale, places
        yield len(sizes) - 1, 1, [self._box.center]

    def _places(self, sizes: list[np.ndarray], gap: float) -> list[np.ndarray] | None:
        box = self._box
        lines: list[list[np.ndarray]] = [[]]
        for size in sizes:
            if lines[-1] and sum(each[0] + gap for each in lines[-1]) + size[0] > box.width:
                lines.append([])
            lines[-1].append(size)
        heights = [max(size[1] for size in line) for line in lines]
        total = sum(heights) + gap * (len(lines) - 1)
        if total > box.height + 1e-6 or max(size[0] for size in sizes) > box.width:
            return None
        places, top = [], total / 2
        for line, height in zip(lines, heights, strict=True):
            left = -(sum(size[0] + gap for size in line) - gap) / 2
            for size in line:
                places.append(box.center + np.array((left + size[0] / 2, top - height / 2, 0)))
                left += size[0] + gap
            top -= height + gap
        return places
