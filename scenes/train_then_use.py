"""Training turns the knobs; inference locks them and takes a new input."""

import numpy as np
from manim import (
    DOWN,
    DR,
    RIGHT,
    UL,
    UR,
    Animation,
    Create,
    FadeOut,
    GrowFromCenter,
    VGroup,
    VMobject,
)

from core import Fit, fit_line, least_squares
from core.amounts import Amount
from lessonreel.stage import LessonScene, appear, cue, panel, swap
from scenes.parts.icons import padlock
from scenes.parts.setting import Setting
from scenes.parts.strokes import dashes
from scenes.parts.tariff import CHARGE, COSTS, NOTES, PLOT, RATE, TRIPS, Tariff

PHASE, CASE = NOTES.rows(1.65, 1.05, gap=0.2)


class TrainThenUse(LessonScene):
    """Turns the line `guess` into the line `learned`, on the same records."""

    guess: Fit = fit_line(TRIPS, COSTS, RATE / 4, 3 * CHARGE)
    learned: Fit = least_squares(TRIPS, COSTS)
    new_trip: Amount = (TRIPS[5] + TRIPS[6]) / 2

    def construct(self) -> None:
        guess, learned = self.guess, self.learned
        self.w, self.b = Setting(guess.w, [learned.w]), Setting(guess.b, [learned.b])
        heights = [guess.y, guess.predictions, learned.w * self.new_trip + learned.b]
        self.graph = Tariff([guess.x, self.new_trip], heights, self.w, self.b)
        self.play(appear(self.graph, self.graph.knobs()))

    @cue
    def first_guess(self) -> None:
        self.play(Create(self.graph.rule()))

    @cue
    def records(self) -> None:
        key = self.text("●  true costs (invented)", size=36, color="y").move_to(PLOT.at(UR), UR)
        self.evidence: list[VMobject] = [key, self.graph.records(self.guess.x, self.guess.y)]
        self.play(appear(key), appear(*self.evidence[1], shift=0.3 * DOWN))

    @cue
    def objective(self) -> None:
        """Draw a bar from each record to the line: training makes these misses small."""
        x, y = self.guess.x, self.guess.y
        gaps = np.tile([1, 1, np.nan], len(x))

        def heights() -> Amount:
            return np.stack([y, self.graph.cost(x), y], axis=1).ravel() * gaps

        self.evidence.append(self.graph.line(x.repeat(3), heights, "error", 6))
        self.phase = self._phase("Objective", "make the misses small", "error")
        self.play(Create(self.evidence[-1]), appear(self.phase))

    @cue
    def train(self) -> None:
        turns = self.w.to(self.learned.w, 3), self.b.to(self.learned.b, 3)
        self.play(self._enter("Training", "changes $w$ and $b$", "w"), *turns)

    @cue
    def lock(self) -> None:
        locks = (padlock(0.5).move_to(knob.get_corner(DR) + 0.2 * UL) for knob in self.graph.dials)
        key, dots, misses = self.evidence
        self.play(
            appear(*locks, shift=0.4 * DOWN),
            *(FadeOut(each, run_time=0.5) for each in (key, *dots, misses)),
            self._enter("Inference", "holds them, takes a new $x$", "x"),
        )

    @cue
    def take_input(self) -> None:
        graph = self.graph
        self.spot = graph.point(self.new_trip, graph.cost(self.new_trip))
        self.cells = CASE.inset(0.15).columns(3, 1, 3, gap=0.05)
        given = self.cells[0].fit(self.number(self.new_trip, size=52, color="x", bold=True))
        guide = dashes(graph.point(self.new_trip, 0), self.spot, "x", 6)
        self.play(appear(VGroup(panel(CASE), given)), Create(guide))

    @cue
    def answer(self) -> None:
        graph = self.graph
        cost = graph.cost(self.new_trip)
        found = self.cells[2].fit(self.number(cost, size=52, color="prediction", bold=True))
        self.play(
            appear(self.cells[1].fit(self.text("→", size=48)), found, shift=0.2 * RIGHT),
            GrowFromCenter(graph.dot(self.new_trip, cost, "prediction", 0.15).set_z_index(3)),
            Create(dashes(self.spot, graph.point(0, cost), "prediction", 6)),
        )

    def _enter(self, name: str, meaning: str, shade: str) -> Animation:
        old, self.phase = self.phase, self._phase(name, meaning, shade)
        return swap(old, self.phase)

    def _phase(self, name: str, meaning: str, shade: str) -> VMobject:
        upper, lower = PHASE.inset(0.2).rows(3, 2, gap=0.05)
        return VGroup(
            panel(PHASE, shade),
            upper.fit(self.text(name, size=60, bold=True)),
            lower.fit(self.text(meaning, size=38)),
        )
