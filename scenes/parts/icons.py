"""Small pictures of everyday things, each `height` tall and in the colour of a quantity."""

from manim import PI, Arc, Circle, Polygon, VGroup, VMobject

from lessonreel.stage import color

Corners = list[tuple[float, float]]


def price_tag(height: float, quantity: str) -> VGroup:
    outline = [(0, 0.5), (0.45, 0), (1.7, 0), (1.7, 1), (0.45, 1)]
    hole = _disc(0.42, 0.5, 0.1, "background")
    lines = (_block(0.72, y, x, y + 0.12, "background") for x, y in ((1.45, 0.57), (1.2, 0.31)))
    return VGroup(_shape(outline, quantity, 0.1), hole, *lines).scale_to_fit_height(height)


def padlock(height: float, quantity: str = "text") -> VGroup:
    shackle = Arc(0.3, 0, PI, color=color(quantity)).stretch(1.6, 1)
    shackle.move_to((0.5, 0.97, 0))
    body, keyhole = _block(0, 0, 1, 0.75, quantity, 0.12), _disc(0.5, 0.38, 0.12, "background")
    return VGroup(shackle.set_stroke(width=11 * height), body, keyhole).scale_to_fit_height(height)


def person(height: float, quantity: str = "text") -> VGroup:
    body = _shape([(0, 0), (1, 0), (1, 0.6), (0, 0.6)], quantity, [0.05, 0.35, 0.35, 0.05])
    return VGroup(body, _disc(0.5, 0.95, 0.27, quantity)).scale_to_fit_height(height)


def _shape(corners: Corners, quantity: str, rounding: float | list[float] = 0.04) -> VMobject:
    outline = Polygon(*((x, y, 0) for x, y in corners), stroke_width=0)
    return outline.round_corners(rounding).set_fill(color(quantity), 1)


def _block(
    left: float, bottom: float, right: float, top: float, quantity: str, rounding: float = 0.04
) -> VMobject:
    return _shape([(left, bottom), (right, bottom), (right, top), (left, top)], quantity, rounding)


def _disc(x: float, y: float, radius: float, quantity: str) -> VMobject:
    return Circle(radius, stroke_width=0).set_fill(color(quantity), 1).move_to((x, y, 0))
