"""The data of an experiment: rows to learn from, and rows put away for later."""

from manim import (
    DOWN,
    LEFT,
    ORIGIN,
    RIGHT,
    UL,
    UP,
    Animation,
    ApplyMethod,
    Dot,
    FadeOut,
    LaggedStart,
    Line,
    Mobject,
    Transform,
    VGroup,
)
from manim.typing import Vector3D

from core.amounts import Amount, Column
from lessonreel.stage import SAFE, Box, LessonScene, NumberTable, appear, cue, draw, on_card
from scenes.parts.deliveries import KM, MINUTE, TRAINING_X, TRAINING_Y, DeliveryGraph

LOG, GRAPH = SAFE.columns(4.1, 8.5, gap=0.4)
TRAINING, TEST = LOG.rows(3.8, 2.45, gap=0.2)
ROAD, VAN = Box(-6.2, -0.9, 6.2, -0.9), 2.8


class DeliveryLog(LessonScene):
    """A road becomes the axis of distance, and each row of the log flies to its place over it."""

    x: Column = TRAINING_X
    y: Column = TRAINING_Y
    test_x: Column = TRAINING_X[:2] + 4 * KM
    test_y: Column = TRAINING_Y[:2] + 8 * MINUTE
    wanted: Amount = 7 * KM

    def construct(self) -> None:
        times = [self.y, 1.15 * self.test_y]
        self.graph = DeliveryGraph([self.x, self.test_x, self.wanted], times, GRAPH, 36)
        self.road = Line(ROAD.at(LEFT), ROAD.at(RIGHT), color=self.color("line"), stroke_width=5)
        self.van = self._on_road("truck", "x", LEFT).set_z_index(1)
        self.house = self._on_road("house", "muted", RIGHT)
        self.question = self.text("{{ x }}: how long?", x=self.wanted, size=96, bold=True)
        self.question.move_to(2.7 * UP)
        self.span = VGroup()
        self.play(appear(self.road, self.van, self.house))

    @cue
    def drive(self) -> None:
        right, left = (ROAD.at(end) + 0.2 * DOWN for end in (RIGHT, LEFT))
        length = self.number(self.wanted, size=72, color="x", bold=True)
        self.span = draw("brace", from_=left, to=right, color="x", label=length)
        trip = (self.house.get_left()[0] - 0.4 - self.van.get_right()[0]) * RIGHT
        self.play(appear(self.span), ApplyMethod(self.van.shift, trip, run_time=2))

    @cue
    def ask(self) -> None:
        self.play(appear(self.question))

    @cue
    def record(self) -> None:
        """Shrink the road into the graph's axis, and write the log beside it."""
        graph, area = self.graph, self.graph.area
        foot = graph.point(self.wanted, 0)
        head = foot + UP * (area.height - 0.15)
        question = SAFE.keep(self.question.copy().scale(0.5).next_to(head, UP, 0.2))
        van = self.van.copy().scale(0.4).move_to(foot + 0.12 * LEFT + 0.04 * UP, DOWN + RIGHT)
        axis = Line(area.at(DOWN + LEFT), area.at(DOWN + RIGHT)).match_style(self.road)
        self.play(
            FadeOut(self.span, self.house, run_time=0.25),
            Transform(self.road, axis.set_stroke(width=2.5), run_time=0.7),
            Transform(self.van, van, run_time=0.7),
            Transform(self.question, question, run_time=0.7),
        )
        self.log, writing = self._table(TRAINING, self.x, self.y)
        goal = draw("line", from_=foot, to=head, dashed=True, color="x")
        self.play(appear(graph, goal, shift=ORIGIN), *writing)

    @cue
    def plot(self) -> None:
        self.play(self._flights(self.log, self._dots(self.x, self.y)))

    @cue
    def disclaim(self) -> None:
        label = self.graph.area.inset(0.45, 0.3).fit(self.text("synthetic data", size=42), UL)
        self.play(appear(on_card(label, accent="muted")))

    @cue
    def record_test(self) -> None:
        self.secret, writing = self._table(TEST, self.test_x, self.test_y)
        self.rings = self._dots(self.test_x, self.test_y).set_fill(opacity=0).set_stroke(width=4)
        self.play(*writing)
        self.play(self._flights(self.secret, self.rings, 0.7))

    @cue
    def seal(self) -> None:
        """Take the test rows off the graph again, and lock them up."""
        lock = draw("icon", name="solid-lock", at=TEST.center + 0.3 * UP, size=1.2, color="y")
        name = self.text("test rows", size=42, color="y").next_to(lock, DOWN, 0.2)
        returns = (FadeOut(ring, target_position=TEST.center, run_time=0.7) for ring in self.rings)
        numbers = FadeOut(*self.secret.columns.values(), run_time=0.25)
        cover = on_card(box=TEST, accent="y").set_z_index(1)
        self.play(*returns, numbers, appear(cover, VGroup(lock, name).set_z_index(2), shift=ORIGIN))

    def _on_road(self, icon: str, color: str, end: Vector3D) -> Mobject:
        drawn = draw("icon", name=f"solid-{icon}", at=ORIGIN, size=VAN, color=color)
        return VGroup(drawn).move_to(ROAD.at(end) + 0.06 * UP, DOWN + end)

    def _table(self, box: Box, x: Column, y: Column) -> tuple[NumberTable, list[Animation]]:
        table = NumberTable(box, {"x": 1, "y": 1}, len(x), size=44)
        columns = table.fill("x", "distance", x, "x"), table.fill("y", "time", y, "y")
        return table, [appear(table, shift=ORIGIN), *columns]

    def _dots(self, x: Column, y: Column) -> VGroup:
        places = self.graph.point(x, y)
        return VGroup(Dot(place, 0.12, color=self.color("y")) for place in places).set_z_index(3)

    def _flights(self, table: NumberTable, dots: VGroup, seconds: float = 2.2) -> Animation:
        flights = []
        for row, dot in enumerate(dots):
            landed = dot.copy()
            dot.move_to(table.row(row).at(RIGHT) + 0.25 * RIGHT)
            flights.append(Transform(dot, landed, path_arc=-0.6))
        return LaggedStart(*flights, lag_ratio=2 / len(dots), run_time=seconds)
