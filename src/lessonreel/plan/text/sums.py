"""Keeps a sum in prose as true to read as a formula, with brackets, digits and "about"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lessonreel import formulas
from lessonreel.formulas.prose import ProseClaim, claims_in_passage
from lessonreel.formulas.prose_terms import RAISED, VALUE
from lessonreel.plan.checks.passages import Passage
from lessonreel.plan.context import Context
from lessonreel.plan.text.pieces import Piece, formula_piece, value_piece

_POWER = re.compile(rf"⁻?[{RAISED}ⁿ]+|\^(?:[-−]?\d+(?:\.\d+)?|[a-z]\b)|!(?= ?[=≈])")
_RAISED_NEXT = re.compile(r" ?\^")
_SIGN = re.compile(rf"(?:[\d){VALUE}] ?[-+−×·⋅*÷/]|[\d){VALUE}] [–x]) ?\Z|[-−√∛]\Z")
_SIGN_NEXT = re.compile(r" ?[-+−×·⋅*÷/]")
_FIRST_SIDE = re.compile(r"[^A-Za-z=≈<>]*")
_DIVIDES = re.compile(r"(?:[÷/^] ?|[√∛])\Z")


def with_true_sums(pieces: list[Piece], context: Context) -> list[Piece]:
    """Also gives each sum to the context, to be checked."""
    passage = Passage(pieces, whole=True)
    fitted = list(pieces)
    # Later text is edited first, so that the places of earlier text still hold.
    for start, claim in reversed(list(_claims(passage, context))):
        stated = passage.piece_at(start + claim.at)
        if not stated.literal and not _goes_on(passage.text[: start + claim.at], context):
            context.sums.append((stated.line, claim.formula))
        values = (piece for piece in claim.formula.pieces if not isinstance(piece, str))
        for at, value in zip(claim.places, values, strict=True):
            if at is not None and value is not passage.piece_at(start + at).value:
                index = passage.locate(start + at)[0]
                fitted[index] = value_piece(fitted[index], value, context.language)
        if claim.formula.is_softened:
            _soften(fitted, passage, start + claim.at, context)
            _leave_terms_unhedged(fitted, passage, start, claim)
    return _with_brackets(fitted, context)


def _claims(passage: Passage, context: Context) -> Iterator[tuple[int, ProseClaim]]:
    words = context.language.checks
    return claims_in_passage(
        passage.text, lambda at: passage.piece_at(at).value, words.with_signs, words.surroundings
    )


def _goes_on(left: str, context: Context) -> bool:
    """Whether a passage opens with the rest of a side, as the one before it ended in a sign."""
    if len(context.passages) < 2 or not _FIRST_SIDE.fullmatch(left):
        return False
    before = "".join(piece.text for piece in context.passages[-2][-3:])
    return before.rstrip().endswith(tuple("+−×·⋅÷"))


def _leave_terms_unhedged(
    fitted: list[Piece], passage: Passage, start: int, claim: ProseClaim
) -> None:
    """The sum's ≈ covers its terms, so none of them needs an "about" of its own."""
    for at in (start + place for place in claim.places if place is not None):
        if _SIGN.search(passage.text[:at][-5:]) or _SIGN_NEXT.match(passage.text, at + 1):
            index = passage.locate(at)[0]
            fitted[index] = replace(fitted[index], rounded=False)


def _soften(fitted: list[Piece], passage: Passage, at: int, context: Context) -> None:
    """Turns an = into ≈, or hedges the result after a word such as "is"."""
    if passage.text[at] != "=":
        result = re.compile(rf"[(−$€£√∛-]*[\d{VALUE}]").search(passage.text, at)
        at = result.start() if result else at
    index, offset = passage.locate(at)
    piece = fitted[index]
    if piece.kind != "text":
        fitted[index] = replace(piece, rounded=True)
    elif passage.text[at] == "=":
        fitted[index] = replace(piece, text=f"{piece.text[:offset]}≈{piece.text[offset + 1 :]}")
    else:
        grammar, rest = context.language.grammar, piece.text[offset:]
        hedge = grammar.hedge(passage.text[:at][-60:], rest)
        fitted[index] = replace(
            piece, text=grammar.agree(piece.text[:offset], hedge) + hedge + rest
        )


def _with_brackets(pieces: list[Piece], context: Context) -> list[Piece]:
    """A value that needs brackets is said as a formula is, and drawn like the text around it."""
    written = [at for at, piece in enumerate(pieces) if piece.text]
    for before, at, after in zip([None, *written], written, [*written[1:], None], strict=False):
        value = pieces[at].value
        if not isinstance(value, formulas.FilledValue):
            continue
        formatted = value.formatted
        if not formatted.negative and not formatted.compound:
            continue
        lead = Passage(pieces[max(0, at - 4) : at], whole=True).text if before is not None else ""
        rest = pieces[after].text if after and pieces[after].kind == "text" else ""
        power = found[0] if (found := _POWER.match(rest)) else ""
        is_divisor = formatted.has_operator and _DIVIDES.search(lead)
        if (
            power
            or _RAISED_NEXT.match(rest)
            or is_divisor
            or (formatted.negative and _SIGN.search(lead))
        ):
            tex = re.sub(r"\^(.*)", r"^{\1}", power)
            filled = formulas.fill(["(", value, ")" + tex])
            with context.at(pieces[at].line):
                said = formula_piece(pieces[at], filled, context.language)
                pieces[at] = replace(said, kind="value", tex="")
            if after and power:
                pieces[after] = replace(pieces[after], text=rest[len(power) :])
    return pieces
