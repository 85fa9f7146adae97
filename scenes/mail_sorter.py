"""The problem: emails arrive, and a filter sends each one way or the other."""

from typing import Any

from manim import DOWN, LEFT, RIGHT, UP, LaggedStart, MoveAlongPath, Rotate, VGroup, VMobject

from lessonreel.stage import BODY, Box, LessonScene, appear, cue, panel, title
from scenes.parts.icons import envelope
from scenes.parts.knob import Knob
from scenes.parts.strokes import arrow

FILTER = Box(-2.3, -1.9, 1.1, 1.75)
TRAYS = dict(
    zip(("good", "bad"), Box(2.5, BODY.bottom, BODY.right, BODY.top).rows(1, 1), strict=True)
)
FATES = "good", "bad", "bad", "good", "bad", "good"


class MailSorter(LessonScene):
    """Shows a filter sorting emails. The emails and their verdicts are invented."""

    def construct(self) -> None:
        self.mail = [
            envelope(1).move_to((-3.9 - 1.8 * (index % 2), 1.3 - 1.4 * (index // 2), 0))
            for index in range(len(FATES))
        ]
        self.play(
            appear(title("Which of these are spam?"), *self.mail, shift=0.6 * RIGHT, run_time=0.9)
        )

    @cue
    def trays(self) -> None:
        cards = []
        for (shade, box), name in zip(TRAYS.items(), ("inbox", "spam"), strict=True):
            label = self.text(name, size=64, color=shade, bold=True)
            cards.append(VGroup(panel(box, shade), label.middle_at(box.at(UP) + 0.65 * DOWN)))
        self.play(appear(*cards))

    @cue
    def sort(self) -> None:
        self.name = self.text("filter", size=72, bold=True).middle_at(FILTER.center)
        machine = VGroup(panel(FILTER, "text"), self.name).set_z_index(2)
        outlet = FILTER.at(RIGHT) + 0.15 * RIGHT
        ways = (arrow(outlet, box.at(LEFT) + 0.15 * LEFT, shade, 7) for shade, box in TRAYS.items())
        self.play(appear(machine, *ways, run_time=0.3))
        trips = []
        for index, (letter, fate) in enumerate(zip(self.mail, FATES, strict=True)):
            place = FATES[:index].count(fate) - 1
            end = TRAYS[fate].center + 0.45 * DOWN + 1.25 * place * RIGHT
            stops = [letter.get_center(), FILTER.center, end]
            path = VMobject().set_points_as_corners(stops)

            def sorted_inside(it: Any, fate: str = fate) -> None:
                """Give the email its verdict's colour while the filter hides it."""
                if it.get_x() > FILTER.center[0] - 0.8:
                    it.scale_to_fit_height(0.72)[0].set_fill(self.color(fate))

            letter.set_z_index(1).add_updater(sorted_inside)
            trips.append(MoveAlongPath(letter, path, suspend_mobject_updating=False))
        self.play(LaggedStart(*trips, lag_ratio=0.25), run_time=3.2)
        for letter in self.mail:
            letter.clear_updaters()

    @cue
    def open_up(self) -> None:
        """Reveal the knobs inside the filter."""
        quantities = ("w", 0.7), ("w", 0.2), ("w", 0.6), ("threshold", 0.75)
        self.knobs = [Knob(name, setting, 0.42) for name, setting in quantities]
        grid = VGroup(*self.knobs).arrange_in_grid(2, 2, 0.25)
        grid.move_to(FILTER.center + 0.45 * DOWN).set_z_index(3)
        self.play(self.name.animate.shift(1.25 * UP), appear(grid))

    @cue
    def turn(self) -> None:
        knob = self.knobs[0]
        letter = self.mail[-2]
        self.play(Rotate(knob.pointer, 1.6, about_point=knob.face.get_center()), run_time=0.8)
        inbox = [each for each, fate in zip(self.mail, FATES, strict=True) if fate == "good"]
        row = VGroup(*inbox, letter).copy().scale(0.78).arrange(RIGHT, 0.1).move_to(VGroup(*inbox))
        row[-1][0].set_fill(self.color("good"))
        self.play(*(a.animate.become(b) for a, b in zip((*inbox, letter), row, strict=True)))
