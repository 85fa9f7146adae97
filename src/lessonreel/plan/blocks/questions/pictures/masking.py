"""While a question is asked, a label that would show its answer shows a question mark."""

import re
from contextlib import suppress
from dataclasses import replace

from lessonreel.base.findings import Problem
from lessonreel.figures.model import Figure
from lessonreel.figures.wording import Slot, Template
from lessonreel.plan.blocks.figures.parts import unbraced
from lessonreel.plan.text.filling import split_format
from lessonreel.values import Scope

_CONVERSION = re.compile(r"\.to\([^()]*\)\s*\Z")


def masked(figure: Figure, answer: str, scope: Scope) -> Figure:
    """It goes by name and not by number, since a given length may well equal the answer."""
    answer = _CONVERSION.sub("", split_format(unbraced(answer))[0])

    def is_answer(piece: str | Slot) -> bool:
        with suppress(Problem):  # an answer that cannot be read has its own finding
            if isinstance(piece, Slot):
                return scope.stands_for(_CONVERSION.sub("", piece.expression), answer)
        return False

    def hidden(template: Template) -> Template:
        return tuple(
            replace(each, pieces=tuple(mark if is_answer(p) else p for p in each.pieces))
            for each in template
            for mark in [r"\text{?}" if each.style in ("math", "display") else "?"]
        )

    return replace(
        figure,
        parts=tuple(replace(spec, label=hidden(spec.label)) for spec in figure.parts),
        asides=tuple(
            replace(aside, rows=tuple(tuple(map(hidden, row)) for row in aside.rows))
            for aside in figure.asides
        ),
    )
