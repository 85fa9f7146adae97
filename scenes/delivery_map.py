"""The problem: a shop, its customers, and a cost that nobody knows yet."""

from manim import DOWN, LEFT, RIGHT, UP, ApplyMethod, Create, GrowFromCenter, Line, Rotate, VGroup

from core.amounts import Column, count_in, unit
from lessonreel.stage import Box, LessonScene, appear, cue, panel, title
from scenes.parts.icons import house, shop
from scenes.parts.knob import Knob
from scenes.parts.strokes import arrow
from scenes.parts.tariff import TRIPS
from scenes.parts.van import van

LEVELS = 1.45, -0.55
START, SHORTEST, LONGEST = -3.3, 2.6, 6.9


class DeliveryMap(LessonScene):
    """Shows a shop and two roads, each as long as its distance."""

    distances: Column = TRIPS[[4, 7]]

    def construct(self) -> None:
        sizes = [abs(count_in(each, unit(self.distances[0]))) for each in self.distances]
        lengths = [max(LONGEST * size / (max(sizes) or 1), SHORTEST) for size in sizes]
        self.roads = [
            Line((START, y, 0), (START + length, y, 0), color=self.color("line"), stroke_width=5)
            for y, length in zip(LEVELS, lengths, strict=True)
        ]
        self.homes = [house(1.15).next_to(r.get_end(), RIGHT, 0.1, DOWN) for r in self.roads]
        self.driven = 0
        store = shop(2.5).move_to((-5.1, LEVELS[1], 0), DOWN)
        self.play(
            appear(title("What will a delivery cost?"), store, *self.homes, run_time=0.7),
            *(Create(road, run_time=1) for road in self.roads),
        )

    @cue
    def drive(self) -> None:
        """Send a van along the next road."""
        road, distance = self.roads[self.driven], self.distances[self.driven]
        self.driven += 1
        label = self.number(distance, size=56, color="x", bold=True).next_to(road, DOWN, 0.2)
        courier = van(1.35).next_to(road.get_start(), UP, 0.03, LEFT)
        self.add(courier)
        self.play(
            appear(label),
            Create(road.copy().set_stroke(self.color("x"), 9), run_time=1.8),
            ApplyMethod(courier.align_to, road, RIGHT, run_time=1.8),
        )

    @cue
    def ask(self) -> None:
        while self.driven < len(self.roads):
            self.drive()
        marks = [
            self.text("$?", size=80, color="prediction", bold=True).next_to(home, RIGHT, 0.25)
            for home in self.homes
        ]
        self.play(*map(GrowFromCenter, marks), run_time=0.6)

    @cue
    def promise(self) -> None:
        """Show the model as a box that turns a distance into a cost."""
        box = Box(-1.9, -2.8, 1.9, -1.55)
        left, right = box.at(LEFT), box.at(RIGHT)
        given = self.text("distance", size=52, color="x").middle_at(left + 1.3 * LEFT, RIGHT)
        sought = self.text("cost", size=52, color="prediction").middle_at(right + 1.3 * RIGHT, LEFT)
        name = self.text("model", size=52, bold=True).middle_at(left + 0.3 * RIGHT, LEFT)
        self.knobs = [
            Knob(each, 0.3, 0.27).move_to(right + x * LEFT)
            for each, x in (("w", 1.35), ("b", 0.55))
        ]
        self.play(
            appear(
                VGroup(given, arrow(left + 1.1 * LEFT, left + 0.15 * LEFT, "x")),
                VGroup(panel(box, "text"), name, *self.knobs),
                VGroup(arrow(right + 0.15 * RIGHT, right + 1.1 * RIGHT, "prediction"), sought),
            )
        )

    @cue
    def turn(self) -> None:
        turns = (Rotate(k.pointer, -2, about_point=k.face.get_center()) for k in self.knobs)
        self.play(*turns, run_time=1.4)
