"""Puts a language's readers together, as its rules of speech."""

import re
from collections.abc import Callable
from functools import partial

from lessonreel.formulas.timing import FormulaSpeech
from lessonreel.formulas.tree import Node, items
from lessonreel.language.parts.speech import SpeechRules
from lessonreel.language.reading.formulas.reader import FormulaReader, tidy
from lessonreel.language.reading.prose.scanner import ProseReader
from lessonreel.values import Formatted

_CODE_OPERATORS = {"-": "minus", "*": "times", "**": "caret", "/": "slash", "#": "hash"}


def speech_rules(prose: ProseReader, phrases: Callable[[Formatted], list[str]]) -> SpeechRules:
    wording = prose.wording

    def formula_phrases(formula: Node) -> list[str]:
        return FormulaReader(formula, wording, prose.say).phrases(items(formula))

    return SpeechRules(
        value_phrases=phrases,
        prose=prose.read,
        code=partial(_say_code, prose),
        letter=wording.letter,
        formulas=FormulaSpeech(formula_phrases, lambda words: wording.smoothed(tidy(words))),
    )


def _say_code(prose: ProseReader, code: str) -> str:
    """Names are read as words and operators as such; brackets and quotes are not read."""
    wording = prose.wording
    if code in _CODE_OPERATORS:
        return wording.say(_CODE_OPERATORS[code])
    code = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", code)
    code = re.sub(r"(?<!\d)\.(?=[^\W\d])", f" {wording.say('dot')} ", code).replace("==", "=")
    code = re.sub(r"(?<!&)&(?!&)", f" {wording.say('ampersand')} ", code)
    code = re.sub(r"(?<=\b[^\W\d])'(?=\()", f" {wording.say('prime')} ", code)
    # Beside a number these are arithmetic, and without them 1/n would be heard as "one n".
    code = re.sub(
        r"(?<=\d)[*/](?=[\w(])|(?<=[\w)])[*/](?=\d)",
        lambda sign: f" {wording.say(_CODE_OPERATORS[sign[0]])} ",
        code,
    )
    parts = re.findall(r"(?:(?<![\w-])-)?\d+(?:\.\d+)?|[^\W\d_]+|[<>!]=|=|^[<>]$|\+(?=\w|$)", code)
    words = " ".join(filter(None, (prose.say(wording.notation.digits(part)) for part in parts)))
    return f"{words}," if parts and code.endswith(",") else words
