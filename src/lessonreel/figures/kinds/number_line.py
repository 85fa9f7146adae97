"""A number line. It lies along y = 0, so other parts can stand on it."""

import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.figures import paths
from lessonreel.figures.given import Given
from lessonreel.figures.marks import THIN, Note, Shape, Spot
from lessonreel.figures.part import Part, points
from lessonreel.figures.paths import Path
from lessonreel.figures.ticks import round_step
from lessonreel.figures.view import View
from lessonreel.figures.wording import Wording
from lessonreel.values import format_value
from lessonreel.values.expressions.arithmetic import calculate
from lessonreel.values.years import are_years

MAX_TICKS = 400
_TICK, _OVERHANG, _SIZE = 0.13, 0.3, 40


@dataclass(frozen=True, eq=False)
class NumberLine(Part):
    """`values` are its ticks' numbers, with their units, and exact if the step is a fraction."""

    start: float
    finish: float
    ticks: Path
    values: tuple[Any, ...]

    needs = ("from", "to")
    allows = ("step",)
    hue = "never"

    @classmethod
    def read(cls, given: Given) -> Self:
        axis = given.space.x
        start, end = given.across("from"), given.across("to")
        if not start < end:
            raise Problem("'from' must be less than 'to'")
        step = given.value("step") if "step" in given else axis.amount(round_step(start, end, 12))
        length = given.size("step", axis.one(step))
        if not length or (end - start) / length > MAX_TICKS:
            raise Problem(f"this step gives more ticks than the limit of {MAX_TICKS}")
        # Ticks are multiples of the step, unless a given step does not fit the line's start.
        first = math.ceil(start / length - 1e-9)
        is_offset = "step" in given and abs(first * length - start) > 1e-9 * length
        counts = range(
            0 if is_offset else first, math.floor((end - start * is_offset) / length + 1e-9) + 1
        )
        values = [calculate("*", step, count) for count in counts]
        if is_offset:
            values = [calculate("+", given.value("from"), value) for value in values]
        return cls(start, end, points(*map(axis.one, values)), tuple(values))

    def extent(self) -> Path:
        return points(self.start, self.finish)

    def shapes(self, view: View) -> list[Shape]:
        ticks = view(self.ticks)
        line = paths.line(view(self.start) - _OVERHANG, view(self.finish) + _OVERHANG)
        return [
            Shape(line, THIN + 0.8),
            Shape(paths.segments(ticks - 1j * _TICK, ticks + 1j * _TICK), THIN),
        ]

    def notes(self, view: View) -> list[Note]:
        """Where the numbers would touch, only every second or fifth one is written."""
        if not self.values:
            return []
        spec = "year" if all(map(are_years, self.values)) else ""
        letters = max(len(format_value(value, spec).shown) for value in self.values)
        pitch = np.diff(view(self.ticks).real).min(initial=np.inf)
        needed = letters * _SIZE * 0.0046 + 0.22
        stride = next((n for n in (1, 2, 5, 10, 20, 50) if n * pitch >= needed), 100)
        zero = int(np.abs(self.ticks).argmin())
        return [
            Note(
                Wording.value(value, spec), view(at) - 1j * _TICK, -1j, _SIZE, "muted", is_tick=True
            )
            for index, (at, value) in enumerate(zip(self.ticks.tolist(), self.values, strict=True))
            if (index - zero) % stride == 0
        ]

    def spots(self, view: View) -> list[Spot]:
        start, end = view(self.start) - _OVERHANG, view(self.finish) + _OVERHANG
        return [Spot(end, 1), Spot(start, -1, 0.5), Spot(end, 1j, 0.8, 0.25)]
