"""The last step on what plain notes say, and their headings: any markup goes, with a warning."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from lessonreel import formulas
from lessonreel.base.findings import Problem
from lessonreel.plan.context import Context
from lessonreel.plan.text.pieces import Piece, formula_piece
from lessonreel.script.cross_references import fitted
from lessonreel.script.leftovers import OPAQUE, Leftover, leftovers_in
from lessonreel.script.report import excerpt

_STOP = re.compile(r"[.,;:!?](?!\S)")
_NEAR = 8  # characters
_NUMBER_BEFORE = re.compile(rf"(?:[\d{OPAQUE}][.,:/]?|[-−])\s*\Z")
_NUMBER_AFTER = re.compile(rf"\s*[-−.,:/]?[\d{OPAQUE}]")


def without_leftovers(
    pieces: list[Piece], context: Context, *, is_heading: bool = False
) -> list[Piece]:
    """A heading keeps its marks, since they may be what its chapter is about."""
    passage = _Passage(pieces)
    kept: list[Piece] = []
    done = 0
    for leftover in leftovers_in(passage.text):
        if is_heading and leftover.kind not in ("tag", "setting", "braces") and not leftover.kept:
            continue
        kept += passage.between(done, leftover.start)
        is_last = leftover.kind != "citation" and _STOP.match(passage.text, leftover.end)
        if is_last and not leftover.kept and kept and _is_prose(kept[-1]):
            kept[-1] = replace(kept[-1], text=kept[-1].text.rstrip())
        kept += _instead_of(leftover, passage, context)
        done = leftover.end
    return [*kept, *passage.between(done, len(passage.text))] if done else pieces


class _Passage:
    """The pieces as one text, in which all but typed prose is a single character."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        texts = [piece.text if _is_prose(piece) else OPAQUE for piece in pieces]
        self.text = "".join(texts)
        self.starts = list(accumulate(map(len, texts), initial=0))

    def between(self, start: int, end: int) -> Iterator[Piece]:
        for index in range(bisect_right(self.starts, start) - 1, len(self.pieces)):
            piece, at = self.pieces[index], self.starts[index]
            if max(at, start) >= end:
                break
            text = piece.text[max(0, start - at) : end - at] if _is_prose(piece) else piece.text
            yield replace(piece, text=text)


def _is_prose(piece: Piece) -> bool:
    is_settled = piece.literal or piece.saying or piece.style == "code"
    return piece.kind == "text" and not is_settled


def _instead_of(leftover: Leftover, passage: _Passage, context: Context) -> list[Piece]:
    own = list(passage.between(leftover.start, leftover.end))
    first, written = own[0], "".join(piece.text for piece in own)
    marks = [piece for piece in own if piece.kind == "mark"]
    if leftover.kind == "citation":
        words = context.report.cross_references.cited
        context.report.warn(first.line, f"the citation '{excerpt(written)}' is read as '{words}'")
        before = passage.text[: leftover.start]
        return [*marks, replace(first, text=fitted(words, before))]
    is_tex = leftover.kind == "command"
    if is_tex and not leftover.kept and (formula := _as_formula(first, written, context)):
        message = f"'{excerpt(written)}' is outside any formula; put TeX between dollars"
        context.report.warn(first.line, f"{message} (it is read as a formula)")
        return [*marks, formula]
    if leftover.kept:
        context.report.warn(first.line, f"only the words of '{excerpt(written)}' are said")
        return list(passage.between(leftover.kept.start, leftover.kept.stop))
    message = f"'{excerpt(written)}' looks like markup, and is left out"
    context.report.warn(first.line, f"{message}; to keep it, write it as `code`")
    return [*marks, replace(first, text=_gap(leftover, passage.text))]


def _as_formula(piece: Piece, tex: str, context: Context) -> Piece | None:
    try:
        formula = formula_piece(piece, formulas.fill([tex]), context.language)
    except Problem:
        return None
    return formula if any(word.spoken for word in formula.words) else None


def _gap(leftover: Leftover, text: str) -> str:
    """What stood on either side must not join into another word, or another number."""
    start, end = leftover.start, leftover.end
    follows_number = _NUMBER_BEFORE.search(text, max(0, start - _NEAR), start)
    if _NUMBER_AFTER.match(text, end) and (follows_number or leftover.kind == "command"):
        return " … "
    return " " if text[start - 1 : start].isalnum() and text[end : end + 1].isalnum() else ""
