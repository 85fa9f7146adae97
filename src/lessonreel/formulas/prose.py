"""Checks arithmetic that is typed as plain prose, like "2 × 5 = 11"."""

import re
from collections.abc import Sequence
from contextlib import suppress

from lessonreel.base.findings import Problem
from lessonreel.formulas.filling import Reference, fill, marked
from lessonreel.formulas.source import FIRST_REFERENCE

_REFERENCE = f"[{chr(FIRST_REFERENCE)}-\U000fffff]"
_RUN = re.compile(rf"(?:[-+−×·*÷/^=≈≠<>≤≥()$€£%²³ \d]|{_REFERENCE}|[.,](?=\d)|(?<=\d )x(?= \d))+")
# After these, a run is only the end of a longer expression, as in "half of 8 + 2 = 6".
_GOES_BACK = re.compile(
    r"(?i)(\b(of|times|plus|minus|over|by|twice|log|ln|sin|cos|tan|root|mod|[b-z]) *|[√∛]|\S)$"
)
_GOES_ON = re.compile(
    r"(?<! )[^\s.,;:!?\"”'’—]|(hundred|thousand|[mb]illion|trillion|dozen|percent|per|times|plus"
    r"|minus|over|squared|cubed|mod|modulo|remainder|in binary|in base|and a|cents|[b-z])\b"
)


def false_claims_in_prose(pieces: Sequence[str | Reference]) -> list[str]:
    """Messages for the sums in one sentence that do not hold."""
    claims: list[str] = []
    with suppress(Problem):
        text, references = marked(pieces)
        for run in _RUN.finditer(text):
            sides = re.split("([=≈≠<>≤≥])", run[0].strip().removesuffix("(").strip())
            start = run.start() + len(run[0]) - len(run[0].lstrip())
            if len(sides) == 1:
                continue
            if _GOES_BACK.search(text[max(start - 12, 0) : start]) or re.match("[-+−] ", sides[0]):
                sides = sides[2:]
            if _GOES_ON.match(text, run.end()):
                sides = sides[:-2]
            if sides and re.search(rf"[-+−×·*÷/^x²³]|{_REFERENCE}", "".join(sides).lstrip("-−")):
                claims += _checked("".join(sides), references)
    return claims


def _checked(run: str, references: Sequence[Reference]) -> tuple[str, ...]:
    if run.startswith("(") and (
        run.count("(") > run.count(")") or re.fullmatch(r"\([^()]*\)", run)
    ):
        run = run[1:].removesuffix(")")
    tex = re.sub(r"\^(-?[\d.]+)", r"^{\1}", run.replace("x", "×").replace("%", "\\%"))
    return fill(
        [
            references[ord(part) - FIRST_REFERENCE] if index % 2 else part
            for index, part in enumerate(re.split(f"({_REFERENCE})", tex))
        ]
    ).false_claims
