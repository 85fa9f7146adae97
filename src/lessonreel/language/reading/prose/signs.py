"""Powers, letters and the signs that have only one reading."""

import re
import unicodedata

from lessonreel.language.reading.prose.found import Found, Rules, has_pattern
from lessonreel.language.reading.prose.patterns import FORMULA, MARKS, WORDS
from lessonreel.values.units.names import CURRENCY_BY_SIGN
from lessonreel.values.units.quantities import is_unit

RULES = Rules()
_TYPED_SYMBOLS = {"<=": "≤", ">=": "≥", "!=": "≠", "==": "=", "->": "→", "=>": "⇒", "+/-": "±"}
_TYPED_SYMBOLS = {
    "<=>": "⇔",
    "-->": "→",
    "==>": "⇒",
    "<<": "≪",
    ">>": "≫",
    "**": "^",
} | _TYPED_SYMBOLS
_IN_PROSE = {"@": "at", "~": "about", "/": "slash", "§": "section", "©": "copyright"}
_IN_PROSE |= {"*": "times", "→": "to", "^": "caret", "¢": "cents", "\\": "backslash"}
_NO_SYMBOL = MARKS + r"\w\s,.;:!?¿¡«»'’‘\"“”()\[\]—–…\u0300-\u036f-"


def _lowered(raised: str) -> str:
    return unicodedata.normalize("NFKC", raised).replace("−", "-")


@RULES.add(rf"(?<!\w)([{FORMULA}{WORDS}]|[a-z](?=-)|[ijkn])-?({{nth_ending}})\b")
def _nth(found: Found) -> str:
    insert = found.insert(1)
    return found.wording.nth(insert.spoken if insert else found[1], found[2])


@RULES.add(rf"([{MARKS}])({{suffix}})")
def _insert_with_ending(found: Found) -> str | None:
    insert = found.insert(1)
    return insert.spoken + found[2].replace("’", "'") if insert else None


@RULES.add(rf"(?<=[{FORMULA}{WORDS}])-(?=\w)|(?<=\w)-(?=[{FORMULA}{WORDS}])")
def _hyphen_at_an_insert(found: Found) -> str:
    return ""


@RULES.add(r"\b([fghPE])\((\w[\w ]{0,30})\)")
def _function_of_words(found: Found) -> str:
    return f"{found[1]} {found.say('of')} {found.variable(found[2])}"


@RULES.add(r"\|(\w{1,9})\|")
def _absolute(found: Found) -> str:
    return found.say("absolute", found.variable(found[1]))


@RULES.add(r"(?<!{raised})([²³⁴]?)([⁺⁻])(?!{raised})")
def _charge(found: Found) -> str:
    sign = found.wording.symbols["+" if found[2] == "⁺" else "−"]
    return f"{found.read(_lowered(found[1]))} {sign}"


@RULES.add(
    r"(?<![^\W\d]){letter_word}(?= [-−=+×÷<>≤≥≈≠] |[−=+×÷<>≤≥≈≠^₀-₉_/′\d]|[-:][a-z]\b|{raised})"
)
@RULES.add(r"(?<=[\d=+×÷−/]){letter_word}\b|(?<=[=+×÷−] ){letter_word}\b(?! [a-z]{2})")
@RULES.add(r"(?<={before_a_letter}){letter_word}(?![\w'’])", has_pattern("before_a_letter"))
@RULES.add(r"(?<![\w'’.-]){letter_word}(?={after_a_letter})(?!\.\w)")
def _word_as_variable(found: Found) -> str:
    """A word such as "a" is a variable beside a symbol, a digit or a script, or before a verb."""
    return found.wording.letter(found[0])


@RULES.add(r"(?<![^\W\d½⅓¼])(?:[A-Za-z][a-z]|[a-z][A-Z]|mgh|[nm]RT|abc|xyz)(?![^\W\d²³])")
def _product_of_letters(found: Found) -> str | None:
    """The "ma" of F = ma and the "ax" of ax² are no words."""
    if found.wording.is_a("short_word", found[0]) or (is_unit(found[0]) and found.before(r"\d ?")):
        return None
    is_led = found.before(r"[=+×−] ?[-−]?[\d.½⅓¼]*|[\w²³] - \d*|[½⅓¼]|\b\d")
    is_closed = found.after(r"[,.;:?)/]|\Z| ?[-=+×−]| {list_word}\b")
    is_product = found.after("[²³]| =") or (is_led and is_closed and found.is_near("[=²³½]"))
    return " ".join(map(found.variable, found[0])) if is_product else None


@RULES.add(r"({raised}+)|(?:\^|\*\*)([-−]?(?:\d+(?:{point}\d+)?|[a-z]\b)|{value})")
def _power(found: Found) -> str:
    exponent = (
        found.amount(2) if found.insert(2) else found.variable(_lowered(found[1] or found[2]))
    )
    base = found.before("({value})")
    is_bracketed = base and (insert := base.insert(1)) and insert.is_formula  # (−4)^2
    return ("," if is_bracketed else "") + " " + found.wording.power(exponent)


@RULES.add("[₀-₉ₐ-ₜᵢⱼ]+(?:/[₀-₉])?")
def _subscript(found: Found) -> str:
    return found.read(_lowered(found[0]))


@RULES.add(r"(?<![^\W_])[^\W\d_][\u0300-\u030c]?(?![^\W_])")
def _lone_letter(found: Found) -> str | None:
    parts = unicodedata.normalize("NFD", found[0])
    letter, marks = parts[0], parts[1:]
    if not marks and not letter.isascii() and letter.isalpha():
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
        return found.wording.unit_named(found.wording.currency(symbol))
    if symbol in _IN_PROSE:
        return found.say(_IN_PROSE[symbol])
    return "" if symbol == "✓" else found.wording.symbols.get(symbol, "")  # emoji are not read
