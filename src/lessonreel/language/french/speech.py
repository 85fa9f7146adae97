"""How French says values, prose, code and formulas."""

import re
from dataclasses import replace

from lessonreel.language.model import Language
from lessonreel.language.parts.speech import SpeechRules
from lessonreel.language.reading.prose import RULES
from lessonreel.language.reading.prose.scanner import ProseReader
from lessonreel.language.reading.speech import speech_rules
from lessonreel.language.reading.tables import letter_name
from lessonreel.language.reading.values.reader import ValueReader
from lessonreel.language.reading.wording import Wording
from lessonreel.values.format.formatted import AmountForm
from lessonreel.values.format.numerals import Numeral

from . import chemistry_table, formula_table, glossary, prose, prose_table
from .unit_table import UNITS
from .value_table import VALUES, numbers


def _ordinal_form(ending: str) -> str:
    is_feminine = not ending or re.match("[èe]?re|ʳᵉ|nde", ending)
    return ("feminine" if is_feminine else "masculine") + ("-plural" * ending.endswith("s"))


def _nth(variable: str, ending: str) -> str:
    return "énième" if variable == "n" else f"{variable} ième"


def speech(language: Language) -> SpeechRules:
    notation = language.writing.notation
    phrases = prose_table.PHRASES | formula_table.PHRASES | chemistry_table.PHRASES
    spelt = numbers(language.tag)
    values = ValueReader(notation, spelt, VALUES, phrases)

    def ordinal(number: int, ending: str) -> str:
        is_second = number == 2 and ending.startswith(("nd", "de"))
        return (
            f"secon{ending.removeprefix('n')}"
            if is_second
            else spelt.ordinal(number, _ordinal_form(ending))
        )

    def first_or_plain(number: int) -> str:
        return "premier" if number == 1 else spelt.whole(number)

    wording = Wording(
        notation=notation,
        value=values.say,
        counted=values.counted,
        scaled=values.scaled,
        ordinal=ordinal,
        day=first_or_plain,
        hour=lambda number: values.say(AmountForm(Numeral("", str(number)), {"hour": 1})),
        regnal=lambda number, name: first_or_plain(number),
        fraction=values.typed_fraction,
        mixed=values.mixed,
        unit=values.unit,
        unit_called=UNITS.named,
        letter=lambda letter: letter_name(letter, glossary.SYMBOLS, glossary.LETTERS),
        nth=_nth,
        smoothed=lambda words: words.replace("fois parenthèse", "facteur de").replace(
            "dérivée deuxième", "dérivée seconde"
        ),
        phrases=phrases,
        patterns=prose_table.PATTERNS | formula_table.PATTERNS | chemistry_table.PATTERNS,
        functions=glossary.FUNCTIONS,
        elements=chemistry_table.ELEMENTS,
        symbols=glossary.SYMBOLS,
        accents=glossary.ACCENTS,
        abbreviations=glossary.ABBREVIATIONS,
        scales=glossary.SCALES,
        months=tuple(glossary.MONTHS.split()),
        day_comes_first=True,
    )
    reader = ProseReader(wording, (*prose.RULES, *RULES))
    rules = speech_rules(reader, lambda formatted: values.phrases(formatted.form))
    return replace(rules, prose=lambda words: prose.with_elisions(reader.read(words)))
