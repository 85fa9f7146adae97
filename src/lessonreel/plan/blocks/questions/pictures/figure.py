"""A figure or a plot beside a question, which is laid out anew for its room."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from lessonreel.base.blocks import BUILT_IN
from lessonreel.base.directions import Rest, direction_in, item_of, rests
from lessonreel.base.pictures import Beside, Replay, SceneCue
from lessonreel.figures.model import Figure
from lessonreel.figures.sketching import expressions_of
from lessonreel.plan.blocks.figures.figure import Body, axes_for, finished, read_body
from lessonreel.plan.blocks.figures.rehearsal import rehearse
from lessonreel.plan.blocks.questions.pictures.masking import masked
from lessonreel.plan.blocks.questions.pictures.source import (
    Asked,
    Source,
    directions_of,
    refuse_showing_again,
)
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.context import Context
from lessonreel.plan.history import Shown
from lessonreel.plan.model import Block, Cue, Still
from lessonreel.plan.text.pieces import CueMark
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree
from lessonreel.values import Scope
from lessonreel.values.canonical import encode


class FigureSource(Source):
    """The question's own parts are added to those of any figure that it keeps."""

    def __init__(self, written: Written, kept: Shown | None, context: Context) -> None:
        super().__init__(written)
        self._kept, self._is_first = kept, True
        self._block = Block(written.line, "figure")
        self._rehearsed: dict[int, CueMark] = {}
        node = tree.Container(written.line, "question", (), tuple(written.drawn))
        self._body = read_body(node, Track(context, lambda mark: None), context)
        self._old_names: list[str] = []
        if kept and kept.body:
            if ground := self._body.ground:
                message = "an image or a flowchart cannot be added to a figure that is kept"
                context.report.error(ground.line, f"{message}; remove this, or picture=keep")
            self._body, self._old_names = _joined(kept.body, self._body), _names_in(kept.body)

    def start(self, context: Context, varied: Collection[str]) -> Rest:
        if not (kept := self._kept):
            return Rest()
        rest = kept.rest
        if varied:  # where a value was moved to, and which items were named, may differ
            again = rests(directions_of((*kept.nodes, *kept.words), context))[-1]
            shown = {t: is_shown for t, is_shown in rest.shown.items() if item_of(t) is None}
            shown |= {t: is_shown for t, is_shown in again.shown.items() if item_of(t) is not None}
            rest = replace(again, shown=shown)
        return replace(
            rest, shown={**dict.fromkeys(self._old_names, True), **rest.shown}, pointed=()
        )

    def still(self, asked: Asked, context: Context) -> Still | None:
        marks = [mark for mark in (*asked.prompt, *asked.explanation) if mark.direction]
        states = rests([m.direction for m in marks if m.direction], replace(asked.start, values={}))
        rest = replace(states[sum(bool(mark.direction) for mark in asked.prompt)], values={})
        is_own, self._is_first = self._is_first, False
        if is_own:
            refuse_showing_again(asked, self._old_names, context)
            context.use(asked.first_scope)
            self._moved = asked.start.values
            self._rehearse(marks, states[0], context)
        if not isinstance(figure := self._block.picture, Figure):
            return None
        sheet, scope = figure.sheet, asked.scope
        names = [*sheet.known, *sheet.formulas, *sheet.functions]
        sheet = replace(scope.sheet(names, ()), folder=sheet.folder)
        figure = replace(self._masked(figure, scope), sheet=sheet, start=rest)
        if not is_own:
            context.use(scope)
            parts = self._body.parts or ()
            rehearse(parts, self._body.asides, (), figure.space(), context, start=rest)
        return Still(self._replay(figure), _as_seen(figure, scope))

    def _rehearse(self, marks: Sequence[CueMark], start: Rest, context: Context) -> None:
        """Checks every state under the lesson's own values, as a figure's block does."""
        track = Track(context, lambda mark: None)
        track.cues = [Cue(m.line, m.name, 0, 0, {"direction": m.direction}) for m in marks]
        axes, space = axes_for(self._body), None
        if self._kept and isinstance(old := self._kept.block.picture, Figure):
            axes, space = old.axes, old.space()
        line = self.written.line
        self._block = finished(
            line, track, self._body, context, axes=axes, space=space, start=start
        )
        for mark, cue in zip(marks, self._block.cues, strict=True):
            self._rehearsed[id(mark)] = replace(mark, direction=direction_in(cue.arguments))

    def rehearsed(self, mark: CueMark) -> CueMark:
        return self._rehearsed.get(id(mark), mark)

    def beside(
        self, asking: Sequence[SceneCue], answering: Sequence[SceneCue], context: Context
    ) -> Beside | None:
        """The figure that asks knows nothing of the answer, so not even its scale can hint."""
        if not isinstance(figure := self._block.picture, Figure):
            return None
        directions = [direction_in(given) for _, given in (*asking, *answering)]
        states = rests([each for each in directions if each], figure.start)
        asked, kept, written = self._masked(figure, context.scope), self._kept, self.written
        context.history.pictures.append(
            Shown(
                written.line,
                self._block,
                kept.nodes if kept else (),
                replace(states[-1], values={**self._moved, **states[-1].values}),
                self._body,
                (*(kept.words if kept else ()), *written.prompt, *written.explanation),
            )
        )
        answered = None
        if answering or (asked.parts, asked.asides) != (figure.parts, figure.asides):
            answered = self._replay(replace(figure, start=states[len(asking)]), answering)
        return Beside(self._replay(asked, asking), answered)

    def _masked(self, figure: Figure, scope: Scope) -> Figure:
        answer = self.written.arguments.get("answer")
        return masked(figure, answer.value, scope) if answer else figure

    def _replay(self, figure: Figure, cues: Sequence[SceneCue] = ()) -> Replay:
        return Replay(BUILT_IN[self._block.scene].scene_class, {}, figure, later=tuple(cues))


def _names_in(body: Body) -> list[str]:
    names = [part.spec.name for part in body.parts or ()]
    return names + [name for each in body.asides for name in (each.aside.name, *each.aside.terms)]


def _joined(old: Body, new: Body) -> Body:
    if old.parts is None or new.parts is None:
        return replace(old, parts=None)
    added = [
        replace(part, spec=replace(part.spec, name=f"#added{index}"))
        if part.spec.name.startswith("#")
        else part
        for index, part in enumerate(new.parts, len(old.parts))
    ]
    return replace(old, parts=[*old.parts, *added])


def _as_seen(figure: Figure, scope: Scope) -> bytes:
    """Only the values that something on show reads can tell two variants apart."""
    shows, specs = figure.start.shows_any_of, {spec.name: spec for spec in figure.parts}
    read = [e for aside in figure.asides if shows(aside.name) for e in aside.expressions]
    read += figure.axes.limits.values() if figure.axes else ()
    waiting = {name for name in specs if shows(name)}
    while waiting:
        own = list(expressions_of(spec := specs.pop(waiting.pop())))
        named = {name for each in own for name in scope.names_in(each)}
        waiting |= specs.keys() & {*named, *spec.arguments.values()}
        read += own
    return encode((scope.sheet(read, ()).known, figure.start))
