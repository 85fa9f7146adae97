"""What every format must agree on about a question: what is right, and what the learner is told."""

from dataclasses import dataclass
from decimal import Decimal

from markupsafe import Markup, escape

from lessonreel.language.parts.labels import Labels
from lessonreel.package.markup import rich_html
from lessonreel.timeline.built import BuiltLesson
from lessonreel.timeline.model import TimedChoice, TimedQuestion

_DIGITS = 12  # beyond these, a computed float is noise


@dataclass(frozen=True)
class Accepted:
    """Right answers lie within `margin` of `answer`, both ends included."""

    answer: Decimal
    margin: Decimal

    @property
    def low(self) -> Decimal:
        return self.answer - self.margin

    @property
    def high(self) -> Decimal:
        return self.answer + self.margin


def accepted(question: TimedQuestion) -> Accepted:
    """The range without float noise, and never narrower for it: 0.6399999999999997 is 0.64."""
    answer, tolerance = Decimal(repr(question.answer)), Decimal(repr(question.tolerance or 0.0))
    step = Decimal(1).scaleb(max(abs(answer), tolerance).adjusted() + 1 - _DIGITS)
    if abs(answer) < 2**53 and tolerance < 2**53:
        step = min(step, Decimal(1))  # whole numbers this small are exact
    centre, margin = answer.quantize(step), tolerance.quantize(step)
    lost = abs(centre - answer) + abs(margin - tolerance)
    if lost > (step / 100 if margin else 0):
        margin += step
    return Accepted(centre, margin)


def decimal_text(number: Decimal) -> str:
    """Plain digits, which every platform reads: no exponent and no trailing zeros."""
    return f"{number.normalize():f}" if number else "0"


def right_choices(question: TimedQuestion) -> list[TimedChoice]:
    return [choice for choice in question.choices if choice.correct]


def has_several_answers(question: TimedQuestion) -> bool:
    return len(right_choices(question)) > 1


def is_graded(question: TimedQuestion) -> bool:
    return question.kind == "numeric" or bool(right_choices(question))


def prompt_html(question: TimedQuestion, labels: Labels) -> Markup:
    """The prompt for a platform's own quiz, whose number field takes no unit."""
    html = Markup("<p>{}</p>").format(rich_html(question.prompt_spans, question.prompt))
    if question.kind == "numeric" and question.unit:
        html += Markup("<p>{}</p>").format(labels.answer_in.format(unit=question.unit))
    return html


def answer_html(question: TimedQuestion) -> Markup:
    if question.kind == "numeric":
        return rich_html((), question.answer_shown or decimal_text(accepted(question).answer))
    return Markup("; ").join(rich_html(c.spans, c.text) for c in right_choices(question))


def feedback_html(question: TimedQuestion, labels: Labels) -> Markup:
    """The answer as the video shows it, then the explanation."""
    html = Markup()
    if is_graded(question):
        html += Markup("<p>{}</p>").format(
            escape(labels.answer_is).format(answer=answer_html(question))
        )
    if explanation := rich_html(question.explanation_spans, question.explanation):
        html += Markup("<p>{}</p>").format(explanation)
    return html


def note(lesson: BuiltLesson, questions: list[TimedQuestion], what: str) -> list[str]:
    """One line about these questions, or none if there are none."""
    names = ", ".join(question.id for question in questions)
    return [f"{lesson.folder.name} ({names}): {what}"] if questions else []


def open_questions(lesson: BuiltLesson) -> list[TimedQuestion]:
    return [question for question in lesson.timeline.questions if not is_graded(question)]


def numeric_questions(lesson: BuiltLesson) -> list[TimedQuestion]:
    return [question for question in lesson.timeline.questions if question.kind == "numeric"]
