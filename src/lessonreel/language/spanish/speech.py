"""How Spanish says values, prose, code and formulas."""

import re

from lessonreel.language.model import Language
from lessonreel.language.parts.speech import SpeechRules
from lessonreel.language.reading.prose import RULES
from lessonreel.language.reading.prose.scanner import ProseReader
from lessonreel.language.reading.speech import speech_rules
from lessonreel.language.reading.tables import letter_name
from lessonreel.language.reading.values.reader import ValueReader
from lessonreel.language.reading.wording import Wording

from . import chemistry_table, formula_table, glossary, prose, prose_table
from .unit_table import UNITS
from .value_table import VALUES, numbers

_LARGEST_REGNAL_ORDINAL = 10


def _ordinal_form(ending: str) -> str:
    if ending.endswith(("er", "ᵉʳ")):
        return "masculine-adjective"
    gender = "masculine" if re.search("[oº]", ending) else "feminine"
    return f"{gender}-plural" if ending.endswith("s") else gender


def _nth(variable: str, ending: str) -> str:
    ending = ending.replace("esim", "ésim") or "ésima"
    return f"en{ending}" if variable == "n" else f"{variable} {ending}"


def _smoothed(words: str) -> str:
    return words.replace("por parén", "por, parén").replace(" y i griega", " e i griega")


def speech(language: Language) -> SpeechRules:
    notation = language.writing.notation
    phrases = prose_table.PHRASES | formula_table.PHRASES | chemistry_table.PHRASES
    phrases |= {"point": "punto"} if notation.decimal_mark == "." else {}
    spelt = numbers(language.tag, phrases["point"])
    values = ValueReader(notation, spelt, VALUES, phrases)

    def regnal(number: int, name: str) -> str:
        form = "feminine" if name.endswith(("a", "Isabel")) else "masculine"
        is_ordinal = number <= _LARGEST_REGNAL_ORDINAL
        return spelt.ordinal(number, form) if is_ordinal else spelt.whole(number)

    wording = Wording(
        notation=notation,
        value=values.say,
        counted=values.counted,
        scaled=values.scaled,
        ordinal=lambda number, ending: spelt.ordinal(number, _ordinal_form(ending)),
        day=spelt.whole,
        hour=lambda number: spelt.whole(number, "feminine"),
        regnal=regnal,
        fraction=values.typed_fraction,
        mixed=values.mixed,
        unit=values.unit,
        unit_called=UNITS.named,
        letter=lambda letter: letter_name(letter, glossary.SYMBOLS, glossary.LETTERS),
        nth=_nth,
        smoothed=_smoothed,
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
    return speech_rules(reader, lambda formatted: values.phrases(formatted.form))
