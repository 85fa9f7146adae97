"""Number words that read as an amount: "sixteen" and "five dollars", but not "two knobs"."""

import re
from collections.abc import Iterator

from lessonreel.language.english.numbers import SCALES, TEENS, TENS, UP_TO_TEN
from lessonreel.language.parts.checks import AmountInWords

_SCALES = {"hundred": 100, **SCALES}
_VALUES = {word: n for n, word in enumerate(UP_TO_TEN + TEENS)} | {
    word: 10 * n for n, word in enumerate(TENS, 2)
}

_ANY = "|".join([*_VALUES, *_SCALES])
_DIGIT = "|".join(UP_TO_TEN[:10])
_NUMBER = re.compile(
    rf"\b(?P<sign>(?:negative|minus) )?"
    rf"(?P<whole>(?:{_ANY})\b(?:(?:[ -]|(?<=d) and )(?:{_ANY})\b){{0,20}})"
    rf"(?P<decimals> point(?: (?:{_DIGIT}|oh)\b)+)?",
    re.I,
)
_UNIT = re.compile(
    r"[ -](?:per ?cent|(?:dollar|euro|cent|pound|"
    r"(?:kilo|centi|milli)?(?:met(?:er|re)|gram|lit(?:er|re))|"
    r"mile|yard|inch|inche|foot|feet|ounce|degree|volt|watt|joule|newton|kelvin|km|kg|cm|mm)s?|"
    r"(?P<time>(?:second|minute|hour|day|week|month|year)s?))\b",
    re.I,
)
_ORDINAL = re.compile(r"-(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)\b", re.I)
_IDIOM_BEFORE = re.compile(r"\b(?:few|several|many|last|past|next|first|or) \Z", re.I)
_STATED = re.compile(
    r"(?:\b(?:is|was|equals?|becomes?|gives?|makes?|gets?)|=)"
    r"(?: now| just| only| exactly| about| still)? \Z",
    re.I,
)
_LEADS_TO = re.compile(r"\b(?:of|to|at|from|predicts?) \Z", re.I)
_ENDS_CLAUSE = re.compile(r"\s*(?:[.,;:!?)]|\Z)| to (?:" + _ANY + r")\b")
_ARITHMETIC = re.compile(rf" (?:times|plus|minus|divided by) (?:(?:{_ANY})\b|[\d\ufffc])", re.I)


def amounts_in_words(text: str) -> Iterator[AmountInWords]:
    for match in _NUMBER.finditer(text):
        before, after = text[max(0, match.start() - 30) : match.start()], text[match.end() :][:30]
        words = re.split(r"[ -]", match["whole"].lower())
        value = _value(words, match["decimals"] or "")
        unit = _UNIT.match(after)
        found = AmountInWords(match.start(), match.end(), -value if match["sign"] else value)
        counting = len(words) > 1 and all(word in UP_TO_TEN for word in words)
        if counting or _ORDINAL.match(after):
            continue
        if match["decimals"] or _ARITHMETIC.match(after):
            yield found
        elif words[0] in _SCALES:
            # "A hundred dollars" is an amount, and "a million other things" a manner of speaking.
            if not _IDIOM_BEFORE.search(before) and re.search(r"\b[Aa] \Z", before):
                yield AmountInWords(found.start, found.end, value, certain=bool(unit))
        elif unit and not (unit["time"] and (value == 1 or _IDIOM_BEFORE.search(before))):
            yield AmountInWords(
                found.start, found.end + unit.end(), found.value, certain=value != 0
            )
        elif value > len(UP_TO_TEN) - 1 or (
            match["sign"] and (value > 1 or _ENDS_CLAUSE.match(after)) and _signed(before, match)
        ):
            yield found
        elif value and _ENDS_CLAUSE.match(after):
            stated = bool(_STATED.search(before)) and not re.search(r"(?i)there \w+ \Z", before)
            if stated or (value > 1 and _LEADS_TO.search(before)):
                yield AmountInWords(found.start, found.end, value, certain=stated and value > 1)


def _signed(before: str, match: re.Match[str]) -> bool:
    """Whether the word is a sign. It is none in "a negative one" or in "n minus one"."""
    if match["sign"].lower() == "minus ":
        return bool(_STATED.search(before) or _LEADS_TO.search(before))
    return not re.search(r"(?i)\b(?:a|the|any|each|every|no) \Z", before)


def _value(words: list[str], decimals: str) -> float:
    total = group = 0
    for word in words:
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        else:
            group += _VALUES.get(word, 0)
    digits = "".join(str(_VALUES.get(word, 0)) for word in decimals.lower().split()[1:])
    return float(f"{total + group}.{digits or 0}")
