"""An amount written as a real fraction, whose units can be picked out one by one."""

from itertools import pairwise

from manim import DL, RIGHT, UP, UR, CapStyleType, Line, VGroup

from core.cancelling import Factor, Term
from lessonreel.stage import Box, Label, color, number, text, unit_words
from lessonreel.values import format_unit, quantity

SIZE = 88


class Fraction(VGroup):
    """An amount as a fraction. Its bar, or its only line, is centred on the origin."""

    def __init__(self, term: Term, shade: str, spec: str = "") -> None:
        super().__init__()
        self.figure = number(term.number, spec, size=SIZE, color=shade, bold=True)
        self.units: list[tuple[Factor, Label]] = []
        above = self._line([f for f in term.factors if f.power > 0], shade, term.number != 1)
        below = self._line([f for f in term.factors if f.power < 0], shade, plural=False)
        self.add(_in_a_row([self.figure, *above], 0.55 if below else 0))
        if below:
            self.add(_in_a_row(below, -0.55))
            half = (self.width / 2 + 0.1) * RIGHT
            self.add(Line(-half, half, color=color(shade), stroke_width=5))

    def _line(self, factors: list[Factor], shade: str, plural: bool) -> list[Label]:
        labels = []
        for factor in factors:
            one = quantity(f"1 {factor.name}") ** abs(factor.power)
            words = format_unit(one, plural=plural).shown
            if not any(map(str.isalpha, words)):  # a lone $ does not look like a unit
                words = unit_words(one, plural=plural)
            label = text("{{ unit }}", unit=words, size=SIZE, color=shade)
            self.units.append((factor, label))
            labels += [text("·", size=SIZE, color=shade), label]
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
