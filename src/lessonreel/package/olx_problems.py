"""A graded question as an Open edX problem."""

from decimal import Decimal

from lxml import etree

from lessonreel.base.labels import Labels
from lessonreel.package.markup import Element, Maker, rich_html
from lessonreel.package.questions import (
    accepted,
    decimal_text,
    feedback_html,
    has_several_answers,
    mistakes_html,
    picture_html,
)
from lessonreel.timeline.model import TimedVariant

E = Maker()
STATIC = "/static/"
_NOISE = Decimal("1e-15")


def problem(question: TimedVariant, labels: Labels) -> Element:
    response = _numerical(question, labels) if question.kind == "numeric" else _choices(question)
    response.insert(0, _inline("label", rich_html(question.prompt_spans, question.prompt)))
    # A numerical problem has hints for right answers only, so the mistakes go with the solution.
    solution = feedback_html(question, labels) + mistakes_html(question, labels)
    response.append(E("solution", _inline("div", solution)))
    # Open edX moves the label into the input, so a picture can only come before both.
    picture = _inline("div", picture_html(question, STATIC))
    return E("problem", *picture, response, display_name=labels.question, showanswer="attempted")


def _numerical(question: TimedVariant, labels: Labels) -> Element:
    """It takes one range. Further answers must match to the last bit, which 6.4*10^-1 would not."""
    right = accepted(question)
    is_plain = right.answer == right.answer.to_integral_value() and abs(right.answer) < 10**6
    margin = right.margin or (0 if is_plain else abs(right.answer)) * _NOISE
    hints = [labels.answer_in.format(unit=question.unit)] if question.unit else []
    hints += [labels.fraction_form] if question.fraction else []
    return E(
        "numericalresponse",
        *([E("description", " ".join(hints))] if hints else ()),
        E("responseparam", type="tolerance", default=decimal_text(margin)),
        E("formulaequationinput"),
        answer=question.fraction or decimal_text(right.answer),
    )


def _choices(question: TimedVariant) -> Element:
    several = has_several_answers(question)
    choices = []
    for each in question.choices:
        choice = _inline(
            "choice", rich_html(each.spans, each.text), correct=str(each.correct).lower()
        )
        if each.feedback:
            hint = rich_html(each.feedback_spans, each.feedback)
            choice.append(_inline("choicehint", hint, **({"selected": "true"} if several else {})))
        choices.append(choice)
    if several:
        return E("choiceresponse", E("checkboxgroup", *choices))
    return E("multiplechoiceresponse", E("choicegroup", *choices, type="MultipleChoice"))


def _inline(tag: str, html: str, **attributes: str) -> Element:
    element = etree.fromstring(f"<{tag}>{html}</{tag}>")
    # Open edX copies elements into its page by tag name, where a namespace would be a prefix.
    for child in element.iter():
        child.tag = etree.QName(child).localname
    etree.cleanup_namespaces(element)
    element.attrib.update(attributes)
    return element
