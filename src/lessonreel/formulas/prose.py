"""Checks arithmetic that is typed as plain prose, like "2 × 5 = 11"."""

import re
from collections.abc import Sequence
from contextlib import suppress

from lessonreel.base.findings import Problem
from lessonreel.formulas.filling import FilledFormula, FilledValue, fill, marked
from lessonreel.formulas.source import FIRST_REFERENCE

REFERENCE = f"[{chr(FIRST_REFERENCE)}-\U000fffff]"
_RUN = re.compile(rf"(?:[-+−×·*÷/^=≈≠<>≤≥()$€£%²³ \d]|{REFERENCE}|[.,](?=\d)|(?<=\d )x(?= \d))+")


def false_claims_in_prose(
    pieces: Sequence[str | FilledValue], goes_back: re.Pattern[str], goes_on: re.Pattern[str]
) -> list[str]:
    """Messages for the sums in one sentence that do not hold.

    A side is left out if it is only part of an expression, as in "half of 8 + 2 = 6". The
    language's `goes_back` finds that in the text before the figures, and `goes_on` after them.
    """
    claims: list[str] = []
    with suppress(Problem):
        text, references = marked(pieces)
        for run in _RUN.finditer(text):
            sides = re.split("([=≈≠<>≤≥])", run[0].strip().removesuffix("(").strip())
            start = run.start() + len(run[0]) - len(run[0].lstrip())
            if len(sides) == 1:
                continue
            if goes_back.search(text[max(start - 12, 0) : start]) or re.match("[-+−] ", sides[0]):
                sides = sides[2:]
            if goes_on.match(text, run.end()):
                sides = sides[:-2]
            if sides and re.search(rf"[-+−×·*÷/^x²³]|{REFERENCE}", "".join(sides).lstrip("-−")):
                claims += _checked("".join(sides), references)
    return claims


def _checked(run: str, references: Sequence[FilledValue]) -> tuple[str, ...]:
    if run.startswith("(") and (
        run.count("(") > run.count(")") or re.fullmatch(r"\([^()]*\)", run)
    ):
        run = run[1:].removesuffix(")")
    return prose_formula(run, references).false_claims


def prose_formula(run: str, references: Sequence[FilledValue]) -> FilledFormula:
    """Reads figures and signs that were typed as prose, with their marks for references."""
    tex = re.sub(r"\^(-?[\d.]+)", r"^{\1}", run.replace("x", "×").replace("%", "\\%"))
    return fill(
        [
            references[ord(part) - FIRST_REFERENCE] if index % 2 else part
            for index, part in enumerate(re.split(f"({REFERENCE})", tex))
        ]
    )
