"""Digits and signs go to the voice as they are, unless course.yaml gives a sign its words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lessonreel.formulas import idioms
from lessonreel.formulas.plain import shown
from lessonreel.formulas.timing import FormulaSpeech
from lessonreel.formulas.tree import Node, items
from lessonreel.language.locales import locale_for, unit_name
from lessonreel.language.model import Language
from lessonreel.language.parts.speech import Insert, SaidWord, SpeechRules, WrittenWord
from lessonreel.values.format.formatted import AmountForm, Formatted, ListForm

# A voice takes a hyphen for a pause, and would leave a negative number positive.
_HYPHEN_AS_MINUS = re.compile(r"(?<![\w)-])-(?=\d)")
_HYPHEN_IN_A_SUM = re.compile(r"(?<=[\d)])-(?=[\d(])|\A-\Z")
# A voice has only English for these, or nothing.
_NEVER_SAID = "≈✓✗□#"
_IN_A_LINE = {"number", "letter", "symbol", "name", "text", "space", "value", "substance"}
_IN_A_LINE |= {"row", "font", "colour"}
_MOST_ZEROS = 12
_LONGEST_SIDE = 6  # in words
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


def speech(language: Language) -> SpeechRules:
    voice = _AsWritten(language)
    return SpeechRules(
        value_phrases=lambda formatted: [voice.value(formatted)],
        prose=voice.prose,
        code=voice.signs,
        letter=str.upper,
        formulas=FormulaSpeech(voice.formula, lambda words: " ".join(words.split()).strip(", ")),
    )


@dataclass(frozen=True)
class _AsWritten:
    language: Language

    def signs(self, text: str) -> str:
        given = dict.fromkeys(_NEVER_SAID, "") | {"≈": self.language.given("about")}
        given |= {sign: words for sign, words in self.language.phrases_given if len(sign) == 1}
        spaced = "".join(f" {given[each]} " if each in given else each for each in text)
        return " ".join(spaced.translate(_SUBSCRIPTS).split())

    def prose(self, words: Sequence[WrittenWord]) -> list[SaidWord]:
        has_equals = [any(isinstance(part, str) and "=" in part for part in word) for word in words]
        return [
            SaidWord(self._word(word, is_sum=any(has_equals[at : at + _LONGEST_SIDE])))
            for at, word in enumerate(words)
        ]

    def _word(self, word: WrittenWord, *, is_sum: bool) -> str:
        said = ""
        for at, part in enumerate(word):
            if isinstance(part, Insert):
                said += part.spoken
                continue
            if not at:
                part = "−" if part == "-" and word[1:] else _HYPHEN_AS_MINUS.sub("−", part)
            said += self.signs(_HYPHEN_IN_A_SUM.sub("−", part) if is_sum else part)
        return said

    def value(self, formatted: Formatted) -> str:
        """A voice stumbles on grouped digits, on powers of ten and on a unit's symbol."""
        notation, form = self.language.writing.notation, formatted.form
        if isinstance(form, ListForm):
            return " ".join(notation.list_phrases([self.value(item) for item in form.items]))
        if not isinstance(form, AmountForm) or abs(form.numeral.exponent or 0) > _MOST_ZEROS:
            return self.signs(formatted.shown)
        size = abs(form.numeral.value)
        unit = unit_name(form.powers, float(size), locale_for(self.language.tag))
        if form.powers and not unit:
            return self.signs(formatted.shown)
        sign = form.numeral.sign.replace("-", "−")
        return self.signs(f"{sign}{notation.digits(f'{size:f}')} {unit}")

    def formula(self, formula: Node) -> list[str]:
        """Only a formula that is one plain line is spoken, since no words can give its shape."""
        nodes = items(formula)
        if not all(map(_is_in_a_line, formula.walk())):
            return [""] * len(nodes)
        return [
            self.value(node.formatted) if node.formatted else self.signs(shown([node]))
            for node in nodes
        ]


def _is_in_a_line(node: Node) -> bool:
    if node.kind == "fence":
        return node.children[0].is_symbol("(") and not idioms.is_sum(node.children[1])
    if node.kind == "fraction":
        return all(part.kind in ("number", "letter", "value") for part in node.children)
    if node.kind == "script":
        _, below, above = node.children
        return not above and below.kind in ("number", "letter", "value")
    return node.kind in _IN_A_LINE and not node.is_symbol("∑∏∫")
