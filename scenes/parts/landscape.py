"""The plane of all settings (w, b), shaded by their scores."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from manim import LEFT, RIGHT, Rectangle, VGroup, VMobject
from manim.typing import Point3D
from numpy.typing import NDArray

from core import grid_search
from core.amounts import Column, magnitude
from lessonreel.stage import SAFE, Graph, draw, text, tint
from lessonreel.values import format_unit
from scenes.parts.fit_panel import named_value
from scenes.parts.moving_fit import MovingFit

BANDS, SAMPLES = 10, 161
LEFT_HALF, RIGHT_HALF = SAFE.columns(6, 6.6, gap=0.4)
(FIT_HEAD, FIT_BOX), (MAP_HEAD, MAP_BOX) = (
    half.rows(0.75, 5.5, gap=0.2) for half in (LEFT_HALF, RIGHT_HALF)
)


class Landscape(Graph):
    """Axes over these values of the knobs, with a dot at `setting`."""

    def __init__(self, setting: MovingFit, ws: Iterable[Column], bs: Iterable[Column]) -> None:
        self.setting = setting
        ws, bs = list(ws), list(bs)
        w_label, b_label = (
            text(
                f"${name}$ " + ("({{ unit }})" if unit.shown else ""),
                size=38,
                color="muted",
                unit=unit,
            )
            for name, unit in (("w", format_unit(ws[0])), ("b", format_unit(bs[0])))
        )
        super().__init__(
            ws, bs, MAP_BOX, x_label=w_label, y_label=b_label, pad=0, grid=False, size=34
        )
        self.marker = self.dot(lambda: setting.fit.w, lambda: setting.fit.b, "prediction", 0.14)
        self.marker.set_z_index(4)

    def guides(self) -> VGroup:
        """Draw a line from the dot to each axis, in that knob's colour."""

        def head() -> Point3D:
            return self.nearest(self.setting.fit.w, self.setting.fit.b)

        feet = {
            "w": lambda: (head()[0], self.area.bottom),
            "b": lambda: (self.area.left, head()[1]),
        }
        return VGroup(
            draw("line", from_=head, to=foot, color=name, weight=0.8) for name, foot in feet.items()
        ).set_z_index(3)

    def bands(self) -> VGroup:
        """Draw filled contours, the highest first. They crowd towards the valley floor."""
        fit = self.setting.fit
        ws, bs = np.linspace(*self.x_range, 3 * SAMPLES), np.linspace(*self.y_range, SAMPLES)
        scores = magnitude(grid_search(fit.x, fit.y, ws * self.x_unit, bs * self.y_unit).scores)
        bands = VGroup()
        for share in np.linspace(1, 1 / BANDS, BANDS):
            level = scores.min() + np.ptp(scores) * share**2.1
            band = VMobject(stroke_color=tint("loss", 0.25 + 0.7 * share), stroke_width=1.2)
            band.set_points_as_corners(self.point(*outline(ws, bs, scores - level * (1 + 1e-9))))
            bands.add(band.set_fill(_shade(share), 1))
        return bands.set_z_index(-3)

    def legend(self) -> VGroup:
        swatches = VGroup(
            Rectangle(height=0.2, width=0.17, stroke_width=0).set_fill(_shade(share), 1)
            for share in np.linspace(1 / BANDS, 1, BANDS)
        ).arrange(RIGHT, buff=-0.01)
        low, high = (text(word, size=34, color="muted") for word in ("low", "high loss"))
        high.middle_at((self.area.right, self.area.top + 0.33, 0), RIGHT)
        swatches.move_to((high.get_left()[0] - 0.15, self.area.top + 0.33, 0), RIGHT)
        return VGroup(low.middle_at(swatches.get_left() + 0.15 * LEFT, RIGHT), swatches, high)


def captioned(setting: MovingFit, caption: str) -> VGroup:
    """Write the setting's score after `caption`, above the fit."""
    label = text(caption, size=44, color="muted").middle_at(FIT_HEAD.at(LEFT), LEFT)
    room = replace(FIT_HEAD, left=label.get_right()[0] + 0.15)
    return VGroup(label, setting.equals(lambda fit: fit.mean_absolute_error, "loss", room, 56))


def coordinates(setting: MovingFit) -> VGroup:
    """Write the setting as a pair of numbers, above the map."""
    boxes = replace(MAP_HEAD, left=MAP_HEAD.left + 2.4).columns(1, 1, gap=0.1)
    return VGroup(named_value(setting, name, box) for name, box in zip("wb", boxes, strict=True))


def _shade(share: float) -> str:
    return tint("loss", 0.04 + 0.8 * (share - 1 / BANDS)).to_hex()


def outline(ws: Column, bs: Column, excess: NDArray[np.float64]) -> NDArray[np.float64]:
    """Give the ws and bs around the region where `excess` is at most zero.

    The loss is convex, so each b meets that region in a single stretch of w.
    """
    lefts, rights = [], []
    for b, heights in zip(bs, excess.T, strict=True):
        low = heights.argmin()
        if heights[low] <= 0:
            lefts.append((np.interp(0, heights[low::-1], ws[low::-1]), b))
            rights.append((np.interp(0, heights[low:], ws[low:]), b))
    corners = np.array([*lefts, *rights[::-1], lefts[0]])
    bends = np.abs(np.diff(corners, 2, axis=0) / (np.ptp(ws), np.ptp(bs))).max(1) > 1e-7
    return np.asarray(corners[np.r_[True, bends, True]].T)
