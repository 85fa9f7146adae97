"""Curves, points and bars on a graph, drawn at a cost that the frame's size bounds."""

from itertools import pairwise

import numpy as np
from manim import (
    UP,
    Animation,
    Circle,
    Create,
    GrowFromCenter,
    LaggedStart,
    ManimColor,
    Rectangle,
    Transform,
    VGroup,
    VMobject,
    rate_functions,
)

from lessonreel.base.pictures import Series
from lessonreel.stage.toolkit.graph import Graph
from lessonreel.stage.toolkit.layout import PIXEL, Box
from lessonreel.stage.toolkit.shapes import appear

_FEW = 60
_COLUMNS = 700


def curve(graph: Graph, series: Series, color: ManimColor) -> Animation:
    x, y = np.array(series.x, float), np.array(series.y, float)
    if len(x) > 3 * _COLUMNS:  # keep only the lowest and highest point of each thin slice
        edges = np.linspace(0, len(x), _COLUMNS + 1).astype(int)
        kept = {0, len(x) - 1}
        for start, end in pairwise(edges):
            kept |= {start + y[start:end].argmin(), start + y[start:end].argmax()}
        x, y = x[sorted(kept)], y[sorted(kept)]
    line = graph.line(x, y, color, 6).clear_updaters()
    return Create(line, run_time=1.2, rate_func=rate_functions.ease_in_out_sine)


def points(graph: Graph, series: Series, color: ManimColor) -> Animation:
    places = graph.point(np.array(series.x, float), np.array(series.y, float))
    places = places[np.isfinite(places).all(1)]
    if 0 < len(places) <= _FEW:
        dots = [graph.dot(0, 0, color, 0.1).clear_updaters().move_to(at) for at in places]
        VGroup(*dots).set_z_index(0.5)  # above any curve
        return LaggedStart(*map(GrowFromCenter, dots), lag_ratio=1.5 / len(dots), run_time=0.9)
    radius = 0.055 if len(places) < 1000 else 0.035
    cell = radius * 1.2 if len(places) > 5000 else PIXEL
    places = places[np.unique((places // cell).astype(int) @ (1, 10**6, 0), return_index=True)[1]]
    outline = Circle(radius, num_components=5).points
    cloud = VMobject(fill_color=color, fill_opacity=0.85, stroke_width=0)
    return appear(cloud.set_points((places[:, None] + outline).reshape(-1, 3)), shift=UP * 0)


def bar_boxes(graph: Graph, series: Series, place: int, among: int) -> list[tuple[Box, float]]:
    """Give each bar's box and value, for the series at that `place` in every group."""
    share = 0.74 / among
    x, y = np.array(series.x, float) - 0.37 + place * share, np.array(series.y, float)
    lows = graph.point(x + share * 0.04, np.minimum(y, 0)).tolist()
    highs = graph.point(x + share * 0.96, np.maximum(y, 0)).tolist()
    return [
        (Box(*low[:2], *high[:2]), value)
        for low, high, value in zip(lows, highs, y.tolist(), strict=True)
        if np.isfinite(value)
    ]


def bars(graph: Graph, boxes: list[Box], color: ManimColor) -> Animation:
    """Grow all the bars from the zero line, as one shape."""
    by_column: dict[int, Box] = {}
    for box in boxes:
        other = by_column.setdefault(column := int(box.left / (2 * PIXEL)), box)
        right = max(box.right, other.left + 2 * PIXEL)
        by_column[column] = Box(
            other.left, min(box.bottom, other.bottom), right, max(box.top, other.top)
        )
    square = Rectangle(height=1, width=1).points
    outlines = [square * (box.width, box.height, 0) + box.center for box in by_column.values()]
    full = VMobject(fill_color=color, fill_opacity=1, stroke_width=0)
    full.set_points(np.array(outlines).reshape(-1, 3))
    flat = full.copy()
    flat.points[:, 1] = graph.point(0, 0)[1]
    return Transform(flat, full, run_time=0.8, rate_func=rate_functions.ease_out_cubic)
