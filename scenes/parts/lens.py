"""A magnifying glass for a miss that is too small to see."""

import numpy as np
from manim import DR, LEFT, RIGHT, UP, UR, Circle, Dot, Line, VGroup, VMobject, normalize
from manim.typing import Point3D

from core import Fit
from core.amounts import magnitude, unit
from lessonreel.stage import Graph, color, draw, number

RADIUS = 1.15


def _circled(centre: Point3D) -> VMobject:
    return Circle(0.3, color=color("text"), stroke_width=3).move_to(centre).set_z_index(4)


def lens(graph: Graph, fit: Fit) -> tuple[VMobject, Point3D]:
    """Enlarge the largest miss in the corner that the line leaves free; also give its ride's place.

    A miss that is already easy to see only gets a ring.
    """
    row = int(magnitude(fit.absolute_errors).argmax())
    ride = graph.point(fit.x[row], fit.y[row])
    if abs(graph.point(fit.x[row], fit.predictions[row]) - ride)[1] > 0.5:
        return _circled(ride), ride
    along = normalize(graph.point(unit(fit.x), fit.w * unit(fit.x)) - graph.point(0, 0))
    centre = graph.area.inset(RADIUS + 0.1).at(DR if along[1] >= 0 else UR)
    half = 0.42 * UP * np.sign(magnitude(fit.errors[row]))
    open_side = RIGHT if half[1] * along[1] > 0 else LEFT
    middle = centre - 0.35 * open_side
    on_line, on_ride = middle + half, middle - half
    offset = (on_line - centre) @ along
    to_rim = np.sqrt(RADIUS**2 - np.sum((on_line - centre) ** 2) + offset**2)
    ends = (on_line + along * (way * to_rim - offset) for way in (-1, 1))
    way = normalize(centre - ride)
    glass = VGroup(
        Circle(RADIUS, stroke_width=0).set_fill(color("panel"), 1).move_to(centre),
        Line(on_line, on_ride + 1e-6, color=color("error"), stroke_width=14),
        Line(*ends, color=color("prediction"), stroke_width=9),
        Dot(on_ride, 0.17, color=color("y")),
        Circle(RADIUS, color=color("muted"), stroke_width=3).move_to(centre),
        _circled(ride),
        draw(
            "line",
            from_=ride + 0.3 * way,
            to=centre - RADIUS * way,
            dashed=True,
            color="muted",
            weight=0.6,
        ),
    )
    size = number(fit.absolute_errors[row], size=40, color="error", bold=True)
    if size.width < 1.2 and half.any():
        glass.add(size.middle_at(middle + 0.2 * open_side, -open_side))
    return glass.set_z_index(5), ride
