"""Finds the notation in typed prose, and puts it into words."""

from lessonreel.language.reading.prose import (
    amounts,
    between,
    calendar,
    chemicals,
    dashes,
    maths,
    names,
    signs,
    units,
)

# At each place in the text, the first of these that gives words is used.
RULES = tuple(
    rule
    for module in (names, calendar, chemicals, units, maths, amounts, dashes, between, signs)
    for rule in module.RULES
)
