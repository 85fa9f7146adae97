"""An estimate, a true cost and a price are three different things."""

from manim import DOWN, RIGHT, UP, Create, VGroup, VMobject, there_and_back

from core import predict
from core.amounts import Amount
from lessonreel.stage import BODY, Box, LessonScene, appear, cue, panel, title
from scenes.parts.icons import shop
from scenes.parts.knob import Knob
from scenes.parts.tariff import RATE, TRIPS
from scenes.parts.van import van

CARDS = BODY.inset(0.1).columns(1, 1, 1, gap=0.75)


class ThreeAmounts(LessonScene):
    """Shows an estimate, a true cost and a price, of which only the first is known."""

    estimate: Amount = predict(TRIPS[4], RATE)

    def construct(self) -> None:
        figure = self.number(self.estimate, size=130, color="prediction", bold=True)
        knob = Knob("w", 0.8, 0.5)
        card = self._card(0, "estimate", "prediction", knob, figure, "from the model,\nright now")
        self.play(appear(title("One delivery, three amounts"), card))

    @cue
    def true_cost(self) -> None:
        self.van = van(1.7, "y")
        self._unknown(1, "true cost", "y", self.van, "known only\nafter the trip")

    @cue
    def drive(self) -> None:
        self.play(self.van.animate.shift(0.7 * RIGHT), run_time=1.2, rate_func=there_and_back)

    @cue
    def price(self) -> None:
        self._unknown(2, "price", "text", shop(1.15), "whatever the\nshop decides")

    @cue
    def known(self) -> None:
        ring = panel(CARDS[0].inset(-0.08), "prediction").set_fill(opacity=0)
        self.play(Create(ring.set_stroke(width=9), run_time=0.9))

    def _unknown(self, place: int, name: str, shade: str, icon: VMobject, source: str) -> None:
        card = self._card(place, name, shade, icon, self.text("?", size=130, color=shade), source)
        sign = self.text("≠", size=72).move_to((CARDS[place].left - 0.34, BODY.center[1], 0))
        self.play(appear(sign, card))

    def _card(
        self, place: int, name: str, shade: str, icon: VMobject, figure: VMobject, source: str
    ) -> VGroup:
        box: Box = CARDS[place]
        note = self.text(source, size=38, color="muted", width=box.width - 0.9, align="center")
        return VGroup(
            panel(box, shade),
            self.text(name, size=56, color=shade, bold=True).middle_at(box.at(UP) + 0.6 * DOWN),
            icon.move_to(box.at(UP) + 1.8 * DOWN),
            box.inset(0.25).fit(figure).shift(0.6 * DOWN),
            note.move_to(box.at(DOWN) + 0.65 * UP),
        )
