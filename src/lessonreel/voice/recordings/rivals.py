"""What a recording may say instead of the script after an edit, and must never pass for it."""

from collections.abc import Callable, Iterator, Sequence
from string import ascii_lowercase

from lessonreel.language.english.numbers import NUMBERS, SMALL_NUMBERS

_ODD_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth"}
_ODD_ORDINALS |= {"eight": "eighth", "nine": "ninth", "twelve": "twelfth"}
_ORDINALS = [_ODD_ORDINALS.get(word, f"{word}th".replace("yth", "ieth")) for word in NUMBERS]
AMOUNTS = frozenset([*NUMBERS, *_ORDINALS, *(f"{word}s" for word in _ORDINALS[3:])]) | {
    "half",
    "halves",
    "quarter",
    "quarters",
    "point",
    "negative",
    "positive",
    "minus",
    "plus",
}
_ADDITIONS = (*SMALL_NUMBERS[:11], "hundred", "thousand", "point", "minus", "negative", "not")
_NEGATIONS = ("no", "not", "never", "none", "nor", "neither", "cannot")
_KIN = """
    beta eighta zeta theta; mew nu; pi phi psi chi zai; sine cosine; cents percent; squared cubed;
    rises falls; rise fall; rose fell; above below; over under; up down; left right; even odd;
    more less fewer greater smaller larger; higher lower; most least; maximum minimum; true false;
    times minus plus over; before after; best worst; better worse
"""
_FAMILIES = [list(ascii_lowercase), *map(str.split, _KIN.split(";"))]
_PREFIXES = (
    *((prefix, "") for prefix in ("un", "in", "im", "ir", "il", "non", "dis", "anti")),
    ("in", "de", "ex", "as"),
    ("con", "di"),
    ("kilo", "milli", "centi", "deci", "micro", "nano", "mega", "giga", ""),
)


def is_decisive(word: str) -> bool:
    """Whether it is a number, a sign or a negation."""
    return word in AMOUNTS or word in _NEGATIONS or word.endswith("n't")


def decisive_rivals(words: Sequence[str]) -> Iterator[list[str]]:
    """Gives variants of the words in which a number, sign or negation is changed or dropped."""
    return _swapped(words, _other_decisions)


def longer_rivals(words: Sequence[str]) -> list[list[str]]:
    """Gives variants of the words in which a number, sign or negation is added."""
    places = range(len(words) + 1)
    return [[*words[:place], extra, *words[place:]] for place in places for extra in _ADDITIONS]


def other_rivals(words: Sequence[str]) -> Iterator[list[str]]:
    """Gives variants with another letter or unit, or with a word turned to its opposite."""
    return _swapped(words, _relatives)


def _swapped(words: Sequence[str], others: Callable[[str], set[str]]) -> Iterator[list[str]]:
    for index, word in enumerate(words):
        for other in sorted(others(word) - {word}):
            yield [*words[:index], *other.split(), *words[index + 1 :]]


def _other_decisions(word: str) -> set[str]:
    if word in AMOUNTS:
        return {"", *AMOUNTS}
    return {word.removesuffix(end) for end in (word, "n't", "'t", "not") if is_decisive(word)}


def _relatives(word: str) -> set[str]:
    others = {other for family in _FAMILIES if word in family for other in family}
    for prefixes in _PREFIXES:
        stems = [word.removeprefix(prefix) for prefix in prefixes if word.startswith(prefix)]
        others |= {prefix + stem for prefix in prefixes for stem in stems if len(stem) > 3}
    return others
