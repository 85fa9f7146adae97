"""Typed units, such as km, m/s², mol dm⁻³ and J/(g·K)."""

import re
import unicodedata

from lessonreel.language.reading.prose.found import Found, Reading, Rules
from lessonreel.language.reading.prose.patterns import FORMULA, compiled
from lessonreel.values.units.quantities import is_unit

RULES = Rules()
_POWER = r"⁻?[¹²³⁴]|\^[({]?[-−]?\d[)}]?|(?<=m)[23]"
_NAME = r"[°º] ?[CF]\b|[°º]|[A-Za-zμΩ]{1,12}"
_FACTOR = rf"(?:{_NAME})(?:{_POWER})?"
_WORD = rf"{_FACTOR}(?:[/·]{_FACTOR}|/\({_FACTOR}(?:[ ·*]{_FACTOR}){{1,3}}\)){{0,4}}(?:(?<=g)°C)?"
_ENDS = r"(?![\w'’]|\.[a-z]\.)"
_FIRST = re.compile(rf"{_WORD}{_ENDS}")
_FURTHER = re.compile(rf" (?:{_NAME})[-−][123]{_ENDS}| {_WORD}{_ENDS}")
_PRODUCTS = ("N*m", "N*s", "Pa*s", "kW*h", "J*s")
_MOST_WORDS = 4


def unit_at(found: Found, start: int) -> tuple[str, int]:
    """The longest unit that is typed there, and its end. Its name is empty if there is none."""
    best, unit = ("", start), ""
    word = _FIRST.match(found.match.string, start)
    for _ in range(_MOST_WORDS):
        if not word or _is_word(found, word):
            break
        unit += _as_under_values(word[0])
        if not is_unit(unit) or _is_a_word(found, start):
            break
        # A further word belongs to the unit only if it shows so, as "s⁻¹" and "m/s" do.
        if not best[0] or re.search("[/^]", _as_under_values(word[0])) or unit in _PRODUCTS:
            best = (unit, word.end())
        word = None if "/" in unit else _FURTHER.match(found.match.string, word.end())
    return best


def _is_word(found: Found, word: re.Match[str]) -> bool:
    """An "in" is inches after feet, and where it ends a term of a sum."""
    if word[0] == "in":
        ends_term = re.match(r"[.,;]|\Z| [=×+]", word.string[word.end() : word.end() + 2])
        if found.before(r"\d ?ft\.? ") or (ends_term and found.is_near("[=×]")):
            return False
    return found.wording.is_a("word_and_unit", word[0].strip())


def _is_a_word(found: Found, at: int) -> bool:
    return bool(compiled("{word_before_words}", found.wording).match(found.match.string, at))


def _as_under_values(typed: str) -> str:
    typed = re.sub("[°º] ?", "°", typed).replace("g°", "g/°")
    typed = re.sub(r"\^[({]?([-−]?\d)[)}]?|(⁻?[¹²³⁴]|[-−]?\d)", r"^\1\2", typed)
    typed = unicodedata.normalize("NFKC", typed).replace("−", "-")
    typed = re.sub(r"\bms(?=\^-[12])", "m s", typed)
    typed = re.sub(r"\((.*)\)", lambda divisors: re.sub("[ ·*]", "/", divisors[1]), typed)
    return re.sub("[ ·]", "*", typed)


def unit_after(found: Found) -> tuple[str, int]:
    """The unit after an amount. "3B" may be a room, so some single letters stay letters."""
    gap = found.after("[ -]?")
    assert gap
    unit, end = unit_at(found, gap.match.end())
    is_letter = re.fullmatch("[a-zA-Z]", unit) and (
        not gap[0] or found.wording.is_a("letter_and_unit", unit) or gap[0] + unit == "-K"
    )
    return ("", found.match.end()) if is_letter or not unit else (unit, end)


@RULES.add(
    r"(?<![\w.,])({number})[°º](?: ?(\d\d?)['′](?: ?([\d.,]{1,5})(?:[\"″]|''))?)?"
    r"(?: ?({compass})\b)?"
)
def _angle(found: Found) -> str | None:
    """Degrees that go on to minutes and seconds of arc, or to a point of the compass."""
    if not found[2] and not found[4]:
        return None
    units = ((1, "degree"), (2, "minute"), (3, "second"))
    said = [found.amount(group, unit) for group, unit in units if found[group]]
    return " ".join([*said, found.wording.direction(found[4])])


@RULES.add(r"(?<![\w.,])(\d{1,3})['′’] ?(\d\d?(?:\.\d+)?)(?:[\"″”]|'')")
def _feet_and_inches(found: Found) -> str:
    return f"{found.amount(1, 'foot')} {found.amount(2, 'inch')}"


@RULES.add(r"(?<![\w/])(?=[A-Za-zμΩ°])")
def _unit_without_number(found: Found) -> Reading | None:
    """A unit alone, or after an amount that ends in a power or is a formula."""
    unit, end = unit_at(found, found.match.end())
    if not unit or re.fullmatch(r"[a-zA-Z]\^-?\d|°", unit):
        return None
    is_multiple = found.before(r"10(?:{raised}+|\^\S+) |\d[eE][-−+]?\d+ |[\d ]π ")
    # These are variables in s = d/t, and letters in an A/B test.
    may_be_letters = re.fullmatch("[a-zA-Z](/[a-zA-Z])+", unit) and not is_multiple
    if may_be_letters and (
        found.before("{relation} ?") or not found.wording.is_a("lone_unit", unit)
    ):
        return None
    if found.before(r"\b{per} ") and len(unit) > 1:
        return Reading(found.wording.unit_named(unit, plural=False), end)
    if len(unit) > 1:
        is_multiple = is_multiple or found.before(f"{FORMULA} ")
    is_marked = re.search(r"[/°]|\^-|[kcdm]m\^", unit) or found.wording.is_a("lone_unit", unit)
    if (is_multiple and unit not in "tlBFHMST") or is_marked:
        return Reading(found.wording.unit_named(unit), end)
    return None
