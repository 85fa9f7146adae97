"""Values with the language's own marks."""

import re

from babel.numbers import get_decimal_symbol, get_group_symbol

from lessonreel.language.model import Language
from lessonreel.language.parts.writing import Writing
from lessonreel.language.unworded.locales import locale_for, unit_name
from lessonreel.values.format.notation import Notation
from lessonreel.values.units.names import typed_name

NEVER = re.compile("(?!)")


def writing(language: Language) -> Writing:
    locale = locale_for(language.tag)
    decimal_mark = get_decimal_symbol(locale) if locale else "."
    group_mark = get_group_symbol(locale) if locale else " "
    list_mark = ";" if decimal_mark == "," else ","
    last_two = locale.list_patterns["standard"]["2"] if locale else "{0}, {1}"

    def unit_word(name: str, plural: bool) -> str:
        """A unit that Babel lacks stays as the author typed it."""
        return unit_name({name: 1}, 5 if plural else 1, locale) or typed_name(name, plural)

    return Writing(
        notation=Notation(
            decimal_mark=decimal_mark,
            group_mark="\u202f" if group_mark.isspace() else group_mark.replace("'", "’"),
            list_mark=list_mark,
            last_joint=last_two.format("", ""),
            true="✓",
            false="✗",
            unit_word=unit_word,
            adjective="{number} {unit}",
        ),
        hedge_before=re.compile(r"[≈~]\s*\Z"),
        hedge_after=NEVER,
    )
