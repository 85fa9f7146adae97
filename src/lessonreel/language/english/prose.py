"""Typed prose to words only, because the voice misreads digits and symbols."""

import re
import unicodedata
from collections.abc import Callable

from lessonreel.language.english.amounts import (
    amount_words,
    fraction_words,
    ordinal_words,
    unit_words,
)
from lessonreel.language.english.glossary import ACCENTS, SYMBOLS, letter_words, power_words
from lessonreel.language.english.numbers import say_whole
from lessonreel.values.scalars import TYPED_NUMBER
from lessonreel.values.units.names import CURRENCY_BY_SIGN
from lessonreel.values.units.quantities import is_unit
from lessonreel.values.years import may_be_year

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
_UNIT = r"(?:°[CF]?|[A-Za-zµμΩ]+(?:⁻?[¹²³]|\^-?\d)?)"
_MONEY = f"[{''.join(CURRENCY_BY_SIGN)}]"
_SCALES = {"k": "thousand", "K": "thousand", "M": "million", "m": "million", "B": "billion"}
_SCALES |= {"bn": "billion"}
_ABBREVIATIONS = {
    "e.g.": "for example",
    "i.e.": "that is",
    "etc.": "et cetera",
    "vs.": "versus",
    "vs": "versus",
    "cf.": "compare",
    "approx.": "approximately",
    "w.r.t.": "with respect to",
    "et al.": "and others",
    "Fig.": "figure",
    "Eq.": "equation",
    "Dr.": "doctor",
    "Prof.": "professor",
    "a.m.": "eigh em",
    "p.m.": "pee em",
    "and/or": "and or",
    "C++": "C plus plus",
    "C#": "C sharp",
}
_ABBREVIATIONS |= {short.capitalize(): words for short, words in _ABBREVIATIONS.items()}
_TYPED_SYMBOLS = {"<=": "≤", ">=": "≥", "!=": "≠", "==": "=", "->": "→", "=>": "⇒", "+/-": "±"}
_IN_PROSE = {"@": "at", "~": "about", "/": "slash", "§": "section", "©": "copyright", "*": "times"}
_IN_PROSE |= {"→": "to", "^": "to the power of", "¢": "cents", "\\": "backslash", "✓": ""}
_IN_ADDRESS = {".": " dot ", "/": " slash ", "@": " at ", "-": " dash ", "_": " underscore "}
_DIVISORS = {"time", "run", "distance", "length", "area", "volume", "mass", "total", "count"}
_MONTHS = "January February March April May June July August September October November December"

Match = re.Match[str]
_RULES: list[tuple[re.Pattern[str], Callable[[Match], str]]] = []


def say(token: str) -> str:
    """One typed token or short run in words, with its punctuation kept.

    >>> say("$13,"), say("x²"), say("1959")
    ('thirteen dollars,', 'x squared', 'nineteen fifty-nine')
    """
    if _is_plain(token):
        return token
    text = "".join(map(_ascii_digits, unicodedata.normalize("NFC", token)))
    for pattern, rule in _RULES:
        text = pattern.sub(rule, text)
    return re.sub(
        r"(?<=[(\[“‘]) | (?=[,.;:!?)\]”]|-\w|['’]s\b|[\"’]\W*$)", "", " ".join(text.split())
    )


def _ascii_digits(character: str) -> str:
    """Digits of other scripts, and ①, as 0 to 9. Powers and subscripts have their own rules."""
    digit = unicodedata.digit(character, None)
    return character if digit is None or character in _RAISED + "₀₁₂₃₄₅₆₇₈₉" else str(digit)


def _is_plain(token: str) -> bool:
    word = token.rstrip(",;:!?")
    return word.isascii() and word.isalpha() and word != "vs"


def _rule(pattern: str) -> Callable[[Callable[[Match], str]], None]:
    """Rules run in the order written, each on what the ones before it left."""

    def add(rule: Callable[[Match], str]) -> None:
        _RULES.append((re.compile(pattern), lambda found: _apart(found, rule(found))))

    return add


