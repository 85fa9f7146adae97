"""A formula's TeX, as typed, to its node."""

from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.script import tree
from lessonreel.script.emoji import without_emoji
from lessonreel.script.references import split_tex
from lessonreel.script.report import Report


def read_tex(tex: str, line: int, report: Report) -> tuple[tree.Text | tree.Reference, ...]:
    """Reads a formula's TeX. The result is empty if the TeX only defines macros."""
    try:
        expanded = report.macros.expand(without_emoji(tex, line, report))
    except Problem as problem:
        raise Refusal(Finding(report.file, line, str(problem))) from None
    return split_tex(expanded, line) if expanded.strip() else ()
