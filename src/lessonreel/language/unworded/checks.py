"""Only digits and signs are checked, since any word may change what they claim."""

import re

from lessonreel.formulas.prose import Surroundings
from lessonreel.language.model import Language
from lessonreel.language.parts.checks import CheckWords
from lessonreel.language.unworded.writing import NEVER
from lessonreel.values.units.quantities import is_unit

_ALSO_WORDS = ("in", "mi", "ha", "au")
_ANYTHING = re.compile("")
_SURROUNDINGS = Surroundings(
    # A short word is likely to be an "of", as in "la mitad de 8 + 2 = 6".
    goes_back=re.compile(r"(\b[^\W\d]{1,3} *|[^\w\s.,;:!?¿¡\"“”«'’—*\ufffd→⇒∴•✓✗] *|\d ?: *|\S)$"),
    goes_on=re.compile(r"(?<! )[^\s.,;:!?\"”»'’—)]|[±∓⊕]|: ?[\d\ufffc]|[^\W\d]"),
    governs=re.compile(r"[^\W\d] \Z"),
)


def _is_name(before: str, digits: str, after: str) -> bool:
    """It is one in "Lección 3.", "GPT-4", "3D" and "2º"."""
    if re.match(r"-?D\b|\.?[ºª]", after) or re.search(r"\b[A-Z][A-Za-z]+-\Z", before):
        return True
    word = re.search(r"\b([^\W\d]{4,}) \Z", before)
    is_labelled = word and word[1].istitle() and re.match(r"[.,:;)]|\Z", after)
    return bool(is_labelled and re.fullmatch(r"\d{1,2}(?:\.\d)?", digits))


def checks(language: Language) -> CheckWords:
    return CheckWords(
        amounts_in_words=lambda text: (),
        is_name=_is_name,
        unit_called=lambda words: words if words not in _ALSO_WORDS and is_unit(words) else "",
        with_signs=language.writing.notation.with_points,
        surroundings=_SURROUNDINGS,
        doubt=_ANYTHING,
        other_arithmetic=NEVER,
        balancing=NEVER,
        unbalanced=NEVER,
    )
