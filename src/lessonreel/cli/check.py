"""Find mistakes in lessons, without voice or frames."""

import argparse
import json
from dataclasses import asdict

from lessonreel.base.findings import Finding, Refusal, has_error
from lessonreel.build.collector import starting_up
from lessonreel.cli.options import add_lesson_options, request_for
from lessonreel.cli.reporting import report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_lesson_options(parser)
    parser.add_argument("--json", action="store_true", help="print the findings as JSON")


def run(arguments: argparse.Namespace) -> int:
    try:
        findings = _findings(arguments)
    except Refusal as refusal:
        findings = list(refusal.findings)
    if arguments.json:
        print(json.dumps(list(map(asdict, findings)), ensure_ascii=False, indent=1))
        return int(has_error(findings))
    if not findings:
        print("No findings.")
    return report(findings)


@starting_up()
def _findings(arguments: argparse.Namespace) -> list[Finding]:
    from lessonreel.build.planning import all_findings, check_ids, plan_lessons
    from lessonreel.build.records import BuildRecords

    request = request_for(arguments)
    lessons = plan_lessons(request)
    check_ids(lessons, BuildRecords(request))
    findings = all_findings(lessons)
    if not has_error(findings):
        request.refuse_unknown_overrides({name for one in lessons for name in one.value_names})
    return findings
