"""Finds each lesson's voice from its front matter alone, so that it can load during planning."""

from pathlib import Path

from lessonreel.base.findings import Finding, Problem
from lessonreel.base.textfile import display_name
from lessonreel.build.identities import front_texts
from lessonreel.build.request import Request
from lessonreel.language import language_of
from lessonreel.script.report import Report
from lessonreel.voice import check_voice_name
from lessonreel.voice.choosing import Choice, choose_voice


def cast_voice(lesson: Path, request: Request) -> tuple[Choice, list[Finding]]:
    texts, file, course = front_texts(lesson, request), display_name(lesson), request.course
    language, own = texts.get("language"), texts.get("voice")
    findings = []
    if own:
        try:
            check_voice_name(own.text)
        except Problem as problem:  # It may be meant for another tool.
            findings.append(Finding(file, own.line, f"{problem} (it is ignored)", "warning"))
            own = None
    tag = course.language
    if language:
        from lessonreel.plan.language import own_language  # the planner is slow to import

        unheard = Report(file, language_of(course).phrases.cross_references)  # Planning tells it.
        tag = own_language(language, unheard) or tag
    choice = choose_voice(course, tag, own=own.text if own else "", given=request.voice)
    line = cause.line if (cause := own or language) else 1
    return choice, findings + [Finding(file, line, text, "warning") for text in choice.warnings]
