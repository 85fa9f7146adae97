"""The rules for typed prose that only French needs."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lessonreel.language.parts.speech import SaidWord
from lessonreel.language.reading.prose.dashes import is_in_sum
from lessonreel.language.reading.prose.found import Found, Reading, Rules
from lessonreel.values.format.numerals import Numeral

from .nouns import NO_NOUN

RULES = Rules()
_OWN_SYMBOLS = {"ko": "kB", "Ko": "kB", "Mo": "MB", "Go": "GB", "To": "TB", "j": "day"}
_ONE_OF = re.compile(r"une? (?!virgule|plus|moins|sur|au |à |et |ou |égale|divisé|pour)(\w+)")


@RULES.add(r"(?<![\w.,])({number}) ?h ?([0-5]\d)(?![\w%]|[.,]\d| ?min)")
def _time(found: Found) -> str:
    hours, minutes = found.amount(1, "h"), int(found[2])
    return f"{hours} {found.wording.whole(minutes)}" if minutes else hours


@RULES.add(r"(?<![\w.,])({number})h\b")
def _hours(found: Found) -> str | None:
    return None if found.is_near("{relation}") else found.amount(1, "h")


@RULES.add(r"(?<![\w.,])({number}) ?([kKMGT]o|(?<= )j)(?![\w'’])")
def _own_symbol(found: Found) -> str:
    return found.amount(1, _OWN_SYMBOLS[found[2]])


@RULES.add(r"(?<![\w.,])({number}) ?h (?:1/2|½)(?!\d)")
def _hours_and_a_half(found: Found) -> str | None:
    hours = found.whole(1)
    return found.wording.mixed(hours, 1, 2, {"hour": 1}) if hours else None


@RULES.add(r"(?<![\w.,])(\d{1,9}) ?€(\d\d)(?!\w|[.,]\d)")
def _euros_and_cents(found: Found) -> str:
    return found.wording.amount(Numeral("", f"{found[1]}.{found[2]}"), "EUR")


@RULES.add(r"(?<![\w.,(])(\d\d?)°(?=\)| [A-ZÀ-Ý][a-zà-ÿ]{2})")
def _numbered_point(found: Found) -> str | None:
    is_first_word = not found.match.start() or found.before(r"[.:;] ")
    return f"{found.amount(1)}," if is_first_word else None


@RULES.add(r"(?<=[a-z])-t-(?:il|elle|on)\b")
def _inverted_question(found: Found) -> str:
    """The hyphens of "a-t-il" subtract nothing."""
    return found[0]


@RULES.add(r"(?<=[)A-Z] )//(?= [(A-Z])")
def _parallel(found: Found) -> str:
    return found.wording.symbols["∥"]


@RULES.add(r"(?<![\w.])M\.(?= [A-ZÀ-Ý])|(?<![\w.])p\.(?= \d)")
def _short_word(found: Found) -> str | None:
    if found[0] == "p.":
        return "page"
    return None if found.before(r"\b(?i:point|en|de|masse|molaire) |\d ?") else "monsieur"


@RULES.add(r"(?<={ends_amount}):(?= [-−(]*{starts_amount})")
def _colon(found: Found) -> str | Reading | None:
    """A colon has a space before it whether it divides or only introduces."""
    left, right = found.before("({number})"), found.after(" ({number})")
    if not left or not right or left.before(r"\b{numbered} "):
        return None
    if found.is_near("{about_ratios}") and not left.before("{relation} ?"):
        return found.say("ratio")
    ends_the_sum = right.after(r" ?(?:{relation}|{result_word}\b)")
    if ends_the_sum or left.before(r"\b{sum_lead}:? {arithmetic}"):
        return found.say("colon_in_a_sum")
    if not is_in_sum(found) or left.before("{relation} ?"):
        return None
    choices = (f"{left.amount(1)}{joint} {right.amount(1)}" for joint in (" divisé par", ":"))
    return Reading(f", {right.amount(1)}", right.match.end(), tuple(choices))


def with_elisions(said: Sequence[SaidWord]) -> list[SaidWord]:
    """The "de" of "plus de 1 km" is said with its number: "plus d'un kilomètre"."""
    words = list(said)
    for at in range(1, len(words)):
        if words[at - 1].spoken not in ("de", "que"):
            continue
        following = " ".join(word.spoken for word in words[at : at + 2])
        if (noun := _ONE_OF.match(following)) and not NO_NOUN.fullmatch(noun[1]):
            elided = f"{words[at - 1].spoken[:-1]}'{words[at].spoken}"
            words[at - 1 : at + 1] = SaidWord(""), replace(words[at], spoken=elided)
    return words
