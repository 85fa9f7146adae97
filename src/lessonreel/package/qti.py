"""QTI 1.2 quizzes, as both flavours of cartridge hold them."""

from collections.abc import Iterable, Mapping
from typing import Literal

from lessonreel.package.cartridge import quiz_title
from lessonreel.package.labels import labels_of
from lessonreel.package.markup import Element, Maker, rich_html, xml_bytes
from lessonreel.package.names import identifier, question_identifier
from lessonreel.package.questions import (
    accepted,
    decimal_text,
    feedback_html,
    has_several_answers,
    is_graded,
    prompt_html,
)
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import TimedQuestion

Form = Literal["numeric", "single", "several", "essay"]

E = Maker("http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
_RESPONSE = "response1"


def natural_form(question: TimedQuestion) -> Form:
    if not is_graded(question):
        return "essay"
    if question.kind == "numeric":
        return "numeric"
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


def item(
    course: BuiltCourse,
    lesson: BuiltLesson,
    question: TimedQuestion,
    form: Form,
    metadata: Mapping[str, str],
) -> Element:
    """An essay is never marked by the platform; its feedback holds the answer."""
    ident = question_identifier(course, lesson, question)
    if form in ("single", "several"):
        response, right = _choices(course, question, form)
    else:
        response, right = _blank(question, form)
    score = E("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    processing = E("resprocessing", E("outcomes", score))
    feedback = []
    if html := feedback_html(question, labels_of(course)):
        shown = E("displayfeedback", feedbacktype="Response", linkrefid="general_fb")
        processing.append(_condition(E("other"), shown, go_on=True))
        feedback = [E("itemfeedback", E("flow_mat", _material(html)), ident="general_fb")]
    if right is None:
        processing.append(_condition(E("other")))
    else:
        processing.append(_condition(right, E("setvar", "100", action="Set", varname="SCORE")))
    return E(
        "item",
        E("itemmetadata", _metadata(metadata)),
        E("presentation", _material(prompt_html(question, labels_of(course))), response),
        processing,
        *feedback,
        ident=ident,
        title=question.id,
    )


def _choices(course: BuiltCourse, question: TimedQuestion, form: Form) -> tuple[Element, Element]:
    options, tests = E("render_choice"), []
    taken: set[int] = set()
    for choice in question.choices:
        # Canvas keeps an answer's id only if it is a number; by text, it survives reordering.
        number = int(identifier(course, question.key, choice.text)[1:8], 16) + 1
        while number in taken:
            number += 1
        taken.add(number)
        label = _material(rich_html(choice.spans, choice.text))
        options.append(E("response_label", label, ident=str(number)))
        ticked = E("varequal", str(number), respident=_RESPONSE)
        if choice.correct:
            tests.append(ticked)
        elif form == "several":
            tests.append(E("not", ticked))
    cardinality = "Multiple" if form == "several" else "Single"
    response = E("response_lid", options, ident=_RESPONSE, rcardinality=cardinality)
    return response, E("and", *tests) if form == "several" else tests[0]


def _blank(question: TimedQuestion, form: Form) -> tuple[Element, Element | None]:
    blank = E("render_fib", E("response_label", ident="answer1"))
    response = E("response_str", blank, ident=_RESPONSE, rcardinality="Single")
    if form == "essay":
        return response, None
    blank.set("fibtype", "Decimal")
    right = accepted(question)
    equal, above, below = (
        E(test, decimal_text(number), respident=_RESPONSE)
        for test, number in (
            ("varequal", right.answer),
            ("vargte", right.low),
            ("varlte", right.high),
        )
    )
    return response, E("or", equal, E("and", above, below))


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
