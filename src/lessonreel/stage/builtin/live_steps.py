"""Directs a derivation: its lines and terms are the parts, and its values can move."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from manim import RIGHT, Animation, Mobject, UpdateFromAlphaFunc, VGroup, linear

from lessonreel.base.directions import Direction
from lessonreel.figures.model import LiveSteps
from lessonreel.figures.motion import Motion
from lessonreel.figures.sketching import Sketch, Sketcher
from lessonreel.figures.space import Space
from lessonreel.figures.wording import Slot
from lessonreel.formulas import FilledValue, fill, split_lines
from lessonreel.language.reading.typed_marks import with_marks
from lessonreel.stage.builtin.text_director import TextDirector
from lessonreel.stage.figure.counting import Counters, counters_for, shown_values
from lessonreel.stage.figure.instant import move_seconds, move_share
from lessonreel.stage.language import writing
from lessonreel.stage.toolkit.layout import Box
from lessonreel.stage.typeset.label import Label

if TYPE_CHECKING:
    from lessonreel.stage.builtin.formulas import FormulasScene


class StepsDirector(TextDirector):
    scene: "FormulasScene"

    def __init__(
        self, scene: "FormulasScene", directions: Sequence[Direction], steps: LiveSteps
    ) -> None:
        super().__init__(scene, directions)
        scope = steps.sheet.scope(Path.cwd())
        self._steps = steps
        self._motion = Motion(Sketcher((), steps.formulas, scope, Space.of(False)), directions)

    def texs(self, values: Mapping[str, object], counters: Counters) -> list[str]:
        """Gives every line with these values in it."""
        sketch: Sketch = self._motion.sketcher.sketch(
            values, [f.name for f in self._steps.formulas]
        )
        lines, before = [], None
        for formula, goes_on in zip(self._steps.formulas, self._steps.going_on, strict=True):
            [[wording]] = sketch.asides[formula.name]
            shown = shown_values(wording, counters.get((formula.name, 0, 0), ()))
            filled = map(FilledValue, wording.values, shown)
            pieces = [
                next(filled) if isinstance(p, Slot) else p for p in wording.template[0].pieces
            ]
            before = fill(with_marks(pieces, writing().notation), before if goes_on else None)
            lines += split_lines(before.tex)
        return lines

    def states(self) -> list[list[str]]:
        return [self.texs(rest.values, {}) for rest in self._motion.rests]

    def _lines_of(self, target: str) -> list[Label]:
        named = zip(self.scene.lines, self._steps.names, strict=True)
        return [line for line, name in named if name == target or line.has(target)]

    def find(self, target: str) -> Mobject:
        """A term that is in several lines is looked for in the latest on show."""
        lines = self._lines_of(target)
        showing = [line for line in lines if line in self.scene.showing] or lines[:1]
        return showing[-1][target] if showing[-1].has(target) else VGroup(*showing)

    def framed(self, target: str) -> Mobject:
        """A line is never cut, since "2 + 1 = 3" without its start would be false."""
        return VGroup(*self.scene.showing)

    def veil(self, line: Label) -> None:
        """Hides whatever of the line is not on show."""
        for target in self.rest.shown:
            if line.has(target) and not self.rest.shows(target):
                line[target].set_fill(opacity=0)

    def changes(self, direction: Direction) -> list[Animation]:
        scene, animations = self.scene, []
        for target in direction.targets:
            first = self._lines_of(target)[0]
            while not set(self._lines_of(target)) & set(scene.showing) and scene.is_waiting(first):
                scene.next()
        for targets, change in ((direction.hide, self.hiding), (direction.show, self.showing)):
            for target in targets:
                for line in set(self._lines_of(target)) & set(scene.showing):
                    shape = line[target] if line.has(target) else line
                    if targets is direction.hide or not shape[0].get_fill_opacity():
                        animations.append(change(shape))
        if direction.values and (seconds := move_seconds(direction)):
            move, counters = self.played, counters_for(self._motion, self.played)

            def count(_: Mobject, share: float) -> None:
                values = self._motion.values_at(move, move_share(direction, share * seconds))
                self._retype(self.texs(values, counters if 0 < share < 1 else {}), scene.showing)

            clock: Any = UpdateFromAlphaFunc(VGroup(*scene.showing), count, rate_func=linear)
            animations.append(clock.set_run_time(seconds))
        return animations

    def play(self, direction: Direction) -> None:
        super().play(direction)
        if direction.values:
            self._retype(self.texs(self.rest.values, {}), self.scene.lines)
        for line in self.scene.lines:
            if self.scene.is_waiting(line):
                self.veil(line.set_fill(opacity=1))

    def _retype(self, texs: list[str], lines: Sequence[Label]) -> None:
        """Each line keeps its baseline, and the place of its equals sign."""
        scene = self.scene
        for index, line in enumerate(scene.lines):
            if line in lines and texs[index] != scene.texs[index]:
                scene.texs[index] = texs[index]
                new = scene.typeset(index, line.size).place(line.anchor())
                if line.has("right side") and new.has("right side"):
                    old_joint, joint = (Box.around(each["right side"]).left for each in (line, new))
                    new.shift(RIGHT * (old_joint - joint))
                is_hidden = not any(ink.get_fill_opacity() for ink in line.submobjects)
                line.retype(new).set_fill(opacity=0 if is_hidden else 1)
                scene.fade_if_old(line)
                self.veil(line)
