"""Keeping the words around a value true to it: "about" when it is rounded, and "a" or "an"."""

import re
from dataclasses import replace

from lessonreel.language.english.hedges import HEDGED_AFTER, HEDGED_BEFORE
from lessonreel.plan.text.pieces import Piece

_ARTICLE = re.compile(r"(?<![\w'’.-])([Aa])n?(\s+)\Z")
_SIGN = re.compile(r"[-−+±$€£¥]*\Z")
_RANGE = re.compile(r"\d%?[-–]\Z")
_SENTENCE_START = re.compile(r"(?:\A|[.!?][\"”’)]*\s)\s*\Z")
_VOWEL_SOUND = re.compile(
    r"(?!one\b|once|eu|u[bcfklrstv][aeiou]|uni)[aeiou]|hour|hon[eo]|heir", re.I
)
_LOOK_BACK = 60


def fit_grammar(pieces: list[Piece], before: str = "", *, spoken: bool = True) -> list[Piece]:
    """Unspoken text that is only a rounded number, such as a table's cell, gets "≈" instead."""
    fitted: list[Piece] = []
    for index, piece in enumerate(pieces):
        if piece.rounded:
            after = "".join(later.text for later in pieces[index + 1 : index + 3])
            if not HEDGED_AFTER.match(after):
                _hedge(fitted, piece, before, alone=not spoken and not after.strip())
        if piece.value is not None and piece.text and piece.kind != "math":
            _fit_article(fitted, piece.words[0].spoken if piece.words else piece.text)
        fitted.append(piece)
    return fitted


def _last_text(fitted: list[Piece]) -> int | None:
    """Where the typed text that directly precedes the next piece is."""
    for index in range(len(fitted) - 1, -1, -1):
        if fitted[index].text:
            return index if fitted[index].kind == "text" else None
    return None


def _hedge(fitted: list[Piece], piece: Piece, before: str, *, alone: bool) -> None:
    lead = (before + "".join(earlier.text[-_LOOK_BACK:] for earlier in fitted[-8:]))[-_LOOK_BACK:]
    if _RANGE.search(lead):
        return
    sign = match[0] if (match := _SIGN.search(lead)) else ""
    lead = lead.removesuffix(sign)
    if HEDGED_BEFORE.search(lead.rstrip("(")):
        return
    index = _last_text(fitted)
    if re.search(r"(?<![<>=!])=\s*\Z", lead) and index is not None:
        head, equals, tail = fitted[index].text.rpartition("=")
        if equals:
            fitted[index] = replace(fitted[index], text=f"{head}≈{tail}")
            return
    if _SENTENCE_START.search(lead):
        word = "≈ " if alone and not lead.strip() else "About "
    else:
        word = "roughly " if _ARTICLE.search(lead) or lead.lower().endswith("the ") else "about "
    if sign and index is not None:
        text = fitted[index].text
        cut = max(0, len(text) - len(sign))
        fitted[index] = replace(fitted[index], text=text[:cut] + word + text[cut:])
        return
    _fit_article(fitted, word)
    # The cue stays on the number, which is what the picture shows.
    place = len(fitted)
    while place and fitted[place - 1].cue:
        place -= 1
    fitted.insert(place, Piece(piece.line, word, style=piece.style, saying=piece.saying))


def _fit_article(fitted: list[Piece], spoken: str) -> None:
    index = _last_text(fitted)
    if index is None or fitted[index].style == "code":
        return
    text = fitted[index].text
    if article := _ARTICLE.search(text, max(0, len(text) - _LOOK_BACK)):
        if article[1] == "A" and not _SENTENCE_START.search(text[: article.start()][-_LOOK_BACK:]):
            return  # a name, as in "give plan A {{ share }}"
        ending = "n" if _VOWEL_SOUND.match(spoken) else ""
        fitted[index] = replace(
            fitted[index], text=text[: article.start()] + article[1] + ending + article[2]
        )
