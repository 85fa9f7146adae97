"""A bicycle and its rider."""

from manim import CapStyleType, Circle, Dot, LineJointType, VGroup, VMobject

from lessonreel.stage import color


def bicycle(length: float = 1.2, quantity: str = "x") -> VGroup:
    """Draw a bicycle that faces right, with a frame in the colour of `quantity`."""

    def tube(paint: str, width: float, *corners: tuple[float, float]) -> VMobject:
        line = VMobject(joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND)
        line.set_points_as_corners([(x, y, 0) for x, y in corners])
        return line.set_stroke(color(paint), width * length)

    rear, pedals, front, seat, stem = (0, 0), (0.52, 0), (1.25, 0), (0.38, 0.58), (1.05, 0.58)
    hip, shoulder, bar = (0.34, 0.78), (0.78, 1.22), (1.02, 0.76)
    wheels = (
        Circle(0.38, color=color("muted"), stroke_width=3 * length).move_to((x, y, 0))
        for x, y in (rear, front)
    )
    return VGroup(
        *wheels,
        tube(quantity, 3.5, seat, rear, pedals, seat, stem, pedals),
        tube(quantity, 3.5, front, bar),
        tube("text", 5, bar, shoulder, hip, (0.72, 0.5), (0.55, 0.08)),
        Dot((0.95, 1.45, 0), 0.15, color=color("text")),
    ).scale_to_fit_width(length)
