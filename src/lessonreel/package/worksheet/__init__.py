"""Printed practice: a numbered sheet of the questions for each pupil, and the teacher's key."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from tempfile import TemporaryDirectory

import typst

from lessonreel.base.findings import Problem
from lessonreel.base.fonts import MONO, SANS
from lessonreel.language import Language
from lessonreel.package import Exported
from lessonreel.package.files import write_folder
from lessonreel.package.labels import language_of
from lessonreel.package.markup import printable
from lessonreel.package.questions import (
    drawn_from,
    has_several_answers,
    note,
    picture_files,
    variants_of,
)
from lessonreel.package.worksheet.dealing import deal
from lessonreel.timeline.built import BuiltCourse
from lessonreel.timeline.model import StyledText, TimedVariant

_TEMPLATES = Path(__file__).parent
_LONG = 2000  # letters, a line for each choice included, past which a question may span pages


def export(course: BuiltCourse, folder: Path, copies: int = 1) -> Exported:
    lessons = [lesson for lesson in course.lessons if lesson.timeline.questions]
    if not lessons:
        raise Problem("a worksheet needs questions, and these lessons have none")
    asked = [question for lesson in lessons for question in lesson.timeline.questions]
    sheets = deal([(each.key, len(variants_of(each))) for each in asked], copies)
    own = [language_of(course, each) for each in lessons for _ in each.timeline.questions]
    language = own[0] if len(set(own)) == 1 else language_of(course)
    numbers = iter(range(len(asked)))
    data: dict[str, object] = {
        "title": lessons[0].timeline.title if len(lessons) == 1 else course.title,
        "language": language.tag.partition("-")[0].lower(),
        "labels": asdict(language.labels),
        "lessons": [
            {
                "title": lesson.timeline.title,
                "questions": list(islice(numbers, len(lesson.timeline.questions))),
            }
            for lesson in lessons
        ],
        "variants": [
            [_variant(each, its_language) for each in variants_of(question)]
            for question, its_language in zip(asked, own, strict=True)
        ],
        "sheets": sheets,
    }
    pictures = {n: p for each in lessons for n, p in picture_files(each, drawn_from(each)).items()}
    paths = _typeset(data, pictures, [folder / "worksheet.pdf", folder / "key.pdf"])
    notes = []
    if (different := len(set(sheets))) < copies:
        advice = "for more, give the questions longer lists under vary="
        notes.append(f"the questions make {different} of the {copies} sheets different; {advice}")
    else:
        for lesson in lessons if copies > 1 else ():
            fixed = [each for each in lesson.timeline.questions if not each.variants]
            notes += note(lesson, fixed, "not varied, so the same on every sheet")
    return Exported(paths, notes)


def _variant(variant: TimedVariant, language: Language) -> dict[str, object]:
    has_range = variant.tolerance and not variant.accepted
    return {
        "kind": variant.kind,
        "labels": {"answer": language.labels.answer, "choose_all": language.labels.choose_all},
        "prompt": _text(variant.prompt_spans, variant.prompt),
        "choices": [
            {"letter": letter, "text": _text(each.spans, each.text), "right": each.correct}
            for letter, each in zip(ascii_uppercase, variant.choices, strict=False)
        ],
        "picture": variant.picture and {**asdict(variant.picture), "file": variant.picture.name},
        "long": len(variant.prompt) + sum(len(c.text) + 100 for c in variant.choices) > _LONG,
        "several": has_several_answers(variant),
        "unit": language.writing.notation.around_answer(variant.unit),
        "answer": _text(variant.answer_spans, variant.answer_shown),
        "tolerance": language.writing.notation.digits(f"{variant.tolerance:.3g}")
        if has_range
        else "",
        "explanation": _text(variant.explanation_spans, variant.explanation),
    }


def _text(spans: Sequence[StyledText], plain: str) -> list[dict[str, str]]:
    return [
        {"text": printable(span.text), "style": span.style, "typst": span.typst}
        for span in spans or [StyledText(plain)]
        if span.text
    ]


def _typeset(data: dict[str, object], pictures: dict[str, Path], paths: list[Path]) -> list[Path]:
    """Each PDF comes from the template of its name. The author's text reaches it only as data."""
    # The machine's fonts come last, for scripts that the packaged ones lack.
    fonts = typst.Fonts(font_paths=[SANS.parent, MONO.parent])
    inputs = {"data": json.dumps(data)}
    with TemporaryDirectory(prefix="lessonreel-") as scratch:  # Typst reads only under one folder
        write_folder(Path(scratch), {**{t.name: t for t in _TEMPLATES.glob("*.typ")}, **pictures})
        for path in paths:
            template = Path(scratch, f"{path.stem}.typ")
            try:
                typst.compile(template, output=path, font_paths=fonts, sys_inputs=inputs)
            except typst.TypstError as error:
                raise Problem(f"{path.name} cannot be typeset: {error.message}") from None
    return paths
