"""Build the videos that have changed."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from lessonreel.base.findings import Refusal, has_error
from lessonreel.cli.options import add_build_options, request_for
from lessonreel.cli.reporting import report

if TYPE_CHECKING:
    from lessonreel.build.request import Request
    from lessonreel.timeline.built import BuiltCourse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_build_options(parser)


def run(arguments: argparse.Namespace) -> int:
    _build(request_for(arguments))
    return 0


@contextmanager
def built_course(request: "Request") -> Iterator["BuiltCourse"]:
    """Builds, then gives the output. No other build changes it until the block ends."""
    from lessonreel.build.identities import id_findings
    from lessonreel.build.records import BuildRecords
    from lessonreel.store.locks import locked
    from lessonreel.timeline.built import BuiltCourse, read_lessons

    with locked(request.out, print):
        if faults := list(id_findings(BuildRecords(request), for_platforms=True)):
            raise Refusal(*faults)
        _build(request)
        course = request.course
        lessons = read_lessons(request.out / lesson.stem for lesson in request.lessons)
        yield BuiltCourse(course.id, course.title, lessons, course.description, course.language)


def _build(request: "Request") -> None:
    from lessonreel.build.pipeline import build
    from lessonreel.build.progress import Progress

    findings = build(request, Progress())
    if has_error(findings):
        raise Refusal(*findings)
    report(findings)
