"""Numbers, with the currency, unit or fraction that they belong to."""

import re
import unicodedata
from dataclasses import replace

from lessonreel.language.reading.prose.found import (
    Found,
    Reading,
    Rules,
    has_decimal_comma,
    has_pattern,
)
from lessonreel.language.reading.prose.patterns import MONEY, OTHER_AMOUNT
from lessonreel.language.reading.prose.units import unit_after
from lessonreel.language.reading.typed_marks import is_unsure
from lessonreel.values.format.formatted import AmountForm, FractionForm, YearForm
from lessonreel.values.format.numerals import Numeral
from lessonreel.values.units.quantities import is_unit, parse_unit

RULES = Rules()
_SCALE = r"(?:({scale})\b| ({scale_word})\b)?(?:/([^\W\d]+))?"
_NUMBERED = r"\b{numbered} "
_MARKED = r"\d[\u0304\u0305\u0307]"


@RULES.add(r"(?<![\d.])\d+(?:\.\d+){2,}")
@RULES.add(r"(?<![\d.])(?<=[^\W\d] )\d+\.\d\d?(?![\d.])", has_decimal_comma)
def _version(found: Found) -> str | None:
    """Its points part whole numbers, as do those of a numbered section."""
    notation = found.wording.notation
    if found[0].count(".") == 1 and not found.before(_NUMBERED):
        return None
    if notation.group_mark == "." and "." not in notation.with_points(found[0]):
        return None
    parts = (found.wording.amount(Numeral("", part)) for part in found[0].split("."))
    return f" {found.say('version_point')} ".join(parts)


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
    is_usual = len(groups[0]) < 3 or found.wording.is_a("usual_grouping", " ")
    if not found.before(_NUMBERED) and (is_usual or is_counted):
        return None
    apart = ", ".join(map(found.read, groups))
    return Reading(apart, choices=(found.amount(0), apart))


@RULES.add(r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![.,]?\d)", has_decimal_comma)
def _thousands_or_decimals(found: Found) -> Reading | None:
    notation, text = found.wording.notation, found.match.string
    around = text[max(0, found.match.start() - 80) : found.match.end() + 80]
    if not is_unsure(around, notation):
        return None
    whole, decimal = (Numeral("", found[0].replace(".", mark)) for mark in ("", "."))
    words = f" {found.say('version_point')} ".join(map(found.read, found[0].split(".")))
    return Reading(words, choices=tuple(map(found.wording.amount, (whole, decimal))))


@RULES.add(r"(?<![\d.,])\d+(?:,\d+){2,}", has_decimal_comma)
def _list_without_spaces(found: Found) -> str:
    return ", ".join(map(found.read, found[0].split(",")))


@RULES.add(r"({currency})({number})[-–]({number})" + _SCALE)
def _range_of_money(found: Found) -> str | None:
    """In "$5-10 million", the currency and the scale belong to both ends."""
    if found.size(2) >= found.size(3) or found.after(" ?{relation}|%"):
        return None
    high = _with_scale(found, 3, found.numeral(3), found.wording.currency(found[1]))
    return f"{found.amount(2)} {found.say('to')} {high}"


@RULES.add(r"({currency})([-−]?)({number})" + _SCALE)
def _money(found: Found) -> str:
    numeral = replace(found.numeral(3), sign="-") if found[2] else found.numeral(3)
    currency = found.wording.currency(found[1])
    is_plain = found.match.end(3) == found.match.end()
    if is_plain and found.before(r"\b(?=\w\w? ){article} ") and found.after(" [a-z]"):  # a $10 note
        return found.wording.value(AmountForm(numeral, {currency: 1}, adjective=True))
    return _with_scale(found, 3, numeral, currency)


@RULES.add(r"(?<![\w.,])({number}) ?({scale})?({currency})(?!\d)(?:/([^\W\d]+))?")
def _money_before_its_sign(found: Found) -> str:
    scale = found.wording.scales.get(found[2], "")
    return _money_words(found, found.numeral(1), scale, found.wording.currency(found[3]), found[4])


@RULES.add(f"({MONEY}){_SCALE}")
def _value_of_money(found: Found) -> str | None:
    insert = found.insert(1)
    if found[0] == MONEY or not insert or not insert.formatted:
        return None
    return _with_scale(found, 1, found.numeral(1), *insert.formatted.powers)


