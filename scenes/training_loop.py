"""The cycle that all of training repeats."""

from collections.abc import Sequence

import numpy as np
from manim import (
    DOWN,
    RIGHT,
    TAU,
    Animation,
    ApplyMethod,
    Dot,
    Ellipse,
    Triangle,
    ValueTracker,
    VGroup,
    VMobject,
    linear,
)
from manim.typing import Point3D

from core import Step, gradient_steps
from lessonreel.stage import SAFE, Box, Label, LessonScene, appear, cue, panel, swap

EXAMPLE_STEPS = gradient_steps(x=2, y=6, w=1, rate=0.1, count=3)
STATIONS = {  # name: colour, what it shows, and its place clockwise from the top, in turns
    "examples": ("x", r"x = {{ x }},\ y = {{ y }}", -0.085),
    "prediction": ("prediction", "{{ prediction }}", 0.085),
    "loss": ("loss", "{{ loss }}", 0.25),
    "gradient": ("gradient", "{{ gradient }}", 0.415),
    "optimizer": ("text", r"w - {{ rate }} \cdot \text{gradient}", 0.585),
    "new parameters": ("w", r"w = \part{w}{ {{ new_w }} }", 0.75),
}
TURNS = [place for _, _, place in STATIONS.values()]
RADII = np.array([4.85, 2.95, 0])
CHOICES = ("task", "data", "objective", "evaluation")


class TrainingLoop(LessonScene):
    """A spark goes round the stations, and each lap shows the numbers of the next of `steps`."""

    steps: Sequence[Step] = EXAMPLE_STEPS

    def construct(self) -> None:
        self.visits = 0
        self.readings: dict[str, Label] = {}
        self.turn = ValueTracker(TURNS[0])
        track = Ellipse(*2 * RADII[:2], color=self.color("line"), stroke_width=3)
        heads = [self._arrowhead(turn) for turn in (0, 0.185, 0.315, 0.5, 0.685, 0.815)]
        spark = Dot(radius=0.13, color=self.color("text"))
        spark.add_updater(lambda it: it.move_to(_on_track(self.turn.get_value())))
        self.cards = {name: panel(_card(name)).set_z_index(1) for name in STATIONS}
        self.play(appear(VGroup(track.move_to(SAFE.center), *heads), *self.cards.values()))
        self.add(spark.update())

    @cue
    def visit(self) -> None:
        """Move the spark on to the next station."""
        self.play(*self._arrive(0.5))

    @cue
    def lap(self) -> None:
        """Move the spark round to the last station."""
        self.play(*self._arrive(0.4))
        while self.visits % len(STATIONS):
            self.play(*self._arrive(0.4))

    @cue
    def people(self) -> None:
        heading = self.text("People still choose", size=40, bold=True)
        self.unchosen = [self._chip(word) for word in CHOICES]
        chips = VGroup(*self.unchosen).arrange_in_grid(2, 2, buff=0.2)
        VGroup(heading, chips).arrange(DOWN, buff=0.3).move_to(SAFE.center)
        self.play(appear(heading))

    @cue
    def choose(self) -> None:
        """Show the next choice that is left to people."""
        self.play(appear(self.unchosen.pop(0)))

    def _arrive(self, run_time: float) -> list[Animation]:
        lap, index = divmod(self.visits, len(STATIONS))
        self.visits += 1
        name = list(STATIONS)[index]
        quantity, template, turn = STATIONS[name]
        above, below = _card(name).inset(0.14).rows(4, 5, gap=0.05)
        values = vars(self.steps[min(lap, len(self.steps) - 1)])
        reading = below.fit(self.formula(template, size=44, **values)).set_z_index(2)
        old, self.readings[name] = self.readings.get(name), reading
        moves = [ApplyMethod(self.turn.set_value, lap + turn, run_time=run_time, rate_func=linear)]
        if old is not None:
            return [*moves, swap(old, reading, run_time)]
        heading = self.text(name, size=34, bold=True, color=quantity).middle_at(above.center)
        lit = ApplyMethod(
            self.cards[name].match_style, panel(_card(name), quantity), run_time=run_time
        )
        return [*moves, lit, appear(heading.set_z_index(2), reading)]

    def _arrowhead(self, turn: float) -> VMobject:
        x, y, _ = _on_track(turn + 0.001) - _on_track(turn)
        head = Triangle(stroke_width=0).set_fill(self.color("muted"), 1).scale(0.14)
        return head.rotate(np.arctan2(y, x) - TAU / 4).shift(
            _on_track(turn) - head.get_center_of_mass()
        )

    def _chip(self, word: str) -> VGroup:
        label = self.text(word, size=36).middle_at(0 * RIGHT)
        return VGroup(panel(Box(-1.1, -0.34, 1.1, 0.34), "muted"), label)


def _on_track(turn: float) -> Point3D:
    return np.asarray(SAFE.center + RADII * (np.sin(turn * TAU), np.cos(turn * TAU), 0))


def _card(name: str) -> Box:
    x, y, _ = _on_track(STATIONS[name][2])
    return Box(x - 1.62, y - 0.64, x + 1.62, y + 0.64)
