"""How things are said. Each function gives only words and punctuation, for the voice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lessonreel.formulas.timing import FormulaSpeech
from lessonreel.values import Formatted


@dataclass(frozen=True)
class Insert:
    """A part of a word that already has its speech: a value, a formula, code or a `say=` span.

    Typed text beside a value may change how it is said, as "$" or "km" does. The new words are
    then made from `formatted`.
    """

    spoken: str
    formatted: Formatted | None = None
    is_formula: bool = False


WrittenWord = Sequence[str | Insert]


@dataclass(frozen=True)
class SaidWord:
    spoken: str
    joins_previous: bool = False  # its words are among those of the word before it
    choices: tuple[str, ...] = ()  # the two ways to say it, if nothing around it settles which


@dataclass(frozen=True)
class SpeechRules:
    # Says a value from its `form`. If a list has as many phrases as it has when it is written,
    # each phrase is timed by itself. Any other value is one phrase.
    value_phrases: Callable[[Formatted], list[str]]
    # Says each word of a passage, and keeps its punctuation.
    prose: Callable[[Sequence[WrittenWord]], list[SaidWord]]
    code: Callable[[str], str]  # says one word of inline code
    letter: Callable[[str], str]  # says the letter of a choice
    formulas: FormulaSpeech

    def value(self, formatted: Formatted) -> str:
        return " ".join(self.value_phrases(formatted))

    def typed(self, text: str) -> str:
        said = self.prose([[word] for word in text.split()])
        return " ".join(word.spoken for word in said if word.spoken)
