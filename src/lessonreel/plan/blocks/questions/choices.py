"""Choices that coincide, so that a learner could pick a right answer and be marked wrong."""

from itertools import combinations

from lessonreel import formulas
from lessonreel.base.places import line_name
from lessonreel.base.richtext import plain_text
from lessonreel.plan.blocks.questions.written import Written
from lessonreel.plan.context import Context
from lessonreel.plan.text.pieces import Piece, rich
from lessonreel.script.report import excerpt

_MOST_COMPARED = 26  # more choices than this are refused anyway


def refuse_equal_choices(written: Written, rows: list[list[Piece]], context: Context) -> None:
    """No two choices may read alike, and no wrong one may have the value of a right one."""
    texts = [rich(row) for row in rows[:_MOST_COMPARED]]
    meanings = [_meaning(row) for row in rows[:_MOST_COMPARED]]
    for a, b in combinations(range(len(texts)), 2):
        first, second = written.choices[a], written.choices[b]
        text = excerpt(plain_text(texts[b]))
        if texts[a] and texts[a] == texts[b]:
            message = f"this choice reads '{text}', as does the one on {line_name(first.line)}"
        elif (
            first.ticked != second.ticked
            and not written.by_form
            and formulas.same_amounts(meanings[a], meanings[b])
        ):
            message = (
                f"'{text}' equals '{excerpt(plain_text(texts[a]))}' on {line_name(first.line)}, but"
                " only one is ticked; if the question is about how they are written, add"
                " by_form=True"
            )
        else:
            continue
        context.report.error(second.line, message)
        context.unmet.append(second.line)


def _meaning(row: list[Piece]) -> formulas.Amounts:
    parts = [
        piece.value
        if isinstance(piece.value, formulas.FilledValue | formulas.FilledFormula)
        else piece.text
        for piece in row
    ]
    return formulas.amounts_in(parts)
