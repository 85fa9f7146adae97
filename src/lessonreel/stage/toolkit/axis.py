"""The tick labels and grid lines of one axis."""

from collections.abc import Mapping

import numpy as np
from manim import DOWN, LEFT, ORIGIN, RIGHT, VGroup, VMobject

from lessonreel.figures import paths
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import Box
from lessonreel.stage.toolkit.plane import as_path, as_points
from lessonreel.stage.toolkit.ticks import AxisRange
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.runs import unlisted_label

GAP = 0.16


class Ticks(VGroup):
    """The labels and lines for as many round values as have room along `length`.

    There are none if the text's `size` is 0.
    """

    def __init__(
        self, view: AxisRange, length: float, upright: bool, grid: bool, size: float
    ) -> None:
        super().__init__()
        self.upright, self.grid = upright, grid
        ticks: Mapping[float, str] = {}
        self.labels: list[Label] = []
        for most in range(max(int(length / (0.7 if upright else 0.95)) + 1, 3), 1, -1):
            ticks = view.ticks(most) if size else {}
            self.labels = [unlisted_label(label, size) for label in ticks.values()]
            need = 0.3 if upright else self.widest + 0.25
            if (np.diff(view.share(np.array(list(ticks)))) * length >= need).all():
                break
        else:
            ticks, self.labels = dict(list(ticks.items())[:1]), self.labels[:1]
        self.values = np.array(list(ticks))
        self.lines = VMobject(stroke_color=color("grid" if grid else "line"), stroke_width=1.5)
        self.add(self.lines, *self.labels)

    @property
    def widest(self) -> float:
        return max((label.width for label in self.labels), default=0.0)

    def lay(self, view: AxisRange, area: Box, opacity: float = 1) -> None:
        """Place the ticks along `area`, and hide those that `view` leaves outside it."""
        shares = view.share(self.values)
        inside = (shares > -1e-6) & (shares < 1 + 1e-6)
        side = np.array([0, area.height, 0] if self.upright else [area.width, 0, 0])
        across = np.array([area.width, area.height, 0]) - side
        feet = area.at(DOWN + LEFT) + np.clip(shares, 0, 1)[:, None] * side
        reach = across if self.grid else -0.08 * across / np.linalg.norm(across)
        starts = as_path(feet[inside])
        self.lines.set_points(as_points(paths.segments(starts, starts + as_path(reach))))
        self.lines.set_stroke(opacity=opacity)
        for label, foot, seen in zip(self.labels, feet, inside, strict=True):
            if self.upright:
                label.middle_at(foot + LEFT * GAP, RIGHT)
            else:
                label.middle_at(foot + DOWN * (GAP + 0.11), ORIGIN)
            label.set_fill(opacity=opacity if seen else 0)
