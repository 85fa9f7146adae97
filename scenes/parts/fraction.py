"""An amount written as a real fraction, whose units can be picked out one by one."""

from itertools import pairwise

from manim import DL, RIGHT, UP, UR, CapStyleType, Line, VGroup

from core.cancelling import Factor, Term
from lessonreel.language.english.units import say_unit
from lessonreel.stage import Box, Label, color, number, text
from lessonreel.values.format.unit_symbols import write_unit
from lessonreel.values.units.names import unit_entry

SIZE = 88


class Fraction(VGroup):
    """An amount as a fraction. Its bar, or its only line, is centred on the origin."""

    def __init__(self, term: Term, quantity: str, spec: str = "") -> None:
        super().__init__()
        self.figure = number(term.number, spec, size=SIZE, color=quantity, bold=True)
        self.units: list[tuple[Factor, Label]] = []
        above = self._line([f for f in term.factors if f.power > 0], quantity, term.number != 1)
        below = self._line([f for f in term.factors if f.power < 0], quantity, plural=False)
        self.add(_in_a_row([self.figure, *above], 0.55 if below else 0))
        if below:
            self.add(_in_a_row(below, -0.55))
            half = (self.width / 2 + 0.1) * RIGHT
            self.add(Line(-half, half, color=color(quantity), stroke_width=5))

    def _line(self, factors: list[Factor], quantity: str, plural: bool) -> list[Label]:
        labels = []
        for factor in factors:
            powers = {factor.name: abs(factor.power)}
            if unit_entry(factor.name).is_money:  # a lone $ does not look like a unit
                words = say_unit(powers, plural=plural)
            else:
                words = write_unit(powers, plural=plural, tex=False)
            label = text("{{ unit }}", unit=words, size=SIZE, color=quantity)
            self.units.append((factor, label))
            labels += [text("·", size=SIZE, color=quantity), label]
        return labels[1:]


def _in_a_row(labels: list[Label], y: float) -> VGroup:
    labels[0].middle_at(y * UP)
    for previous, label in pairwise(labels):
        label.after(previous, 0.24)
    return VGroup(*labels).set_x(0)


def stroke_through(label: Label) -> Line:
    box = Box.around(label).inset(-0.08)
    return Line(
        box.at(DL), box.at(UR), color=color("text"), stroke_width=7, cap_style=CapStyleType.ROUND
    )
