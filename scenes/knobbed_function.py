"""The shape that all models share: data in, knobs set, prediction out."""

from typing import Any

import numpy as np
from manim import (
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    Animation,
    ApplyMethod,
    Dot,
    FadeOut,
    Indicate,
    LaggedStart,
    Mobject,
    UpdateFromAlphaFunc,
    ValueTracker,
    VGroup,
    VMobject,
)
from manim.typing import Vector3D

from lessonreel.stage import Box, Label, LessonScene, appear, cue, draw, on_card, panel, swap
from scenes.parts.setting import knob as dial

MACHINE = Box(-2.7, -2.7, 2.7, 0.3)
INPUT, OUTPUT = Box(-6.5, -1.9, -3.6, -0.5), Box(3.6, -1.9, 6.5, -0.5)
HEADLINE, NAMES = 2.55, -2.0
KNOBS = {"w": (-1.25, 0.4), "b": (1.25, 0.6)}  # the x and the setting of each
RISE = 1.55 * UP  # of the machine, while it has the stage to itself


class KnobbedFunction(LessonScene):
    """Shows a model's formula above, and the same model as a machine below."""

    def construct(self) -> None:
        self.rule = self.formula(
            r"\hat y = f(x\, \part{split}{;}\; w, b) \part{body}{{} = w \cdot x + b}",
            size=112,
        ).middle_at(UP * HEADLINE)
        self.centring = -self.rule.without("body").get_x() * RIGHT
        self.rule.shift(self.centring)
        self.ends = [
            self._end(INPUT, "distance $x$", "x"),
            self._end(OUTPUT, r"time $\hat y$", "prediction"),
        ]
        self.turns = {name: ValueTracker(setting) for name, (_, setting) in KNOBS.items()}
        self.knobs = [
            dial(name, self.turns[name], 0.62, (x, -0.8, 0)) for name, (x, _) in KNOBS.items()
        ]
        self.names: dict[str, Label] = {
            name: self.formula(name, size=64).middle_at((x, NAMES, 0))
            for name, (x, _) in KNOBS.items()
        }
        self.notes: list[Mobject] = []
        flow = (
            draw(
                "arrow", from_=a.at(RIGHT) + 0.1 * RIGHT, to=b.at(LEFT) + 0.1 * LEFT, color="muted"
            )
            for a, b in ((INPUT, MACHINE), (MACHINE, OUTPUT))
        )
        machine = VGroup(panel(MACHINE).set_z_index(-1), *flow, *self.knobs)
        self.raised = [self.ends[0], machine, *self.names.values(), self.ends[1]]
        self.play(appear(*(each.shift(RISE) for each in self.raised)))

    @cue
    def write(self) -> None:
        self._lower(appear(self.rule.without("body")))

    @cue
    def feed(self) -> None:
        """Send a distance into the machine."""
        self._send(INPUT, MACHINE, "x", self.rule["x"][0])

    @cue
    def emit(self) -> None:
        """Send a prediction out of it."""
        self._send(MACHINE, OUTPUT, "prediction", self.rule["y_hat"])

    @cue
    def split(self) -> None:
        """Point to the semicolon, which separates the input from the parameters."""
        x = self.rule["split"].get_x()
        divide = draw(
            "line",
            from_=(x, HEADLINE - 0.65),
            to=(x, MACHINE.top + 0.25),
            dashed=True,
            color="muted",
            weight=0.7,
        )
        self.notes.append(divide)
        pulse = Indicate(self.rule["split"], 1.8, self.color("text"))
        self.play(pulse, appear(divide))

    @cue
    def given(self) -> None:
        self._note("given data", "x", self.rule["x"][0], RIGHT)

    @cue
    def chosen(self) -> None:
        self._note("chosen parameters", "text", VGroup(self.rule["w"][0], self.rule["b"][0]), LEFT)

    @cue
    def expand(self) -> None:
        """Reveal the rest of the formula, which says how the input and parameters are combined."""
        shown, body = self.rule.without("body"), self.rule["body"].shift(-self.centring)
        self.play(
            *(FadeOut(each, run_time=0.2) for each in self.notes),
            ApplyMethod(shown.shift, -self.centring, run_time=0.4),
        )
        self.play(appear(body, shift=0.3 * LEFT))

    @cue
    def twiddle(self, knob: str = "w", meaning: str = "pace") -> None:
        """Name one knob, and turn it to and fro."""
        self._lower()
        x, setting = KNOBS[knob]
        old, name = self.names[knob], self.text(f"{meaning} ${knob}$", size=48, color=knob)
        self.names[knob] = name.middle_at((x, NAMES, 0))

        def turn(tracker: Any, alpha: float) -> None:
            tracker.set_value(setting + 0.3 * np.sin(2 * np.pi * alpha))

        self.play(swap(old, name), UpdateFromAlphaFunc(self.turns[knob], turn, run_time=1.8))

    @cue
    def enlarge(self) -> None:
        """Turn the machine into a language model, which has the same shape and far more knobs."""
        self._lower()
        rule = self.formula(r"\hat y = f(x;\, \part{w}{\text{billions of knobs} })", size=112)
        ends = self._end(INPUT, "text so far", "x"), self._end(OUTPUT, "next word", "prediction")
        settings = np.random.default_rng(0).random((5, 10))
        room = MACHINE.inset(0.18, 0.14)
        rows = (
            VGroup(
                dial("w", setting, 0.17, cell.center)
                for setting, cell in zip(row, band.columns(*[1] * len(row), gap=0), strict=True)
            )
            for row, band in zip(settings, room.rows(*[1] * len(settings), gap=0), strict=True)
        )
        self.play(
            swap(self.rule, rule.middle_at(UP * HEADLINE)),
            *map(swap, self.ends, ends),
            FadeOut(*self.knobs, *self.names.values(), run_time=0.2),
            LaggedStart(*(appear(row, shift=ORIGIN) for row in rows), lag_ratio=0.3),
        )

    def _lower(self, *others: Animation) -> None:
        """Make room for the formula, if the machine is still in the middle."""
        moves = [ApplyMethod(each.shift, -RISE, run_time=0.4) for each in self.raised]
        self.raised = []
        if moves or others:
            self.play(*moves, *others)

    def _send(self, start: Box, end: Box, quantity: str, symbol: Mobject) -> None:
        self._lower()
        token = Dot(start.at(RIGHT) + 0.3 * LEFT, 0.22, color=self.color(quantity)).set_z_index(2)
        self.play(
            ApplyMethod(token.move_to, end.at(LEFT) + 0.3 * RIGHT, run_time=0.8),
            Indicate(symbol, 1.3, self.color(quantity), run_time=0.8),
        )
        self.play(FadeOut(token, scale=0.2, run_time=0.2))

    def _end(self, box: Box, name: str, quantity: str) -> VMobject:
        return on_card(
            self.text(name, size=48, color=quantity, bold=True), box=box, accent=quantity
        )

    def _note(self, words: str, quantity: str, symbols: Mobject, edge: Vector3D) -> None:
        box, y = Box.around(symbols), HEADLINE - 0.45
        brace = draw("brace", from_=(box.left, y), to=(box.right, y), color=quantity)
        label = self.text(words, size=54, color=quantity)
        self.notes += [brace, label.middle_at((box.at(edge)[0], y - 0.85, 0), edge)]
        self.play(appear(brace, label))
