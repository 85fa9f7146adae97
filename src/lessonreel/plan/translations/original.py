"""Finds and reads the lesson that a translation names."""

from dataclasses import dataclass, replace
from pathlib import Path

from lessonreel.base.findings import Finding, Refusal, has_error, suggestion
from lessonreel.course.selection import lessons_in
from lessonreel.script.document import Document, FrontMatter, parse_source
from lessonreel.script.report import Report, excerpt
from lessonreel.script.source import read_source


@dataclass(frozen=True)
class Original:
    """`report` names its file, for faults in its values."""

    document: Document
    report: Report


def original_of(path: Path, front: FrontMatter, report: Report) -> Original | None:
    """Gives None for a lesson that is no translation. Raises `Refusal`."""
    if not (named := front.texts.get("translates")):
        return None

    def refusal(message: str, line: int = named.line) -> Refusal:
        return Refusal(Finding(report.file, line, message))

    name = named.text.strip()
    others = {each.name: each for each in lessons_in(path.parent) if each.name != path.name}
    if name not in others:
        hint = suggestion(name, others)
        raise refusal(f"there is no lesson '{excerpt(name)}' in this folder to translate{hint}")
    if "language" not in front.texts:
        raise refusal("a translation needs its own language, as in 'language: es'")
    if front.values:
        message = f"a translation has no values of its own; it uses those of {name}"
        raise refusal(message, front.values[0][0].line)
    own = replace(report, file=str(Path(report.file).with_name(name)), findings=[], strict=False)
    document = parse_source(read_source(others[name]), own)
    if has_error(own.findings):
        raise Refusal(*own.findings)
    if further := document.front.texts.get("translates"):
        raise refusal(f"{name} is itself a translation; name its original, {further.text}")
    own.findings.clear()  # its warnings are told when it is built itself
    return Original(document, own)
