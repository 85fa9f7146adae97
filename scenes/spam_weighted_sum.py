"""A spam filter, left to right: email, signals, weights, sum, threshold, verdict."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from manim import (
    LEFT,
    RIGHT,
    UP,
    Animation,
    AnimationGroup,
    ApplyMethod,
    Create,
    FadeOut,
    GrowFromCenter,
    LaggedStart,
    Line,
    Mobject,
    ShowPassingFlash,
    Transform,
    VGroup,
)

from core import Verdict, classify
from lessonreel.stage import SAFE, Box, Label, LessonScene, appear, cue, panel, ring
from scenes.parts.filter_settings import NAMES, FilterSettings
from scenes.parts.gauge import BADGE, Gauge
from scenes.parts.letter import Letter
from scenes.parts.setting import readout
from scenes.parts.wire import PRODUCT, SIGNAL, WEIGHT, Wire

M = TypeVar("M", bound=Mobject)

EXAMPLE = classify([3, 1, 1], [1.5, -2, 0.8], threshold=2)
EXAMPLE_CHANGE = classify([3, 1, 1], [0.1, -2, 0.8], threshold=2)
EMAIL = Box(SAFE.left, -2.8, -3.8, 2.8)
SUM = Box(2.45, -1.05, 3.95, 0.55)
MOST_SIGNALS = 6
# The stages, each with how far to the right the picture reaches once it is drawn.
STAGES = {
    "signal": -1.3,
    "weight": 0.5,
    "product": 1.92,
    "sum": SUM.right,
    "gauge": SAFE.right,
    "verdict": SAFE.right,
}
LETTER_SHARE = 0.4  # of the room that is still free, by which the email is wider


class SpamWeightedSum(LessonScene):
    """Follows one email through the filter, stage by stage.

    A cue first draws any earlier stage that is missing. With `worked`, all are drawn at the start.
    """

    verdict: Verdict = EXAMPLE
    names: Sequence[str] = NAMES
    worked: bool = False

    def construct(self) -> None:
        signals = self.verdict.signals
        if not 1 <= len(signals) <= min(len(self.names), MOST_SIGNALS):
            raise ValueError(f"give one to {MOST_SIGNALS} signals, and a name for each")
        self.settings = settings = FilterSettings(self.verdict)
        heavy = abs(self.verdict.weights).max() or 1
        rows = EMAIL.rows(*[1] * len(signals), gap=0.05)
        self.wires = [Wire(r, w, heavy) for r, w in zip(rows, settings.weights, strict=True)]
        self.gauge = Gauge(self._now, settings.threshold)
        self.drawn = dict.fromkeys(STAGES, 0)
        self.ring: Mobject = VGroup()
        self.arriving: list[Mobject] = []
        self.standing: list[Mobject] = []
        moves = self._through("verdict") if self.worked else []
        self.email, self.shift = self._email(), self._shift()
        self._play([appear(self.email), *moves], run_time=0.8)

    @cue
    def read(self) -> None:
        """Read the next signal off the email."""
        moves = self._next("signal")
        if moves and (name := self.names[self.drawn["signal"] - 1]) in NAMES:
            frame = ring(self._letter().evidence[name], "x").set_z_index(1)
            moves.append(ShowPassingFlash(frame.set_stroke(width=6), 1.5, run_time=1.2))
        self._play(moves)

    @cue
    def weigh(self) -> None:
        """Draw the next edge, as thick as its weight."""
        self._play(self._through("signal"), self._next("weight"))

    @cue
    def multiply(self) -> None:
        self._play(self._through("weight"), self._next("product"))

    @cue
    def gather(self) -> None:
        """Move the products together into their sum."""
        self._play(self._through("product"))
        outlets = (wire.outlet(SUM.at(LEFT)).shift(self.shift * RIGHT) for wire in self.wires)
        self.play(*map(self._flash, outlets))

    @cue
    def total(self) -> None:
        self._play(self._through("sum"))

    @cue
    def set_threshold(self) -> None:
        self._play(self._through("gauge"))

    @cue
    def decide(self) -> None:
        self._play(self._through("verdict"))

    @cue
    def retune(self, to: Verdict = EXAMPLE_CHANGE) -> None:
        """Turn the settings to those of another verdict on the same email."""
        self.decide()
        self.play(self._ring(), *self.settings.to(to, 2))

    @cue
    def point(self, at: str = "score", row: int = 0) -> None:
        """Ring the score, the verdict or the threshold, or one row's product or whole wire."""
        self.decide()
        wire = self.wires[row]
        boxes = {
            "score": SUM,
            "verdict": BADGE,
            "threshold": Box.around(self.gauge.label),
            "product": wire.sink,
            "wire": Box(SIGNAL - 1.15, wire.sink.bottom, wire.sink.right, wire.y + wire.rise + 0.2),
        }
        if at not in boxes:
            raise ValueError(f"point at one of: {', '.join(boxes)}")
        self.play(self._ring(boxes[at]))

    @cue
    def mark_settings(self) -> None:
        """Ring the weights and the threshold, which are all that learning may change."""
        self.decide()
        weights = Box(WEIGHT - 0.62, EMAIL.bottom + 0.1, WEIGHT + 0.62, 3.5)
        self.play(self._ring(weights, Box.around(self.gauge.label)))

    @cue
    def flow(self) -> None:
        """Send a pulse through the structure, which is the same whatever the settings."""
        self.decide()
        paths = (
            Line().set_points_as_corners([wire.source.at(RIGHT), wire.sink.at(LEFT)])
            for wire in self.wires
        )
        inward = [self._flash(path) for path in paths]
        onward = [self._flash(wire.outlet(SUM.at(LEFT))) for wire in self.wires]
        self.play(self._ring(), *inward)
        self.play(*onward)
        self.play(self._ring(BADGE))

    def _now(self) -> Verdict:
        return self.settings.judge(self.verdict.signals)

    def _next(self, stage: str) -> list[Animation]:
        index = self.drawn[stage]
        if index == (len(self.wires) if stage in ("signal", "weight", "product") else 1):
            return []
        self.drawn[stage] += 1
        moves: list[Animation] = getattr(self, f"_draw_{stage}")(index)
        return moves

    def _through(self, last: str) -> list[Animation]:
        stages = list(self.drawn)
        due = stages[: stages.index(last) + 1]
        return [move for stage in due for _ in self.wires for move in self._next(stage)]

    def _draw_signal(self, index: int) -> list[Animation]:
        name = self.names[index]
        card = self._new(self.wires[index].signal(name, self.verdict.signals[index]))
        return [appear(card, shift=0.6 * RIGHT), *self._column("signals", SIGNAL, "x", index)]

    def _draw_weight(self, index: int) -> list[Animation]:
        edge, dial = self._new(self.wires[index].edge()), self._new(self.wires[index].dial())
        return [appear(edge), appear(dial), *self._column("weights", WEIGHT, "w", index)]

    def _draw_product(self, index: int) -> list[Animation]:
        card = self._new(self.wires[index].product(lambda: self._now().products[index]))
        return [appear(card, shift=0.8 * RIGHT), *self._column("products", PRODUCT, "text", index)]

    def _draw_sum(self, _: int) -> list[Animation]:
        above, below = SUM.inset(0.06, 0.15).rows(2, 3, gap=0)
        name = self.text("score", size=40, color="prediction").middle_at(above.center)
        figure = readout(lambda: self._now().score, below, 76, "prediction")
        outlets = (self._new(wire.outlet(SUM.at(LEFT))) for wire in self.wires)
        card = self._new(VGroup(panel(SUM, "prediction"), name, figure))
        return [
            *(Create(outlet, run_time=0.5) for outlet in outlets),
            appear(card, shift=0.3 * RIGHT),
            *self._column("sum", 3.1, "prediction", 0),
        ]

    def _draw_gauge(self, _: int) -> list[Animation]:
        return [appear(self.gauge.scale(), self.gauge.needle(SUM.at(RIGHT)), shift=0 * UP)]

    def _draw_verdict(self, _: int) -> list[Animation]:
        return [GrowFromCenter(self.gauge.badge(), run_time=0.4)]

    def _column(self, name: str, x: float, shade: str, index: int) -> list[Animation]:
        return [] if index else [appear(self._new(self._heading(name, x, shade)))]

    def _heading(self, name: str, x: float, shade: str) -> Label:
        return self.text(name, size=42, color=shade, bold=True).middle_at((x, 3.25, 0))

    def _ring(self, *boxes: Box) -> Animation:
        """Replace the last rings with rings round these boxes."""
        old = self.ring
        self.ring = VGroup(*(ring(box.inset(-0.1)) for box in boxes)).set_z_index(5)
        rings = (Create(each, run_time=0.6) for each in self.ring.set_stroke(width=6))
        return LaggedStart(FadeOut(*old or [old], run_time=0.15), *rings, lag_ratio=0)

    def _flash(self, path: Line) -> Animation:
        path.set_stroke(self.color("text"), 12).set_z_index(1)
        return ShowPassingFlash(path, 0.6, run_time=0.7)

    def _new(self, mobject: M) -> M:
        """Note something that is laid out for the finished picture, so that `_play` moves it."""
        self.arriving.append(mobject)
        return mobject

    def _free(self) -> float:
        """Give the width that is kept for stages which are still to come."""
        reach = max((x for stage, x in STAGES.items() if self.drawn[stage]), default=EMAIL.right)
        return SAFE.right - reach

    def _shift(self) -> float:
        """Say how far to the right the stages must go, for the picture to be centred."""
        return self._free() * (1 + LETTER_SHARE) / 2

    def _letter(self) -> Letter:
        left = EMAIL.left + self._free() - self._shift()
        box = replace(EMAIL, left=left, right=EMAIL.right + self._shift())
        return Letter(dict(zip(self.names, self.verdict.signals, strict=False)), box)

    def _email(self) -> VGroup:
        letter = self._letter()
        return VGroup(self._heading("email", letter.get_x(), "text"), letter)

    def _play(self, *groups: list[Animation], **options: Any) -> None:
        """Play these arrivals, while what is there already makes room for them."""
        if not (moves := [move for group in groups for move in group]):
            return
        shift = self._shift()
        if step := shift - self.shift:
            slides = (ApplyMethod(each.shift, step * RIGHT) for each in self.standing)
            room = AnimationGroup(Transform(self.email, self._email()), *slides, run_time=0.4)
            moves = [AnimationGroup(room, AnimationGroup(*moves), lag_ratio=0.5)]
        self.standing += [each.shift(shift * RIGHT) for each in self.arriving]
        self.shift, self.arriving = shift, []
        self.play(*moves, **options)
