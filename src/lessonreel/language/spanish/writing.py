"""How Spanish writes values, and the words with which it hedges them. The region sets the marks."""

import re
from dataclasses import replace

from lessonreel.language.locales import notation_for
from lessonreel.language.model import Language
from lessonreel.language.parts.writing import Writing

from .unit_table import UNITS

_HEDGE_BEFORE = re.compile(
    r"(?:\b(?:aproximadamente|aprox\.|un[oa]s|casi|cerca|alrededor|en torno|más o menos|algo así"
    r" como|(?:algo|poco|un poco) (?:más|menos)|ronda[n]?|aproximad[oa]s? (?:es|son)"
    r"|se aproximan?|redondea\w*(?: es| da)?|del orden)"
    r"(?: igual(?:es)?)?(?: del?| al?| entre)?(?: el| la| l[oa]s| una?)?|[≈~])\s*\Z",
    re.I,
)
_HEDGE_AFTER = re.compile(r"\s*(?:\w+ ?)?,? ?(?:aproximadamente|más o menos|y pico|redondeando)\b")


def writing(language: Language) -> Writing:
    notation = replace(
        notation_for(language.tag),
        true="verdadero",
        false="falso",
        unit_word=UNITS.word,
        takes_plural=lambda digits: digits != "1",
    )
    return Writing(notation, _HEDGE_BEFORE, _HEDGE_AFTER)
