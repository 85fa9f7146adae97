"""Keeps the words around a value true to it, by hedging a rounded one and making them agree."""

import re
from dataclasses import replace

from lessonreel.language import Language
from lessonreel.language.parts.writing import soften_equals
from lessonreel.plan.text.pieces import Piece

_SIGN = re.compile(r"[-−+±$€£¥]*\Z")
_RANGE = re.compile(r"\d%?[-–]\Z")
_LOOK_BACK = 60


def fit_grammar(
    pieces: list[Piece], language: Language, before: str = "", *, spoken: bool = True
) -> list[Piece]:
    """Unspoken text that is only a rounded number, such as a table's cell, gets "≈" instead."""
    fitted: list[Piece] = []
    for index, piece in enumerate(pieces):
        if piece.rounded:
            after = "".join(later.text for later in pieces[index + 1 : index + 3])
            if not language.writing.is_hedged(after=after):
                _hedge(fitted, piece, before, after, language, spoken=spoken)
        if piece.value is not None and piece.text and piece.kind != "math":
            following = "".join(later.text for later in pieces[index + 1 : index + 2])
            _make_agree(fitted, _first_words(piece) + following[:_LOOK_BACK], language)
        if piece.kind == "text" and fitted and fitted[-1].kind == "value":
            piece = replace(piece, text=language.grammar.ending(fitted[-1].text, piece.text))
        fitted.append(piece)
    return fitted


def _first_words(piece: Piece) -> str:
    return piece.words[0].spoken if piece.words else piece.text


def _last_text(fitted: list[Piece]) -> int | None:
    """Where the typed text that directly precedes the next piece is."""
    for index in range(len(fitted) - 1, -1, -1):
        if fitted[index].text:
            return index if fitted[index].kind == "text" else None
    return None


def _hedge(
    fitted: list[Piece], piece: Piece, before: str, after: str, language: Language, *, spoken: bool
) -> None:
    lead = (before + "".join(earlier.text[-_LOOK_BACK:] for earlier in fitted[-8:]))[-_LOOK_BACK:]
    if _RANGE.search(lead):
        return
    sign = match[0] if (match := _SIGN.search(lead)) else ""
    lead = lead.removesuffix(sign)
    if language.writing.is_hedged(before=lead.rstrip("(")):
        return
    index = _last_text(fitted)
    if soften_equals(lead) != lead and index is not None:
        head, equals, tail = fitted[index].text.rpartition("=")
        if equals:
            fitted[index] = replace(fitted[index], text=f"{head}≈{tail}")
            return
    is_alone = not spoken and not after.strip() and not lead.strip()
    word = "≈ " if is_alone else language.grammar.hedge(lead, _first_words(piece) + after)
    if sign and index is not None:
        text = fitted[index].text
        cut = max(0, len(text) - len(sign))
        head = language.grammar.agree(text[:cut], word)
        fitted[index] = replace(fitted[index], text=head + word + text[cut:])
        return
    _make_agree(fitted, word, language)
    # The cue stays on the number, which is what the picture shows.
    place = len(fitted)
    while place and fitted[place - 1].cue:
        place -= 1
    fitted.insert(place, Piece(piece.line, word, style=piece.style, saying=piece.saying))


def _make_agree(fitted: list[Piece], spoken: str, language: Language) -> None:
    """Fits the typed word before a value to it, as English does with "a" and "an"."""
    index = _last_text(fitted)
    if index is None or fitted[index].style == "code":
        return
    text = fitted[index].text
    fitted[index] = replace(fitted[index], text=language.grammar.agree(text, spoken))
