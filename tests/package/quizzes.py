"""Each platform's quiz, read and marked as that platform's source does.

A reader gives a list of what a learner is asked, and each entry lists the variants drawn from.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

import lxml.html
from lxml import etree

from tests.package.reading import documents, xml


@dataclass
class Asked:
    """`is_right` and `told` take what is typed, or the text of a choice."""

    prompt: str
    is_right: Callable[[str], bool] | None
    told: Callable[[str], str] = lambda given: ""
    choices: list[str] = field(default_factory=list)


def text_of(html):
    """Formulas come out as 1/2 and 5^2."""
    if not isinstance(html, str):
        html = etree.tostring(html, encoding="unicode", with_tail=False)
    root = lxml.html.fragment_fromstring(html or " ", create_parent=True)
    for tag, sign in (("mfrac", "/"), ("msup", "^"), ("p", "")):
        for element in root.iter(tag):
            if sign:
                element[0].tail = sign
            else:
                element.tail = " "
    return " ".join(root.text_content().split())


def qti_holds(test, given, numeric=True):
    inner = [qti_holds(child, given, numeric) for child in test]
    if test.tag in ("and", "or", "not"):
        return {"and": all(inner), "or": any(inner), "not": not any(inner)}[test.tag]
    if not numeric:
        return test.text in given
    limit = Decimal(test.text)
    compare = {"varequal": limit.__eq__, "vargte": limit.__le__, "varlte": limit.__ge__}[test.tag]
    return any(compare(Decimal(each)) for each in given)


def qti_marks(item, given):
    return any(qti_holds(t, given) for t in item.xpath(".//respcondition[setvar]/conditionvar/*"))


def canvas(files):
    """assessment_test_converter.rb: a section with a selection is a group."""
    (section,) = documents(files, ".qti")[0].xpath("assessment/section")
    for group in section.iterchildren("section"):
        selection = group.find("selection_ordering/selection")
        assert selection.findtext("selection_number") == "1"
        worth = set(group.xpath(".//*[fieldlabel='points_possible']/fieldentry/text()"))
        assert worth == {selection.findtext("selection_extension/points_per_item")}
    return [list(map(_canvas_item, entry.iter("item"))) for entry in section]


def _canvas_item(item):
    kind = item.xpath("string(.//*[fieldlabel='question_type']/fieldentry)")
    ids = {
        text_of(e.findtext(".//mattext")): e.get("ident") for e in item.xpath(".//render_choice/*")
    }
    feedback = {
        e.get("ident"): text_of(e.findtext(".//mattext")) for e in item.iter("itemfeedback")
    }

    def is_right(given):
        if ids:
            return qti_marks(item, [ids[given]])
        # numeric_interaction.rb and extended_text_interaction.rb give every condition full weight.
        tests = item.xpath(".//conditionvar/*[not(self::other)]")
        if kind == "short_answer_question":
            return any(qti_holds(test, [given], numeric=False) for test in tests)
        # Some versions round what is typed to four decimals, and the mark must hold in both.
        numbers = (given, f"{Decimal(given):.4f}")
        return all(any(qti_holds(test, [number]) for test in tests) for number in numbers)

    def told(given):
        name = ids.get(given) or ("" if is_right(given) else "general_incorrect")
        return feedback.get(f"{name}_fb", "")

    prompt = text_of(item.findtext("presentation/material/mattext"))
    return Asked(prompt, None if kind == "essay_question" else is_right, told, list(ids))


def moodle(files):
    """A category below the lesson's is drawn from, and a question in the lesson's stands alone."""
    entries, depth = [], 0
    for question in documents(files, ".xml")[0]:
        if question.get("type") == "category":
            depth = len(re.split("(?<!/)/(?!/)", question.findtext("category/text")))
            entries.append([])
        elif depth == 5:
            entries[-1].append(_moodle_question(question))
        else:
            entries.append([_moodle_question(question)])
    return list(filter(None, entries))


def _moodle_question(question):
    kind, answers = question.get("type"), question.findall("answer")

    def matches(answer, given):
        text = answer.findtext("text")
        if kind == "numerical":
            return abs(Decimal(given) - Decimal(text)) <= Decimal(answer.findtext("tolerance"))
        return given == (text if kind == "shortanswer" else text_of(text))

    def first(given):
        """question.php, get_matching_answer: the first answer that matches decides."""
        return next((each for each in answers if matches(each, given)), etree.Element("none"))

    return Asked(
        text_of(question.findtext("questiontext/text")),
        None if kind == "essay" else lambda given: first(given).get("fraction") == "100",
        lambda given: text_of(first(given).findtext("feedback/text") or ""),
        [text_of(each.findtext("text")) for each in answers if kind == "multichoice"],
    )


def olx(files):
    """item_bank_block.py: `library_content` shows `max_count` of its children."""

    def block(pointer):
        return xml(files[f"course/{pointer.tag}/{pointer.get('url_name')}.xml"])

    def asked(pointer):
        if pointer.tag == "html":
            return [
                Asked(text_of(files[f"course/html/{pointer.get('url_name')}.html"].decode()), None)
            ]
        if pointer.tag == "problem":
            return [_olx_problem(block(pointer))]
        assert block(pointer).get("max_count") == "1" and not block(pointer).get(
            "source_library_id"
        )
        return [each for child in block(pointer) for each in asked(child)]

    (unit,) = (
        d for d in documents(files, ".xml") if d.xpath("self::vertical[@display_name='Questions']")
    )
    return list(map(asked, unit))


def _olx_problem(problem):
    choices, hints = {}, {}
    for choice in problem.iter("choice"):
        hint = "".join(map(text_of, choice.findall("choicehint")))
        etree.strip_elements(choice, "choicehint")
        choices[text_of(choice)], hints[text_of(choice)] = choice.get("correct") == "true", hint

    def is_right(given):
        if choices:
            return choices[given]
        # util.py, compare_with_tolerance: both go through floats, and are compared as decimals.
        texts = given, problem[0].get("answer"), problem.find(".//responseparam").get("default")
        typed, answer, margin = (Decimal(str(float(Fraction(each)))) for each in texts)
        return abs(typed - answer) <= margin

    def told(given):
        return hints[given] if choices else text_of(problem.find(".//solution"))

    return Asked(text_of(problem.find(".//label")), is_right, told, list(choices))


READERS = {"canvas": canvas, "moodle": moodle, "olx": olx}
