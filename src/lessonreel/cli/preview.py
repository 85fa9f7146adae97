"""Watch a lesson in a local page that follows each save."""

import argparse

from lessonreel.cli.options import add_voice_option, count, request_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", metavar="LESSON", help="default: the first")
    add_voice_option(parser)
    parser.add_argument(
        "--port", type=count(65535, least=0), metavar="N", help="default: one for each course"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: argparse.Namespace) -> int:
    from lessonreel.build.request import Request
    from lessonreel.preview.server import serve

    def request(lessons: list[str]) -> Request:
        return request_for(
            argparse.Namespace(lessons=lessons, voice=arguments.voice, quality="draft")
        )

    first = request([arguments.lesson] if arguments.lesson else []).lessons[0]
    serve(first, lambda lesson: request([str(lesson)]), arguments.port, not arguments.no_browser)
    return 0
