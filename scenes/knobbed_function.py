"""The shape that all models share: data in, knobs set, prediction out."""

from typing import Any

import numpy as np
from manim import (
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    ApplyMethod,
    Create,
    FadeOut,
    Indicate,
    LaggedStart,
    Mobject,
    UpdateFromAlphaFunc,
    VGroup,
    VMobject,
)
from manim.typing import Vector3D

from lessonreel.stage import Box, Label, LessonScene, appear, cue, panel, swap
from scenes.parts.knob import Knob
from scenes.parts.strokes import arrow, dashes

MACHINE = Box(-2.7, -2.7, 2.7, 0.3)
INPUT, OUTPUT = Box(-6.5, -1.9, -3.6, -0.5), Box(3.6, -1.9, 6.5, -0.5)
HEADLINE, NAMES = 2.55, -2.0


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
        self.knobs = {
            name: Knob(name, setting, 0.62).move_to((x, -0.75, 0))
            for name, setting, x in (("w", 0.4, -1.25), ("b", 0.6, 1.25))
        }
        self.names: dict[str, Label] = {
            name: self.formula(name, size=64).middle_at((knob.face.get_x(), NAMES, 0))
            for name, knob in self.knobs.items()
        }
        self.notes: list[Mobject] = []
        flow = (
            arrow(a.at(RIGHT) + 0.12 * RIGHT, b.at(LEFT) + 0.12 * LEFT, "muted", 6)
            for a, b in ((INPUT, MACHINE), (MACHINE, OUTPUT))
        )
        machine = VGroup(panel(MACHINE).set_z_index(-1), *flow, *self.knobs.values())
        self.play(appear(self.ends[0], machine, *self.names.values(), self.ends[1]))

    @cue
    def write(self) -> None:
        self.play(appear(self.rule.without("body")))

    @cue
    def split(self) -> None:
        """Point to the semicolon, which separates the input from the parameters."""
        x = self.rule["split"].get_x()
        divide = dashes((x, HEADLINE - 0.65, 0), (x, MACHINE.top + 0.25, 0), "muted", 3)
        self.notes.append(divide)
        pulse = Indicate(self.rule["split"], 1.8, self.color("text"))
        self.play(pulse, Create(divide, run_time=0.5))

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
        dial = self.knobs[knob]
        old, name = self.names[knob], self.text(f"{meaning} ${knob}$", size=48, color=knob)
        self.names[knob] = name.middle_at((dial.face.get_x(), NAMES, 0))

        def turn(it: Any, alpha: float) -> None:
            it.turn_to((0.4 if knob == "w" else 0.6) + 0.3 * np.sin(2 * np.pi * alpha))

        self.play(swap(old, name), UpdateFromAlphaFunc(dial, turn, run_time=1.8))

    @cue
    def enlarge(self) -> None:
        """Turn the machine into a language model, which has the same shape and far more knobs."""
        rule = self.formula(r"\hat y = f(x;\, \part{w}{\text{billions of knobs} })", size=112)
        ends = self._end(INPUT, "text so far", "x"), self._end(OUTPUT, "next word", "prediction")
        settings = np.random.default_rng(0).random((5, 10))
        room = MACHINE.inset(0.18, 0.14)
        rows = (
            VGroup(
                Knob("w", setting, 0.17).move_to(cell.center)
                for setting, cell in zip(row, band.columns(*[1] * len(row), gap=0), strict=True)
            )
            for row, band in zip(settings, room.rows(*[1] * len(settings), gap=0), strict=True)
        )
        self.play(
            swap(self.rule, rule.middle_at(UP * HEADLINE)),
            *map(swap, self.ends, ends),
            FadeOut(*self.knobs.values(), *self.names.values(), run_time=0.2),
            LaggedStart(*(appear(row, shift=ORIGIN) for row in rows), lag_ratio=0.3),
        )

    def _end(self, box: Box, name: str, quantity: str) -> Mobject:
        label = self.text(name, size=46, color=quantity, bold=True)
        return VGroup(panel(box, quantity), label.middle_at(box.center))

    def _note(self, words: str, quantity: str, symbols: Mobject, edge: Vector3D) -> None:
        box, y = Box.around(symbols).inset(-0.04), HEADLINE - 0.72
        corners = (box.left, y + 0.14), (box.left, y), (box.right, y), (box.right, y + 0.14)
        bracket = VMobject(stroke_color=self.color(quantity), stroke_width=4)
        bracket.set_points_as_corners([(*corner, 0) for corner in corners])
        label = self.text(words, size=54, color=quantity)
        self.notes.append(VGroup(bracket, label.middle_at((box.at(edge)[0], y - 0.55, 0), edge)))
        self.play(appear(self.notes[-1]))
