"""Where one lesson's findings gather, with the macros and the words that reading it needs."""

from dataclasses import dataclass, field

from lessonreel.base.findings import Finding
from lessonreel.script.cross_references import CrossReferenceWords
from lessonreel.script.macros import Macros


@dataclass
class Report:
    """Gathers findings. It is `strict` only with `values:`, as others may be for another tool."""

    file: str
    cross_references: CrossReferenceWords
    strict: bool = False
    has_speaker_notes: bool = False  # slides keep them in comments
    numbers_its_sources: bool = False  # so [1] is a citation, and no list
    findings: list[Finding] = field(default_factory=list)
    embedded: dict[str, bytes] = field(default_factory=dict)  # a notebook's images, by source
    closed_tags: set[str] = field(default_factory=set)  # so <name> opens one, and is no placeholder
    macros: Macros = field(default_factory=Macros)

    def error(self, line: int, message: str) -> None:
        self.findings.append(Finding(self.file, line, message))

    def warn(self, line: int, message: str) -> None:
        self.findings.append(Finding(self.file, line, message, "warning"))

    def fault(self, line: int, message: str, otherwise: str = "") -> None:
        """Reports an error in a strict lesson. Elsewhere it warns, saying what is done instead."""
        if self.strict:
            self.error(line, message)
        else:
            self.warn(line, f"{message} ({otherwise})" if otherwise else message)


def excerpt(text: str, length: int = 50) -> str:
    """The author's text, short enough to quote in a one-line message."""
    text = " ".join(text[: 4 * length].split())
    return text if len(text) <= length else text[: length - 1] + "…"
