"""A plan's text and questions, in the form that `timeline.json` holds."""

from collections.abc import Callable

from lessonreel.base.richtext import Rich, Run, plain_text
from lessonreel.formulas import to_mathml, to_typst
from lessonreel.plan.model import Question, Still, Variant
from lessonreel.timeline import model

PictureOf = Callable[[Still | None], model.QuestionPicture | None]


def spans(rich: Rich) -> tuple[model.StyledText, ...]:
    return tuple(map(_span, rich))


def timed_question(
    question: Question,
    start: float,
    pause: float,
    end: float,
    picture_of: PictureOf = lambda _: None,
) -> model.TimedQuestion:
    return model.TimedQuestion(
        **vars(_variant(question, picture_of)),
        id=question.id,
        key=question.key,
        start=start,
        pause=pause,
        end=end,
        line=question.line,
        variants=tuple(_variant(each, picture_of) for each in question.variants),
    )


def _span(run: Run) -> model.StyledText:
    if run.style != "math":
        return model.StyledText(run.text, run.style)
    return model.StyledText(run.text, run.style, run.tex, to_mathml(run.tex), to_typst(run.tex))


def _variant(variant: Variant, picture_of: PictureOf) -> model.TimedVariant:
    return model.TimedVariant(
        **variant.marking_fields(),
        kind=variant.kind,
        picture=picture_of(variant.still),
        prompt=plain_text(variant.prompt),
        prompt_spans=spans(variant.prompt),
        explanation=plain_text(variant.explanation),
        explanation_spans=spans(variant.explanation),
        answer_spans=spans(variant.answer_text),
        choices=tuple(
            model.TimedChoice(
                plain_text(choice.text),
                spans(choice.text),
                choice.correct,
                plain_text(choice.feedback),
                spans(choice.feedback),
            )
            for choice in variant.choices
        ),
        mistakes=tuple(
            model.TimedMistake(
                **mistake.marking_fields(),
                feedback=plain_text(mistake.feedback),
                feedback_spans=spans(mistake.feedback),
            )
            for mistake in variant.mistakes
        ),
    )
