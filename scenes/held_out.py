"""The trained model against a baseline, on rows that neither has seen."""

from manim import DOWN, LEFT, ORIGIN, UL, UP, Create, FadeOut, GrowFromCenter, Mobject, VMobject

from core import Estimate, Fit, baseline, estimate, fit_line, least_squares
from core.amounts import Column
from lessonreel.stage import SAFE, Box, LessonScene, appear, cue, panel, swap, tint
from scenes.parts.deliveries import KM, TEST_X, TEST_Y, TRAINING_X, TRAINING_Y, DeliveryGraph
from scenes.parts.score_card import score_card

_FLAT, _LINE = baseline(TRAINING_X, TRAINING_Y), least_squares(TRAINING_X, TRAINING_Y)
EXAMPLE_GUESS = fit_line(TEST_X, TEST_Y, _FLAT.w, _FLAT.b)
EXAMPLE_MODEL = fit_line(TEST_X, TEST_Y, _LINE.w, _LINE.b)
EXAMPLE_TRIP = estimate(7 * KM, _LINE.w, _LINE.b)


class HeldOut(LessonScene):
    """Compares `guess` and `model` on the test rows. `x` and `y` are the training rows."""

    x: Column = TRAINING_X
    y: Column = TRAINING_Y
    guess: Fit = EXAMPLE_GUESS
    model: Fit = EXAMPLE_MODEL
    trip: Estimate = EXAMPLE_TRIP

    def construct(self) -> None:
        left, right = SAFE.columns(8, 4.5)
        self.cards = right.rows(1, 1, 1, gap=0.25)
        self.xs = [self.x, self.model.x, self.trip.x]
        self.ys = [self.y, self.model.y, self.trip.prediction]
        self.graph = DeliveryGraph(self.xs, self.ys, left)
        self.passing: list[VMobject] = []
        self.bars: list[VMobject] = []
        self.answer: Mobject | None = None
        self.play(appear(self.graph, self.graph.training_rows(self.x, self.y), shift=ORIGIN))

    @cue
    def flat(self) -> None:
        guess, graph = self.guess, self.graph
        label = self.text("baseline: {{ mean }}", mean=guess.b, size=34, color="muted")
        graph.pin(label, graph.x_range[1], guess.b, DOWN).clear_updaters()
        self.passing += [graph.model(guess.w, guess.b, "muted"), label]
        self.play(Create(self.passing[0]), appear(label))

    @cue
    def unseal(self) -> None:
        rings = self.graph.test_rows(self.model.x, self.model.y)
        self.play(*(GrowFromCenter(ring, run_time=0.6) for ring in rings))

    @cue
    def score_flat(self) -> None:
        card = score_card(
            self.cards[0], "baseline’s test loss", self.guess.mean_squared_error, "loss"
        )
        self.play(appear(card), self._misses(self.guess))

    @cue
    def line(self) -> None:
        """Draw the model's line, and remove the error bars, which belong to the baseline."""
        old, self.bars = self.bars, []
        leave = (FadeOut(bars, run_time=0.3) for bars in old)
        self.play(*leave, Create(self.graph.model(self.model.w, self.model.b)))

    @cue
    def score_line(self, digits: int = 2) -> None:
        loss = self.model.mean_squared_error
        card = score_card(self.cards[1], "model’s test loss", loss, "loss", f",.{digits}g")
        self.play(appear(card), self._misses(self.model))

    @cue
    def crown(self) -> None:
        """Outline the lower loss."""
        is_better = self.model.mean_squared_error < self.guess.mean_squared_error
        self.play(Create(panel(self.cards[int(is_better)], "loss").set_fill(opacity=0)))

    @cue
    def ask(self, far: Estimate | None = None, decimals: int = 2) -> None:
        """Predict `trip`, or a `far` one, for which the axes zoom out."""
        trip, graph = far or self.trip, self.graph
        caption = "prediction for {{ x }}"
        card = score_card(
            self.cards[2], caption, trip.prediction, "prediction", f",.{decimals}f", x=trip.x
        )
        moves = [swap(self.answer, card) if self.answer else appear(card)]
        moves += [FadeOut(each.clear_updaters(), run_time=0.3) for each in self.passing]
        corner = [trip.x, trip.x, 0 * trip.x], [0 * trip.prediction, *[trip.prediction] * 2]
        guide = graph.line(*corner, "muted", 2.5)
        dot = graph.dot(trip.x, trip.prediction, "prediction", 0.14).set_z_index(4)
        self.answer, self.passing = card, [guide, dot]
        if far:
            self.play(*moves, graph.zoom([0, *self.xs, far.x], [0, *self.ys, far.prediction], 1.8))
            moves = []
        self.play(
            *moves, Create(guide.update(), run_time=0.6), GrowFromCenter(dot.update(), run_time=0.6)
        )

    @cue
    def outside(self) -> None:
        """Shade the distances beyond all the data."""
        area = self.graph.area
        edge = self.graph.point(max(self.x.max(), self.model.x.max()), 0)[0] + 0.15
        unknown = Box(min(edge, area.right - 0.1), area.bottom, area.right, area.top)
        shade = panel(unknown).set_fill(tint("error", 0.13)).set_stroke(width=0).set_z_index(-1)
        label = self.text("no data here", size=40, color="error", bold=True)
        area.keep(label.move_to(unknown.at(UL) + 0.3 * unknown.width * -LEFT - 1.3 * UP))
        self.play(appear(shade, label, shift=ORIGIN))

    def _misses(self, fit: Fit) -> Create:
        self.bars.append(self.graph.misses(fit.x, fit.y, fit.w, fit.b))
        return Create(self.bars[-1], run_time=0.8)
