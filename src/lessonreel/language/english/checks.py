"""English words for arithmetic, and those that make a number a name."""

import re

from lessonreel.language.english.amounts_in_words import amounts_in_words
from lessonreel.language.parts.checks import VALUE, CheckWords

_SYMBOLS = {
    "plus": "+",
    "minus": "−",
    "times": "×",
    "multiplied by": "×",
    "divided by": "÷",
    "squared": "²",
    "cubed": "³",
    "equals": "=",
    "is equal to": "=",
    "is about": "≈",
    "is": "=",
    "makes": "=",
    "gives": "=",
}
_NUMBER_END = rf"(?<=[\d%)²³{VALUE}])"
_NUMBER_START = rf"(?=[(−$€£-]*[\d{VALUE}])"
_POWER = re.compile(rf"{_NUMBER_END} (squared|cubed)\b")
_OPERATOR = re.compile(
    rf"{_NUMBER_END} (plus|minus|times|(?:multiplied|divided) by) {_NUMBER_START}"
)
# "Is" states an equation only after a sum: "2 × 5 is 10", but not "the cost at 5 is 13".
_EQUALS = re.compile(
    rf"((?:[\d%){VALUE}] ?[-+−×·*÷/] ?[(−$€£-]*[\d{VALUE}][\d.,%)]{{0,30}}|[²³])) "
    rf"(equals|is equal to|is about|is|makes|gives) {_NUMBER_START}"
)
_COMPARISON = re.compile(rf"= [(−$€£-]*[\d{VALUE}][\d.,%]* (?:more|less|fewer|short|away|too)\b")
# After these, figures are only the end of a longer expression, as in "half of 8 + 2 = 6".
_GOES_BACK = re.compile(
    r"(?i)(\b(of|times|plus|minus|over|by|twice|log|ln|sin|cos|tan|root|mod|[b-z]) *|[√∛]|\S)$"
)
_GOES_ON = re.compile(
    r"(?<! )[^\s.,;:!?\"”'’—]|(hundred|thousand|[mb]illion|trillion|dozen|percent|per|times|plus"
    r"|minus|over|squared|cubed|mod|modulo|remainder|in binary|in base|and a|cents|[b-z])\b"
)

# Digits that name something: "Lesson 3", "GPT-4", "3D", "2nd".
_LABEL_BEFORE = re.compile(
    r"(?:\b(?:(?i:lessons?|chapters?|sections?|figures?|fig\.|tables?|questions?|exercises?|"
    r"equations?|theorems?|appendix|page)|Step|Part|Unit|Example|Problem|Week|Module|Case|Rule|Python|"
    r"Years?|Grades?|Class)"
    r" (?:\d+(?:,| and| or| to) )*|\b[A-Z][A-Za-z]+-)\Z"
)
_LABEL = re.compile(r"\d{1,3}(?:\.\d{1,2})?")
_NAME_AFTER = re.compile(r"(?:-?D|st|nd|rd|th)\b")
_NEVER_WITH_A_POINT = re.compile(r"(?:Step|Rule|Unit|Years?|Grades?) \Z")


def _is_name(before: str, digits: str, after: str) -> bool:
    if _NAME_AFTER.match(after):
        return True
    if "." in digits and _NEVER_WITH_A_POINT.search(before):
        return False
    return bool(_LABEL.fullmatch(digits) and _LABEL_BEFORE.search(before))


def _with_signs(sentence: str) -> str:
    text = _POWER.sub(lambda match: _SYMBOLS[match[1]], sentence)
    text = _OPERATOR.sub(lambda match: f" {_SYMBOLS[match[1]]} ", text)
    return _EQUALS.sub(lambda match: f"{match[1]} {_SYMBOLS[match[2]]} ", text)


CHECKS = CheckWords(
    amounts_in_words=amounts_in_words,
    is_name=_is_name,
    with_signs=_with_signs,
    equals=re.compile(rf"{_NUMBER_END} (?:is|equals|makes|gives) "),
    comparison=_COMPARISON,
    goes_back=_GOES_BACK,
    goes_on=_GOES_ON,
)
