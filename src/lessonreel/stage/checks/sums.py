"""Arithmetic in a scene's labels that does not hold, judged as a lesson's is."""

from collections.abc import Iterator

from lessonreel.formulas import FilledFormula
from lessonreel.formulas.prose import claims_in_passage
from lessonreel.formulas.prose_terms import VALUE
from lessonreel.stage.language import check_words
from lessonreel.stage.text_tags import TextContent


def false_claims(content: TextContent) -> Iterator[str]:
    """A label with no value in it has only typed numbers, which are reported as such."""
    if not content.values:
        return
    text, operands = "", {}
    for piece in content.pieces:
        if not isinstance(piece, str):
            operands[len(text)] = piece
        if isinstance(piece, FilledFormula):
            yield from piece.false_claims
        text += piece.replace(VALUE, " ") if isinstance(piece, str) else VALUE
    words = check_words()
    for _, claim in claims_in_passage(text, operands.get, words.with_signs, words.surroundings):
        yield from claim.formula.false_claims
        # Only a formula gains the brackets and the ≈ that its values call for.
        needed = claim.formula.shown
        lacks_sign = any(sign in needed and sign not in content.text for sign in "(≈")
        if lacks_sign and claim.is_worked and "=" in content.text:
            yield f"{content.text} should read {needed}; put it between dollar signs"