def _apart(found: Match, words: str) -> str:
    if words == found[0]:
        return words
    opens = found.string[max(found.start() - 1, 0) : found.start()] in ('"', "'", "-")
    return f"{'' if opens else ' '}{words} "


def _year(digits: str) -> str:
    return say_whole(int(digits), "year")


def _unit(typed: str) -> str:
    return _lowered(re.sub("⁻?[¹²³]", r"^\g<0>", typed)).replace("·", "*")


def _lowered(raised: str) -> str:
    return unicodedata.normalize("NFKC", raised).replace("−", "-")


@_rule(
    r"(?:https?://(?:www\.)?|\bwww\.)([\w.-]*\w)(?:\S*[\w/])?|(?<![\w.-])[\w.-]+@[\w-]+\.[\w.]*\w"
)
def _address(found: Match) -> str:
    """Only the site of a web address is said, as nobody follows a path by ear."""
    return "".join(_IN_ADDRESS.get(each, each) for each in found[1] or found[0])


@_rule(rf"(?<![\w.])(?:{'|'.join(map(re.escape, _ABBREVIATIONS))})(?!\w)")
def _abbreviation(found: Match) -> str:
    return _ABBREVIATIONS[found[0]]


@_rule("|".join(map(re.escape, _TYPED_SYMBOLS)))
def _typed_symbol(found: Match) -> str:
    return _TYPED_SYMBOLS[found[0]]


@_rule(r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)\b")
def _date(found: Match) -> str:
    return f"{_MONTHS.split()[int(found[2]) - 1]} {ordinal_words(int(found[3]))}, {_year(found[1])}"


@_rule(r"(?<=\d) ?([ap])m\b")
def _half_day(found: Match) -> str:
    return _ABBREVIATIONS[f"{found[1]}.m."]


@_rule(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?![\d:])")
def _time(found: Match) -> str:
    minutes = int(found[2])
    ending = amount_words(str(minutes)) if minutes else "o'clock"
    if 0 < minutes < 10:
        ending = f"oh {ending}"
    return f"{amount_words(str(int(found[1])))} {ending}"


@_rule(r"(?<![\d.])\d+(?:\.\d+){2,}")
def _version(found: Match) -> str:
    return " point ".join(map(amount_words, found[0].split(".")))


@_rule(r"(?<![\w.])(\d+(?:\.\d+)?)[eE]([-−+]?)(\d+)\b")
def _scientific(found: Match) -> str:
    exponent = amount_words(found[3].lstrip("0") or "0")
    if found[2] in ("-", "−"):
        exponent = f"negative {exponent}"
    return f"{found[1]} times ten {power_words(exponent)}"


@_rule(
    rf"(?<![\w)\]%{_RAISED}])(?<![\d)] )(?:[-−](?={_MONEY}?\.?\d)|−(?=[^\W\d])|(?<!-)-(?=[a-z]\b))"
)
def _negative(found: Match) -> str:
    return "negative"


@_rule(rf"(?<=[\d%])(?:–|:)(?={_MONEY}?\d)|(?<=[\d%])-(?={_MONEY}?\d)")
def _range(found: Match) -> str:
    return "minus" if found[0] == "-" and re.search("[=+×]", found.string[:200]) else "to"


@_rule(r"(?<=[\d)] )-(?= ?[\d(])|(?<=\b[a-z])-(?=\d)|(?<=\b[a-zA-Z] )-(?= (?:\d|[a-zA-Z]\b))")
def _minus(found: Match) -> str:
    return "minus"


@_rule(r"(?<=\d) ?x ?(?=\d)")
def _times(found: Match) -> str:
    return "times"


