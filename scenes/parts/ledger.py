"""One example as four shapes, with every number of its update written under them."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from manim import LEFT, Animation, ApplyMethod, Mobject, ValueTracker, VGroup

from core import Step, gradient_step
from core.amounts import Amount, magnitude, unit
from lessonreel.stage import SMALLEST_TEXT, Box, DrawnPart, Label, draw, formula, number, text

NAMES = ("w", "prediction", "error", "loss")
SHARES = np.array([1.4, 1.7, 1.4, 2.0])
LINE = 0.58
GRADIENT = r"= 2 \cdot \text{error} \cdot x"
UPDATE = r"w_\text{new} = w - \text{rate} \cdot \text{gradient}"


class Ledger:
    """A knob, a bar, an arrow and a square, in the order of the calculation.

    Each shape has a tracker in `weights`, so that an update can pass through them one by one.
    The ledger opens in `opening`, and its numbers are sized for `box`, where it ends up.
    """

    def __init__(self, step: Step, box: Box, opening: Box, lines: int) -> None:
        self.step, self.box = step, box
        self.weights = {name: ValueTracker(magnitude(step.w)) for name in NAMES}
        self.cells = self._cells()
        self._layout = [ValueTracker(each) for each in self._fit(opening, lines, [step.w])]
        self.data = formula(r"x = {{ x }} \qquad y = {{ y }}", size=48, x=step.x, y=step.y)
        self.rate = formula(r"\text{rate} = {{ rate }}", size=48, rate=step.rate)
        self._place_givens()
        self.names = [self._written(self._name(name), name, 0) for name in NAMES]
        before = {name: self._written(self.cells[name], name, 1) for name in NAMES}
        after = {f"new_{name}": self._written(self.cells[f"new_{name}"], name, 2) for name in NAMES}
        self.entries: dict[str, Mobject] = {**before, **self._working(), **after}
        self._unwritten = list(self.entries)

    def write_to(self, name: str) -> list[str]:
        """Name the entries up to this one that are not yet on show, and count them as shown."""
        due = self._unwritten[: self._unwritten.index(name) + 1] if name in self._unwritten else []
        self._unwritten = self._unwritten[len(due) :]
        return [each for each in due if self.entries[each].update().width]

    def arrange(self, lines: int, weights: Sequence[Amount]) -> list[Animation]:
        """Make room for this many lines under the shapes, and for the shapes at these weights."""
        goals = zip(self._layout, self._fit(self.box, lines, weights), strict=True)
        return [
            ApplyMethod(tracker.set_value, goal, run_time=0.8)
            for tracker, goal in goals
            if tracker.get_value() != goal
        ]

    def shapes(self, weights: Sequence[Amount]) -> list[DrawnPart]:
        """Draw the knob, the bar, the arrow, the square, and the lines that they are read by.

        The knob can be turned to any of `weights`.
        """
        step = self.step
        stops = [magnitude(each) for each in (*weights, step.new_w)]
        ends = {"from_": min(stops), "to": max(stops)}
        dial = draw("knob", at=self._dial, of=self.weights["w"], radius=0.52, color="w", **ends)
        error = draw(
            "arrow",
            from_=lambda: (self._x("error"), self._y(step.y)),
            to=lambda: (self._x("error"), self._y(self._now("error").prediction)),
            color="error",
        )
        return [
            self._level(0 * step.y, color="muted", weight=0.6),
            dial,
            self.bar(lambda: self._now("prediction"), fill=0.7),
            error,
            self.square(lambda: self._now("loss"), fill=0.3),
            self._level(step.y, color="y", dashed=True),
        ]

    def bar(self, step: Callable[[], Step], **look: Any) -> DrawnPart:
        return draw(
            "box",
            at=lambda: (self._x("prediction"), self._y(step().prediction / 2)),
            width=0.9,
            height=lambda: self._length(step().prediction),
            color="prediction",
            **look,
        )

    def square(self, step: Callable[[], Step], **look: Any) -> DrawnPart:
        return draw(
            "box",
            at=lambda: (self._x("loss"), self._y(step().y + step().error / 2)),
            width=lambda: self._length(step().error),
            color="loss",
            **look,
        )

    def at(self, w: Amount) -> Step:
        return gradient_step(self.step.x, self.step.y, w, self.step.rate)

    @property
    def workspace(self) -> Box:
        """Give the room under the numbers, which is empty until the gradient is written."""
        return Box(self.box.left, self.box.bottom, self.box.right, self.box.bottom + 3.8 * LINE)

    def _now(self, name: str) -> Step:
        """Give the calculation for the weight that one shape is showing."""
        return self.at(self.weights[name].get_value() * unit(self.step.w))

    def _fit(self, box: Box, lines: int, weights: Sequence[Amount]) -> list[float]:
        """Give the left edge, the width, the foot of the shapes, their zero and their scale."""
        steps = [self.at(w) for w in weights]
        heights = [0, magnitude(self.step.y), *(self._plain(each.prediction) for each in steps)]
        foot = box.bottom + (lines + 0.2) * LINE
        side = max(abs(self._plain(each.error)) for each in steps)
        tall, wide = box.top - 0.75 - foot, 0.95 * box.width * SHARES[-1] / SHARES.sum()
        scale = 1 / (max(np.ptp(heights) / tall, side / wide) or 1)
        return [box.left, box.width, foot, foot - scale * min(heights), scale]

    def _plain(self, amount: Amount) -> float:
        return float(magnitude(amount / unit(self.step.y)))

    def _x(self, name: str) -> float:
        left, width = (each.get_value() for each in self._layout[:2])
        return float(left + width * self._middles[NAMES.index(name)])

    def _y(self, amount: Amount) -> float:
        return self._layout[3].get_value() + self._layout[4].get_value() * self._plain(amount)

    def _length(self, amount: Amount) -> float:
        return abs(self._layout[4].get_value() * self._plain(amount))

    def _dial(self) -> tuple[float, float]:
        return self._x("w"), self._layout[2].get_value() + 0.7

    def _level(self, amount: Amount, **look: Any) -> DrawnPart:
        def end(share: float) -> tuple[float, float]:
            left, width = (each.get_value() for each in self._layout[:2])
            return left + share * width, self._y(amount)

        return draw("line", from_=lambda: end(0.24), to=lambda: end(1), **look)

    def _cells(self) -> dict[str, Label]:
        """Set the numbers as large as they fit. Long ones widen their own column."""
        for size in (52, 44, 38, 32, SMALLEST_TEXT):
            cells = {
                age + name: number(getattr(self.step, age + name), size=size, color=name, bold=True)
                for age in ("", "new_")
                for name in NAMES
            }
            needs = [max(cells[name].width, cells[f"new_{name}"].width) + 0.2 for name in NAMES]
            widths = np.maximum(needs, 0.8 * SHARES)
            if widths.sum() <= self.box.width:
                break
        self._middles = (widths.cumsum() - widths / 2) / widths.sum()
        return cells

    def _name(self, name: str) -> Label:
        return text("$w$" if name == "w" else name, size=36, color=name)

    def _written(self, label: Label, name: str, line: int) -> Label:
        """Keep a label in its column, on one of the lines under the shapes."""

        def follow(it: Any) -> None:
            it.middle_at((self._x(name), self._layout[2].get_value() - (line + 0.6) * LINE, 0))

        follow(label)
        return label.add_updater(follow)

    def _place_givens(self) -> None:
        givens = VGroup(self.data, self.rate.after(self.data, 0.6))
        Box(self.box.left, self.box.top - 0.55, self.box.right, self.box.top).fit(givens)

    def _working(self) -> dict[str, Mobject]:
        step = self.step
        values = {name: getattr(step, name) for name in ("x", "w", "rate", "error", "gradient")}
        values |= {"scaled": step.scaled_gradient, "new": step.new_w}
        found = self._line(0, r"\text{gradient} = {{ gradient }}", **values)
        scaled = self._line(2, r"= {{ w }} - \part{gradient}{ {{ scaled }} }", **values)
        return {
            "gradient": found,
            "gradient_rule": self._sequel(found, GRADIENT),
            "gradient_filled": self._line(1, r"= 2 \cdot {{ error }} \cdot {{ x }}", **values),
            "update_rule": self._line(1, UPDATE),
            "rate": self.rate,
            "filled": self._line(2, r"= {{ w }} - {{ rate }} \cdot {{ gradient }}", **values),
            "scaled": scaled,
            "result": self._sequel(scaled, r"= \part{w}{ {{ new }} }", **values),
        }

    def _line(self, line: int, template: str, **values: Any) -> Label:
        """Typeset a formula with its equals sign under the others, or nothing if it is too long."""
        label = formula(template, size=48, **values)
        name = template.partition("=")[0]
        left = self.box.left + 1.7 - (formula(name, size=48).width + 0.1 if name else 0)
        shrink = min((self.box.right - left) / label.width, 1)
        if shrink * label.size < SMALLEST_TEXT:
            return Label()
        y = self.box.bottom + (2.45 - line) * LINE
        return label.scale(shrink).middle_at((left, y, 0), LEFT)

    def _sequel(self, line: Label, template: str, **values: Any) -> Label:
        label = formula(template, size=48, **values)
        fits = line.text and label.after(line, 0.1).get_right()[0] <= self.box.right
        return label if fits else Label()
