"""`::: question`: the card asks, waits and reveals, and packages grade from the same answer."""

from dataclasses import replace

from lessonreel.base.pictures import THINKING_SECONDS, Card
from lessonreel.base.richtext import Rich
from lessonreel.plan.blocks.questions.names import key_of
from lessonreel.plan.blocks.questions.narration import narration
from lessonreel.plan.blocks.questions.posing import Posed, pose
from lessonreel.plan.blocks.questions.variants import variants_of
from lessonreel.plan.blocks.questions.written import Written, read_question
from lessonreel.plan.context import Context
from lessonreel.plan.model import Block, Question
from lessonreel.plan.text.filling import seconds
from lessonreel.script import tree


def question_block(node: tree.Container, heading: Rich, context: Context) -> Block:
    written = read_question(node, context)
    posed, question = plan_question(written, context)
    wait = THINKING_SECONDS
    if given := written.arguments.get("wait"):
        with context.at(given.line):
            wait = seconds(given, context)
    card = Card(
        prompt=question.prompt,
        choices=tuple(choice.text for choice in question.choices),
        correct=question.right_choices,
        answer=question.answer_text,
        explanation=question.explanation,
        unit=question.unit,
        wait=wait,
    )
    track = narration(node.line, posed, wait, context)
    return replace(track.block(node.line, "question", card), question=question)


def plan_question(written: Written, context: Context) -> tuple[Posed, Question]:
    """Poses the question with the lesson's own values, and then once for each variant."""
    earlier = len(context.report.findings)
    posed = pose(written, context)
    # Each variant would only repeat a fault that the question has already.
    is_sound = all(each.severity == "warning" for each in context.report.findings[earlier:])
    question = Question(
        **vars(posed.variant),
        line=written.line,
        id=written.id,
        key=key_of(written),
        variants=variants_of(written, posed.variant, context) if is_sound else (),
    )
    return posed, question
