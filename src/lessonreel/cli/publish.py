"""Build, then upload what has changed to Canvas or YouTube."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lessonreel.cli.build import TRANSLATIONS_APART, built_course
from lessonreel.cli.options import add_build_options, request_for

_report = partial(print, flush=True)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    platforms = parser.add_subparsers(title="platforms", dest="platform", required=True)
    canvas = platforms.add_parser("canvas", help="a module, page and quiz for each lesson")
    canvas.add_argument("--course", metavar="URL", help="its address (default: $CANVAS_COURSE)")
    canvas.add_argument("--public", action="store_true", help="publish it to the students")
    youtube = platforms.add_parser("youtube", help="a video for each lesson, in a playlist")
    youtube.add_argument(
        "--privacy",
        choices=("private", "unlisted", "public"),
        type=str.lower,
        help="default: uploads are private, and what is there stays as it is",
    )
    youtube.add_argument(
        "--sign-in", type=Path, metavar="CLIENT.json", help="only sign in, with this OAuth client"
    )
    for platform in (canvas, youtube):
        platform.add_argument("--dry-run", action="store_true", help="only say what would be sent")
        add_build_options(platform)


def run(arguments: argparse.Namespace) -> int:
    publish: Callable[..., None]
    if arguments.platform == "canvas":
        from lessonreel.publish import canvas
        from lessonreel.publish.canvas_api import Address

        address = Address.parse(arguments.course)  # so that a mistake shows before the build
        publish = partial(canvas.publish, course_url=str(address), public=arguments.public)
    elif arguments.sign_in:
        from lessonreel.publish.google_sign_in import sign_in

        sign_in(arguments.sign_in, _report)
        return 0
    else:
        from lessonreel.publish import youtube

        publish = partial(youtube.publish, privacy=arguments.privacy)
    request = request_for(arguments)
    with built_course(request) as (course, edition):
        publish(course, edition.published_file, dry_run=arguments.dry_run, report=_report)
        if course.translations:
            _report(f"note: {TRANSLATIONS_APART}")
    return 0
