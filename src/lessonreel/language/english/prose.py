"""Typed prose in English words, with the rules that no other language needs."""

import re

from lessonreel.language.english.numbers import say_whole
from lessonreel.language.english.wording import WORDING
from lessonreel.language.reading.prose import RULES
from lessonreel.language.reading.prose.found import Found, Reading, Rules
from lessonreel.language.reading.prose.scanner import ProseReader

_OWN_RULES = Rules()
_TIMED = r"(?:\b(?i:after|for|takes?|took|lasts?|every|within|at|wait|about)|{relation}) ?"
_COUNTED = (
    r"\b(?i:the|his|her|their|your|my|early|late|mid|many|no|all|two|three|four|five"
    r"|\d+s(?:,| and| or)?)[ -]"
)


@_OWN_RULES.add(r"(?:(?<=\d)|(?<=\d ))([ap])m\b")
def _half_day(found: Found) -> str:
    return WORDING.abbreviations[f"{found[1]}.m."]


@_OWN_RULES.add(r"\b(?:No|pp?)\.(?= ?\d)")
def _before_a_number(found: Found) -> str | None:
    is_answer = found[0] == "No." and found.before(r"\? ")
    return None if is_answer else {"No.": "number", "p.": "page", "pp.": "pages"}[found[0]]


@_OWN_RULES.add(r"(?<=\d)-(?=\d)")
def _in_a_figures_number(found: Found) -> str | None:
    """Figure 4-6 is one figure, of chapter 4."""
    is_one = found.before(r"\b(?:Figure|Listing|Table|Equation) \d+")
    return found.say("dash") if is_one else None


@_OWN_RULES.add(r"(?<![\d.,/])24/7(?![\d/]|\.\d)")
def _all_the_time(found: Found) -> str | None:
    return None if found.is_near(r"{relation}|\d/\d|fraction|mixed") else "twenty-four seven"


@_OWN_RULES.add(r"(?<![\w.,])(['’])?({number})(['’])?s\b(?!\.[a-z]\.|{raised}|\^)")
def _number_with_s(found: Found) -> str | Reading | None:
    """The s makes a plural in "a row of 0s" and "the 1990s", and is seconds in "after 5s"."""
    number, seconds = found.whole(2), found.amount(2, "s")
    if found.is_near("{about_electrons}"):
        return None
    if number is None or (found.before(_TIMED) and not found[1] and number < 1000):
        return seconds
    words = say_whole(number, "year" if 1100 <= number < 2100 else "cardinal")
    plural = re.sub("y$", "ie", words.removeprefix("one ")) + ("es" if words.endswith("x") else "s")
    is_plural = number < 2 or number >= 1000 or found[1] or found[3] or found.before(_COUNTED)
    if is_plural or found.is_near(r"\b[Cc]ount"):
        return plural
    return Reading(f"{found.amount(2)} s", choices=(seconds, plural))


PROSE = ProseReader(WORDING, (*_OWN_RULES, *RULES))


def say(text: str) -> str:
    """
    >>> say("$13, x² in 1959")
    'thirteen dollars, x squared in nineteen fifty-nine'
    """
    return PROSE.say(text)
