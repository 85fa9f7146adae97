"""How fast a grid grows: a row, a square, a cube, and then a number too long to picture."""

from dataclasses import replace

import numpy as np
from manim import ORIGIN, RIGHT, UP, Dot, FadeOut, LaggedStart, VGroup, VMobject
from manim.typing import Point3D_Array

from core import brute_force_tries
from lessonreel.stage import SAFE, Box, LessonScene, appear, cue, on_card, panel
from lessonreel.values import format_value
from scenes.parts.setting import knob

HEAD, BELOW = SAFE.rows(1.3, 4.9, gap=0.25)
KNOBS, TRIES = BELOW.columns(4.6, 8, gap=0.4)
MOST_KNOBS, MOST_VALUES = 100, 16  # the most that can be drawn
LINES, LINE_LENGTH = 6, 24  # a line's length counts digits and commas


class BruteForce(LessonScene):
    """Counts the tries in a grid search, when each knob has `values` settings."""

    values: int = 10

    def construct(self) -> None:
        self.shown: list[VMobject] = []
        self.add(panel(KNOBS), panel(TRIES))
        self.grow(1)

    @cue
    def grow(self, knobs: int = 2) -> None:
        tries = brute_force_tries(self.values, knobs)
        noun = "knob" if knobs == 1 else "knobs"
        count = self.text("{{ w }} " + noun, size=80, bold=True, w=knobs)
        power = r"{{ values }}^{ {{ w }} }" + (" = {{ prediction }}" if tries < 10**9 else "")
        total = self.formula(power, size=100, w=knobs, values=self.values, prediction=tries)
        noun = "try" if tries == 1 else "tries"
        work = VGroup(total.place(ORIGIN), self.text(noun, size=80, bold=True).after(total, 0.3))
        for label, box in ((count, KNOBS), (work, TRIES)):
            Box(box.left, HEAD.bottom, box.right, HEAD.top).fit(label)
        work.shift(UP * (HEAD.bottom + 0.2 - total.anchor()[1]))
        count.shift(UP * (HEAD.bottom + 0.2 - count.anchor()[1]))
        drawable = 1 <= knobs <= 3 and self.values <= MOST_VALUES
        parts = self._lattice(int(knobs)) if drawable else self._digits(tries)
        old, self.shown = self.shown, [VGroup(count, work), self._knobs(int(knobs)), *parts]
        entrances = (appear(part, shift=ORIGIN, run_time=0.3) for part in parts)
        if old:
            self.play(FadeOut(*old, run_time=0.12))
        self.play(
            appear(*self.shown[:2], run_time=0.35),
            LaggedStart(*entrances, lag_ratio=min(1, 4 / len(parts))),
        )

    @cue
    def explode(self, knobs: int = 100) -> None:
        """Do the same as `grow`, but with a hundred knobs by default."""
        self.grow(knobs)

    def _knobs(self, count: int) -> VMobject:
        count = min(count, MOST_KNOBS)
        across = int(np.ceil(np.sqrt(count))) or 1
        pitch = min(KNOBS.inset(0.25).width / across, 2.6)
        settings = np.random.default_rng(0).random(count)
        knobs = VGroup(
            knob("w", setting, 0.33 * pitch, (pitch * (at % across), -pitch * (at // across), 0))
            for at, setting in enumerate(settings)
        )
        return knobs.move_to(KNOBS.center)

    def _lattice(self, knobs: int) -> list[VMobject]:
        """Draw a dot for each try: a row of dots, a sheet of rows, or a stack of sheets."""
        count = int(self.values)
        steps = np.linspace(-0.5, 0.5, count)[:, None] if count > 1 else np.zeros((count, 1))
        radius = (2.2, 1.4, 0.9)[knobs - 1] / max(count, 10)
        outline = Dot(radius=radius, num_components=5).points

        def dots(centres: Point3D_Array) -> VMobject:
            shape = VMobject(fill_color=self.color("prediction"), fill_opacity=1, stroke_width=0)
            return shape.set_points((centres.reshape(-1, 1, 3) + outline).reshape(-1, 3))

        def sheet(centre: Point3D_Array) -> VMobject:
            grid = dots(centre + 2.7 * (steps[:, None] * UP + steps * RIGHT))
            return on_card(grid, accent="prediction", pad=0.12)

        if knobs == 1:
            return [dots(TRIES.center + 6.4 * step * RIGHT) for step in steps]
        if knobs == 2:
            return [dots(TRIES.center + 3.9 * (step * UP + steps * RIGHT)) for step in steps]
        return [sheet(TRIES.center - step * (4.2 * RIGHT + 1.3 * UP)) for step in steps]

    def _digits(self, tries: int) -> list[VMobject]:
        """Write the number out in full, over several lines if it needs them."""
        whole = format_value(tries, ",d")
        groups = whole.shown.replace(",", ", ").split()
        across = LINE_LENGTH // 4
        lines = ["".join(groups[at : at + across]) for at in range(0, len(groups), across)]
        if len(lines) > LINES:
            lines[LINES - 1 :] = ["…"]
        labels = VGroup(
            self.number(replace(whole, shown=line), size=96, color="prediction", bold=True).place(
                -1.05 * at * UP, RIGHT
            )
            for at, line in enumerate(lines)
        )
        return list(TRIES.inset(0.35).fit(labels))
