"""Where one lesson's findings gather, from parsing to checking, and its macros as they come."""

from dataclasses import dataclass, field

from lessonreel.base.findings import Finding
from lessonreel.script.macros import Macros


@dataclass
class Report:
    """`strict` is for a lesson with `values:`. Any other may have been written for another tool."""

    file: str
    strict: bool = False
    findings: list[Finding] = field(default_factory=list)
    macros: Macros = field(default_factory=Macros)

    def error(self, line: int, message: str) -> None:
        self.findings.append(Finding(self.file, line, message))

    def warn(self, line: int, message: str) -> None:
        self.findings.append(Finding(self.file, line, message, "warning"))

    def fault(self, line: int, message: str, otherwise: str = "") -> None:
        """An error in a strict lesson; in another, a warning that says what is done instead."""
        if self.strict:
            self.error(line, message)
        else:
            self.warn(line, f"{message} ({otherwise})" if otherwise else message)


def excerpt(text: str, length: int = 50) -> str:
    """The author's text, short enough to quote in a one-line message."""
    text = " ".join(text[: 4 * length].split())
    return text if len(text) <= length else text[: length - 1] + "…"
