"""The options that several commands share, and the request that they make."""

import argparse
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lessonreel.base.cores import usable_cores
from lessonreel.quality import MAX_FPS, QUALITIES
from lessonreel.voice import check_voice_name, voice_choices

if TYPE_CHECKING:
    from lessonreel.build.request import Request

MAX_DEFAULT_JOBS = 8


def add_lesson_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lessons",
        nargs="*",
        metavar="LESSON",
        help="a Markdown file, the start of its name, or a course's folder (default: all here)",
    )
    add_set_option(parser)
    parser.add_argument("--language", metavar="CODE", help="only the lessons in this language")


def add_set_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        type=_assignment,
        metavar="NAME=VALUE",
        help="use this in place of a lesson's value; may be repeated",
    )


def add_quality_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--quality",
        choices=QUALITIES,
        type=str.lower,
        help="480p15, 1080p30 or 2160p30 (default: from manim.cfg, else hd)",
    )


def add_voice_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--voice", metavar="NAME", help=voice_choices())


def add_build_options(parser: argparse.ArgumentParser) -> None:
    add_lesson_options(parser)
    add_quality_option(parser)
    parser.add_argument("--fps", type=count(MAX_FPS), metavar="N", help="frames a second")
    add_voice_option(parser)
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: the course's renders/")
    parser.add_argument("--jobs", type=count(256), metavar="N", help="default: one for each core")
    parser.add_argument("--force", action="store_true", help="draw and speak everything again")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="draw on this Dask cluster")


def request_for(arguments: argparse.Namespace) -> "Request":
    """An option that the command does not have takes its default."""
    from lessonreel.build.request import Request
    from lessonreel.course.code import CourseCode
    from lessonreel.course.manim_config import read_manim_config
    from lessonreel.course.selection import select_lessons

    option = vars(arguments).get
    course, lessons = select_lessons(option("lessons") or [], check_voice_name)
    config = read_manim_config(course.root)
    quality = config.quality
    if named := option("quality"):
        quality = QUALITIES[named].shaped_like(quality)
    background = course.theme.background or config.options.get("background_color")
    theme = replace(course.theme, background=background)
    if voice := option("voice") or "":
        voice = str(Path(voice).resolve()) if Path(voice).is_file() else voice
        check_voice_name(voice)
    if folder := os.environ.get("LESSONREEL_VOICES"):
        folder = str(Path(folder).expanduser().resolve())
        course = replace(course, voice=replace(course.voice, folder=folder))
    request = Request(
        course=replace(course, theme=theme),
        code=CourseCode.read(course.root),
        lessons=tuple(lessons),
        quality=replace(quality, fps=option("fps") or quality.fps),
        out=Path(os.path.realpath(option("out") or course.root / "renders")),
        overrides=dict(option("set") or []),
        voice=voice,
        jobs=option("jobs") or min(usable_cores(), MAX_DEFAULT_JOBS),
        scheduler=option("scheduler"),
        force=bool(option("force")),
    )
    if language := option("language"):
        from lessonreel.build.editions import in_language

        return in_language(request, language)
    return request


def _assignment(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.partition("="))
    if not name or not value:
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE, not '{text}'")
    return name, value


def count(most: int, least: int = 1) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}")
        return int(text)

    return parse
