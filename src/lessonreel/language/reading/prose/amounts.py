"""Numbers, with the currency, unit or fraction that they belong to."""

import re
import unicodedata
from dataclasses import replace

from lessonreel.language.reading.prose.found import Found, Reading, Rules
from lessonreel.language.reading.prose.patterns import CURRENCIES, MONEY, OTHER_AMOUNT
from lessonreel.language.reading.prose.units import unit_after
from lessonreel.values.format.formatted import FractionForm, YearForm
from lessonreel.values.format.numerals import Numeral
from lessonreel.values.units.quantities import is_unit, parse_unit

RULES = Rules()
_SCALE = r"(?:({scale})\b| ({scale_word})\b)?(?:/([^\W\d]+))?"
_MARKED = r"\d[\u0304\u0305\u0307]"


@RULES.add(r"(?<![\d.])\d+(?:\.\d+){2,}")
def _version(found: Found) -> str:
    parts = (found.wording.amount(Numeral("", part)) for part in found[0].split("."))
    return f" {found.say('point')} ".join(parts)


@RULES.add(r"(?<![\w.,])(\d{1,40})([₀-₉]{1,2})(?!\w)")
def _in_a_base(found: Found) -> str:
    return found.say("in_base", found.wording.digits(found[1]), found.read(found[2]))


@RULES.add(r"(?<![\w.])({digits})[eE]([-−+]?)0*(\d{1,9})\b")
def _scientific(found: Found) -> str:
    exponent = int(found[3]) * (-1 if found[2] in ("-", "−") else 1)
    power = found.wording.power(found.wording.whole(exponent))
    return f"{found.amount(1)} {found.say('times')} {found.wording.whole(10)} {power}"


@RULES.add(rf"(?<![\d.,])(\d+){{point}}(\d{{0,20}}?)({_MARKED}(?:\d{{0,20}}{_MARKED}){{0,20}})")
@RULES.add(r"(?<![\d.,])(\d+){point}()\((\d{1,20})\)")
def _recurring(found: Found) -> str:
    return found.wording.recurring(found[1], found[2], re.sub(r"\D", "", found[3]))


@RULES.add(r"(?<![\d.,])(\d+{point}\d{3,})(?:\.\.\.|…)")
def _endless(found: Found) -> str:
    return f"{found.amount(1)} {found.wording.symbols['…']}{'.' if found.ends_sentence else ''}"


@RULES.add(r"(?<![\d.,])(?<!\d )[1-9]\d{0,2}(?: [1-9]\d\d)+(?![\d/:]|[.,]\d|-[a-z])")
def _spaced_or_several(found: Found) -> Reading | None:
    """100 200 300 may be one number or three, and so may the figures of "Table 2 150"."""
    groups = found[0].split()
    is_counted = unit_after(found)[0] or found.after(r" {plural_noun}\b")
    if not found.before(r"\b{numbered} ") and (len(groups[0]) < 3 or is_counted):
        return None
    apart = ", ".join(map(found.read, groups))
    return Reading(apart, choices=(found.amount(0), apart))


@RULES.add(r"({currency})({number})[-–]({number})" + _SCALE)
def _range_of_money(found: Found) -> str | None:
    """In "$5-10 million", the currency and the scale belong to both ends."""
    if found.size(2) >= found.size(3) or found.after(" ?{relation}|%"):
        return None
    high = _with_scale(found, 3, found.numeral(3), CURRENCIES[found[1]])
    return f"{found.amount(2)} {found.say('to')} {high}"


@RULES.add(r"({currency})([-−]?)({number})" + _SCALE)
def _money(found: Found) -> str:
    numeral = replace(found.numeral(3), sign="-") if found[2] else found.numeral(3)
    return _with_scale(found, 3, numeral, CURRENCIES[found[1]])


@RULES.add(f"({MONEY}){_SCALE}")
def _value_of_money(found: Found) -> str | None:
    insert = found.insert(1)
    if found[0] == MONEY or not insert or not insert.formatted:
        return None
    return _with_scale(found, 1, found.numeral(1), *insert.formatted.powers)


def _with_scale(found: Found, group: int, numeral: Numeral, currency: str) -> str:
    """The groups of `_SCALE` come after that of the number."""
    wording = found.wording
    if scale := found[group + 2] or wording.scales.get(found[group + 1]):
        words = found.say("scaled", wording.amount(numeral), scale, wording.unit_named(currency))
    else:
        words = wording.amount(numeral, currency)
    if per := found[group + 3]:
        per = wording.unit_named(per, plural=False) if is_unit(per) else found.read(per)
        words += " " + found.say("per", per)
    return words


