"""Addresses, abbreviations, dates and other things that are no amounts."""

import re

from lessonreel.language.reading.prose.found import Found, Rules
from lessonreel.values.format.formatted import YearForm
from lessonreel.values.format.numerals import Numeral

RULES = Rules()
_IN_ADDRESS = {".": "dot", "/": "slash", "@": "at", "-": "dash", "_": "underscore"}


@RULES.add(r"(?:https?://(?:www\.)?|\bwww\.)([\w.-]{0,99}\w)(?:\S*[\w/])?")
@RULES.add(r"(?<![\w.-])([\w.-]{1,64}@[\w-]{1,64}\.[\w.]{0,64}\w)")
def _address(found: Found) -> str:
    """Only the site of a web address is said, as nobody follows a path by ear."""
    return " ".join(
        found.say(_IN_ADDRESS[part]) if part in _IN_ADDRESS else found.read(part)
        for part in re.findall(r"[^\W_]+|.", found[1])
    )


@RULES.add(r"(?<![\w.]){abbreviation}(?!\w)")
def _abbreviation(found: Found) -> str:
    return found.wording.abbreviations[found[0]]


@RULES.add(r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)\b")
def _date(found: Found) -> str:
    wording = found.wording
    month, day = wording.months[int(found[2]) - 1], wording.ordinal(int(found[3]))
    return found.say("date", month, day, wording.value(YearForm(found.numeral(1))))


@RULES.add(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?![\d:])")
def _time(found: Found) -> str:
    hours, minutes = int(found[1]), int(found[2])
    phrase = "time" if minutes > 9 else "time_oh" if minutes else "time_sharp"
    return found.say(phrase, found.wording.whole(hours), found.wording.whole(minutes))


@RULES.add(r"(?<![\d.])\d+(?:\.\d+){2,}")
def _version(found: Found) -> str:
    parts = (found.wording.amount(Numeral("", part)) for part in found[0].split("."))
    return f" {found.say('point')} ".join(parts)
