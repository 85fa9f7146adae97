"""The language in which a scene writes its values."""

from lessonreel.language import language_for
from lessonreel.language.parts.checks import CheckWords
from lessonreel.language.parts.writing import Writing
from lessonreel.values import Formatted, format_unit, format_value

_tag = "en"


def use_language(tag: str) -> None:
    """Like the theme, the language is global: one scene is drawn at a time."""
    global _tag
    _tag = tag


def writing() -> Writing:
    return language_for(_tag).writing


def check_words() -> CheckWords:
    return language_for(_tag).checks


def written(value: object, spec: str = "") -> Formatted:
    return format_value(value, spec, writing().notation)


def written_unit(quantity: object) -> Formatted:
    return format_unit(quantity, writing().notation)


def unit_words(quantity: object, *, plural: bool = True) -> str:
    """Name a quantity's unit in words, as the narrator does.

    >>> from lessonreel.values import quantity
    >>> unit_words(quantity("2 USD/km")), unit_words(quantity("5 mile"), plural=False)
    ('dollars per kilometer', 'mile')
    """
    return language_for(_tag).speech.value(format_unit(quantity, writing().notation, plural))
