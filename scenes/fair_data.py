"""Two things to ask of data before training on it."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UL, UP, UR, Create, Dot, Line, Mobject, Transform, VGroup

from lessonreel.stage import BODY, Box, LessonScene, appear, cue, panel, title
from scenes.parts.strokes import arrow, dashes

ACROSS, DOWNWARD, SAMPLED = 11, 7, 14


class FairData(LessonScene):
    """Shows a sample that must cover all the cases, and an input that is known too late."""

    def construct(self) -> None:
        self.left, self.right = BODY.columns(1, 1, gap=0.35)
        self.random = np.random.RandomState(2)
        field = self.left.inset(0.55, 1.1)
        grid = np.mgrid[
            field.left : field.right : ACROSS * 1j, field.bottom : field.top : DOWNWARD * 1j
        ]
        spots = grid.reshape(2, -1).T + self.random.uniform(-0.12, 0.12, (ACROSS * DOWNWARD, 2))
        self.spots = np.pad(spots, ((0, 0), (0, 1)))
        cases = VGroup(*(Dot(spot, 0.055, color=self.color("line")) for spot in self.spots))
        key = self.text("all the deliveries that the model will meet", size=30, color="muted")
        key.next_to(self.left.at(DOWN), UP, 0.28)
        card = self._card(self.left, "Representative data")
        self.play(appear(title("Check the data first"), card, VGroup(cases, key)))

    @cue
    def sample(self) -> None:
        """Show a biased sample, with rows from one corner only."""
        corner = np.linalg.norm(self.spots - self.left.at(DOWN + LEFT), axis=1).argsort()[:SAMPLED]
        self.rows = [Dot(self.spots[at], 0.12, color=self.color("y")) for at in corner]
        self.play(appear(*self.rows, shift=0 * UP))

    @cue
    def spread(self) -> None:
        places = np.linspace(1, len(self.spots) - 2, SAMPLED).round().astype(int)
        pairs = zip(self.rows, self.spots[places], strict=True)
        self.play(*(row.animate.move_to(spot) for row, spot in pairs), run_time=1.4)

    @cue
    def timeline(self) -> None:
        box = self.right.inset(0.4, 0.8)
        x, y = box.center[0], box.bottom + 0.35
        now = self.text("the moment of prediction", size=30, color="muted")
        parts = (
            arrow((box.left, y, 0), (box.right, y, 0), "muted", 4),
            dashes((x, y - 0.2, 0), (x, box.top - 0.25, 0), "text", 3),
            now.next_to((x, y, 0), DOWN, 0.35),
        )
        self.play(appear(self._card(self.right, "No inputs from the future"), VGroup(*parts)))

    @cue
    def known(self) -> None:
        self.play(
            appear(
                self._input("distance", LEFT, 0.7, "x"), self._input("time of day", LEFT, -0.4, "x")
            )
        )

    @cue
    def future(self) -> None:
        self.late = self._input("fuel used", RIGHT, 0.15, "x")
        self.play(appear(self.late))

    @cue
    def forbid(self) -> None:
        centre = self.late.get_bottom() + 0.45 * DOWN
        strokes = [Line(centre + 0.2 * way, centre - 0.2 * way) for way in (UL, UR)]
        cross = VGroup(*strokes).set_stroke(self.color("bad"), 8)
        barred = self._input("fuel used", RIGHT, 0.15, "bad")
        self.play(Create(cross), Transform(self.late, barred), run_time=0.5)

    def _card(self, box: Box, words: str) -> Mobject:
        return VGroup(panel(box), self.text(words, bold=True).middle_at(box.at(UP) + 0.45 * DOWN))

    def _input(self, words: str, side: np.ndarray, y: float, quantity: str) -> VGroup:
        x = self.right.center[0] + 1.5 * side[0]
        label = self.text(words, color=quantity).middle_at((x, y, 0))
        return VGroup(panel(Box(x - 1.1, y - 0.38, x + 1.1, y + 0.38), quantity), label)
