"""Addresses, abbreviations, versions and Roman numerals: what names a thing and counts nothing."""

import re

from lessonreel.language.reading.prose.found import Found, Rules, has_pattern

RULES = Rules()
_IN_ADDRESS = {".": "dot", "/": "slash", "@": "at", "-": "dash", "_": "underscore"}
_ROMAN = "(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10, "L": 50}


@RULES.add(r"(?:(?:https?|ftp)://(?:www\.)?|\bwww\.)([\w.-]{0,99}\w)(?:\S*[\w/])?")
@RULES.add(r"(?<![\w./@-])([a-z][\w.-]{0,60}\.(?:com|org|net|edu|gov|io))/\S*[\w/]")
@RULES.add(r"(?<![\w.-])(?:mailto:)?([\w.-]{1,64}@[\w-]{1,64}\.[\w.]{0,64}\w)")
def _address(found: Found) -> str:
    """Only the site of a web address is said, as nobody follows a path by ear."""
    return " ".join(
        found.say(_IN_ADDRESS[part]) if part in _IN_ADDRESS else found.read(part)
        for part in re.findall(r"[^\W_]+|.", found[1])
    )


@RULES.add(r"(?<![\w.])10\.\d{4,9}/[\w(]\S{0,200}[^\W_]")
def _doi(found: Found) -> str | None:
    """Nobody takes down a paper's identifier by ear."""
    return "" if found.before("(?i:doi):? ?") else None


@RULES.add(r"(?<![\w)])</?([^\W\d][\w-]{0,40})/?>(?![\w(])")
def _in_angle_brackets(found: Found) -> str:
    """A token or a placeholder, such as <end>, compares nothing."""
    return found.read(found[1].replace("_", " "))


@RULES.add(r"(?<![^\s(])#(?=[^\W\d]{3})")
def _sign_of_a_tag(found: Found) -> str:
    """Before a word, # is no number."""
    return ""


@RULES.add("_{3,}")
def _gap_to_fill(found: Found) -> str:
    return found.say("blank")


@RULES.add(r"(?<![\w.]){abbreviation}(?!\w)")
def _abbreviation(found: Found) -> str:
    return found.wording.abbreviations[found[0]]


def _roman(numeral: str) -> int:
    digits = [_ROMAN_DIGITS[letter] for letter in numeral.upper()]
    return sum(-a if a < b else a for a, b in zip(digits, [*digits[1:], 0], strict=True))


@RULES.add(r"\b([^\W\d]{2,14}) ?\((I{1,3}|IV|VI{0,3})\)")
def _oxidation_state(found: Found) -> str | None:
    if not found.wording.is_a("element_name", found[1].lower()):
        return None
    return f"{found[1]} {found.wording.whole(_roman(found[2]))}"


@RULES.add(rf"(?<=\(){_ROMAN.lower()}(?=\))")
def _numbered_point(found: Found) -> str | None:
    """Among lettered points, or after a function, (i), (v) and (x) are letters."""
    is_first = found[0] == "i" and (found.match.start() == 1 or found.is_near(r"\(ii\)"))
    return f"{found.wording.whole(_roman(found[0]))}," if is_first or found[0][1:] else None


@RULES.add(
    rf"(?<![\w'’])({_ROMAN})({{roman_ordinal_ending}})(?![\w'’])",
    has_pattern("roman_ordinal_ending"),
)
def _roman_ordinal(found: Found) -> str:
    return found.wording.ordinal(_roman(found[1]), found[2])


@RULES.add(rf"(?<![\w'’]){_ROMAN}(?![\w'’]\w|\w)")
def _roman_numeral(found: Found) -> str | None:
    """It is a number after a word that takes one. Elsewhere its letters are true to any meaning."""
    numeral, wording = found[0], found.wording
    if (monarch := found.before(r"\b({monarch}) ")) and numeral != "L":
        return wording.regnal(_roman(numeral), monarch[1])
    label = found.before(rf"\b({{numbered}})[ -](?:{_ROMAN}(?:,|,? {{list_word}}) |{_ROMAN}[-–])*")
    if numeral == "I":
        is_number = bool(label and (label[1][0].isupper() or found.after("{after_roman_one}")))
    elif len(numeral) == 1:
        is_number = bool(label and (numeral == "V" or wording.is_a("century", label[1])))
    else:
        is_sequel = found.before(r"\w [A-Z][a-z]+ ") and not found.is_near("{numerals}")
        is_number = bool(label or is_sequel)
    if is_number:
        return wording.whole(_roman(numeral))
    return " ".join(numeral) if len(numeral) > 1 else None
