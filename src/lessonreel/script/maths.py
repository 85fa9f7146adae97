"""A formula's TeX, as typed, to its node."""

import re

from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.script import tree
from lessonreel.script.emoji import without_emoji
from lessonreel.script.references import split_tex
from lessonreel.script.report import Report, excerpt

RUNS = r"(?:r|\{(?:r|python|julia|ojs)\}) [^\s=<*+/-]"
INLINE_CODE = re.compile(rf"`({RUNS}[^`]*)`")


def unrun(code: str, line: int, report: Report) -> str:
    """Gives what stands for the result of another tool's inline code."""
    message = f"inline code is not run, so '{excerpt(code)}' is left out"
    report.warn(line, f"{message}; compute it under 'values:'")
    return "…"


def read_tex(tex: str, line: int, report: Report) -> tuple[tree.Text | tree.Reference, ...]:
    """Reads a formula's TeX. The result is empty if the TeX only defines macros."""
    tex = INLINE_CODE.sub(lambda code: unrun(code[1], line, report), tex)
    try:
        expanded = report.macros.expand(without_emoji(tex, line, report))
    except Problem as problem:
        raise Refusal(Finding(report.file, line, str(problem))) from None
    return split_tex(expanded, line) if expanded.strip() else ()
