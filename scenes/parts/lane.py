"""One input's way through the machine of `ModelAsRule`."""

from manim import RIGHT, Animation, AnimationGroup, ApplyMethod, FadeIn, FadeOut, VGroup, VMobject
from manim.typing import Point3D

from core.amounts import Amount, Column, magnitude
from lessonreel.stage import SAFE, Box, Label, appear, color, panel, text

MACHINE = Box(-3.85, -2.85, 3.85, 2.8)
# Where each term and sign stands, in a rule of two terms and of three.
SLOTS = {
    2: {"w": -1.8, "×": 0.0, "x": 1.8},
    3: {"w": -2.55, "×": -1.25, "x": 0.0, "+": 1.25, "b": 2.55},
}
OUTSIDE = (MACHINE.right + SAFE.right) / 2
MOST_LANES = 5


class Lane:
    """The path of one input through the machine.

    `terms` holds what stands in each slot of the machine, and `cost` is what has come out.
    """

    def __init__(self, x: Amount, box: Box) -> None:
        self.x, self.box = x, box
        self.size = min(62, 80 * box.height)
        self.terms: dict[str, VMobject] = {}
        self.cost: Label | None = None
        self.track = panel(box).set_fill(color("background")).set_stroke(color("line"))
        self.given = self._label(x, "x", -OUTSIDE, bold=True)
        self.given.set_z_index(1)
        self.blank: Label | None = None

    def ask(self) -> Animation:
        """Mark the place of a cost that is not known yet."""
        self.blank = text("?", size=self.size, color="prediction", bold=True).set_z_index(1)
        return appear(self.blank.middle_at((OUTSIDE, self.box.center[1], 0)))

    def enter(self, slot: float) -> Animation:
        self.terms["x"] = term = self._label(self.x, "x", -OUTSIDE, bracketed=True)
        return ApplyMethod(term.set_x, slot, run_time=0.8)

    def join(self, name: str, value: Amount, slots: dict[str, float], source: Point3D) -> Animation:
        """Drop a parameter's value from its knob, beside the sign that applies it."""
        sign, term = self._terms(name, value, slots)
        drop = FadeIn(term, target_position=source)
        return AnimationGroup(drop, FadeIn(sign), run_time=0.5)

    def emit(self, cost: Amount) -> Animation:
        self.cost = self._label(cost, "prediction", OUTSIDE, bold=True)
        answered, self.blank = self.blank, None
        arrival = appear(self.cost, shift=1.2 * RIGHT, run_time=0.6)
        return AnimationGroup(FadeOut(answered, run_time=0.1), arrival) if answered else arrival

    def withdraw(self) -> Animation:
        stale, self.cost = self.cost, None
        return FadeOut(stale or VGroup(), run_time=0.3)

    def already_worked(self, w: Amount, cost: Amount) -> VGroup:
        self.terms["x"] = self._label(self.x, "x", SLOTS[2]["x"], bracketed=True)
        self._terms("w", w, SLOTS[2])
        self.cost = self._label(cost, "prediction", OUTSIDE, bold=True)
        return VGroup(self.track, self.given, *self.terms.values(), self.cost)

    def _terms(self, name: str, value: Amount, slots: dict[str, float]) -> tuple[Label, Label]:
        sign = {"w": "×", "b": "+"}[name]
        mark = text(sign, size=self.size).middle_at((slots[sign], self.box.center[1], 0))
        term = self._label(value, name, slots[name], bracketed=name == "b")
        self.terms |= {sign: mark, name: term}
        return mark, term

    def _label(
        self, value: Amount, quantity: str, x: float, *, bold: bool = False, bracketed: bool = False
    ) -> Label:
        template = "({{ v }})" if bracketed and magnitude(value) < 0 else "{{ v }}"
        label = text(template, v=value, size=self.size, color=quantity, bold=bold)
        return label.scale(min(1, 2.05 / label.width)).middle_at((x, self.box.center[1], 0))


def lanes_for(distances: Column) -> list[Lane]:
    if not 1 <= len(distances) <= MOST_LANES:
        raise ValueError(f"the machine has room for one to {MOST_LANES} distances")
    room = Box(SAFE.left, MACHINE.bottom + 0.2, SAFE.right, -0.3)
    boxes = room.rows(*[1] * len(distances), gap=0.3 / len(distances))
    return [Lane(x, box) for x, box in zip(distances, boxes, strict=True)]
