"""Moodle XML: the questions, for Moodle's question bank."""

from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

from lessonreel.package import Exported
from lessonreel.package.labels import labels_of
from lessonreel.package.markup import Element, Maker, rich_html, xml_bytes
from lessonreel.package.names import question_identifier, slug
from lessonreel.package.questions import (
    accepted_ranges,
    decimal_text,
    feedback_html,
    fraction_spellings,
    has_several_answers,
    is_graded,
    note,
    open_questions,
    picture_files,
    prompt_html,
    right_choices,
    variants_of,
    varied_questions,
)
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.marking import Marking
from lessonreel.timeline.model import TimedQuestion, TimedVariant

E = Maker()
_MOST_RIGHT_CHOICES = 20  # Moodle's smallest share of a mark is 5%
_DRAW = "varied, so a category each; add one random question from each to your quiz"


def export(course: BuiltCourse, folder: Path) -> Exported:
    quiz = E("quiz")
    notes = ["Moodle XML holds questions only; for the videos, add the scorm12 package"]
    for lesson in course.lessons:
        questions = lesson.timeline.questions
        titles = (course.title, lesson.timeline.title)
        if fixed := [each for each in questions if not each.variants]:
            quiz.append(_category(*titles))
            quiz.extend(_question(course, lesson, each) for each in fixed)
        for question in varied_questions(lesson):
            quiz.append(_category(*titles, question.id))
            quiz.extend(
                _question(course, lesson, question, n) for n in range(len(question.variants))
            )
        notes += note(lesson, varied_questions(lesson), _DRAW)
        crowded = [each for each in questions if len(right_choices(each)) > _MOST_RIGHT_CHOICES]
        notes += note(lesson, crowded, "more right choices than Moodle can mark, so essays")
        notes += note(lesson, open_questions(lesson), "open, so essay questions worth no marks")
    target = folder / f"{slug(course.id)}-moodle.xml"
    target.write_bytes(xml_bytes(quiz))
    return Exported([target], notes)


def _category(*titles: str) -> Element:
    """The questions that follow go into it. A doubled slash is a slash within a name."""
    path = "$course$/top/" + "/".join(f" {title.replace('/', '//')} " for title in titles)
    return E("question", E("category", E("text", path)), type="category")


def _question(
    course: BuiltCourse, lesson: BuiltLesson, asked: TimedQuestion, variant: int = 0
) -> Element:
    question = variants_of(asked)[variant]
    if question.fraction:  # a numerical question refuses "2/3"
        kind, body = "shortanswer", _typed(question, _spelt)
    elif question.kind == "numeric":
        kind, body = "numerical", _typed(question, _numerical)
    elif is_graded(question) and len(right_choices(question)) <= _MOST_RIGHT_CHOICES:
        kind, body = "multichoice", _choices(question)
    else:
        kind, body = "essay", [E("responseformat", "editor"), E("responsefieldlines", "5")]
    return E(
        "question",
        E("name", E("text", f"{asked.id}: {question.prompt}"[:120])),
        _question_text(course, lesson, question),
        _html("generalfeedback", feedback_html(question, labels_of(course, lesson))),
        E("defaultgrade", "0" if kind == "essay" else "1"),
        E("idnumber", question_identifier(course, lesson, asked, variant)),
        *body,
        type=kind,
    )


def _question_text(course: BuiltCourse, lesson: BuiltLesson, question: TimedVariant) -> Element:
    """Moodle takes a text's files from inside its element, and links to them by this token."""
    text = _html(
        "questiontext", prompt_html(question, labels_of(course, lesson), "@@PLUGINFILE@@/")
    )
    for name, path in picture_files(lesson, [question]).items():
        content = b64encode(path.read_bytes()).decode()
        text.append(E("file", content, name=name, path="/", encoding="base64"))
    return text


def _typed(question: TimedVariant, answers: Callable[[Marking], list[Element]]) -> list[Element]:
    """Moodle takes the first answer that matches, so the right ones come before the mistakes."""
    elements = answers(question)
    for element in elements:
        element.set("fraction", "100")
    for mistake in question.mistakes:
        for element in answers(mistake):
            element.set("fraction", "0")
            element.append(_html("feedback", rich_html(mistake.feedback_spans, mistake.feedback)))
            elements.append(element)
    return elements


def _numerical(marking: Marking) -> list[Element]:
    return [
        E("answer", E("text", decimal_text(each.answer)), E("tolerance", decimal_text(each.margin)))
        for each in accepted_ranges(marking)
    ]


def _spelt(marking: Marking) -> list[Element]:
    return [E("answer", E("text", each)) for each in fraction_spellings(marking)]


def _choices(question: TimedVariant) -> list[Element]:
    several = has_several_answers(question)
    shares = iter(_shares(len(right_choices(question))))
    wrong = "-100" if several else "0"  # or ticking everything would earn full marks
    answers = [
        _html(
            "answer",
            rich_html(choice.spans, choice.text),
            fraction=next(shares) if choice.correct else wrong,
        )
        for choice in question.choices
    ]
    for answer, choice in zip(answers, question.choices, strict=True):
        if choice.feedback:
            answer.append(_html("feedback", rich_html(choice.feedback_spans, choice.feedback)))
    return [E("single", str(not several).lower()), E("shuffleanswers", "false"), *answers]


def _shares(count: int) -> list[str]:
    """Percentages that total 100, each from the short list that Moodle allows."""
    if count <= 10:
        return [f"{100 / count:.7g}"] * count
    return ["10"] * (20 - count) + ["5"] * (2 * count - 20)


def _html(tag: str, html: str, **attributes: str) -> Element:
    return E(tag, E("text", html), format="html", **attributes)
