"""What the product tells an author about their files."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from lessonreel.base.places import place_in


@dataclass(frozen=True, order=True)
class Finding:
    """An error stops the build; a warning does not. Line 0 stands for the whole file."""

    file: str
    line: int
    message: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        return f"{place_in(self.file, self.line)}: {label}{self.message}"


class Problem(Exception):
    """A fault in the author's own terms.

    A caller that knows the place turns it into a `Finding`.
    """


class Refusal(Exception):
    """Stops the work, and carries the findings that say why."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("\n".join(map(str, findings)))
        self.findings = findings


def has_error(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def suggestion(name: str, known: Iterable[str]) -> str:
    """Returns the end of a message about an unknown name, such as "; did you mean 'rate'?".

    It is empty if no known name is close.
    """
    by_folded = {candidate.casefold(): candidate for candidate in known}
    nearest = get_close_matches(name.casefold(), by_folded, n=1, cutoff=0.5)
    return f"; did you mean '{by_folded[nearest[0]]}'?" if nearest else ""
