"""How things are said. Each function gives only words and punctuation, for the voice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from lessonreel.formulas.timing import FormulaSpeech
from lessonreel.values import Formatted


@dataclass(frozen=True)
class SpeechRules:
    # Says a value from its `form`. If a list has as many phrases as it has when it is written,
    # each phrase is timed by itself. Any other value is one phrase.
    value_phrases: Callable[[Formatted], list[str]]
    # Says one typed word and keeps its punctuation. A number is also offered together with the
    # word after it, so that it can agree with a unit or a noun.
    typed: Callable[[str], str]
    code: Callable[[str], str]  # says one word of inline code
    letter: Callable[[str], str]  # says the letter of a choice
    operators: Mapping[str, str]  # the words for "-", "x" and "/" between two numbers
    formulas: FormulaSpeech

    def value(self, formatted: Formatted) -> str:
        return " ".join(self.value_phrases(formatted))
