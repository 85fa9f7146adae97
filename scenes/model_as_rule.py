"""A model as a machine: distances pass through it, and its knobs stay inside."""

from manim import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    ApplyMethod,
    Create,
    FadeOut,
    LaggedStart,
    Line,
    ShowPassingFlash,
    VGroup,
    VMobject,
)
from manim.typing import Point3D

from core import predict
from core.amounts import Amount, Column, magnitude
from lessonreel.stage import (
    SAFE,
    Box,
    Label,
    LessonScene,
    appear,
    cue,
    draw,
    on_card,
    panel,
    ring,
    swap,
)
from lessonreel.values import quantity
from scenes.parts.lane import MACHINE, SLOTS, Lane, lanes_for
from scenes.parts.setting import Setting

NAMES, DIALS, VALUES = 2.35, 1.25, 0.2  # heights of the rows above the lanes
SIDE = (MACHINE.right + SAFE.right) / 2 + 0.15


class ModelAsRule(LessonScene):
    """Gives each distance a lane through the machine. The first `worked` start finished."""

    w: Amount = quantity("2 USD/km")
    b: Amount = quantity("3 USD")
    distances: Column = quantity("[5, 8] km")
    worked: int = 0

    def construct(self) -> None:
        self.lanes = lanes_for(self.distances)
        self.slots, self.charged = SLOTS[2], False
        self.rate = Setting(0 * self.w, [self.w])
        self.heading = self.text("A model is a rule", size=56, bold=True).middle_at((0, 3.3, 0))
        self.lid: VMobject | None = self.text("model", size=110, bold=True).move_to(MACHINE.center)
        self.ring: VMobject = VGroup()
        self.columns: dict[str, VGroup] = {}
        self.add(panel(MACHINE, "text").set_fill(self.color("panel")))
        if not self.worked:
            self.play(appear(self.heading, self.lid))
            return
        self.heading, self.lid, self.rate = self._rule(), None, Setting(self.w)
        shown = [self.heading, self._end("x"), self._end("prediction"), *self._insides()]
        self.columns["w"].add(self._value("w", self.w))
        for lane in self.lanes[: self.worked]:
            shown.append(lane.already_worked(self.w, predict(lane.x, self.w)))
        self.play(appear(VGroup(*shown)))

    @cue
    def name_input(self) -> None:
        waiting = self._missing(*(lane.given for lane in self.lanes))
        self.play(appear(self._end("x"), *waiting, shift=0.4 * RIGHT))

    @cue
    def name_output(self) -> None:
        blanks = (lane.ask() for lane in self.lanes if lane.cost is None)
        self.play(appear(self._end("prediction"), shift=0.4 * RIGHT), *blanks)

    @cue
    def open_up(self) -> None:
        """Reveal the rule inside the machine: a knob, times a slot for the input."""
        if self.lid is not None:
            old, self.heading = self.heading, self._rule()
            leave = FadeOut(self.lid, run_time=0.2)
            tracks = (lane.track for lane in self.lanes)
            self.play(leave, swap(old, self.heading), appear(*self._insides(), *tracks))
            self.lid = None

    @cue
    def set_rate(self) -> None:
        self.open_up()
        if len(self.columns["w"]) < 3:
            value = self._value("w", self.w)
            self.play(appear(value), self.rate.to(self.w, 1))
            self.columns["w"].add(value)

    @cue
    def feed(self) -> None:
        """Send in the next distance, to meet the rate."""
        self.set_rate()
        if lane := next((lane for lane in self.lanes if not lane.terms), None):
            if due := self._missing(lane.track, lane.given):
                self.play(appear(VGroup(*due), shift=0 * RIGHT, run_time=0.35))
            self.play(lane.enter(self.slots["x"]))
            self.play(lane.join("w", self.w, self.slots, self._spot("w", VALUES)))

    @cue
    def emit(self) -> None:
        """Bring out the next cost."""
        if lane := next((lane for lane in self.lanes if lane.cost is None), None):
            if not lane.terms:
                self.feed()
            self.play(lane.emit(predict(lane.x, self.w, self.b if self.charged else 0)))

    @cue
    def doubt(self) -> None:
        """Ring a lane with no distance, whose cost of nothing cannot be right."""
        self.finish()
        if lane := next((lane for lane in self.lanes if not magnitude(lane.x)), None):
            old, self.ring = self.ring, ring(lane.box, "bad").set_z_index(3)
            self.play(FadeOut(old, run_time=0.2), Create(self.ring, run_time=1.2))

    @cue
    def mark_input(self) -> None:
        self._mark("x", "input")

    @cue
    def mark_parameter(self) -> None:
        self._mark("w", "parameter")

    @cue
    def rerun(self) -> None:
        """Run every lane again, while the knob stays still."""
        self.finish()
        lock = draw(
            "icon",
            name="solid-lock",
            at=self._spot("w", DIALS) + 0.93 * RIGHT + 0.25 * DOWN,
            size=0.6,
            color="text",
        )
        self.columns["w"].add(lock)
        pulses = (ShowPassingFlash(self._pulse(lane), 0.3, run_time=1.3) for lane in self.lanes)
        self.play(appear(lock), LaggedStart(*pulses, lag_ratio=0.5))

    @cue
    def add_knob(self) -> None:
        """Make room for b, after which the old costs no longer hold."""
        self.finish()
        was, self.slots, self.charged = self.slots, SLOTS[3], True
        moves = [FadeOut(self.ring, run_time=0.2), *(lane.withdraw() for lane in self.lanes)]
        for name in ("w", "×", "x"):
            together = [self.columns[name], *(lane.terms[name] for lane in self.lanes)]
            shift = (self.slots[name] - was[name]) * RIGHT
            moves += [ApplyMethod(each.shift, shift, run_time=0.6) for each in together]
        self.play(*moves)
        self.charge = Setting(0 * self.b, [3 * self.b])
        knob = self._column("b", "fixed charge", self.charge.knob("b", 0.5))
        old, self.heading = self.heading, self._rule()
        self.play(swap(old, self.heading), appear(self._sign("+"), knob))

    @cue
    def set_charge(self) -> None:
        if not self.charged:
            self.add_knob()
        self.play(appear(self._value("b", self.b)), self.charge.to(self.b, 1))

    @cue
    def add_charge(self) -> None:
        """Drop the same b into every lane."""
        if not self.charged:
            self.set_charge()
        source = self._spot("b", VALUES)
        drops = (lane.join("b", self.b, self.slots, source) for lane in self.lanes)
        self.play(LaggedStart(*drops, lag_ratio=0.3))

    @cue
    def finish(self) -> None:
        """Bring out all the costs that are still due."""
        while any(lane.cost is None for lane in self.lanes):
            self.emit()

    def _missing(self, *parts: VMobject) -> list[VMobject]:
        shown = self.get_mobject_family_members()
        return [part for part in parts if part not in shown]

    def _rule(self) -> Label:
        charge = " + b" if self.charged else ""
        rule = self.formula(r"\text{prediction} = w \cdot x" + charge, size=68)
        return rule.middle_at((0, 3.25, 0))

    def _end(self, quantity: str) -> VGroup:
        """Draw the input or the output, beside the machine."""
        is_input = quantity == "x"
        x = -SIDE if is_input else SIDE
        role, name = ("input", "distance") if is_input else ("output", "cost")
        icon = "solid-truck" if is_input else "solid-tag"
        wall = MACHINE.left - 0.68 if is_input else MACHINE.right + 0.08
        return VGroup(
            self.text(role, size=44, color=quantity, bold=True).middle_at((x, NAMES, 0)),
            draw("icon", name=icon, at=(x, DIALS), size=1.35, color=quantity),
            self.text(name, size=44, color=quantity).middle_at((x, VALUES, 0)),
            draw("arrow", from_=(wall, DIALS), by=(0.6, 0), color=quantity),
        )

    def _insides(self) -> list[VGroup]:
        socket = on_card(self.formula("x", size=88), box=Box(-0.6, -0.6, 0.6, 0.6), accent="x")
        knob = self._column("w", "rate", self.rate.knob("w", 0.5))
        return [knob, self._sign("×"), self._column("x", "distance", socket)]

    def _column(self, quantity: str, name: str, body: VMobject) -> VGroup:
        caption = self.text(name, size=44, color=quantity).middle_at(self._spot(quantity, NAMES))
        self.columns[quantity] = VGroup(caption, body.move_to(self._spot(quantity, DIALS)))
        return self.columns[quantity]

    def _sign(self, sign: str) -> VGroup:
        self.columns[sign] = VGroup(self.text(sign, size=64).move_to(self._spot(sign, DIALS)))
        return self.columns[sign]

    def _value(self, quantity: str, value: Amount) -> Label:
        label = self.text(f"${quantity}$ = {{{{ v }}}}", v=value, size=44, color=quantity)
        return label.scale(min(1, 2.35 / label.width)).middle_at(self._spot(quantity, VALUES))

    def _spot(self, column: str, y: float) -> Point3D:
        return self.slots[column] * RIGHT + y * UP

    def _mark(self, quantity: str, role: str) -> None:
        """Ring a column from top to bottom, and name its role."""
        self.finish()
        x, column = self.slots[quantity], self.columns[quantity]
        old, box = self.ring, Box(x - 1.3, MACHINE.bottom + 0.07, x + 1.3, MACHINE.top - 0.07)
        self.ring = ring(box, quantity).set_z_index(3)
        name = self.text(role, size=44, color=quantity, bold=True).middle_at((x, NAMES, 0))
        self.play(
            FadeOut(old, run_time=0.2), Create(self.ring, run_time=0.8), swap(column[0], name)
        )
        column.submobjects[0] = name

    def _pulse(self, lane: Lane) -> Line:
        ends = lane.box.at(DOWN + LEFT), lane.box.at(DOWN + RIGHT)
        return Line(*ends, color=self.color("prediction"), stroke_width=8).set_z_index(4)
