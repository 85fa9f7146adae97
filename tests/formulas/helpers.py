from functools import partial

from lessonreel.formulas import FilledValue, fill
from lessonreel.language import language_for
from lessonreel.values import format_value, quantity

ENGLISH = language_for("en")


def pieces(template, *values):
    """Each @ is a reference to the next value; text like "5 km" is a quantity."""
    first, *rest = template.split("@")
    found = [first]
    for value, text in zip(values, rest, strict=True):
        value = quantity(value) if isinstance(value, str) else value
        reformat = partial(format_value, value, notation=ENGLISH.writing.notation)
        found += [FilledValue(value, reformat(""), reformat), text]
    return found


def filled(template, *values):
    return fill(pieces(template, *values))


def words_of(formula):
    """(shown, spoken) pairs, as a lesson gets them."""
    return formula.words(ENGLISH.speech.formulas)


def said(tex):
    return " ".join(spoken for _, spoken in words_of(fill([tex])) if spoken)
