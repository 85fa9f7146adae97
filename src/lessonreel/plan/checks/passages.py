"""A passage as one string to search, in which each value or formula is a single character."""

from bisect import bisect_right
from itertools import accumulate

from lessonreel.formulas.prose_terms import VALUE
from lessonreel.plan.text.pieces import Piece

HIDDEN = "\ufffd"


class Passage:
    """Code is `HIDDEN`. So are formulas and literal text, unless `whole` is set."""

    def __init__(self, pieces: list[Piece], *, whole: bool) -> None:
        self._pieces = pieces
        texts = [_text(piece, whole) for piece in pieces]
        self.text = "".join(texts)
        self._starts = [0, *accumulate(map(len, texts))]

    def locate(self, offset: int) -> tuple[int, int]:
        """The index of the piece that holds a character, and the character's place in it."""
        index = bisect_right(self._starts, offset) - 1
        return index, offset - self._starts[index]

    def piece_at(self, offset: int) -> Piece:
        return self._pieces[self.locate(offset)[0]]


def _text(piece: Piece, whole: bool) -> str:
    if piece.kind == "mark":
        return ""
    if piece.value is not None and (piece.kind == "value" or (piece.kind == "math" and whole)):
        return VALUE
    if piece.kind != "text" or piece.style == "code" or (piece.literal and not whole):
        return HIDDEN
    return piece.text.replace(VALUE, HIDDEN)
