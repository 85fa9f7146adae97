"""How French writes values and spaces its punctuation, and the words with which it hedges."""

import re
from dataclasses import replace
from functools import partial

from lessonreel.language.locales import notation_for
from lessonreel.language.model import Language
from lessonreel.language.parts.writing import Writing

from .unit_table import UNITS

_HEDGE_BEFORE = re.compile(
    r"(?:\b(?:environ|env\.|approximativement|à peu près|presque|près|autour|quelque|quasiment"
    r"|un peu (?:plus|moins)|de l['’]ordre|aux alentours|proche|voisine?|avoisine|grosso modo"
    r"|arrondi\w*)(?: égale?s?)?(?: de| d['’]| à| entre)?|[≈~])\s*\Z",
    re.I,
)
_HEDGE_AFTER = re.compile(r"\s*(?:\w+ ?)?,? ?(?:environ|à peu près|approximativement)\b")


def _spaced(tall: str, text: str) -> str:
    """Whatever space was typed there, or none, becomes one at which no line breaks."""
    text = re.sub(r"[ \xa0\u202f]?(:(?=\s|\Z)|»)", "\xa0\\1", re.sub(r"«\s?", "«\xa0", text))
    return re.sub(r"[ \xa0\u202f]?([;?!]+)(?=[\s)]|\Z)", tall + "\\1", text)


def writing(language: Language) -> Writing:
    tall = "" if language.tag.upper().endswith("-CA") else "\u202f"  # Canada leaves none
    notation = replace(
        notation_for(language.tag),
        list_mark=f"{tall};",
        true="vrai",
        false="faux",
        unit_word=UNITS.word,
        takes_plural=lambda digits: digits.partition(".")[0] not in ("0", "1"),
    )
    return Writing(notation, _HEDGE_BEFORE, _HEDGE_AFTER, partial(_spaced, tall))