@_rule(
    rf"({_MONEY})({TYPED_NUMBER})"
    r"(?:([kKMmB]|bn)\b| ((?:thousand|[mb]illion|trillion))\b)?(?:/(\w+))?"
)
def _money(found: Match) -> str:
    currency = CURRENCY_BY_SIGN[found[1]]
    if scale := found[4] or _SCALES.get(found[3]):
        words = f"{amount_words(found[2])} {scale} {unit_words(currency)}"
    else:
        words = amount_words(found[2], currency)
    if per := found[5]:
        words += f" per {unit_words(per, plural=False) if is_unit(per) else per}"
    return words


@_rule(r"(?<![\d.,])(?:(1[1-9]\d0|20\d0)|['’]?([2-9]0)(?<=['’]\d\d))['’]?s\b")
def _decade(found: Match) -> str:
    return re.sub("y$", "ie", _year(found[1]) if found[1] else amount_words(found[2])) + "s"


@_rule(r"(?<![\d.,])(\d{1,15})(?:st|nd|rd|th)\b")
def _ordinal(found: Match) -> str:
    return ordinal_words(int(found[1]))


@_rule(r"(?:(?<![\d.,])(\d+) ?)?([¼-¾⅐-⅞])|(?<![\d./])([1-9])/(10|[2-9])(?![\d/]|\.\d)")
def _fraction(found: Match) -> str:
    parts = unicodedata.normalize("NFKC", found[2]).split("⁄") if found[2] else found.group(3, 4)
    whole = f"{amount_words(found[1])} and " if found[1] else ""
    return whole + fraction_words(int(parts[0]), int(parts[1]))


@_rule(rf"(?<![\w.,])({TYPED_NUMBER})([ \u00a0\u202f-]?)({_UNIT}(?:[/·]{_UNIT})*)(?![\w'’])")
def _measure(found: Match) -> str:
    unit = _unit(found[3])
    # "3B" may be a room, "5 in" goes on as a sentence, and "3 metres" is words already.
    is_ambiguous = re.fullmatch("[a-zA-Z]", unit) and (not found[2] or unit in "tlBCFHMST")
    if (
        is_ambiguous
        or re.fullmatch("in|amp|(?!secs|mins|kcal|tbsp)[a-z]{4,}", unit)
        or not is_unit(unit)
    ):
        return found[0]
    if found[2] == "-":
        return f"{amount_words(found[1])} {unit_words(unit, plural=False)}"
    return amount_words(found[1], unit)


@_rule(rf"(?<![\w/]){_UNIT}(?:/{_UNIT})+(?![\w/])|°[CF]\b|\b[kcm]m[²³]")
def _lone_unit(found: Match) -> str:
    unit = _unit(found[0])
    is_letters = re.fullmatch("[A-Z](/[A-Z])+", unit)  # an A/B test
    return unit_words(unit) if is_unit(unit) and not is_letters else found[0]


@_rule(r"(?<=\bper )[a-zA-Z]{2,3}\b")
def _per_unit(found: Match) -> str:
    return unit_words(found[0], plural=False) if is_unit(found[0]) else found[0]


@_rule(r"\b([fgh])\((\w{1,9})\)")
def _function(found: Match) -> str:
    return f"{found[1]} of {letter_words('a') if found[2] == 'a' else found[2]}"


@_rule(r"\|(\w{1,9})\|")
def _absolute(found: Match) -> str:
    return f"the absolute value of {found[1]}"


@_rule(rf"(?<![^\W\d])((?:[A-Z][a-z]?[₀-₉]*)++)(?:([²³⁴]?)([⁺⁻])(?![{_RAISED}])|(?![^\W\d]))")
def _chemical(found: Match) -> str:
    """A chemical is spelled out with its charge: "SO₄²⁻" is "S O four two minus"."""
    if not (found[3] or re.search("[₀-₉]", found[1])):
        return found[0]
    parts = re.findall(r"\d+|\D", _lowered(found[1]).upper())
    words = [letter_words("a") if part == "A" else part for part in parts]
    charge = {"⁺": "plus", "⁻": "minus"}.get(found[3], "")
    return " ".join([*words, _lowered(found[2] or ""), charge])


