"""The tables from which English is read."""

from lessonreel.language.english import chemistry_table, formula_table, glossary, prose_table
from lessonreel.language.english.numbers import say_whole
from lessonreel.language.english.units import say_unit
from lessonreel.language.english.values import say_fraction, say_value
from lessonreel.language.english.writing import WRITING
from lessonreel.language.reading.wording import Wording
from lessonreel.values import Formatted


def _typed_fraction(top: int, bottom: int) -> str:
    """Its parts are named, as in "eleven twelfths", unless that would be odd or be misheard."""
    is_division = (
        not top
        or bottom < 2
        or (top > bottom and (top > 20 or top % bottom == 0))
        or top == bottom > 12
    )
    sounds_like_one_number = top >= 20 and top % 10 == 0  # "twenty eighths" and "twenty-eighths"
    if is_division or (sounds_like_one_number and bottom < 10) or top >= 100:
        return f"{say_whole(top)} over {say_whole(bottom)}"
    return say_fraction(top, bottom)


WORDING = Wording(
    notation=WRITING.notation,
    value=lambda form: say_value(Formatted("", "", form)),
    ordinal=lambda number: say_whole(number, "ordinal"),
    fraction=_typed_fraction,
    unit=lambda powers, plural: say_unit(powers, plural=plural),
    letter=glossary.letter_words,
    nth=glossary.nth_words,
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
