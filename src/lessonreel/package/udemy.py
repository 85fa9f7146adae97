"""A folder for each lecture, to upload to Udemy by hand."""

from pathlib import Path

from lessonreel.base.labels import Labels
from lessonreel.package import Exported
from lessonreel.package.files import Files, write_folder
from lessonreel.package.labels import labels_of
from lessonreel.package.names import numbered
from lessonreel.package.questions import (
    has_several_answers,
    note,
    picture_files,
    right_choices,
    varied_questions,
)
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import TimedQuestion

_DISCLOSURE = "This course contains the use of artificial intelligence."  # Udemy's fixed wording
_NO_SYNTHETIC_SPEECH = ("none", "recordings")


def export(course: BuiltCourse, folder: Path) -> Exported:
    synthetic = any(each.timeline.voice not in _NO_SYNTHETIC_SPEECH for each in course.lessons)
    files: Files = {
        "title.txt": _text(course.title),
        "description.txt": _text(_DISCLOSURE if synthetic else "", course.description),
    }
    notes = _course_notes(course)
    if synthetic:
        notes.append("the voice is synthetic, so the description opens with Udemy's AI disclosure")
    for name, lesson in numbered(course).items():
        timeline = lesson.timeline
        files[f"{name}/{name}.mp4"] = lesson.folder / "video.mp4"  # Udemy's library shows names
        files[f"{name}/{name}.vtt"] = lesson.folder / "captions.vtt"
        files[f"{name}/lecture.txt"] = _text(timeline.title, timeline.description)
        if carried := list(filter(_fits_a_quiz, timeline.questions)):
            files[f"{name}/quiz.txt"] = _text(
                *(_question_text(each, labels_of(course, lesson)) for each in carried)
            )
            files |= {
                f"{name}/{file}": path for file, path in picture_files(lesson, carried).items()
            }
        notes += _lecture_notes(lesson)
    write_folder(folder, files)
    return Exported(sorted(folder.iterdir()), notes)


def _fits_a_quiz(question: TimedQuestion) -> bool:
    return bool(right_choices(question)) and not has_several_answers(question)


def _question_text(question: TimedQuestion, labels: Labels) -> str:
    choices = []
    for choice in question.choices:
        choices.append(f"[{'x' if choice.correct else ' '}] {choice.text}")
        if choice.feedback:
            choices.append("    " + labels.explanation_is.format(explanation=choice.feedback))
    explanation = labels.explanation_is.format(explanation=question.explanation)
    why = [explanation] if question.explanation else []
    picture = [f"[{question.picture.name}] {question.picture.alt}"] if question.picture else []
    return "\n".join([question.prompt, *picture, *choices, *why])


def _course_notes(course: BuiltCourse) -> list[str]:
    count = len(course.lessons)
    minutes = int(sum(lesson.timeline.duration for lesson in course.lessons) / 60)
    if count < 5 or minutes < 30:
        return [
            f"Udemy asks for 5 lectures and 30 minutes of video; this has {count} and {minutes}"
        ]
    return []


def _lecture_notes(lesson: BuiltLesson) -> list[str]:
    timeline = lesson.timeline
    faults = {
        "Udemy asks for 720p or more": timeline.height < 720,
        "Udemy asks for a 16:9 picture": abs(timeline.width / timeline.height - 16 / 9) > 0.01,
        "Udemy takes files of up to 4 GB": (lesson.folder / "video.mp4").stat().st_size > 4e9,
        "Udemy asks for sound, and this was built with no voice": timeline.voice == "none",
    }
    left_out = [question for question in timeline.questions if not _fits_a_quiz(question)]
    varied = list(filter(_fits_a_quiz, varied_questions(lesson)))
    return [
        *(f"{lesson.folder.name}: {fault}" for fault, found in faults.items() if found),
        *note(lesson, left_out, "not in quiz.txt: a Udemy quiz takes one right choice"),
        *note(lesson, varied, "Udemy cannot draw at random, so these have the lesson's own values"),
    ]


def _text(*paragraphs: str) -> bytes:
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()
