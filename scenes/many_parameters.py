"""A large model: a wall of knobs, each with a derivative of its own."""

import numpy as np
from manim import (
    DOWN,
    LEFT,
    RIGHT,
    Animation,
    FadeOut,
    GrowFromCenter,
    LaggedStart,
    Mobject,
    UpdateFromAlphaFunc,
    VGroup,
    VMobject,
)

from lessonreel.stage import BODY, Box, LessonScene, appear, cue, panel, swap, title
from scenes.parts.knob import Knob
from scenes.parts.strokes import arrow

COLUMNS, ROWS = 11, 4
ACROSS, DOWNWARD = 1.17, 1.38
KEPT = slice(2, 8)  # of the top row, when the picture turns to memory


class ManyParameters(LessonScene):
    """Shows a wall of knobs. Their settings and derivatives are invented."""

    def construct(self) -> None:
        random = np.random.RandomState(4)
        self.settings = random.uniform(0.25, 0.75, COLUMNS * ROWS)
        self.pulls = random.uniform(0.4, 1, COLUMNS * ROWS) * random.choice([-1, 1], COLUMNS * ROWS)
        self.knobs = [Knob("w", setting, 0.33) for setting in self.settings]
        for index, knob in enumerate(self.knobs):
            row, column = divmod(index, COLUMNS)
            knob.move_to(((column - COLUMNS // 2) * ACROSS, BODY.top - 0.5 - row * DOWNWARD, 0))
        self.arrows: list[Mobject] = []
        self.heading = title("Which way should each knob turn?")
        outwards = sorted(self.knobs, key=lambda knob: float(np.linalg.norm(knob.get_center())))
        ripple = LaggedStart(*map(GrowFromCenter, outwards), lag_ratio=0.04, run_time=1.3)
        self.play(appear(self.heading), ripple)

    @cue
    def point(self, heading: str = "One derivative for each parameter") -> None:
        for knob, pull in zip(self.knobs, self.pulls, strict=True):
            middle, half = knob.get_bottom() + 0.22 * DOWN, 0.42 * pull * RIGHT
            self.arrows.append(arrow(middle - half, middle + half, "gradient", 4))
        wave = LaggedStart(*map(GrowFromCenter, self.arrows), lag_ratio=0.03, run_time=1.1)
        self.play(self._retitle(heading), wave)

    @cue
    def turn(self) -> None:
        """Turn every knob at once, each against its own derivative."""

        def turn_all(_: Mobject, alpha: float) -> None:
            for knob, setting, pull in zip(self.knobs, self.settings, self.pulls, strict=True):
                knob.turn_to(setting - 0.25 * alpha * pull)

        self.play(UpdateFromAlphaFunc(VGroup(*self.knobs), turn_all, run_time=1.4))

    @cue
    def store(self) -> None:
        """Keep one row of knobs, to show what is stored for each parameter."""
        knobs, arrows = self.knobs[KEPT], self.arrows[KEPT]
        rest = [each for each in (*self.knobs, *self.arrows) if each not in (*knobs, *arrows)]
        self.play(self._retitle("What has to be kept in memory"), FadeOut(*rest, run_time=0.4))
        self.play(
            *(knob.animate.set_y(_level(0)) for knob in knobs),
            *(each.animate.set_y(_level(1)) for each in arrows),
            appear(self._name("parameters", "w", 0), self._name("derivatives", "gradient", 1)),
        )

    @cue
    def remember(self) -> None:
        """Add a row for what an optimizer remembers of past steps."""
        notes = []
        for knob, pull in zip(self.knobs[KEPT], self.pulls[KEPT], strict=True):
            x, y = knob.get_x(), _level(2)
            past = np.linspace(-1, 1, 7)
            trace = [(x + 0.3 * t, y + 0.25 * pull * np.sin(2 * t + 9 * x), 0) for t in past]
            line = VMobject(stroke_color=self.color("text"), stroke_width=3)
            card = panel(Box(x - 0.45, y - 0.45, x + 0.45, y + 0.45))
            notes.append(VGroup(card, line.set_points_as_corners(trace)))
        self.play(appear(self._name("optimizer state", "text", 2), *notes))

    @cue
    def weigh(self) -> None:
        """Show that predicting needs only the top row, while training needs them all."""
        self.play(appear(self._span("predicting", 3.1, 0), self._span("training", 5.05, 2)))

    def _retitle(self, words: str) -> Animation:
        old, self.heading = self.heading, title(words)
        return swap(old, self.heading)

    def _name(self, words: str, color: str, row: int) -> Mobject:
        return self.text(words, color=color).middle_at((BODY.left, _level(row), 0), LEFT)

    def _span(self, words: str, x: float, last_row: int) -> VGroup:
        top, bottom = _level(0) + 0.55, _level(last_row) - 0.55
        corners = [(x - 0.15, top, 0), (x, top, 0), (x, bottom, 0), (x - 0.15, bottom, 0)]
        bracket = VMobject(stroke_color=self.color("muted"), stroke_width=3)
        bracket.set_points_as_corners(corners)
        return VGroup(bracket, self.text(words, bold=True).next_to(bracket, RIGHT, 0.15))


def _level(row: int) -> float:
    return 1.7 - 1.65 * row
