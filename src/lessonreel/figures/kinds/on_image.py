"""Closed shapes on an image, which must leave what they mark in sight."""

from lessonreel.figures.kinds import areas
from lessonreel.figures.marks import Shape, Spot
from lessonreel.figures.part import Part
from lessonreel.figures.view import View


class _Open(Part):
    """It has no fill unless the lesson asks for one, and its label lies outside it."""

    def shapes(self, view: View) -> list[Shape]:
        return [shape._replace(fill=0) for shape in super().shapes(view)]

    def spots(self, view: View) -> list[Spot]:
        outside = [spot for spot in super().spots(view) if spot.side]
        return [spot._replace(cost=spot.cost - 1, gap=spot.gap + 0.14) for spot in outside]


class Circle(_Open, areas.Circle):
    pass


class Box(_Open, areas.Box):
    pass


class Ellipse(_Open, areas.Ellipse):
    pass


class Polygon(_Open, areas.Polygon):
    pass
