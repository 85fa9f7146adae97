"""English articles, hedges and abbreviations."""

# ruff: noqa: SIM905 (a list of words reads best as one string)

import re

from lessonreel.language.parts.grammar import Grammar, starts_sentence
from lessonreel.language.reading.stops import Stops

_ARTICLE = re.compile(r"(?<![\w'’.-])([Aa])n?(\s+)\Z")
_VOWEL_SOUND = re.compile(
    r"(?!one\b|once|eu|u[bcfklrstv][aeiou]|uni)[aeiou]|hour|hon[eo]|heir", re.I
)
_LOOK_BACK = 60
_DETERMINERS = set("the a an every its our your".split())
_FORMS_OF_BE = set(
    "is are was were be been being isn't aren't it's that's not stays remains".split()
)
_BEFORE_AN_OBJECT = set(
    "of for at by in on to with from than has have had takes took needs costs gives always never "
    "still also only just".split()
)
_STOPS = Stops(
    never_last="mr mrs ms dr prof st e.g i.e vs cf viz approx ca resp".split(),
    before_a_number="no fig figs eq eqs sec ch vol p pp c jan feb mar apr aug sept oct nov "
    "dec".split(),
    units="in ft oz lb lbs min sec hr".split(),
    sometimes_last="etc al Inc Ltd Co Jr Sr Ph.D".split(),
    openers="A An And As At But Each For He Here How I If In It Its Let Next Now Of On Our She So "
    "That The Then There These They This To We What When Which Why With You".split(),
)


def _hedge(before: str, after: str) -> str:
    if starts_sentence(before):
        return "About "
    return "roughly " if _ARTICLE.search(before) or before.lower().endswith("the ") else "about "


def _fit_article(text: str, spoken: str) -> str:
    """An "a" or "an" at the end of the text follows the sound that comes next."""
    article = _ARTICLE.search(text, max(0, len(text) - _LOOK_BACK))
    if not article:
        return text
    before = text[: article.start()]
    if article[1] == "A" and not starts_sentence(before[-_LOOK_BACK:]):
        return text  # a name, as in "give plan A {{ share }}"
    ending = "n" if _VOWEL_SOUND.match(spoken) else ""
    return before + article[1] + ending + article[2]


def _fit_ending(shown: str, after: str) -> str:
    """The 20th is followed by the 21st."""
    if not shown[-1:].isdigit():
        return after
    ending = "th" if shown[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(shown[-1], "th")
    return re.sub(r"\A(?:st|nd|rd|th)\b", ending, after)


def _follow(before: str, words: str) -> str:
    previous = before.lower()
    if previous in _DETERMINERS:
        return words.removeprefix("the ").removeprefix("is ")
    if previous in _FORMS_OF_BE and words.partition(" ")[0] == "equals":
        return words.replace("equals", "equal to", 1)
    if previous in _FORMS_OF_BE | _BEFORE_AN_OBJECT or previous.endswith(":"):
        return words.removeprefix("is ")
    return words


GRAMMAR = Grammar(
    hedge=_hedge,
    agree=_fit_article,
    ending=_fit_ending,
    follow=_follow,
    stop_ends_sentence=_STOPS.ends_sentence,
    aside=re.compile(r"\((?:[A-Za-zÀ-ž]{2}|[ei]\.|a\Z)"),
    possessive=re.compile(r"['’]s\Z"),
    never_terms={
        *"not no never always only all must very and or is".split(),
        *"example note tip hint warning important solution".split(),
        *"figure table exercise answer proof step remark however actually exactly".split(),
    },
    in_amounts=set(
        "hundred thousand million billion trillion bn percent cents square cubic squared cubed "
        "celsius fahrenheit centigrade".split()
    ),
    before_amounts={
        *"minus negative about roughly around nearly almost over under below above".split(),
        *("less than", "fewer than", "more than", "at least", "at most", "up to"),
    },
    between_amounts={"to", "and", "or", "by", "in", "a", "x", "times", "-", "–"},
    rate="per",
    before_rates={"a", "an", "each", "every"},
)
