"""The language in which a scene writes its values. Drawing uses no other wording."""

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
