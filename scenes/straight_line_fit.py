"""A line that follows two knobs, with its error bars and its score."""

from typing import Literal

from manim import (
    ORIGIN,
    RIGHT,
    UL,
    Animation,
    FadeOut,
    GrowFromPoint,
    VGroup,
    VMobject,
    Wait,
)

from core import Fit
from core.amounts import unit
from lessonreel.stage import SAFE, Box, Label, LessonScene, appear, cue, panel, ring, swap
from scenes.parts.fit_panel import Worksheet, average_of, dial
from scenes.parts.lens import lens
from scenes.parts.moving_fit import MovingFit
from scenes.parts.rides import CLOSE_FIT, SHALLOW_FIT, FitGraph


class StraightLineFit(LessonScene):
    """A cue shows its part the first time, and points to it after that."""

    fit: Fit = SHALLOW_FIT

    def construct(self) -> None:
        fit = self.fit
        left, right = SAFE.columns(6.6, 6.1, gap=0.3)
        knobs, sheet, score = right.rows(1.15, 3.25, 1.75, gap=0.15)
        self.setting = MovingFit(fit)
        self.graph, self.sheet = (
            FitGraph(self.setting, left, size=34),
            Worksheet(self.setting, sheet),
        )
        height = abs(fit.y).max() or unit(fit.y)
        self.full_turn = {"w": 1.7 * height / (abs(fit.x).max() or unit(fit.x)), "b": height / 4}
        dials = [
            dial(self.setting, name, self.full_turn[name], box)
            for name, box in zip("wb", knobs.columns(1.05, 1, gap=0.1), strict=True)
        ]
        self.card, self.total = self._score_card(score)
        self.working: Label | None = None
        self.pointers: list[VMobject] = []
        graph = self.graph
        self.guesses = VGroup(*(self._guess(row) for row in range(len(fit.x))))
        opening = [graph, graph.rides, graph.rule, *dials, self.sheet]
        columns = [self.sheet.write(name) for name in "xy"]
        self.play(*(appear(each, shift=ORIGIN) for each in opening), *columns)

    @cue
    def wiggle(self, knob: Literal["w", "b"] = "w") -> None:
        """Turn one knob up, and back."""
        by = {name: turn * int(name == knob) for name, turn in self.full_turn.items()}
        self._move(self.setting.swing(by["w"] / 5, by["b"]))

    @cue
    def predict(self) -> None:
        self._column("predictions", "prediction", self.guesses)

    @cue
    def miss(self) -> None:
        self._column("absolute_errors", "error", self.graph.bars)

    @cue
    def add_up(self) -> None:
        """Write out the mean, term by term."""
        self.play(*self._clear(), *self._enter(self.card), *self._rework(True), Wait(0.1))

    @cue
    def score(self) -> None:
        is_shown = self.total in self.mobjects
        moves = [*self._clear(), *self._enter(self.card)]
        self.play(
            *moves, *([self._point(self.total, "loss")] if is_shown else self._enter(self.total))
        )

    @cue
    def turn(self, to: Fit = CLOSE_FIT) -> None:
        """Set both knobs."""
        self._move(self.setting.turn(to), *self.graph.make_room(to))

    @cue
    def magnify(self) -> None:
        """Put a lens on the largest miss, for when the bars are too short to see."""
        glass, ride = lens(self.graph, self.setting.fit)
        self.play(*self._clear(), GrowFromPoint(glass, ride, run_time=0.6))
        self.pointers.append(glass)

    def _score_card(self, box: Box) -> tuple[VMobject, VMobject]:
        room = box.inset(0.25, 0.16)
        caption = self.text("mean absolute error", size=36, color="muted")
        self.sum_room, result = Box(room.left, room.bottom, room.right, room.top - 0.4).columns(
            2.6, 3, gap=0.2
        )
        total = self.setting.equals(lambda fit: fit.mean_absolute_error, "loss", result, 56)
        return VGroup(panel(box), caption.move_to(room.at(UL), UL)).set_z_index(-1), total

    def _guess(self, row: int) -> VMobject:
        def prediction() -> object:
            return self.setting.fit.predictions[row]

        return self.graph.dot(self.fit.x[row], prediction, "prediction", 0.075).set_z_index(2)

    def _move(self, *turns: Animation) -> None:
        """Move the line, and rub out the terms in the working, which no longer hold."""
        self.play(*turns, *self._clear(), *(self._rework(False) if self.working else []))

    def _rework(self, term_by_term: bool) -> list[Animation]:
        if term_by_term:
            working = average_of(self.setting.fit, self.sum_room.width)
        else:
            working = self.formula(r"\text{mean}\,|\hat y - y|", size=50)
        old, self.working = self.working, self.sum_room.fit(working, RIGHT)
        if old is None:
            return [appear(working, shift=ORIGIN)]
        if old.text == working.text:
            self.working = old
            return []
        return [swap(old, working, 0.4)]

    def _column(self, name: str, quantity: str, companion: VMobject) -> None:
        moves = [*self._clear(), *self._enter(companion)]
        column = self.sheet.columns.get(name)
        self.play(*moves, self._point(column, quantity) if column else self.sheet.write(name))

    def _point(self, part: VMobject, quantity: str) -> Animation:
        self.pointers = [ring(part, quantity, 0.1)]
        return appear(self.pointers[0], shift=ORIGIN, run_time=0.4)

    def _enter(self, part: VMobject) -> list[Animation]:
        return [] if part in self.mobjects else [appear(part, shift=ORIGIN)]

    def _clear(self) -> list[Animation]:
        gone, self.pointers = self.pointers, []
        return [FadeOut(each, run_time=0.2) for each in gone]
