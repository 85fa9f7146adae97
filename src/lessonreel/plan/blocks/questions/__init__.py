"""`::: question`: the card asks, waits and reveals, and packages grade from the same answer."""

from dataclasses import replace
from typing import cast

from lessonreel.base.directions import direction_in
from lessonreel.base.pictures import THINKING_SECONDS, Card, SceneCue
from lessonreel.plan.blocks.questions.names import key_of
from lessonreel.plan.blocks.questions.narration import narration
from lessonreel.plan.blocks.questions.pictures import source_of
from lessonreel.plan.blocks.questions.pictures.source import Source
from lessonreel.plan.blocks.questions.posing import Posed, pose
from lessonreel.plan.blocks.questions.variants import variants_of
from lessonreel.plan.blocks.questions.written import Written, read_question
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Question
from lessonreel.plan.text.filling import seconds
from lessonreel.plan.text.sentences import Track
from lessonreel.script import tree


def question_block(node: tree.Container, context: Context) -> Block:
    written = read_question(node, context)
    source = source_of(written, context)
    posed, question = plan_question(written, source, context)
    wait = THINKING_SECONDS
    if given := written.arguments.get("wait"):
        with context.at(given.line):
            wait = seconds(given, context)
    track = narration(node.line, posed, wait, source, context)
    beside = source.beside(*_picture_cues(track), context) if source else None
    card = Card(
        prompt=question.prompt,
        choices=tuple(choice.text for choice in question.choices),
        correct=question.right_choices,
        answer=question.answer_text,
        explanation=question.explanation,
        unit=question.unit,
        wait=wait,
        beside=beside,
    )
    return replace(track.block(node.line, "question", card), question=question)


def _picture_cues(track: Track) -> tuple[list[SceneCue], list[SceneCue]]:
    """Takes the picture's cues before and after the thinking time. The card only says when."""
    asking: list[SceneCue] = []
    answering: list[SceneCue] = []
    cues = asking
    for index, cue in enumerate(track.cues):
        if direction_in(cue.arguments):
            cues.append((cue.name, cue.arguments))
        elif own := cue.arguments.get("picture"):
            cues.append(cast(SceneCue, own))
            track.cues[index] = replace(cue, name="onward", arguments={})
        elif cue.name == "think":
            cues = answering
    return asking, answering


def plan_question(
    written: Written, source: Source | None, context: Context
) -> tuple[Posed, Question]:
    """Poses the question with the lesson's own values, and then once for each variant."""
    earlier = len(context.report.findings)
    posed = pose(written, source, context)
    # Each variant would only repeat a fault that the question has already.
    is_sound = all(each.severity == "warning" for each in context.report.findings[earlier:])
    question = Question(
        **vars(posed.variant),
        line=written.line,
        id=written.id,
        key=key_of(written),
        variants=variants_of(written, source, posed.variant, context) if is_sound else (),
    )
    return posed, question
