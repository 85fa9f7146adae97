"""Render any Manim scene with the fast renderer."""

import argparse
from contextlib import nullcontext
from pathlib import Path

from lessonreel.base.findings import Problem
from lessonreel.cli.options import add_quality_option
from lessonreel.quality import QUALITIES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a Python file")
    parser.add_argument("scene", metavar="SCENE", help="the name of a scene in it")
    add_quality_option(parser)
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: renders/SCENE.mp4")


def run(arguments: argparse.Namespace) -> int:
    from lessonreel.course.code import CourseCode, root_of_scene_file
    from lessonreel.render.standalone import render_file
    from lessonreel.store.atomic import replacing

    out = arguments.out or Path("renders", f"{arguments.scene}.mp4")
    if out.suffix.lower() != ".mp4" or out.is_dir():
        raise Problem(f"--out must name an .mp4 file, not '{out}'")
    root = root_of_scene_file(arguments.file)
    course_code = CourseCode.read(root).importable() if root else nullcontext()
    with course_code, replacing(out.absolute()) as partial:
        render_file(arguments.file, arguments.scene, QUALITIES.get(arguments.quality), partial)
    print(out)
    return 0
