"""How English says values, prose, code and formulas."""

import re

from lessonreel.formulas.timing import FormulaSpeech
from lessonreel.formulas.tree import Node, items
from lessonreel.language.english.glossary import letter_words
from lessonreel.language.english.prose import PROSE, say
from lessonreel.language.english.values import value_phrases
from lessonreel.language.english.wording import WORDING
from lessonreel.language.parts.speech import SpeechRules
from lessonreel.language.reading.formulas.reader import FormulaReader, tidy

_CODE_OPERATORS = {"-": "minus", "*": "times", "**": "to the power of", "/": "slash", "#": "hash"}


def _say_code(code: str) -> str:
    """Names are read as words and operators as such; brackets and quotes are not read."""
    if code in _CODE_OPERATORS:
        return _CODE_OPERATORS[code]
    code = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", code)
    code = re.sub(r"(?<!\d)\.(?=[^\W\d])", " dot ", code).replace("==", "=")
    parts = re.findall(r"(?:(?<![\w-])-)?\d+(?:\.\d+)?|[^\W\d_]+|[<>!]=|=|^[<>]$|\+(?=\w|$)", code)
    words = " ".join(filter(None, map(say, parts)))
    return f"{words}," if parts and code.endswith(",") else words


def _formula_phrases(formula: Node) -> list[str]:
    return FormulaReader(formula, WORDING, say).phrases(items(formula))


def _tidy_formula(words: str) -> str:
    return re.sub(r"\bnegative the\b", "minus the", tidy(words))


SPEECH = SpeechRules(
    value_phrases=value_phrases,
    prose=PROSE.read,
    code=_say_code,
    letter=letter_words,
    formulas=FormulaSpeech(_formula_phrases, _tidy_formula),
)
