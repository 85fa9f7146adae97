from lessonreel.formulas import FilledValue, false_claims_in_prose, fill
from lessonreel.language import language_for
from lessonreel.values import format_value, quantity

ENGLISH = language_for("en")


def pieces(template, *values):
    """Each @ is a reference to the next value; text like "5 km" is a quantity."""
    first, *rest = template.split("@")
    found = [first]
    for value, text in zip(values, rest, strict=True):
        value = quantity(value) if isinstance(value, str) else value
        found += [FilledValue(value, format_value(value, "", ENGLISH.writing.notation)), text]
    return found


def filled(template, *values):
    return fill(pieces(template, *values))


def words_of(formula):
    """(shown, spoken) pairs, as a lesson gets them."""
    return formula.words(ENGLISH.speech.formulas)


def said(tex):
    return " ".join(spoken for _, spoken in words_of(fill([tex])) if spoken)


def false_sums(parts):
    return false_claims_in_prose(parts, ENGLISH.checks.goes_back, ENGLISH.checks.goes_on)
