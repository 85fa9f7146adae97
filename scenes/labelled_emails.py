"""Learning looks for settings that put every example on its own side of the threshold."""

from typing import Any

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, ApplyMethod, FadeOut, Line, Mobject, VGroup

from core import Screening, screen
from lessonreel.stage import SAFE, Box, LessonScene, appear, cue, panel, swap
from scenes.parts.filter_settings import NAMES, FilterSettings
from scenes.parts.icons import envelope
from scenes.parts.setting import readout
from scenes.parts.strokes import dashes

SIGNALS, LABELS = [[4, 2, 2, 0], [0, 0, 1, 1], [1, 0, 0, 1]], [1, 1, 0, 0]
KNOBS, BOARD = SAFE.columns(3.9, 8.7, gap=0.4)
TALLY, FIELD, AXIS = BOARD.rows(0.8, 4.8, 0.55, gap=0.15)
MOST_EMAILS = 10


class LabelledEmails(LessonScene):
    """Shows the same emails under two settings. Each slides along its row to its score."""

    before: Screening = screen(SIGNALS, LABELS, [0.1, -2, 0.8], threshold=2)
    after: Screening = screen(SIGNALS, LABELS, [1.5, -2, 0.8], threshold=2)

    def construct(self) -> None:
        verdicts = self.before.verdicts
        if len(verdicts) > MOST_EMAILS:
            raise ValueError(f"there is room for {MOST_EMAILS} example emails")
        self.settings = FilterSettings(verdicts[0], self.after.verdicts)
        marks = [n for v in (*verdicts, *self.after.verdicts) for n in (v.score, v.threshold)]
        self.span = min(marks), max(marks)
        self.rows = FIELD.rows(*[1] * len(verdicts), gap=0)
        self.mail, lines = [], []
        for row, is_spam in zip(self.rows, self.before.labels, strict=True):
            shade = "bad" if is_spam else "good"
            name = self.text("spam" if is_spam else "wanted", size=40, color=shade)
            rail = Line(row.at(LEFT) + 1.6 * RIGHT, row.at(RIGHT) + 0.7 * LEFT)
            self.mail.append(envelope(min(0.55, 0.7 * row.height), shade).set_z_index(2))
            self.mail[-1].move_to((self._x(self.span[0]), row.center[1], 0))
            lines += [rail.set_color(self.color("grid")), name.middle_at(row.at(LEFT), LEFT)]
        self.tally: Mobject = self._headline("Made-up examples with known answers")
        self.marks: Mobject = VGroup()
        self.play(appear(self.tally, VGroup(*lines), *self.mail, self._knobs()))

    @cue
    def score(self) -> None:
        """Slide each email to its score, and show the threshold."""
        fence = dashes(FIELD.at(DOWN), FIELD.at(UP), "threshold", 7)
        sides = self.text("←  not spam      spam  →", size=36, color="muted")
        sides.middle_at(AXIS.center + 0.22 * LEFT)
        border = VGroup(fence, sides)

        def follow(_: Mobject) -> None:
            fence.set_x(self._x(self.settings.threshold()))
            SAFE.keep(sides.set_x(fence.get_x() - 0.22))

        pairs = list(zip(self.mail, self.before.verdicts, strict=True))
        slides = (ApplyMethod(letter.set_x, self._x(v.score), run_time=1.2) for letter, v in pairs)
        self.play(appear(border.add_updater(follow, call_updater=True)), *slides)
        for letter, verdict in pairs:

            def slide(it: Any, signals: Any = verdict.signals) -> None:
                it.set_x(self._x(self.settings.judge(signals).score))

            letter.add_updater(slide)

    @cue
    def mark(self) -> None:
        self._mark(self.before)

    @cue
    def tune(self) -> None:
        old, self.tally = self.tally, self._headline("Turning the knobs")
        stale, self.marks = self.marks, VGroup()
        turns = self.settings.to(self.after.verdicts[0], 2.2)
        self.play(swap(old, self.tally), FadeOut(stale, run_time=0.2), *turns)

    @cue
    def mark_again(self) -> None:
        self._mark(self.after)

    def _mark(self, result: Screening) -> None:
        old = self.tally
        self.tally = self._headline(
            "{{ right }} of {{ all }} right", right=result.right, all=len(result.labels)
        )
        self.marks = VGroup(
            *(
                self.text(
                    "✓" if correct else "✗", size=52, color="text" if correct else "bad"
                ).middle_at(row.at(RIGHT) + 0.25 * LEFT)
                for row, correct in zip(self.rows, result.correct, strict=True)
            )
        )
        self.play(swap(old, self.tally), appear(self.marks))

    def _headline(self, template: str, **values: Any) -> Mobject:
        return self.text(template, size=52, bold=True, **values).middle_at(TALLY.center)

    def _x(self, score: float) -> float:
        return float(np.interp(score, self.span, (FIELD.left + 2.1, FIELD.right - 1.2)))

    def _knobs(self) -> VGroup:
        settings = [*self.settings.weights, self.settings.threshold]
        rows = KNOBS.inset(0.25).rows(*[1] * len(settings), gap=0.1)
        card = VGroup(panel(KNOBS))
        for name, setting, row in zip((*NAMES, "threshold"), settings, rows, strict=True):
            shade = "w" if name in NAMES else name
            above, below = (
                Box(row.left + 1.15, row.bottom, row.right, row.top)
                .inset(0, 0.15)
                .rows(2, 3, gap=0)
            )
            card.add(setting.knob(shade, 0.4).move_to(row.at(LEFT) + 0.52 * RIGHT))
            card.add(above.fit(self.text(name, size=34, color="muted")))
            card.add(readout(setting, below, 56, shade))
        return card