@_rule(rf"(?<![{_RAISED}])([²³⁴]?)([⁺⁻])(?![{_RAISED}])")
def _charge(found: Match) -> str:
    return f"{_lowered(found[1])} {'plus' if found[2] == '⁺' else 'minus'}"


# The letter a is a variable where it touches a symbol, a digit or a script.
@_rule(rf"(?<![^\W\d])[aA](?= ?[=+×÷<>≤≥≈≠−^]|[{_RAISED}₀-₉_/\d])|(?<=[\d=+×÷−/])a\b")
def _variable_a(found: Match) -> str:
    return letter_words("a")


@_rule(rf"([{_RAISED}]+)|\^(-?\d+|[a-z]\b)")
def _power(found: Match) -> str:
    return power_words(say(_lowered(found[1] or found[2])))


@_rule("[₀-₉ₐ-ₜᵢⱼ]+")
def _subscript(found: Match) -> str:
    return _lowered(found[0])


@_rule(r"(?<=\d) ?/ ?(?=\d)|(?:(?<=\b[a-z])|(?<=\d))/(?=(?:[a-zA-Z]|\d+)\b)")
def _over(found: Match) -> str:
    return "over"


@_rule(r"(?<![\w/.~-])([^\W\d_]{2,}(?:/[^\W\d_]{2,}){1,2})(?![\w/]|\.\w)")
def _slashed_words(found: Match) -> str:
    """A slash between words is a choice, a rate or a ratio. A path keeps its slashes."""
    words = found[0].split("/")
    if found[0].isupper():  # TCP/IP
        return " ".join(words)
    if words[-1] in _DIVISORS:
        return " over ".join(words)
    is_rate = is_unit(words[-1]) and words[0].endswith("s") and not words[-1].endswith("s")
    return (" per " if is_rate else " or ").join(words)


@_rule(rf"({TYPED_NUMBER})(?= ([a-z]{{4,}})\b)")
def _counted(found: Match) -> str:
    """A number before a unit is never a year: "twelve fifty dollars" would be another amount."""
    return amount_words(found[1]) if found[2][-1] == "s" and is_unit(found[2]) else found[0]


@_rule(rf"({TYPED_NUMBER})( ?%| (?:times|plus|minus|over)\b| ?[=+×÷−])?")
def _number(found: Match) -> str:
    is_year = re.fullmatch(r"\d{4}", found[1]) and may_be_year(int(found[1]), "speech")
    return (_year(found[1]) if is_year and not found[2] else amount_words(found[1])) + (
        found[2] or ""
    )


@_rule(r"(?<![^\W_])[^\W\d_][\u0300-\u030c]?(?![^\W_])")
def _lone_letter(found: Match) -> str:
    parts = unicodedata.normalize("NFD", found[0])
    letter, marks = parts[0], parts[1:]
    if not marks and not letter.isascii():
        return letter_words(letter)
    if marks in ACCENTS:
        return f"{letter_words(letter)} {ACCENTS[marks]}"
    return found[0]


@_rule(r"(?<![Ͱ-Ͽἀ-῾])[Α-ω](?![Ͱ-Ͽἀ-῾])")
def _greek(found: Match) -> str:
    return letter_words(found[0])


@_rule(r"[^\w\s,.;:!?'’‘\"“”()\[\]—–…\u0300-\u036f-]|_")
def _symbol(found: Match) -> str:
    symbol = found[0]
    if symbol in CURRENCY_BY_SIGN:
        return unit_words(CURRENCY_BY_SIGN[symbol])
    # Marks that belong to a script's words stay; emoji and ornaments are not read.
    unread = symbol if unicodedata.category(symbol)[0] == "M" and symbol != "\ufe0f" else ""
    return _IN_PROSE.get(symbol, SYMBOLS.get(symbol, unread))
