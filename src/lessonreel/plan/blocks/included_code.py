"""Reading the code that a listing takes from another file. Nothing outside the course is read."""

import re
from textwrap import dedent

from lessonreel.base.findings import Problem, Refusal
from lessonreel.base.textfile import read_text
from lessonreel.plan.blocks.images import cause_of, find_file
from lessonreel.plan.context import Context
from lessonreel.script import tree
from lessonreel.script.includes import INCLUDE, part_of
from lessonreel.script.report import excerpt

MOST_INCLUDES = 20  # in one listing

_ANY_NAME = re.compile(r"\A[^.]")


def code_of(node: tree.Code, context: Context) -> str:
    """Gives the listing with each include filled in. One that cannot be read is reported."""
    if not INCLUDE.search(node.code):
        return node.code

    def filled(include: re.Match[str]) -> str:
        name = f"the included '{excerpt(include[1], 80)}'"
        try:
            lines = part_of(_read(include[1], node.line, context), include[2] or "")
        except (OSError, ValueError, RuntimeError, Problem) as error:
            cause = str(error) if isinstance(error, Problem) else cause_of(error, _ANY_NAME)
            context.report.warn(node.line, f"{name} is left out: {cause}")
            return ""
        if not lines:
            context.report.warn(node.line, f"{name} is left out: it has no such lines")
        return "\n".join(lines)

    return dedent(INCLUDE.sub(filled, node.code, MOST_INCLUDES)).strip("\n").rstrip()


def _read(source: str, line: int, context: Context) -> list[str]:
    path = find_file(tree.Image(line, source), "it", context).resolve()
    root = context.course.repository or context.course.root
    # Hidden files, such as .env and those in .git, may hold secrets.
    if any(part.startswith(".") for part in path.relative_to(root.resolve()).parts):
        raise Problem("it is a hidden file")
    path.stat()  # a missing file is then reported as a missing image is
    try:
        return read_text(path).splitlines()
    except Refusal as refusal:
        raise Problem(refusal.findings[0].message) from None
