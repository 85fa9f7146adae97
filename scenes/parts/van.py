"""The delivery van."""

from manim import Circle, Polygon, VGroup

from lessonreel.stage import color


def van(length: float = 1.1, quantity: str = "x") -> VGroup:
    """Draw a van that faces right, in the colour of `quantity`."""

    def shape(corners: list[tuple[float, float]], fill: str, rounding: float) -> Polygon:
        outline = Polygon(*((x, y, 0) for x, y in corners), stroke_width=0)
        return outline.round_corners(rounding).set_fill(color(fill), 1)

    body = shape([(0, 0), (2, 0), (2, 0.5), (1.6, 1), (0, 1)], quantity, 0.1)
    window = shape([(1.25, 0.52), (1.78, 0.52), (1.52, 0.85), (1.25, 0.85)], "background", 0.03)
    wheels = [
        Circle(0.21, color=color("background"), stroke_width=3)
        .set_fill(color("text"), 1)
        .move_to((x, 0, 0))
        for x in (0.45, 1.55)
    ]
    return VGroup(body, window, *wheels).scale_to_fit_width(length)
