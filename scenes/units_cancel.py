"""A rate times an amount, as fractions whose matching units are struck out."""

from manim import (
    DOWN,
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    Animation,
    ApplyMethod,
    Create,
    FadeOut,
    GrowFromEdge,
    Rectangle,
    Transform,
    VGroup,
    VMobject,
)

from core import predict
from core.amounts import Amount, magnitude
from core.cancelling import cancel_units
from lessonreel.stage import (
    BODY,
    Label,
    LessonScene,
    appear,
    cue,
    panel,
    ring,
    swap,
    title,
    unit_words,
)
from lessonreel.values import format_value, quantity
from scenes.parts.fraction import SIZE, Fraction, stroke_through

CARDS, NOTES = BODY.rows(3.75, 1.5)
SIGN_WIDTH, MARGIN = 0.7, 0.22
LEVEL = CARDS.center[1] - 0.3
DROP = 0.9  # the cards stand this much lower until a note needs the room


class UnitsCancel(LessonScene):
    """Works out rate × amount (+ plus), in any units.

    A cue first draws any earlier step that it needs.
    """

    rate: Amount = quantity("2 USD/km")
    amount: Amount = quantity("5 mile")
    plus: Amount = None
    rate_name: str = "rate"
    amount_name: str = "distance"
    plus_name: str = "fixed part"
    result_name: str = "prediction"
    heading: str = "Follow the units"
    converted_format: str = ".6g"

    def construct(self) -> None:
        self.working = working = cancel_units(self.rate, self.amount)
        has_plus = self.plus is not None
        self.total = predict(working.converted_amount, self.rate, self.plus if has_plus else 0)
        self.top, self.given = Fraction(working.rate, "w"), Fraction(working.given, "x")
        self.converted = self.given
        if working.clashing:
            self.converted = Fraction(working.converted, "x", self.converted_format)
        self.answer = self._figure(self.total, hedged=True)  # its sign turns into ≈
        self.wrong = self._figure(working.misread)
        self.offset = self._figure(self.plus if has_plus else 0, "b")
        slots: list[tuple[str, str, str, list[VMobject]]] = [
            ("", self.rate_name, "w", [self.top]),
            ("×", self.amount_name, "x", list({self.given: 0, self.converted: 0})),
            *([("+", self.plus_name, "b", list[VMobject]([self.offset]))] if has_plus else []),
            ("=", self.result_name, "prediction", [self.answer, self.wrong]),
        ]
        self.done: set[str] = set()
        self.note: VMobject | None = None
        self.rings = VGroup()
        self.leftover = VGroup()
        cards = self._lay_out(slots)
        self.lowered: list[VMobject] = [*cards, *(term for *_, terms in slots for term in terms)]
        VGroup(*self.lowered).shift(DROP * DOWN)
        self.play(appear(title("{{ heading }}", heading=self.heading), *cards))

    @cue
    def write_rate(self) -> None:
        self._show(*self._once("rate", appear(self.top)))

    @cue
    def misread(self) -> None:
        """Put in the amount's bare number, which gives a neat but wrong answer."""
        if self.working.clashing and self.plus is None:
            self.write_rate()
            self._show(*self._once("number", appear(self.given.figure)))

    @cue
    def wrong_answer(self) -> None:
        self.misread()
        if "number" in self.done:
            self._show(*self._once("wrong", appear(self.wrong, shift=0.5 * RIGHT)))

    @cue
    def write_amount(self) -> None:
        rest = [part for line in self.given for part in (line if len(line.submobjects) else [line])]
        due = rest[1:] if "number" in self.done else rest
        self._show(
            *self._once("rate", appear(self.top)), *self._once("amount", appear(VGroup(*due)))
        )

    @cue
    def clash(self) -> None:
        """Point out the units that measure the same thing, and still do not cancel."""
        self.write_amount()
        if not self.working.clashing or "convert" in self.done:
            return
        self._make_room()
        sides = [
            [label for factor, label in term.units if factor.name in self.working.clashing]
            for term in (self.top, self.given)
        ]
        self.rings = VGroup(*(self._ring(label, "bad") for side in sides for label in side))
        one, other = ("·".join(label.text for label in side) for side in sides)
        words = "**{{ one }}** and **{{ other }}** do not cancel" if one else "the units differ"
        note = self.text(words, one=one, other=other, size=56, color="bad")
        denial = [self._relate("≠")] if "wrong" in self.done else []
        self.play(Create(self.rings, run_time=0.7), self._say(note), *denial)

    @cue
    def convert(self) -> None:
        """Rewrite the amount in the units that the rate is per."""
        self.write_amount()
        if not self.working.clashing or "convert" in self.done:
            return
        self.done.add("convert")
        self._make_room()
        note = self.text(
            f"{{{{ given }}}}  →  **{{{{ converted:{self.converted_format} }}}}**",
            given=self.amount,
            converted=self.working.converted_amount,
            size=64,
            color="x",
        )
        gone = [self.rings, self.wrong] if "wrong" in self.done else [self.rings]
        moves: list[Animation] = [FadeOut(each, run_time=0.25) for each in gone]
        if self.sign.text != "=":
            moves.append(self._relate("="))
        self.rings = VGroup()
        self.play(*moves, swap(self.given, self.converted), self._say(note))

    @cue
    def pair_up(self) -> None:
        """Ring each unit that is both above and below the line."""
        self.convert()
        if (pairs := self._units(cancels=True)) and "cancel" not in self.done:
            self.rings = VGroup(*(self._ring(label, "text") for label in pairs))
            self.play(Create(self.rings, run_time=1))

    @cue
    def cancel(self) -> None:
        """Strike out each unit that is both above and below the line."""
        self.convert()
        struck = self._units(cancels=True)
        if struck and "cancel" not in self.done:
            self.done.add("cancel")
            strokes = VGroup(*map(stroke_through, struck))
            if self.lowered:
                self.lowered.append(strokes)
            self.play(
                FadeOut(self.rings, run_time=0.25),
                Create(strokes, run_time=1),
                *(label.animate.set_color(self.color("muted")) for label in struck),
            )

    @cue
    def leave(self) -> None:
        """Ring the units that are left, carry them to the answer, and say it all in words."""
        self.cancel()
        self._make_room()
        amounts = self.rate, self.working.converted_amount, self.working.product
        w, x, prediction = (_unit_words(each) for each in amounts)
        note = self.text(
            "{{ w }}  ×  {{ x }}  =  **{{ prediction }}**",
            w=w,
            x=x,
            prediction=prediction,
            size=54,
        )
        if note.width > 1.5 * NOTES.width:
            note = self.text("That leaves **{{ prediction }}**", prediction=prediction, size=54)
        left = self._units(cancels=False)
        moves = [Create(self._ring(label, "prediction"), run_time=0.7) for label in left]
        self.play(self._say(note), *moves, *(self._carry(*left) if len(left) == 1 else []))

    @cue
    def add_on(self) -> None:
        """Add the fixed part, which has to be in the unit of the product."""
        if self.plus is None or "plus" in self.done:
            return
        self.cancel()
        self._make_room()
        product, plus, total = (
            _unit_words(each) for each in (self.working.product, self.plus, self.total)
        )
        words = "{{ product }}  +  {{ b }}  =  **{{ prediction }}**"
        note = self.text(words, product=product, b=plus, prediction=total, size=54)
        fits = note.width < 1.5 * NOTES.width
        self._show(*self._once("plus", appear(self.offset)), *([self._say(note)] if fits else []))

    @cue
    def result(self) -> None:
        self.cancel()
        self.add_on()
        if self.leftover:
            moves = self._once("result", swap(self.leftover, self.answer))
        else:
            moves = self._once("result", appear(self.answer, shift=0.5 * RIGHT))
        if moves and format_value(self.total).approximate:
            moves.append(self._relate("≈"))
        self._show(*moves)

    @cue
    def compare(self) -> None:
        """Draw the misread answer and the right one as bars."""
        self.result()
        if "wrong" not in self.done:
            return
        self._make_room()
        rows = ("misread", self.working.misread, "bad"), ("converted", self.total, "prediction")
        longest = max(abs(magnitude(value)) for _, value, _ in rows) or 1
        moves = [self._say(VGroup())]
        for (name, value, shade), row in zip(rows, NOTES.rows(1, 1, gap=0.15), strict=True):
            label, track, figure = row.columns(2.2, 7.4, 3, gap=0.2)
            length = max(track.width * abs(magnitude(value)) / longest, 0.02)
            bar = Rectangle(width=length, height=0.5, stroke_width=0).set_fill(self.color(shade), 1)
            amount = figure.fit(self.number(value, size=52, color=shade, bold=True))
            amount.next_to(track.fit(bar, LEFT), RIGHT, 0.2)
            caption = self.text(name, size=44, color=shade).middle_at(label.at(RIGHT), RIGHT)
            moves += [appear(caption, amount), GrowFromEdge(bar, LEFT)]
        self.play(*moves)

    def _lay_out(self, slots: list[tuple[str, str, str, list[VMobject]]]) -> list[VGroup]:
        """Make a card for each term, all in the largest size of type that fits."""
        widths = [max(2, *(each.width for each in terms)) for *_, terms in slots]
        room = CARDS.width - SIGN_WIDTH * (len(slots) - 1) - 2 * MARGIN * len(slots)
        stretch = room / sum(widths)
        boxes = CARDS.columns(*(width * stretch + 2 * MARGIN for width in widths), gap=SIGN_WIDTH)
        cards = []
        for (sign, name, shade, terms), box in zip(slots, boxes, strict=True):
            for term in terms:
                term.scale(min(stretch, 1), about_point=ORIGIN).shift((box.center[0], LEVEL, 0))
            caption = self.text("{{ name }}", name=name, size=46, color=shade)
            caption.scale(max(0.62, min(1, (box.width - 0.2) / caption.width)))
            cards.append(VGroup(panel(box, shade), caption.middle_at(box.at(UP) + 0.45 * DOWN)))
            if sign:
                between = (box.left - SIGN_WIDTH / 2, LEVEL, 0)
                self.sign = self.text(sign, size=72).move_to(between)
                cards.append(self.sign)
        self.answer_room = boxes[-1].width - 2 * MARGIN
        return cards

    def _make_room(self) -> None:
        """Lift the cards, with all that is written on them or still to be."""
        shown = set(self.get_mobject_family_members())
        lowered, self.lowered = self.lowered, []
        lifts: list[Animation] = []
        for each in lowered:
            if shown.isdisjoint(each.get_family()):
                each.shift(DROP * UP)
            else:
                lifts.append(ApplyMethod(each.shift, DROP * UP, run_time=0.4))
        self._show(*lifts)

    def _carry(self, unit: Label) -> list[Animation]:
        """Send a copy of the one unit that is left to the answer's card, if that is still empty."""
        is_below_the_line = any(f.power < 0 for f, label in self.top.units if label is unit)
        if is_below_the_line or self.leftover or "result" in self.done:
            return []
        self.leftover = VGroup(unit.copy())
        goal = unit.copy().set_color(self.color("prediction"))
        goal.scale(min(1, self.answer_room / goal.width)).move_to(self.answer)
        return [Transform(self.leftover, VGroup(goal), path_arc=-0.7, run_time=1.2)]

    def _relate(self, sign: str) -> Animation:
        """Change the sign before the answer."""
        old, self.sign = self.sign, self.text(sign, size=72).move_to(self.sign)
        if self.lowered:
            self.lowered.append(self.sign)
        return swap(old, self.sign)

    def _figure(self, value: Amount, shade: str = "prediction", hedged: bool = False) -> Label:
        figure = self.number(value, size=SIZE, color=shade, bold=True, hedged=hedged)
        return figure.middle_at(ORIGIN)

    def _units(self, cancels: bool) -> list[Label]:
        units = (*self.top.units, *self.converted.units)
        return [label for factor, label in units if factor.cancels == cancels]

    def _ring(self, label: Label, shade: str) -> VMobject:
        return ring(label, shade, label.size / 800)

    def _say(self, note: VMobject) -> Animation:
        old, self.note = self.note, NOTES.fit(note)
        return appear(note) if old is None else swap(old, note)

    def _once(self, step: str, move: Animation) -> list[Animation]:
        due = step not in self.done
        self.done.add(step)
        return [move] if due else []

    def _show(self, *moves: Animation) -> None:
        if moves:
            self.play(*moves)


def _unit_words(amount: object) -> str:
    return unit_words(amount) or "no unit"
