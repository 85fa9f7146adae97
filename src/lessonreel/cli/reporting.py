"""Findings on the terminal."""

import sys
from collections.abc import Sequence

from lessonreel.base.findings import Finding, has_error


def report(findings: Sequence[Finding]) -> int:
    """Prints the findings, and returns the exit status."""
    for finding in findings:
        print(finding, file=sys.stderr)
    return int(has_error(findings))
