"""What a `::: steps` block needs in order to take `set`, `show`, `hide`, `point` and `zoom`."""

from collections.abc import Sequence
from dataclasses import replace

from lessonreel.base.directions import direction_in
from lessonreel.base.pictures import Formulas
from lessonreel.figures.model import LiveSteps
from lessonreel.figures.space import Space
from lessonreel.plan.blocks.figures.asides import read_aside
from lessonreel.plan.blocks.figures.rehearsal import rehearse
from lessonreel.plan.context import Context
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree


def live_steps(
    picture: Formulas, formulas: Sequence[tuple[tree.Formula, int]], track: Track, context: Context
) -> Formulas:
    """Each formula comes with its count of lines."""
    written = [read_aside(node, f"#{index}", context) for index, (node, _) in enumerate(formulas)]
    asides = [each for each in written if each]
    cued = {at: each for at, cue in enumerate(track.cues) if (each := direction_in(cue.arguments))}
    directions = [(track.cues[at].line, direction) for at, direction in cued.items()]
    if not (motion := rehearse((), asides, directions, Space.of(False), context, are_beside=False)):
        return picture
    for at, direction in zip(cued, motion.directions, strict=True):
        track.cues[at] = replace(track.cues[at], arguments={"direction": direction})
    moved = motion.rests[-1].values
    expressions = [expression for each in asides for expression in each.aside.expressions]
    return LiveSteps(
        picture.heading,
        picture.lines,
        morph=True,
        names=tuple(
            each.aside.name for each, (_, n) in zip(asides, formulas, strict=True) for _ in range(n)
        ),
        formulas=tuple(each.aside for each in asides),
        going_on=tuple(node.math.line in context.outline.continuing for node, _ in formulas),
        sheet=context.scope.sheet([*expressions, *moved], moved),
    )
