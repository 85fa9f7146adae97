"""A chapter's card, and the terms that are introduced under it."""

from functools import partial

import numpy as np
from manim import (
    DOWN,
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    ApplyMethod,
    CapStyleType,
    Create,
    GrowFromCenter,
    Line,
    Mobject,
    VGroup,
    rate_functions,
)

from lessonreel.base.pictures import Heading
from lessonreel.base.richtext import Rich
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.prose import abridged, portions
from lessonreel.stage.scene import cue
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import SAFE, Box
from lessonreel.stage.toolkit.shapes import appear, panel

_WIDTH = 11.6
_GAP = 0.25
_TERMS_HEIGHT = 2.0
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
        lift = (_TERMS_HEIGHT + 0.5) / 2 if picture.terms else 0
        SAFE.keep(card.move_to(SAFE.center + UP * lift * 0.6))
        self._terms_top = rule.get_y() - 0.55
        self._terms: list[VGroup] = []
        self.play(appear(kicker, first, run_time=0.6), GrowFromCenter(rule, run_time=0.6))
        for label in rest:
            self.let_read(first)
            self.clear_away([first])
            self.play(appear(label.move_to(first)))
            first = label
        self.steps = (partial(self._introduce, term) for term in picture.terms)

    @cue
    def paragraph(self) -> None:
        self._paragraphs_read += 1
        dash = self._dashes[self._paragraphs_read * len(self._dashes) // self.picture.paragraphs]
        lit = dash.copy().set_stroke(color("accent"))
        self.play(Create(lit), run_time=0.6)

    def hold(self, reading: float, following: str) -> float:
        return min(0.4 + reading, 1.0 if following else 2.5)

    def _introduce(self, term: Rich) -> None:
        label = abridged(term, (42, 34, 30), _WIDTH - 0.7, 0.9, align="center")
        half = max(label.height / 2 + 0.16, 0.38)
        if label.height < 0.42:
            label.middle_at(ORIGIN)
        box = Box(label.get_left()[0] - 0.35, -half, label.get_right()[0] + 0.35, half)
        chip = VGroup(panel(box, "accent"), label)
        places = self._places([*self._terms, chip])
        if places[-1][1] - half < SAFE.bottom:
            self.clear_away(self._terms)
            self._terms, places = [], self._places([chip])
        if self._terms:
            self._terms[-1][0].match_style(panel(box))
        moves = [
            ApplyMethod(old.move_to, place, run_time=0.5, rate_func=rate_functions.ease_out_cubic)
            for old, place in zip(self._terms, places, strict=False)
            if not np.allclose(old.get_center(), place)
        ]
        self._terms.append(chip.move_to(places[-1]))
        self.play(*moves, appear(chip, shift=LEFT * 1.2 if moves else UP * 0.15))

    def _places(self, chips: list[VGroup]) -> list[np.ndarray]:
        """Give each chip's place, in centred lines."""
        lines: list[list[Mobject]] = [[]]
        for chip in chips:
            if lines[-1] and sum(each.width + _GAP for each in lines[-1]) + chip.width > _WIDTH:
                lines.append([])
            lines[-1].append(chip)
        places, top = [], self._terms_top
        for line in lines:
            left = -(sum(chip.width + _GAP for chip in line) - _GAP) / 2
            height = max(chip.height for chip in line)
            for each in line:
                places.append(np.array((left + each.width / 2, top - height / 2, 0)))
                left += each.width + _GAP
            top -= height + _GAP
        return places
