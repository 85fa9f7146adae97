"""A question as Canvas's quizzes hold it: an item, or a group that picks one of its variants."""

from dataclasses import replace
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal
from typing import TypeVar

from lessonreel.package import qti
from lessonreel.package.markup import Element
from lessonreel.package.names import identifier
from lessonreel.package.questions import accepted, accepted_ranges, variants_of
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.marking import Band
from lessonreel.timeline.model import TimedQuestion, TimedVariant

_TYPES = {
    "numeric": "numerical_question",
    "text": "short_answer_question",
    "single": "multiple_choice_question",
    "several": "multiple_answers_question",
    "essay": "essay_question",
}
PICTURES = "lessons/pictures"
_FILE_BASE = f"$IMS-CC-FILEBASE$/{PICTURES}/"
_FINEST = Decimal("0.0001")  # some versions round what a learner types to this

Variant = TypeVar("Variant", bound=TimedVariant)


def quiz_entry(
    course: BuiltCourse, lesson: BuiltLesson, question: TimedQuestion
) -> tuple[Element, int]:
    """Gives the item or the group, and its points."""
    is_essay = is_too_fine(question)
    question = replace(_lenient(question), variants=tuple(map(_lenient, question.variants)))
    items, worth = [], 0
    for number, variant in enumerate(variants_of(question)):
        form = "essay" if is_essay else qti.natural_form(variant)
        worth = int(form != "essay")
        metadata = {"question_type": _TYPES[form], "points_possible": str(worth)}
        items.append(qti.item(course, lesson, question, form, metadata, _FILE_BASE, number))
    if not question.variants:
        return items[0], worth
    name = identifier(course, lesson.timeline.id, "group", question.key)
    return qti.group(name, question.id, items, worth), worth


def is_too_fine(question: TimedQuestion) -> bool:
    """Whether Canvas's rounding could take a right answer of any variant out of its range."""
    return not all(
        accepted(variant).holds(number)
        for variant in variants_of(question)
        for number in _spoilt_by_rounding(variant)
    )


def _lenient(variant: Variant) -> Variant:
    """Also accepts what Canvas may make of a right rounding: 0.1235 of 0.12345, for 0.123449."""
    more = tuple(Band(float(number)) for number in _spoilt_by_rounding(variant))
    return replace(variant, accepted=variant.bands + more)


def _spoilt_by_rounding(variant: TimedVariant) -> list[Decimal]:
    ranges = [] if variant.fraction else accepted_ranges(variant)
    rounded = {
        each.answer.quantize(_FINEST, rule)
        for each in ranges
        if each.answer.adjusted() < 12
        for rule in (ROUND_HALF_UP, ROUND_HALF_DOWN)
    }
    return sorted(number for number in rounded if not any(each.holds(number) for each in ranges))
