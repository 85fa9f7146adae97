"""Moodle XML: the questions, for Moodle's question bank."""

from pathlib import Path

from lessonreel.package import Exported
from lessonreel.package.labels import labels_of
from lessonreel.package.markup import Element, Maker, rich_html, xml_bytes
from lessonreel.package.names import question_identifier, slug
from lessonreel.package.questions import (
    accepted,
    decimal_text,
    feedback_html,
    has_several_answers,
    is_graded,
    note,
    open_questions,
    prompt_html,
    right_choices,
)
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import TimedQuestion

E = Maker()
_MOST_RIGHT_CHOICES = 20  # Moodle's smallest share of a mark is 5%


def export(course: BuiltCourse, folder: Path) -> Exported:
    quiz = E("quiz")
    notes = ["Moodle XML holds questions only; for the videos, add the scorm12 package"]
    for lesson in course.lessons:
        questions = lesson.timeline.questions
        if questions:
            # A doubled slash is a slash within a category's name.
            names = (title.replace("/", "//") for title in (course.title, lesson.timeline.title))
            path = "$course$/top/" + "/".join(f" {name} " for name in names)
            quiz.append(E("question", E("category", E("text", path)), type="category"))
        quiz.extend(_question(course, lesson, question) for question in questions)
        crowded = [each for each in questions if len(right_choices(each)) > _MOST_RIGHT_CHOICES]
        notes += note(lesson, crowded, "more right choices than Moodle can mark, so essays")
        notes += note(lesson, open_questions(lesson), "open, so essay questions worth no marks")
    target = folder / f"{slug(course.id)}-moodle.xml"
    target.write_bytes(xml_bytes(quiz))
    return Exported([target], notes)


def _question(course: BuiltCourse, lesson: BuiltLesson, question: TimedQuestion) -> Element:
    if question.kind == "numeric":
        kind, body = "numerical", _numerical(question)
    elif is_graded(question) and len(right_choices(question)) <= _MOST_RIGHT_CHOICES:
        kind, body = "multichoice", _choices(question)
    else:
        kind, body = "essay", [E("responseformat", "editor"), E("responsefieldlines", "5")]
    return E(
        "question",
        E("name", E("text", f"{question.id}: {question.prompt}"[:120])),
        _html("questiontext", prompt_html(question, labels_of(course))),
        _html("generalfeedback", feedback_html(question, labels_of(course))),
        E("defaultgrade", "0" if kind == "essay" else "1"),
        E("idnumber", question_identifier(course, lesson, question)),
        *body,
        type=kind,
    )


def _numerical(question: TimedQuestion) -> list[Element]:
    right = accepted(question)
    answer = E("text", decimal_text(right.answer))
    return [E("answer", answer, E("tolerance", decimal_text(right.margin)), fraction="100")]


def _choices(question: TimedQuestion) -> list[Element]:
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
    return [E("single", str(not several).lower()), E("shuffleanswers", "false"), *answers]


def _shares(count: int) -> list[str]:
    """Percentages that total 100, each from the short list that Moodle allows."""
    if count <= 10:
        return [f"{100 / count:.7g}"] * count
    return ["10"] * (20 - count) + ["5"] * (2 * count - 20)


def _html(tag: str, html: str, **attributes: str) -> Element:
    return E(tag, E("text", html), format="html", **attributes)