def _with_scale(found: Found, group: int, numeral: Numeral, currency: str) -> str:
    """The groups of `_SCALE` come after that of the number."""
    scale = found[group + 2] or found.wording.scales.get(found[group + 1], "")
    return _money_words(found, numeral, scale, currency, found[group + 3])


def _money_words(found: Found, numeral: Numeral, scale: str, currency: str, per: str) -> str:
    wording = found.wording
    words = wording.scaled(numeral, scale, currency) if scale else wording.amount(numeral, currency)
    if per:
        per = wording.unit_named(per, plural=False) if is_unit(per) else found.read(per)
        words += " " + found.say("per", per)
    return words


@RULES.add(r"(?<![\d.,])({number})-?({ordinal_ending})(?!\w)")
def _ordinal(found: Found) -> str | None:
    number = found.whole(1)
    return None if number is None else found.wording.ordinal(number, found[2])


@RULES.add(r"(?:(?<![\d.,])({number}) ?)?([¼-¾⅐-⅞])")
def _fraction_sign(found: Found) -> Reading:
    top, bottom = map(int, unicodedata.normalize("NFKC", found[2]).split("⁄"))
    return _with_unit(found, top, bottom, is_mixed=bool(found[1]))


@RULES.add(r"(?<![\d./^])({number})([ -])({number})[/⁄]({number})(?![\d/^]|{raised})")
def _mixed_number(found: Found) -> Reading | None:
    top, bottom = found.whole(3), found.whole(4)
    if found.whole(1) is None or top is None or bottom is None or top >= bottom:
        return None
    if found.before(r"\b{numbered} "):
        return None
    mixed = _with_unit(found, top, bottom, is_mixed=True)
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
    return _with_unit(found, top, bottom)


def _with_unit(found: Found, top: int, bottom: int, *, is_mixed: bool = False) -> Reading:
    """The first group has the whole part of a mixed number."""
    wording, (unit, end) = found.wording, unit_after(found)
    if not unit and (word := found.after(r" ([^\W\d]+)\b")):
        unit = wording.unit_called(word[1])
        end = word.match.end() if unit else end
    powers, is_proper = parse_unit(unit) if unit else {}, 0 < top < bottom
    if is_mixed and is_proper and (whole := found.whole(1)):
        return Reading(wording.mixed(whole, top, bottom, powers), end)
    if unit and is_proper and not is_mixed:
        return Reading(wording.value(FractionForm(top, bottom, powers)), end)
    words = wording.fraction(top, bottom)
    if is_mixed:
        words = found.say("mixed", found.amount(1), words)
    return Reading(f"{words} {wording.unit_named(unit)}" if unit else words, end)


@RULES.add(r"(?<![\w.,])({number})")
def _measure(found: Found) -> Reading | None:
    unit, end = unit_after(found)
    if not unit:
        return None
    is_adjective = found.before(r"\b{article} ") and found.match.string[end:][:1] == " "
    if found.after("{joins_a_noun}") or (is_adjective and unit != "°"):
        return Reading(f"{found.amount(1)} {found.wording.unit_named(unit, plural=False)}", end)
    return Reading(found.amount(1, unit), end)


@RULES.add(r"(?<![\w.,])({number})(?= ({counted_noun})(?![\w'’]))", has_pattern("counted_noun"))
def _counted(found: Found) -> Reading | None:
    """A number agrees with the noun that it counts. One that names something counts nothing."""
    is_year = len(found[1]) == 4 and found[1].isdigit() and found.before(r"\b{year_lead} ")
    insert = found.insert(1)
    if is_year or (insert and insert.formatted and isinstance(insert.formatted.form, YearForm)):
        return None
    if found.before(_NUMBERED) or (found.size(1) == 1 and found.before("{names_one} ?")):
        return None
    words = found.wording.counted(found.numeral(1), found[2])
    if words.endswith(f" {found[2]}"):  # the noun stays a word of its own, with its own time
        return Reading(words.removesuffix(f" {found[2]}"))
    return Reading(words, found.match.end(2)) if words else None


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
