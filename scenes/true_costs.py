"""True costs scatter round the line, for reasons that the model cannot see."""

from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    UR,
    Animation,
    Create,
    FadeOut,
    GrowFromCenter,
    LaggedStart,
    Transform,
    VGroup,
)
from manim.typing import Point3D

from core import predict
from core.amounts import Amount, Column
from lessonreel.stage import LessonScene, appear, cue, panel
from scenes.parts.setting import Setting
from scenes.parts.strokes import dashes
from scenes.parts.tariff import ASIDE, CHARGE, COSTS, PLOT, RATE, TRIPS, Tariff

SEEN, UNSEEN = ASIDE.rows(1.7, 4.5, gap=0.25)


class TrueCosts(LessonScene):
    """Two more deliveries, both at `twin`, cost `gap` more and `gap` less than the estimate."""

    w: Amount = RATE
    b: Amount = CHARGE
    trips: Column = TRIPS
    costs: Column = COSTS
    twin: Amount = TRIPS[4]
    gap: Amount = 2 * CHARGE

    def construct(self) -> None:
        self.estimate = predict(self.twin, self.w, self.b)
        heights = [self.costs, self.estimate + self.gap, self.estimate - self.gap]
        self.graph = Tariff([self.trips, self.twin], heights, Setting(self.w), Setting(self.b))
        self.hidden = 0
        distance = self.text("distance", size=52, color="x", bold=True)
        seen = VGroup(panel(SEEN, "x"), distance.middle_at(SEEN.at(DOWN) + 0.55 * UP))
        seen.add(self._caption("the model sees", SEEN.at(UP)))
        self.play(appear(self.graph, self.graph.rule(), seen))

    @cue
    def scatter(self) -> None:
        self.dots = self.graph.records(self.trips, self.costs)
        key = self.text("●  true costs (invented)", size=36, color="y").move_to(PLOT.at(UR), UR)
        self.play(appear(key), LaggedStart(*map(GrowFromCenter, self.dots), run_time=1.3))

    @cue
    def hide(self, cause: str = "traffic") -> None:
        """List one more cause that moves the cost but is not an input."""
        card = VGroup(panel(UNSEEN), self._caption("it cannot see", UNSEEN.at(UP)))
        line = UNSEEN.at(UP) + (1.2 + 0.68 * self.hidden) * DOWN
        label = self.text("{{ cause }}", cause=cause, size=46).middle_at(line)
        arriving = [label] if self.hidden else [card, label]
        self.play(appear(*arriving, run_time=0.4))
        self.hidden += 1

    @cue
    def jam(self) -> None:
        self.play(FadeOut(self.dots, run_time=0.3), *self._twin(1))

    @cue
    def clear_road(self) -> None:
        self.play(*self._twin(-1))

    @cue
    def same(self) -> None:
        """Move both deliveries onto the line, where they get the same estimate."""
        graph = self.graph
        spot = graph.point(self.twin, self.estimate)
        ghosts = [
            graph.records([self.twin], [self.estimate + side * self.gap]).set_z_index(4)
            for side in (1, -1)
        ]
        landed = ghosts[0].copy().move_to(spot).set_fill(self.color("prediction"))
        label = self.number(self.estimate, size=52, color="prediction", bold=True)
        label.next_to(spot, RIGHT + (DOWN if self.w.magnitude > 0 else UP) * 0.6, 0.25)
        self.play(
            appear(graph.area.keep(label).set_z_index(4)),
            *(Transform(ghost, landed, run_time=1.1) for ghost in ghosts),
        )

    def _twin(self, side: int) -> list[Animation]:
        graph = self.graph
        dot = graph.dot(self.twin, self.estimate + side * self.gap, "y", 0.15).set_z_index(3)
        name = self.text("rush hour" if side > 0 else "empty roads", size=40, color="y")
        rising = 1 if self.w.magnitude > 0 else -1
        name.next_to(dot, LEFT * side * rising, 0.2).set_z_index(4)
        link = dashes(graph.point(self.twin, self.estimate), dot.get_center(), "error", 5)
        return [appear(graph.area.keep(name)), GrowFromCenter(dot, run_time=0.4), Create(link)]

    def _caption(self, words: str, top: Point3D) -> VGroup:
        return self.text(words, size=38, color="muted").middle_at(top + 0.45 * DOWN)
