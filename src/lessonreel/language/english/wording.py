"""The tables from which English is read."""

import re

from lessonreel.language.english import chemistry_table, formula_table, glossary, prose_table
from lessonreel.language.english.numbers import say_whole
from lessonreel.language.english.units import say_unit
from lessonreel.language.english.values import say_fraction, say_value
from lessonreel.language.english.writing import WRITING
from lessonreel.language.reading.wording import Wording, has_named_parts
from lessonreel.values import Formatted
from lessonreel.values.format.numerals import Numeral
from lessonreel.values.units.quantities import Powers


def _typed_fraction(top: int, bottom: int) -> str:
    if has_named_parts(top, bottom):
        return say_fraction(top, bottom)
    return f"{say_whole(top)} over {say_whole(bottom)}"


def _mixed(whole: int, top: int, bottom: int, powers: Powers) -> str:
    unit = say_unit(powers, plural=True)
    return f"{say_whole(whole)} and {_typed_fraction(top, bottom)} {unit}".strip()


def _scaled(numeral: Numeral, scale: str, unit: str) -> str:
    return f"{WORDING.amount(numeral)} {scale} {WORDING.unit_named(unit)}"


WORDING: Wording = Wording(
    notation=WRITING.notation,
    value=lambda form: say_value(Formatted("", "", form)),
    counted=lambda numeral, word: "",
    scaled=_scaled,
    ordinal=lambda number, ending: say_whole(number, "ordinal"),
    day=lambda number: say_whole(number, "ordinal"),
    hour=say_whole,
    regnal=lambda number, name: f"the {say_whole(number, 'ordinal')}",
    fraction=_typed_fraction,
    mixed=_mixed,
    unit=lambda powers, plural: say_unit(powers, plural=plural),
    unit_called=lambda word: "",
    letter=glossary.letter_words,
    nth=lambda variable, ending: glossary.nth_words(variable),
    smoothed=lambda words: re.sub(r"\bnegative the\b", "minus the", words),
    phrases=prose_table.PHRASES | formula_table.PHRASES | chemistry_table.PHRASES,
    patterns=prose_table.PATTERNS | formula_table.PATTERNS | chemistry_table.PATTERNS,
    functions=glossary.FUNCTIONS,
    elements=chemistry_table.ELEMENTS,
    symbols=glossary.SYMBOLS,
    accents=glossary.ACCENTS,
    abbreviations=glossary.ABBREVIATIONS,
    scales=glossary.SCALES,
    months=tuple(glossary.MONTHS.split()),
)
