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
    rate_functions,
)
from manim.typing import Point3D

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
SUM_NAME, SUM_FIGURE = SUM.inset(0.06, 0.15).rows(2, 3, gap=0)
MOST_SIGNALS = 6
# The stages, each with how far to the right the picture reaches once it is drawn.
STAGES = {
    "signal": -1.3,
    "weight": 0.5,
    "product": 1.92,
    "sum": SUM.right,
    "score": SUM.right,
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
    def look(self) -> None:
        """Ring the part of the email that the next signal is read from."""
        unread = self.names[self.drawn["signal"] : len(self.wires)]
        if unread and unread[0] in NAMES:
            self.play(self._ring(Box.around(self._letter().evidence[unread[0]]).inset(-0.05)))

    @cue
    def read(self) -> None:
        """Read the next signal off the email."""
        self._play(self._next("signal"))

    @cue
    def weigh(self) -> None:
        """Draw the next edge, as thick as its weight."""
        self._play(self._through("signal"), self._next("weight"))

    @cue
    def multiply(self) -> None:
        """Send the next signal along its edge, through the knob, to come out as a product."""
        self._play(self._through("weight"))
        if (index := self.drawn["product"]) == len(self.wires):
            return
        wire, product = self.wires[index], self._next("product")
        token = wire.token(self.verdict.signals[index], "x").move_to(self._placed(wire.source))
        self._play([appear(token, shift=0 * UP, run_time=0.1)])
        self.play(ApplyMethod(token.move_to, self._placed(wire.sink), run_time=0.7))
        self.play(FadeOut(token, run_time=0.1), *product)

    @cue
    def gather(self) -> None:
        """Move the products together into their sum."""
        self._play(self._through("sum"))
        trips = (
            FadeOut(
                wire.token(product, "text").move_to(self._placed(wire.sink)),
                target_position=self._placed(SUM),
                rate_func=rate_functions.ease_in_cubic,
                run_time=0.9,
            )
            for wire, product in zip(self.wires, self._now().products, strict=True)
        )
        self.play(LaggedStart(*trips, lag_ratio=0.6))

    @cue
    def total(self) -> None:
        self._play(self._through("score"))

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
        """Ring the email, score, verdict or threshold, or one row's product or whole wire."""
        self._play(self._through({"wire": "weight", "threshold": "gauge"}.get(at, "verdict")))
        wire = self.wires[row]
        end = wire.sink.right if self.drawn["product"] else wire.sink.left + 0.05
        start, top = wire.source.left - 0.2, wire.y + wire.rise + 0.2
        boxes = {
            "email": EMAIL,
            "score": SUM,
            "verdict": BADGE,
            "threshold": Box.around(self.gauge.label) if self.drawn["gauge"] else None,
            "product": wire.sink,
            "wire": Box(start + self.shift, wire.sink.bottom, end + self.shift, top),
        }
        if (box := boxes.get(at)) is None:
            raise ValueError(f"point at one of: {', '.join(boxes)}")
        self.play(self._ring(box))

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
        return [appear(card, shift=1.6 * RIGHT), *self._column("signals", SIGNAL, "x", index)]

    def _draw_weight(self, index: int) -> list[Animation]:
        edge, dial = self._new(self.wires[index].edge()), self._new(self.wires[index].dial())
        return [appear(edge), appear(dial), *self._column("weights", WEIGHT, "w", index)]

    def _draw_product(self, index: int) -> list[Animation]:
        card = self._new(self.wires[index].product(lambda: self._now().products[index]))
        return [appear(card, shift=0.2 * RIGHT), *self._column("products", PRODUCT, "text", index)]

    def _draw_sum(self, _: int) -> list[Animation]:
        name = self.text("score", size=40, color="prediction").middle_at(SUM_NAME.center)
        outlets = (self._new(wire.outlet(SUM.at(LEFT))) for wire in self.wires)
        card = self._new(VGroup(panel(SUM, "prediction"), name))
        return [
            *(Create(outlet, run_time=0.5) for outlet in outlets),
            appear(card, shift=0.3 * RIGHT),
            *self._column("sum", 3.1, "prediction", 0),
        ]

    def _draw_score(self, _: int) -> list[Animation]:
        return [appear(self._new(readout(lambda: self._now().score, SUM_FIGURE, 76, "prediction")))]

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

    def _placed(self, box: Box) -> Point3D:
        """Give where the middle of a box of the finished picture is for now."""
        return box.center + self._shift() * RIGHT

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
        self.play(*moves, *([self._ring()] if self.ring else []), **options)
