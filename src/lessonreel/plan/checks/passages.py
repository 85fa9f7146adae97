"""A passage as one string to search, in which each value or formula is a single character."""

from bisect import bisect_right
from itertools import accumulate

from lessonreel.language.parts.checks import VALUE
from lessonreel.plan.text.pieces import Piece

HIDDEN = "\ufffd"


class Passage:
    """Formulas and code are `HIDDEN`, and so is literal text unless `with_literal` is set."""

    def __init__(self, pieces: list[Piece], *, with_literal: bool) -> None:
        self._pieces = [piece for piece in pieces if piece.kind != "mark"]
        texts = [_text(piece, with_literal) for piece in self._pieces]
        self.text = "".join(texts)
        self._ends = list(accumulate(map(len, texts)))

    def piece_at(self, offset: int) -> Piece:
        return self._pieces[bisect_right(self._ends, offset)]


def _text(piece: Piece, with_literal: bool) -> str:
    if piece.kind == "value" and piece.value is not None:
        return VALUE
    if piece.kind != "text" or piece.style == "code" or (piece.literal and not with_literal):
        return HIDDEN
    return piece.text.replace(VALUE, HIDDEN)
