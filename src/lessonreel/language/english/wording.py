"""The tables from which English is read."""

from lessonreel.language.english import glossary, prose_table
from lessonreel.language.english.amounts import fraction_words, ordinal_words
from lessonreel.language.english.units import say_unit
from lessonreel.language.english.values import say_value
from lessonreel.language.english.writing import WRITING
from lessonreel.language.reading.wording import Wording
from lessonreel.values import Formatted

WORDING = Wording(
    notation=WRITING.notation,
    value=lambda form: say_value(Formatted("", "", form)),
    ordinal=ordinal_words,
    fraction=fraction_words,
    unit=lambda powers, plural: say_unit(powers, plural=plural),
    letter=glossary.letter_words,
    phrases=prose_table.PHRASES,
    patterns=prose_table.PATTERNS,
    symbols=glossary.SYMBOLS,
    accents=glossary.ACCENTS,
    abbreviations=glossary.ABBREVIATIONS,
    scales=glossary.SCALES,
    months=tuple(glossary.MONTHS.split()),
)
