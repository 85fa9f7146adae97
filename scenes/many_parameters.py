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
    ValueTracker,
    VMobject,
)

from lessonreel.stage import (
    BODY,
    SAFE,
    Box,
    DrawnPart,
    LessonScene,
    appear,
    cue,
    draw,
    on_card,
    ring,
    swap,
    title,
)
from scenes.parts.setting import knob

COLUMNS, ROWS = 11, 4
ACROSS, DOWNWARD = 1.17, 1.38
KEPT = slice(3, 7)  # of the top row, when the picture turns to memory
LARGER, ALONE = 1.35, 6.5
TRIED = 4


class ManyParameters(LessonScene):
    """Shows one knob, and then a wall of them. Their settings and derivatives are invented."""

    def construct(self) -> None:
        random = np.random.RandomState(4)
        self.settings = random.uniform(0.25, 0.75, COLUMNS * ROWS)
        self.pulls = random.uniform(0.4, 1, COLUMNS * ROWS) * random.choice([-1, 1], COLUMNS * ROWS)
        self.turned, self.tried = ValueTracker(0), ValueTracker(0)
        self.knobs = [self._knob(index) for index in range(COLUMNS * ROWS)]
        self.arrows: list[Mobject] = []
        self.heading: Mobject | None = None
        self.first = self.knobs[COLUMNS + COLUMNS // 2]
        self.first_place = self.first.get_center()
        self.play(appear(self.first.scale(ALONE).move_to(SAFE.center)))

    @cue
    def multiply(self) -> None:
        """Shrink the one knob into its place among many."""
        others = [each for each in self.knobs if each is not self.first]
        others.sort(key=lambda each: float(np.linalg.norm(each.get_center() - self.first_place)))
        self.play(self.first.animate.scale(1 / ALONE).move_to(self.first_place), run_time=0.6)
        self.play(LaggedStart(*map(GrowFromCenter, others), lag_ratio=0.04, run_time=1.2))

    @cue
    def search(self) -> None:
        """Try the knobs one at a time, which gets nowhere near the end of them."""
        marker = ring(self.knobs[0], "text")
        self.play(self._retitle("Which way should each knob turn?"), appear(marker))
        for index in range(TRIED):
            self.play(marker.animate.move_to(self.knobs[index]), run_time=0.2)
            self.play(self.tried.animate.increment_value(1), run_time=0.6)
        self.play(FadeOut(marker, run_time=0.2))

    @cue
    def point(self, heading: str = "One derivative for each parameter") -> None:
        for dial, pull in zip(self.knobs, self.pulls, strict=True):
            middle, half = dial.get_bottom() + 0.22 * DOWN, 0.42 * pull * RIGHT
            self.arrows.append(
                draw("arrow", from_=middle - half, to=middle + half, color="gradient")
            )
        wave = LaggedStart(*map(appear, self.arrows), lag_ratio=0.03, run_time=1.1)
        self.play(self._retitle(heading), wave)

    @cue
    def turn(self) -> None:
        """Turn every knob at once, each against its own derivative."""
        self.play(self.turned.animate.increment_value(1), run_time=1.4)

    @cue
    def store(self) -> None:
        """Keep one row of knobs, to show what is stored for each parameter."""
        knobs, arrows = self.knobs[KEPT], self.arrows[KEPT]
        rest = [each for each in (*self.knobs, *self.arrows) if each not in (*knobs, *arrows)]
        self.play(self._retitle("What has to be kept in memory"), FadeOut(*rest, run_time=0.4))
        self.play(
            *(each.animate.scale(LARGER).move_to(_place(0, at)) for at, each in enumerate(knobs)),
            *(each.animate.scale(LARGER).move_to(_place(1, at)) for at, each in enumerate(arrows)),
            appear(self._name("parameters", "w", 0), self._name("derivatives", "gradient", 1)),
        )

    @cue
    def remember(self) -> None:
        """Add a row for what an optimizer remembers of past steps."""
        notes = []
        for column, pull in enumerate(self.pulls[KEPT]):
            x, y, _ = _place(2, column)
            past = np.linspace(-1, 1, 7)
            trace = [(x + 0.3 * t, y + 0.25 * pull * np.sin(2 * t + 9 * x), 0) for t in past]
            line = VMobject(stroke_color=self.color("text"), stroke_width=3)
            box = Box(x - 0.5, y - 0.5, x + 0.5, y + 0.5)
            notes.append(on_card(line.set_points_as_corners(trace), box=box, pad=0.1))
        self.play(appear(self._name("optimizer state", "text", 2), *notes))

    @cue
    def weigh(self) -> None:
        """Show that predicting needs only the top row, while training needs them all."""
        self.play(appear(self._span("predicting", 2.2, 0), self._span("training", 4.5, 2)))

    def _retitle(self, words: str) -> Animation:
        old, self.heading = self.heading, title(words)
        return swap(old, self.heading) if old else appear(self.heading)

    def _knob(self, index: int) -> DrawnPart:
        def turn() -> float:
            moved = 0.25 * self.turned.get_value() * self.pulls[index]
            moved += 0.25 * np.sin(2 * np.pi * np.clip(self.tried.get_value() - index, 0, 1))
            return float(np.clip(self.settings[index] - moved, 0, 1))

        row, column = divmod(index, COLUMNS)
        at = ((column - COLUMNS // 2) * ACROSS, BODY.top - 0.55 - row * DOWNWARD, 0)
        return knob("w", turn, 0.33, at)

    def _name(self, words: str, color: str, row: int) -> Mobject:
        label = self.text(words, size=46, color=color)
        return label.middle_at((BODY.left, _place(row)[1], 0), LEFT)

    def _span(self, words: str, x: float, last_row: int) -> DrawnPart:
        bottom, top = (x, _place(last_row)[1] - 0.6), (x, _place(0)[1] + 0.6)
        label = self.text(words, size=44, bold=True)
        return draw("brace", from_=bottom, to=top, color="muted", label=label)


def _place(row: int, column: int = 0) -> tuple[float, float, float]:
    return -2.9 + 1.45 * column, 1.8 - 1.85 * row, 0
