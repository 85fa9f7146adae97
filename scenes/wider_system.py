"""The model as one part of a system that people run."""

from manim import DOWN, LEFT, RIGHT, UP, Dot, GrowFromEdge, VGroup, VMobject

from lessonreel.stage import SAFE, Box, LessonScene, appear, cue, panel
from scenes.parts.icons import person, price_tag
from scenes.parts.knob import Knob
from scenes.parts.strokes import arrow
from scenes.parts.van import van

OWNER, LINE, BILL = SAFE.rows(1.35, 2.6, 1.1, gap=0.7)
STATIONS = LINE.columns(1, 1, 1, 1, gap=0.75)


class WiderSystem(LessonScene):
    """Shows the way from a task, through training and the model, to a decision."""

    def construct(self) -> None:
        knobs = VGroup(Knob("w", 0.8, 0.38), Knob("b", 0.6, 0.38)).arrange(RIGHT, 0.15)
        self.model = self._station(2, "the model", "prediction", knobs)
        self.home = self.model.get_center()
        self.play(appear(self.model.scale(1.8).move_to(SAFE.center)))

    @cue
    def widen(self) -> None:
        self.play(self.model.animate.scale(1 / 1.8).move_to(self.home))

    @cue
    def organization(self) -> None:
        people = VGroup(*(person(height) for height in (0.6, 0.8, 0.6))).arrange(
            RIGHT, 0.1, aligned_edge=DOWN
        )
        name = self.text("the organization", size=56, bold=True)
        owner = VGroup(people, name).arrange(RIGHT, 0.4).move_to(OWNER.center)
        self.play(appear(VGroup(panel(OWNER), owner)))

    @cue
    def task(self) -> None:
        top = STATIONS[0].at(UP)
        link = arrow(top + 0.62 * UP, top + 0.08 * UP, "text", 7)
        self.play(appear(link, self._station(0, "a task", "x", van(1.6)), shift=0.2 * DOWN))

    @cue
    def training(self) -> None:
        spots = (-0.8, -0.5), (-0.45, -0.1), (0, -0.15), (0.35, 0.4), (0.8, 0.35)
        line = VMobject(stroke_color=self.color("prediction"), stroke_width=5)
        line.set_points_as_corners([(-0.9, -0.5, 0), (0.9, 0.5, 0)])
        fit = VGroup(line, *(Dot((x, y, 0), 0.09, color=self.color("y")) for x, y in spots))
        station = self._station(1, "training", "y", fit)
        self.play(appear(self._link(0), station, self._link(1), shift=0.2 * RIGHT))

    @cue
    def resources(self) -> None:
        """Show the time, computing and energy that go into training."""
        foot = STATIONS[1].at(DOWN)
        bill = Box(foot[0] - 3.9, BILL.bottom, foot[0] + 3.9, BILL.top)
        items = self.text("time  ·  computing  ·  energy", size=52).middle_at(bill.center)
        link = arrow(foot + 0.62 * DOWN, foot + 0.08 * DOWN, "error", 7)
        self.play(appear(VGroup(panel(bill, "error"), items)), GrowFromEdge(link, DOWN))

    @cue
    def decision(self) -> None:
        top = STATIONS[3].at(UP)
        link = arrow(top + 0.62 * UP, top + 0.08 * UP, "text", 7)
        station = self._station(3, "a decision", "text", price_tag(0.85, "text"))
        self.play(appear(self._link(2), station, link))

    def _station(self, place: int, name: str, shade: str, icon: VMobject) -> VGroup:
        box = STATIONS[place]
        label = self.text(name, size=48, bold=True).middle_at(box.at(DOWN) + 0.5 * UP)
        return VGroup(panel(box, shade), icon.move_to(box.center + 0.35 * UP), label)

    def _link(self, place: int) -> VGroup:
        start, end = STATIONS[place].at(RIGHT), STATIONS[place + 1].at(LEFT)
        return arrow(start + 0.1 * RIGHT, end + 0.1 * LEFT, "text", 7)
