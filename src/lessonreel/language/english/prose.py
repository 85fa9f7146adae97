"""Typed prose in English words, with the rules that no other language needs."""

import re

from lessonreel.language.english.numbers import say_whole
from lessonreel.language.english.wording import WORDING
from lessonreel.language.reading.prose import RULES
from lessonreel.language.reading.prose.found import Found, Rules
from lessonreel.language.reading.prose.scanner import ProseReader

_OWN_RULES = Rules()


@_OWN_RULES.add(r"(?:(?<=\d)|(?<=\d ))([ap])m\b")
def _half_day(found: Found) -> str:
    return WORDING.abbreviations[f"{found[1]}.m."]


@_OWN_RULES.add(r"(?<![\d.,])(['’])?({number})['’]?s\b")
def _decade(found: Found) -> str | None:
    number = found.whole(2) or 1
    if number % 10 or not (20 <= number <= 90 if found[1] else 1100 <= number < 2100):
        return None
    return re.sub("y$", "ie", say_whole(number, "year")) + "s"


PROSE = ProseReader(WORDING, (*_OWN_RULES, *RULES))


def say(text: str) -> str:
    """
    >>> say("$13, x² in 1959")
    'thirteen dollars, x squared in nineteen fifty-nine'
    """
    return PROSE.say(text)
