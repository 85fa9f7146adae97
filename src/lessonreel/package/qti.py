"""QTI 1.2 quizzes, as both flavours of cartridge hold them."""

from collections.abc import Iterable, Mapping
from typing import Literal

from lessonreel.package.cartridge import quiz_title
from lessonreel.package.labels import labels_of
from lessonreel.package.markup import Element, Maker, rich_html, xml_bytes
from lessonreel.package.names import identifier, question_identifier
from lessonreel.package.questions import (
    Accepted,
    accepted_ranges,
    decimal_text,
    feedback_html,
    fraction_spellings,
    has_several_answers,
    is_graded,
    mistakes_html,
    prompt_html,
    variants_of,
)
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import TimedQuestion, TimedVariant

Form = Literal["numeric", "text", "single", "several", "essay"]

E = Maker("http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
_RESPONSE = "response1"


def natural_form(question: TimedVariant) -> Form:
    if not is_graded(question):
        return "essay"
    if question.kind == "numeric":
        return "text" if question.fraction else "numeric"
    return "several" if has_several_answers(question) else "single"


def assessment(course: BuiltCourse, lesson: BuiltLesson, items: Iterable[Element]) -> bytes:
    name = lesson.timeline.id
    quiz = E(
        "assessment",
        _metadata({"cc_profile": "cc.exam.v0p1", "qmd_assessmenttype": "Examination"}),
        E("section", *items, ident=identifier(course, name, "section")),
        ident=identifier(course, name, "quiz"),
        title=quiz_title(course, lesson),
    )
    return xml_bytes(E("questestinterop", quiz))


def group(ident: str, title: str, items: Iterable[Element], points: int) -> Element:
    """A section from which each learner is given one item, with Canvas's setting for its worth."""
    worth = E("selection_extension", E("points_per_item", str(points)))
    selection = E("selection_ordering", E("selection", E("selection_number", "1"), worth))
    return E("section", selection, *items, ident=ident, title=title)


def item(
    course: BuiltCourse,
    lesson: BuiltLesson,
    asked: TimedQuestion,
    form: Form,
    metadata: Mapping[str, str],
    picture_base: str,
    variant: int = 0,
) -> Element:
    """An essay is never marked by the platform; its feedback holds the answer."""
    question, labels = variants_of(asked)[variant], labels_of(course, lesson)
    if form in ("single", "several"):
        numbers = _choice_numbers(course, asked.key, question)
        response, rights = _choices(question, numbers, form)
    else:
        numbers, (response, rights) = [], _blank(question, form)
    score = E("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    processing = E("resprocessing", E("outcomes", score))
    feedback = []

    def tell(name: str, test: Element, html: str) -> None:
        if html:
            shown = E("displayfeedback", feedbacktype="Response", linkrefid=f"{name}_fb")
            processing.append(_condition(test, shown, go_on=True))
            feedback.append(E("itemfeedback", E("flow_mat", _material(html)), ident=f"{name}_fb"))

    # Canvas marks right every number that a question lists, so a mistake cannot be one of them.
    mistakes, explained = mistakes_html(question, labels), feedback_html(question, labels)
    tell("general", E("other"), explained if rights else explained + mistakes)
    for number, choice in zip(numbers, question.choices, strict=False):
        tell(number, _equals(number), rich_html(choice.feedback_spans, choice.feedback))
    for right in rights:
        processing.append(_condition(right, E("setvar", "100", action="Set", varname="SCORE")))
    if rights:
        tell("general_incorrect", E("other"), mistakes)
    else:
        processing.append(_condition(E("other")))
    return E(
        "item",
        E("itemmetadata", _metadata(metadata)),
        E("presentation", _material(prompt_html(question, labels, picture_base)), response),
        processing,
        *feedback,
        ident=question_identifier(course, lesson, asked, variant),
        title=asked.id,
    )


def _choice_numbers(course: BuiltCourse, key: str, question: TimedVariant) -> list[str]:
    """Canvas keeps an answer's id only if it is a number; by text, it survives reordering."""
    numbers: list[int] = []
    for choice in question.choices:
        number = int(identifier(course, key, choice.text)[1:8], 16) + 1
        while number in numbers:
            number += 1
        numbers.append(number)
    return list(map(str, numbers))


def _choices(
    question: TimedVariant, numbers: list[str], form: Form
) -> tuple[Element, list[Element]]:
    """Gives the response, and the tests of which any one earns the mark."""
    options, tests = E("render_choice"), []
    for number, choice in zip(numbers, question.choices, strict=True):
        label = _material(rich_html(choice.spans, choice.text))
        options.append(E("response_label", label, ident=number))
        if choice.correct:
            tests.append(_equals(number))
        elif form == "several":
            tests.append(E("not", _equals(number)))
    cardinality = "Multiple" if form == "several" else "Single"
    response = E("response_lid", options, ident=_RESPONSE, rcardinality=cardinality)
    return response, [E("and", *tests)] if form == "several" else tests


def _blank(question: TimedVariant, form: Form) -> tuple[Element, list[Element]]:
    blank = E("render_fib", E("response_label", ident="answer1"))
    response = E("response_str", blank, ident=_RESPONSE, rcardinality="Single")
    if form == "essay":
        return response, []
    if form == "text":
        return response, list(map(_equals, fraction_spellings(question)))
    blank.set("fibtype", "Decimal")
    return response, list(map(_within, accepted_ranges(question)))


def _within(right: Accepted) -> Element:
    above = E("vargte", decimal_text(right.low), respident=_RESPONSE)
    below = E("varlte", decimal_text(right.high), respident=_RESPONSE)
    return E("or", _equals(decimal_text(right.answer)), E("and", above, below))


def _equals(text: str) -> Element:
    return E("varequal", text, respident=_RESPONSE)


def _condition(test: Element, *effects: Element, go_on: bool = False) -> Element:
    flow = {"continue": "Yes" if go_on else "No"}
    return E("respcondition", E("conditionvar", test), *effects, **flow)


def _material(html: str) -> Element:
    return E("material", E("mattext", html, texttype="text/html"))


def _metadata(fields: Mapping[str, str]) -> Element:
    return E(
        "qtimetadata",
        *(
            E("qtimetadatafield", E("fieldlabel", label), E("fieldentry", entry))
            for label, entry in fields.items()
        ),
    )
