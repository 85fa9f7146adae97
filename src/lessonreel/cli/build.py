"""Build the videos that have changed."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from lessonreel.base.findings import Refusal, has_error
from lessonreel.cli.options import add_build_options, request_for
from lessonreel.cli.reporting import report

if TYPE_CHECKING:
    from lessonreel.build.editions import Edition
    from lessonreel.build.request import Request
    from lessonreel.timeline.built import BuiltCourse

TRANSLATIONS_APART = "this holds the originals; for a translation, add --language and its code"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_build_options(parser)


def run(arguments: argparse.Namespace) -> int:
    _build(request_for(arguments))
    return 0


@contextmanager
def built_course(request: "Request") -> Iterator[tuple["BuiltCourse", "Edition"]]:
    """Builds, then gives the first edition's output, which holds any others as its translations.

    No other build changes it until the block ends.
    """
    from lessonreel.build.editions import editions_of
    from lessonreel.build.identities import id_findings
    from lessonreel.build.records import BuildRecords
    from lessonreel.store.locks import locked

    with locked(request.out, print):
        if faults := list(id_findings(BuildRecords(request), for_platforms=True)):
            raise Refusal(*faults)
        _build(request)
        first, *others = editions_of(request)
        translations = tuple(_built(edition, request) for edition in others)
        yield replace(_built(first, request), translations=translations), first


def _built(edition: "Edition", request: "Request") -> "BuiltCourse":
    from lessonreel.timeline.built import BuiltCourse, read_lessons

    course = request.course
    lessons = read_lessons(request.out / lesson.stem for lesson in edition.lessons)
    title = lessons[0].timeline.title if edition.tag and len(lessons) == 1 else course.title
    tags = {lesson.timeline.language for lesson in lessons}
    return BuiltCourse(
        course.id + edition.suffix,
        edition.named("title", title),
        lessons,
        edition.named("description", "" if edition.tag else course.description),
        tags.pop() if len(tags) == 1 else edition.tag or course.language,
        phrases=course.phrases,
    )


def _build(request: "Request") -> None:
    from lessonreel.build.pipeline import build
    from lessonreel.build.progress import Progress

    findings = build(request, Progress())
    if has_error(findings):
        raise Refusal(*findings)
    report(findings)
