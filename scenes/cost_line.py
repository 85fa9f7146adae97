"""The rule as a line: b is where it starts, and w how fast it climbs."""

from manim import (
    DOWN,
    LEFT,
    PI,
    RIGHT,
    UP,
    Create,
    FadeOut,
    GrowFromCenter,
    Line,
    Polygon,
    VGroup,
    VMobject,
    smooth,
)
from numpy import sin

from core import Rise, rise
from core.amounts import Amount, count_in, magnitude
from lessonreel.stage import LessonScene, appear, cue, panel, tint
from scenes.parts.setting import Setting
from scenes.parts.strokes import dashes
from scenes.parts.tariff import CHARGE, KM, NOTES, RATE, Tariff

EXAMPLE_RISES = rise(5 * KM, KM, RATE, CHARGE), rise(8 * KM, KM, RATE, CHARGE)


class CostLine(LessonScene):
    """Shows two steps of equal distance along one line, which add the same cost."""

    first: Rise = EXAMPLE_RISES[0]
    second: Rise = EXAMPLE_RISES[1]

    def construct(self) -> None:
        w, b = self.first.start.w, self.first.start.b
        ends = [end for each in (self.first, self.second) for end in (each.start, each.end)]
        far = max(abs(end.x) for end in ends)
        self.swing = (abs(w * far) or abs(b) or 1 * b.units) / 4  # in cost, at the far end
        self.w, self.b = Setting(w, [abs(w) + self.swing / far]), Setting(b, [abs(b) + self.swing])
        self.far = far
        self.graph = Tariff([e.x for e in ends], [e.prediction for e in ends], self.w, self.b)
        self.steps: list[VGroup] = []
        self.notes: list[VMobject] = []
        self.play(appear(self.graph, self.graph.knobs()))
        self.play(Create(self.graph.rule(), run_time=1.2))

    @cue
    def intercept(self) -> None:
        """Mark b, where the line meets the cost axis."""
        graph = self.graph
        post = graph.line([0, 0], lambda: [0 * self.b(), self.b()], "b", 14).set_z_index(3)
        self.dot = graph.dot(0, self.b, "b", 0.14).set_z_index(4)
        self.play(Create(post, run_time=0.6), GrowFromCenter(self.dot, run_time=0.6))

    @cue
    def name_bias(self) -> None:
        self._note(0, "b", "$b$ is called the", "**bias**, or **intercept**")

    @cue
    def offset(self) -> None:
        """Draw the line without b, and show that the gap is the same all the way along."""
        graph = self.graph
        places = [self.far * share / 6 for share in range(1, 7)]
        bare = graph.line([0, self.far], [0, self.w() * self.far], "muted", 3)
        posts = (graph.line([x, x], [self.w() * x, graph.cost(x)], "b", 7) for x in places)
        self.notes.append(gaps := VGroup(bare, *posts).clear_updaters())
        self.play(Create(gaps, run_time=1.6))

    @cue
    def name_offset(self) -> None:
        self._note(1, "b", "it only means", "**an offset**")

    @cue
    def walk(self) -> None:
        """Draw the horizontal part of the next step."""
        if not self.steps:
            self._clear()
        each = (self.first, self.second)[len(self.steps)]
        start, end = (self.graph.point(e.x, e.prediction) for e in (each.start, each.end))
        corner, floor = (end[0], start[1], 0), self.graph.point(0, 0)[1]
        guides = VGroup(*(dashes((x, floor, 0), (x, start[1], 0), "x") for x in (start[0], end[0])))
        step = VGroup(
            Line(start, corner, color=self.color("x"), stroke_width=9),
            Polygon(start, corner, end, stroke_width=0).set_fill(tint("w", 0.35), 1),
            Line(corner, end, color=self.color("w"), stroke_width=9).set_z_index(1),
        )
        box = NOTES.rows(1, 1, gap=0.2)[len(self.steps)]
        self.upper, self.lower = box.inset(0.2, 0.12).rows(1, 1, gap=0)
        span = self._span(each.start.x, each.end.x, "x")
        card = VGroup(panel(box), self.upper.fit(span))
        self.steps.append(step)
        self.notes += [card, guides, step]
        self.play(appear(card), Create(guides, run_time=0.5), Create(step[0], run_time=0.8))

    @cue
    def climb(self) -> None:
        """Draw what the latest step adds to the cost."""
        each, step = (self.first, self.second)[len(self.steps) - 1], self.steps[-1]
        span = self.lower.fit(self._span(each.start.prediction, each.end.prediction, "prediction"))
        sign = "+" if magnitude(each.added) >= 0 else ""
        added = self.text(sign + "{{ added }}", added=each.added, size=44, color="w", bold=True)
        added.next_to(step[0], RIGHT, 0.15).shift(0.1 * UP)
        if added.get_right()[0] > NOTES.left - 0.1:
            added.next_to(step, DOWN, 0.15, LEFT).shift(min(0, step.width - added.width) * RIGHT)
        labels = [span, added]
        self.notes += labels
        self.play(appear(*labels), appear(step[1], shift=0 * UP), Create(step[2], run_time=0.6))

    @cue
    def match(self) -> None:
        """Slide the first step along the line, until it fits the second."""
        if len(self.steps) == 1:
            self.walk()
            self.climb()
        ghost = self.steps[0][1].copy().set_fill(self.color("w")).set_z_index(1)
        self.notes.append(ghost)
        self.play(ghost.animate.move_to(self.steps[1][1]), run_time=1.5)

    @cue
    def tilt(self) -> None:
        self._clear()
        self._note(0, "w", "turning $w$", "**tilts** the line")
        self._sway(self.w, self.swing / self.far)

    @cue
    def lift(self) -> None:
        self._note(1, "b", "turning $b$", "**lifts** the line")
        self._sway(self.b, self.swing)

    def _sway(self, setting: Setting, by: Amount) -> None:
        """Turn a setting up, down and back to where it was."""
        sway = setting.tracker.animate.increment_value(count_in(by, setting.unit))
        self.play(sway, run_time=2.6, rate_func=lambda t: sin(2 * PI * smooth(t, 4)))

    def _span(self, start: Amount, end: Amount, shade: str) -> VMobject:
        return self.text("{{ a }}  →  {{ z }}", a=start, z=end, size=48, color=shade)

    def _note(self, row: int, shade: str, lead: str, point: str) -> None:
        box = NOTES.rows(1, 1, gap=0.2)[row]
        upper, lower = box.inset(0.2, 0.15).rows(1, 1, gap=0)
        words = self.text(lead, size=38, color="muted"), self.text(point, size=48, color=shade)
        self.notes.append(VGroup(panel(box, shade), upper.fit(words[0]), lower.fit(words[1])))
        self.play(appear(self.notes[-1], run_time=0.35))

    def _clear(self) -> None:
        if self.notes:
            self.play(*(FadeOut(each) for each in self.notes), run_time=0.2)
        self.notes = []
