"""What every format must agree on about a question: what is right, and what the learner is told."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

from markupsafe import Markup, escape

from lessonreel.base.labels import Labels
from lessonreel.package.markup import printable, rich_html
from lessonreel.timeline.built import BuiltLesson
from lessonreel.timeline.marking import Marking
from lessonreel.timeline.model import TimedChoice, TimedQuestion, TimedVariant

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

    def holds(self, number: Decimal) -> bool:
        return self.low <= number <= self.high


def accepted(marking: Marking) -> Accepted:
    """The one range that holds every right answer, for a platform that takes no more."""
    return _without_noise(marking.answer or 0.0, marking.tolerance or 0.0)


def accepted_ranges(marking: Marking) -> list[Accepted]:
    """Exactly what is right: the answer's own range, then each of its roundings."""
    return [_without_noise(band.centre, band.margin) for band in marking.bands]


def fraction_spellings(marking: Marking) -> list[str]:
    """The ways to type the answer, for a platform that can compare a fraction only as text."""
    if not marking.fraction:
        return [decimal_text(each.answer) for each in accepted_ranges(marking)]
    top, bottom = Fraction(marking.fraction).as_integer_ratio()
    whole, rest = divmod(abs(top), bottom)
    tops = [str(abs(top)), *([f"{whole} {rest}"] if whole else [])]
    signs = ["-", "−"] if top < 0 else [""]
    return [f"{sign}{each}{bar}{bottom}" for sign in signs for each in tops for bar in ("/", " / ")]


def _without_noise(number: float, allowed: float) -> Accepted:
    """The range is never the narrower for it: 0.6399999999999997 is 0.64."""
    answer, tolerance = Decimal(repr(number)), Decimal(repr(allowed))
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


def right_choices(question: TimedVariant) -> list[TimedChoice]:
    return [choice for choice in question.choices if choice.correct]


def has_several_answers(question: TimedVariant) -> bool:
    return len(right_choices(question)) > 1


def is_graded(question: TimedVariant) -> bool:
    return question.kind == "numeric" or bool(right_choices(question))


def picture_files(lesson: BuiltLesson, variants: Iterable[TimedVariant]) -> dict[str, Path]:
    """Each picture's file by its name, which follows its content."""
    pictures = (variant.picture for variant in variants if variant.picture)
    return {each.name: lesson.folder / "pictures" / each.name for each in pictures}


def picture_html(question: TimedVariant, base: str) -> Markup:
    """`base` is what the platform wants before a file's name."""
    if not (picture := question.picture):
        return Markup()
    tag = '<p><img src="{}" alt="{}" width="{}" style="max-width: 100%; height: auto"/></p>'
    return Markup(tag).format(base + picture.name, printable(picture.alt), picture.width)


def prompt_html(question: TimedVariant, labels: Labels, picture_base: str) -> Markup:
    """The prompt for a platform's own quiz, whose number field takes no unit."""
    html = Markup("<p>{}</p>").format(rich_html(question.prompt_spans, question.prompt))
    html += picture_html(question, picture_base)
    if question.kind == "numeric" and question.unit:
        html += Markup("<p>{}</p>").format(labels.answer_in.format(unit=question.unit))
    if question.fraction:
        html += Markup("<p>{}</p>").format(labels.fraction_form)
    return html


def answer_html(question: TimedVariant) -> Markup:
    if question.kind == "numeric":
        shown = question.answer_shown or decimal_text(accepted(question).answer)
        return rich_html(question.answer_spans, shown)
    return Markup("; ").join(rich_html(c.spans, c.text) for c in right_choices(question))


def feedback_html(question: TimedVariant, labels: Labels) -> Markup:
    """The answer as the video shows it, then the explanation."""
    html = Markup()
    if is_graded(question):
        html += Markup("<p>{}</p>").format(
            escape(labels.answer_is).format(answer=answer_html(question))
        )
    if explanation := rich_html(question.explanation_spans, question.explanation):
        html += Markup("<p>{}</p>").format(explanation)
    return html


def mistakes_html(question: TimedVariant, labels: Labels) -> Markup:
    """All the mistakes' feedback, for a platform that cannot tell one wrong number from another."""
    return Markup().join(
        Markup("<p>{}</p>").format(
            escape(labels.if_you_got).format(
                answer=rich_html((), mistake.answer_shown),
                feedback=rich_html(mistake.feedback_spans, mistake.feedback),
            )
        )
        for mistake in question.mistakes
    )


def variants_of(question: TimedQuestion) -> tuple[TimedVariant, ...]:
    """What a quiz or a worksheet draws from. The video gives away the lesson's own answer."""
    return question.variants or (question,)


def drawn_from(lesson: BuiltLesson) -> list[TimedVariant]:
    return [each for question in lesson.timeline.questions for each in variants_of(question)]


def note(lesson: BuiltLesson, questions: list[TimedQuestion], what: str) -> list[str]:
    """One line about these questions, or none if there are none."""
    names = ", ".join(question.id for question in questions)
    return [f"{lesson.folder.name} ({names}): {what}"] if questions else []


def open_questions(lesson: BuiltLesson) -> list[TimedQuestion]:
    return [question for question in lesson.timeline.questions if not is_graded(question)]


def numeric_questions(lesson: BuiltLesson) -> list[TimedQuestion]:
    return [question for question in lesson.timeline.questions if question.kind == "numeric"]


def varied_questions(lesson: BuiltLesson) -> list[TimedQuestion]:
    return [question for question in lesson.timeline.questions if question.variants]
