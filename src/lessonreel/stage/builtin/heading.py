"""A chapter's card, for a chapter with nothing else to show."""

from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    CapStyleType,
    Create,
    GrowFromCenter,
    Line,
    VGroup,
)

from lessonreel.base.pictures import Heading
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.prose import abridged, portions
from lessonreel.stage.scene import cue
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import SAFE
from lessonreel.stage.toolkit.shapes import appear

_WIDTH = 11.6
_GAP = 0.25
_MOST_DASHES = 20


def _dashes(count: int) -> VGroup:
    """Draw the rule under the heading: a dash for each paragraph, with the first one lit."""
    half = min(0.5, 9 / count / 2 - _GAP / 2)
    dashes = VGroup(
        Line(LEFT * half, RIGHT * half, color=color("grid" if at else "accent"), stroke_width=7)
        for at in range(count)
    )
    for dash in dashes:
        dash.set_cap_style(CapStyleType.ROUND)
    return dashes.arrange(RIGHT, _GAP)


class HeadingScene(BuiltIn):
    picture: Heading

    def construct(self) -> None:
        picture = self.picture
        kicker = abridged(picture.kicker, (38, 30), _WIDTH, 0.7, color="accent", align="center")
        first, *rest = portions(
            picture.heading, (96, 84, 72, 60, 48, 40), _WIDTH, 2.2, bold=True, align="center"
        )
        rule = self._dashes = _dashes(min(picture.paragraphs, _MOST_DASHES))
        rule.next_to(first, DOWN, 0.5)
        self._paragraphs_read = 0
        kicker.next_to(first, UP, 0.45)
        card = VGroup(kicker, first, rule)
        SAFE.keep(card.move_to(SAFE.center))
        self.play(appear(kicker, first, run_time=0.6), GrowFromCenter(rule, run_time=0.6))
        for label in rest:
            self.let_read(first)
            self.clear_away([first])
            self.play(appear(label.move_to(first)))
            first = label

    @cue
    def paragraph(self) -> None:
        self._paragraphs_read += 1
        dash = self._dashes[self._paragraphs_read * len(self._dashes) // self.picture.paragraphs]
        lit = dash.copy().set_stroke(color("accent"))
        self.play(Create(lit), run_time=0.6)

    def hold(self, reading: float, following: str) -> float:
        return min(0.4 + reading, 1.0 if following else 2.5)
