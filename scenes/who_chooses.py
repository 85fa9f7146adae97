"""What learning picks, and what people pick."""

from manim import DOWN, LEFT, RIGHT, UP, Rotate, VGroup

from lessonreel.stage import SAFE, Box, LessonScene, appear, cue, panel
from scenes.parts.icons import person
from scenes.parts.knob import Knob

LEARNED, CHOSEN = SAFE.columns(4.3, 8.3, gap=0.4)
CHOICES = (
    ("output", "the cost", "prediction"),
    ("inputs", "the distance", "x"),
    ("structure", r"$w \cdot x + b$", "text"),
    ("objective", "small misses", "error"),
)


class WhoChooses(LessonScene):
    """Shows two knobs that learning sets, beside four decisions that people make."""

    def construct(self) -> None:
        heading = self.text("Learning picks", size=56, bold=True)
        card = VGroup(panel(LEARNED), heading.middle_at(LEARNED.at(UP) + 0.7 * DOWN))
        turns = []
        for name, y, angle in (("w", 1.1, -2), ("b", -1.4, 1.5)):
            knob = Knob(name, 0.5 + angle / 8, 0.78).move_to((LEARNED.center[0] + 0.55, y, 0))
            card.add(knob, self.formula(name, size=96).next_to(knob, LEFT, 0.35))
            turns.append(Rotate(knob.pointer, angle, about_point=knob.face.get_center()))
        self.made = 0
        self.play(appear(card))
        self.play(*turns, run_time=1.2)

    @cue
    def people(self) -> None:
        heading = self.text("People choose", size=56, bold=True)
        heading.middle_at(CHOSEN.at(UP) + 0.7 * DOWN + 0.5 * RIGHT)
        self.play(appear(VGroup(panel(CHOSEN), heading), person(0.7).next_to(heading, LEFT, 0.3)))

    @cue
    def choose(self) -> None:
        """Show the next of the four decisions."""
        name, choice, shade = CHOICES[self.made]
        room = Box(CHOSEN.left, CHOSEN.bottom, CHOSEN.right, CHOSEN.top - 1.05).inset(0.3)
        row = room.rows(1, 1, 1, 1, gap=0.18)[self.made]
        self.made += 1
        left = self.text(name, size=52, bold=True).middle_at(row.at(LEFT) + 0.4 * RIGHT, LEFT)
        right = self.text(choice, size=52, color=shade).middle_at(row.center, LEFT)
        self.play(appear(VGroup(panel(row, shade), left, right), shift=0.3 * LEFT))
