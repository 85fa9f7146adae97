"""Display formulas line by line, lined up on their equals signs; as steps, each from the last."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from manim import RIGHT, Transform

from lessonreel.base.directions import Direction
from lessonreel.base.pictures import Formulas
from lessonreel.figures.model import LiveSteps
from lessonreel.formulas import to_text
from lessonreel.formulas.parser import parse
from lessonreel.formulas.tree import Node, row, table_rows
from lessonreel.formulas.vocabulary import RELATIONS
from lessonreel.stage.builtin.base import BuiltIn, Step
from lessonreel.stage.builtin.live_steps import StepsDirector
from lessonreel.stage.builtin.morph import morph
from lessonreel.stage.builtin.stack import Stack
from lessonreel.stage.directing import Director
from lessonreel.stage.text_tags import TextContent
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import PIXEL, Box
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.maths import FormulaPart, marked, with_terms_marked
from lessonreel.stage.typeset.runs import TextRun, typeset_runs

_ALONE, _LARGEST, _SCROLLING, _SMALLEST = 150, 92, 56, 44
_GAP = 0.75  # ems between lines


def _sides(tex: str) -> tuple[list[Node], list[Node]]:
    """Split a formula at its `&`, or at its first relation if it has no `&`."""
    tree = parse(tex)
    if (tree.kind, tree.text) == ("table", "aligned") and len(rows := table_rows(tree)) == 1:
        first, *others = rows[0]
        spaced = [
            [Node("space", "2"), cell] if at % 2 else [cell] for at, cell in enumerate(others)
        ]
        return [first] if first else [], [node for nodes in spaced for node in nodes if node]
    nodes = list(tree.children) if tree.kind == "row" else [tree]
    at = next((at for at, node in enumerate(nodes) if node.is_symbol(RELATIONS)), len(nodes))
    return nodes[:at], nodes[at:]


def _line(tex: str, size: float, width: float | None = None) -> Label:
    parts = [FormulaPart("right side")]
    left, right = _sides(with_terms_marked(tex, parts))
    tree = row([*left, marked(0, row(right))] if right else left)
    run = TextRun(tree, "display", parts=tuple(parts))
    return typeset_runs([run], TextContent(to_text(tex)), size, width=width, align="center")


def _joint(line: Label) -> float | None:
    return Box.around(line["right side"]).left if line.has("right side") else None


class FormulasScene(BuiltIn):
    picture: Formulas

    _live: StepsDirector | None = None

    @property
    def showing(self) -> list[Label]:
        return self._stack.showing

    def directed_by(self, directions: Sequence[Direction]) -> Director:
        if isinstance(self.picture, LiveSteps):
            self._live = StepsDirector(self, directions, self.picture)
        return self._live or super().directed_by(directions)

    def typeset(self, index: int, size: float) -> Label:
        line = _line(self.texs[index], size)
        is_too_wide = line.width > self._box.width
        return _line(self.texs[index], size, self._box.width) if is_too_wide else line

    def is_waiting(self, line: Label) -> bool:
        return self.lines.index(line) >= self._brought

    def fade_if_old(self, line: Label) -> None:
        if line in self.showing[:-1]:
            line.set_color(color("muted"))

    def construct(self) -> None:
        self._box, self._heading = self.headed(self.picture.heading)
        self._stack = Stack(self._box, 1)
        self._states = self._live.states() if self._live else [list(self.picture.lines)]
        self.texs, self._brought = list(self._states[0]), 0
        self.lines = [_line(tex, _LARGEST) for tex in self.texs]
        self.steps = self._lay_out()
        self._step_due()  # which lays the lines out

    def hold(self, reading: float, following: str) -> float:
        return min(1 + reading, 1.5 if following else 3.0) if self.showing else 0

    def _lay_out(self) -> Iterator[Step]:
        box, lines = self._box, self.lines
        if not lines:
            return
        tall = sum(line.height + _GAP * _LARGEST * PIXEL for line in lines)
        later = {tex for state in self._states[1:] for tex in state} - set(self.texs)
        widest = max(line.width for line in (*lines, *(_line(tex, _LARGEST) for tex in later))) or 1
        size = max(min(_LARGEST * box.height / tall, _LARGEST), _SCROLLING)
        size = max(min(size, _LARGEST * (box.width - 0.4) / widest), _SMALLEST)
        unbroken = [
            box.fit(line) for line in lines if line.scale(size / _LARGEST).width <= box.width
        ]
        self._line_up(unbroken)
        for index, line in enumerate(lines):
            if line.width > box.width:
                lines[index] = box.fit(_line(self.texs[index], size, box.width))
            if self._live:
                self._live.veil(lines[index])
        self._gap = _GAP * size * PIXEL
        # A line whose numbers will change needs room to grow in.
        most = min(_ALONE, 0.9 * _LARGEST * box.width / widest) if later else _ALONE
        self._stack = Stack(box, most / size)
        yield from (partial(self._bring, line) for line in lines)

    def _line_up(self, lines: list[Label]) -> None:
        joints = {line: joint for line in lines if (joint := _joint(line)) is not None}
        before = max((joint - line.get_left()[0] for line, joint in joints.items()), default=0)
        after = max((line.get_right()[0] - joint for line, joint in joints.items()), default=0)
        if before + after <= self._box.width:
            for line, joint in joints.items():
                line.shift(RIGHT * ((before - after) / 2 - joint))

    def _bring(self, line: Label) -> None:
        self._brought += 1
        last = self.showing[-1] if self.showing and self.picture.morph else None
        room: list[Any] = self._stack.add(line, self._gap)
        if last is None:
            # The heading comes with the first line, so the picture before stays up until then.
            self.bring_in(*room, arriving=[*self._heading, line])
            self._heading = []
            return
        moves: list[Any] = morph(last, line)
        for move in room:
            if move.mobject is last and type(move) is Transform:
                move.target_mobject.set_color(color("muted"))
        self.play(*room, *(move.set_run_time(0.9) for move in moves))
        self.remove(*(move.mobject for move in moves)).add(line)
