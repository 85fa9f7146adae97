"""Build, then package the course for a learning platform."""

import argparse

from lessonreel.base.findings import Problem
from lessonreel.cli.build import TRANSLATIONS_APART, built_course
from lessonreel.cli.options import add_build_options, request_for
from lessonreel.package import FORMATS, export

MOST_COPIES = 500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--to",
        required=True,
        action="append",
        choices=FORMATS,
        type=str.lower,
        metavar="FORMAT",
        help=f"one of {', '.join(FORMATS)}; may be repeated",
    )
    parser.add_argument(
        "--copies",
        type=int,
        metavar="N",
        help="how many different worksheets to make; 1 by default",
    )
    add_build_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from lessonreel.base.textfile import display_name
    from lessonreel.course.selection import PACKAGES_FOLDER
    from lessonreel.store.outputs import OutputFolder

    options = {"worksheet": {"copies": _copies(arguments)}}
    request = request_for(arguments)
    with built_course(request) as (course, edition):
        for format in dict.fromkeys(arguments.to):
            output = OutputFolder(request.out / PACKAGES_FOLDER / (format + edition.suffix))
            with output.replacing({}) as folder:
                exported = export(format, course, folder, **options.get(format, {}))
            for path in exported.paths:
                print(display_name(output.path / path.relative_to(folder)))
            for note in exported.notes:
                print(f"note: {note}")
            if course.translations and format != "site":
                print(f"note: {TRANSLATIONS_APART}")
    return 0


def _copies(arguments: argparse.Namespace) -> int:
    if arguments.copies is None:
        return 1
    if "worksheet" not in arguments.to:
        raise Problem("--copies goes with --to worksheet")
    if not 1 <= arguments.copies <= MOST_COPIES:
        raise Problem(f"--copies takes a number from 1 to {MOST_COPIES}")
    return int(arguments.copies)
