"""Finds the notation in typed prose, and puts it into words."""

from lessonreel.language.reading.prose import amounts, between, names, signs

# At each place in the text, the first of these that gives words is used.
RULES = (*names.RULES, *amounts.RULES, *between.RULES, *signs.RULES)