@RULES.add(r"(?<![\d.,])({number})-?{ordinal_ending}\b")
def _ordinal(found: Found) -> str | None:
    number = found.whole(1)
    return None if number is None else found.wording.ordinal(number)


@RULES.add(r"(?:(?<![\d.,])({number}) ?)?([¼-¾⅐-⅞])")
def _fraction_sign(found: Found) -> Reading:
    top, bottom = map(int, unicodedata.normalize("NFKC", found[2]).split("⁄"))
    return _with_unit(found, found.amount(1) if found[1] else "", top, bottom)


@RULES.add(r"(?<![\d./^])({number})([ -])({number})[/⁄]({number})(?![\d/^]|{raised})")
def _mixed_number(found: Found) -> Reading | None:
    top, bottom = found.whole(3), found.whole(4)
    if found.whole(1) is None or top is None or bottom is None or top >= bottom:
        return None
    if found.before(r"\b{numbered} "):
        return None
    mixed = _with_unit(found, found.amount(1), top, bottom)
    if found[2] == " " or found.after(r" (?!{result_word}\b)[^\W\d]"):
        return mixed
    if found.is_near("{relation}|{result_word}"):
        return None
    parts = (found.amount(1), found.wording.fraction(top, bottom))
    difference = f" {found.say('minus')} ".join(parts)
    return Reading(f" {found.say('dash')} ".join(parts), choices=(mixed.words, difference))


@RULES.add(rf"(?<![\d.,])({{number}}) ({OTHER_AMOUNT})")
def _whole_and_value(found: Found) -> str | None:
    """A whole number and a value that is a fraction look like a mixed number."""
    insert = found.insert(2)
    is_fraction = insert and insert.formatted and isinstance(insert.formatted.form, FractionForm)
    if not is_fraction or found.whole(1) is None or not 0 < found.size(2) < 1:
        return None
    return found.say("mixed", found.amount(1), found.amount(2))


@RULES.add(r"(?<![\d./])({number})[/⁄]({number})(?:{ordinal_ending}s?\b)?(?![\d/^!]|{raised})")
def _fraction(found: Found) -> Reading | None:
    top, bottom = found.whole(1), found.whole(2)
    if top is None or bottom is None:
        return None
    if found.after(r" {scored}\b"):
        return Reading(found.say("out_of", found.amount(1), found.amount(2)))
    return _with_unit(found, "", top, bottom)


def _with_unit(found: Found, whole: str, top: int, bottom: int) -> Reading:
    wording, (unit, end) = found.wording, unit_after(found)
    words = wording.fraction(top, bottom)
    if whole:
        words = found.say("mixed", whole, words)
    elif unit and 0 < top < bottom:
        return Reading(wording.value(FractionForm(top, bottom, parse_unit(unit))), end)
    return Reading(f"{words} {wording.unit_named(unit)}" if unit else words, end)


@RULES.add(r"(?<![\w.,])({number})")
def _measure(found: Found) -> Reading | None:
    unit, end = unit_after(found)
    if not unit:
        return None
    is_adjective = found.before(r"\b{article} ") and found.match.string[end:][:1] == " "
    if found.after("-") or (is_adjective and unit != "°"):
        return Reading(f"{found.amount(1)} {found.wording.unit_named(unit, plural=False)}", end)
    return Reading(found.amount(1, unit), end)


@RULES.add(r"({digits})")
def _number(found: Found) -> str:
    is_year = re.fullmatch(r"1[1-9]\d\d|20\d\d", found[1])
    if is_year and not _is_amount(found):
        return found.wording.value(YearForm(found.numeral(1)))
    return found.amount(1)


def _is_amount(found: Found) -> bool:
    """Said as a year, 1250 dollars would be "twelve fifty dollars", which is another amount."""
    last = found.after(r" ?[-–] ?\d+| {range_word} \d+") or found
    noun = last.after(r" ({plural_noun})\b")
    if unit_after(last)[0] or (noun and is_unit(noun[1])):
        return True
    if last.after(r" ?[%=+×÷−*]|[x/]\d| [-x/] \d| (?:{operator_word}|{after_an_amount})\b"):
        return True
    if found.before(r"(?:[=≈<>≤≥+×÷−*]|\d ?[x/]|\b{operator_word}) ?"):
        return True
    is_dated = found.before(r"\b{year_lead} ") or found.is_near("{about_years}")
    return bool(noun or found.before(r"\b{amount_lead} ")) and not is_dated
