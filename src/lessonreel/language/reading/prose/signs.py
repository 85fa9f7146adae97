"""Powers, letters and the signs that have only one reading."""

import re
import unicodedata

from lessonreel.language.reading.prose.found import FORMULA, MARKS, WORDS, Found, Rules
from lessonreel.values.units.names import CURRENCY_BY_SIGN

RULES = Rules()
_TYPED_SYMBOLS = {"<=": "≤", ">=": "≥", "!=": "≠", "==": "=", "->": "→", "=>": "⇒", "+/-": "±"}
_IN_PROSE = {"@": "at", "~": "about", "/": "slash", "§": "section", "©": "copyright"}
_IN_PROSE |= {"*": "times", "→": "to", "^": "caret", "¢": "cents", "\\": "backslash"}
_NO_SYMBOL = "".join(MARKS) + r"\w\s,.;:!?'’‘\"“”()\[\]—–…\u0300-\u036f-"


def _lowered(raised: str) -> str:
    return unicodedata.normalize("NFKC", raised).replace("−", "-")


@RULES.add(rf"([{''.join(MARKS)}])({{suffix}})")
def _insert_with_ending(found: Found) -> str | None:
    insert = found.insert(1)
    return insert.spoken + found[2].replace("’", "'") if insert else None


@RULES.add(rf"(?<=[{FORMULA}{WORDS}])-(?=\w)|(?<=\w)-(?=[{FORMULA}{WORDS}])")
def _hyphen_at_an_insert(found: Found) -> str:
    return ""


@RULES.add(r"\b([fgh])\((\w{1,9})\)")
def _function(found: Found) -> str:
    return f"{found[1]} {found.say('of')} {found.variable(found[2])}"


@RULES.add(r"\|(\w{1,9})\|")
def _absolute(found: Found) -> str:
    return found.say("absolute", found.variable(found[1]))


@RULES.add(r"(?<![^\W\d])((?:[A-Z][a-z]?[₀-₉]*)++)(?:([²³⁴]?)([⁺⁻])(?!{raised})|(?![^\W\d]))")
def _chemical(found: Found) -> str | None:
    """A chemical is spelled out with its charge: "SO₄²⁻" is "S O four two minus"."""
    if not (found[3] or re.search("[₀-₉]", found[1])):
        return None
    parts = re.findall(r"\d+|\D", _lowered(found[1]).upper()) + list(_lowered(found[2] + found[3]))
    signs = {"+": found.wording.symbols["+"], "-": found.say("minus")}
    return " ".join(signs.get(part) or found.variable(part) for part in parts)


@RULES.add(r"(?<!{raised})([²³⁴]?)([⁺⁻])(?!{raised})")
def _charge(found: Found) -> str:
    sign = found.wording.symbols["+" if found[2] == "⁺" else "−"]
    return f"{found.read(_lowered(found[1]))} {sign}"


@RULES.add(r"(?<![^\W\d]){letter_word}(?= [-−=+×÷<>≤≥≈≠] |[−=+×÷<>≤≥≈≠^₀-₉_/\d]|{raised})")
@RULES.add(r"(?<=[\d=+×÷−/]){letter_word}\b")
def _word_as_variable(found: Found) -> str:
    """A word such as "a" is a variable where it touches a symbol, a digit or a script."""
    return found.wording.letter(found[0])


@RULES.add(r"({raised}+)|\^(-?\d+|[a-z]\b)")
def _power(found: Found) -> str:
    return found.wording.power(found.variable(_lowered(found[1] or found[2])))


@RULES.add("[₀-₉ₐ-ₜᵢⱼ]+")
def _subscript(found: Found) -> str:
    return found.read(_lowered(found[0]))


@RULES.add(r"(?<![^\W_])[^\W\d_][\u0300-\u030c]?(?![^\W_])")
def _lone_letter(found: Found) -> str | None:
    parts = unicodedata.normalize("NFD", found[0])
    letter, marks = parts[0], parts[1:]
    if not marks and not letter.isascii():
        return found.wording.letter(letter)
    accent = found.wording.accents.get(marks)
    return accent and f"{found.wording.letter(letter)} {accent}"


@RULES.add(r"(?<![Ͱ-Ͽἀ-῾])[Α-ω](?![Ͱ-Ͽἀ-῾])")
def _greek(found: Found) -> str:
    return found.wording.letter(found[0])


@RULES.add("|".join([*map(re.escape, _TYPED_SYMBOLS), "_", f"[^{_NO_SYMBOL}]"]))
def _symbol(found: Found) -> str | None:
    symbol = _TYPED_SYMBOLS.get(found[0], found[0])
    if unicodedata.category(symbol)[0] == "M" and symbol != "\ufe0f":
        return None  # it belongs to a word of its script
    if symbol in CURRENCY_BY_SIGN:
        return found.wording.unit_named(CURRENCY_BY_SIGN[symbol])
    if symbol in _IN_PROSE:
        return found.say(_IN_PROSE[symbol])
    return "" if symbol == "✓" else found.wording.symbols.get(symbol, "")  # emoji are not read
