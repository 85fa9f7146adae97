"""The rides on record, and the ride that is not."""

from manim import (
    DOWN,
    ORIGIN,
    UL,
    UP,
    Animation,
    Create,
    FadeIn,
    LaggedStart,
    Mobject,
    Transform,
    VGroup,
)
from manim.typing import Vector3D

from core import least_squares, predict
from core.amounts import Amount, Column
from lessonreel.stage import SAFE, Box, Label, LessonScene, appear, cue
from scenes.parts.bicycle import bicycle
from scenes.parts.deliveries import DeliveryGraph
from scenes.parts.rides import DISTANCES, TIMES, TRIP
from scenes.parts.strokes import dashes


class RideLog(LessonScene):
    """Each ride starts as a distance along the road, and rises to its time."""

    x: Column = DISTANCES
    y: Column = TIMES
    trip: Amount = TRIP

    def construct(self) -> None:
        self.line = least_squares(self.x, self.y)
        estimate = predict(self.trip, self.line.w, self.line.b)
        self.graph = DeliveryGraph([self.x, self.trip], [self.y, estimate], SAFE)
        self.labels: list[Box] = []
        self.stops = [self.graph.dot(x, 0, "x", 0.1).clear_updaters() for x in self.x]
        self.rider = bicycle(1.3).set_z_index(4)
        self._stand(self.rider, 0 * self.trip)
        self.play(appear(self.graph, self.rider, shift=ORIGIN))

    @cue
    def ride(self) -> None:
        """Ride to the end of the trip, whose time is unknown."""
        graph = self.graph
        question = self.text("How long for {{ x }}?", size=52, bold=True, x=self.trip)
        above = Box(SAFE.left + 3, graph.area.top + 0.05, SAFE.right, SAFE.top)
        above.keep(question.move_to((graph.point(self.trip, 0)[0], above.center[1], 0)))
        self.labels.append(Box.around(question))
        goal = self._stand(self.rider.copy(), self.trip)
        foot = graph.point(self.trip, 0)
        foot[1] = goal.get_top()[1] + 0.1
        post = dashes(foot, (foot[0], question.get_bottom()[1] - 0.15, 0), "x", 3.5)
        ride = Transform(self.rider, goal, run_time=2.2)
        self.play(ride, appear(question), FadeIn(post, run_time=0.5))

    @cue
    def distances(self) -> None:
        self._in_turn(
            [
                appear(VGroup(stop, *self._tag(x, "x", stop, UP)), shift=0.2 * DOWN)
                for x, stop in zip(self.x, self.stops, strict=True)
            ]
        )

    @cue
    def times(self) -> None:
        rises: list[Animation] = []
        for x, y, stop in zip(self.x, self.y, self.stops, strict=True):
            dot = self.graph.dot(x, y, "y", 0.15).clear_updaters().set_z_index(3)
            foot = stop.get_center() + UP * min(0.75, dot.get_y() - stop.get_y())
            parts: list[Animation] = [Transform(stop.copy().set_z_index(3), dot, run_time=0.5)]
            parts += [Create(dashes(foot, dot.get_center(), "line"), run_time=0.5)]
            parts += map(appear, self._tag(y, "y", dot, UL))
            rises.append(LaggedStart(*parts, lag_ratio=0))
        self._in_turn(rises)

    @cue
    def sketch(self) -> None:
        """Sketch the line that is yet to be found, through the middle of the rides."""
        line = self.graph.model(self.line.w, self.line.b)
        self.play(Create(dashes(line.get_start(), line.get_end(), "prediction", 5), run_time=1.5))

    def _stand(self, rider: Mobject, distance: Amount) -> Mobject:
        return self.graph.area.keep(rider.next_to(self.graph.point(distance, 0), UP, 0.02))

    def _tag(self, value: Amount, quantity: str, dot: Mobject, side: Vector3D) -> list[Label]:
        """Label a dot with its value, unless the label would cover another."""
        label = self.number(value, size=42, color=quantity, bold=True).next_to(dot, side, 0.16)
        box = Box.around(self.graph.area.inset(0.05).keep(label)).inset(-0.05)
        if any(map(box.overlaps, [*self.labels, Box.around(self.rider)])):
            return []
        self.labels.append(box)
        return [label]

    def _in_turn(self, animations: list[Animation]) -> None:
        """Play the animations one after another, at about the pace of a list being read."""
        self.play(LaggedStart(*animations, lag_ratio=min(1, 5 / len(animations))))
