"""The English words that make a number in words an amount."""

import re

from lessonreel.language.english.numbers import SCALES, TEENS, TENS, UP_TO_TEN
from lessonreel.language.reading.amounts_in_words import AmountWords

_TIME = "(?:second|minute|hour|day|week|month|year)s?"
_UNIT = re.compile(
    r"[ -](?:per ?cent|(?:dollar|euro|cent|pound|"
    r"(?:kilo|centi|milli)?(?:met(?:er|re)|gram|lit(?:er|re))|"
    r"mile|yard|inch|inche|foot|feet|ounce|degree|volt|watt|joule|newton|kelvin|km|kg|cm|mm)s?|"
    rf"{_TIME})\b"
)

AMOUNTS = AmountWords(
    values={word: n for n, word in enumerate(UP_TO_TEN + TEENS)}
    | {word: 10 * n for n, word in enumerate(TENS, 2)}
    | {"hundred": 100, **SCALES},
    joint="(?<=d) and ",
    articles="(?!)",
    sign="negative|minus",
    point="point",
    zero="oh",
    unit_after=lambda text: found.end() if (found := _UNIT.match(text)) else 0,
    time=_TIME,
    not_a_cardinal=r"-(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)\b",
    operator="times|plus|minus|divided by",
    range_word="to",
    before_a_scale=r"\ba ",
    idiom=r"\b(?:few|several|many|last|past|next|first|or) ",
    states=r"(?:(?<!there )\b(?:is|was|equals?|becomes?|gives?|makes?|gets?)|=)"
    r"(?: now| just| only| exactly| about| still)? ",
    leads_to=r"\b(?:of|to|at|from|predicts?) ",
    not_a_sign=r"\b(?:a|the|any|each|every|no) negative",
)
