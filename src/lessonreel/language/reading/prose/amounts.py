"""Numbers, with the currency, unit or fraction that they belong to."""

import re
import unicodedata

from lessonreel.language.reading.prose.found import MONEY, Found, Rules
from lessonreel.values.format.formatted import YearForm
from lessonreel.values.units.names import CURRENCY_BY_SIGN
from lessonreel.values.units.quantities import is_unit
from lessonreel.values.years import may_be_year

RULES = Rules()


def _unit(typed: str) -> str:
    """A unit as it is typed under `values:`."""
    lowered = unicodedata.normalize("NFKC", re.sub("⁻?[¹²³]", r"^\g<0>", typed))
    return lowered.replace("−", "-").replace("·", "*")


@RULES.add(r"(?<![\w.])({digits})[eE]([-−+]?)0*(\d{1,9})\b")
def _scientific(found: Found) -> str:
    exponent = int(found[3]) * (-1 if found[2] in ("-", "−") else 1)
    power = found.wording.power(found.wording.whole(exponent))
    return f"{found.amount(1)} {found.say('times')} {found.wording.whole(10)} {power}"


@RULES.add(r"({currency})({number})(?:({scale})\b| ({scale_word})\b)?(?:/([^\W\d]+))?")
@RULES.add(rf"()({MONEY})(?:({{scale}})\b| ({{scale_word}})\b)?(?:/([^\W\d]+))?")
def _money(found: Found) -> str | None:
    wording, insert = found.wording, found.insert(2)
    if found[1]:
        currency = CURRENCY_BY_SIGN[found[1]]
    elif insert and insert.formatted and found[0] != MONEY:
        (currency,) = insert.formatted.powers
    else:
        return None
    if scale := found[4] or wording.scales.get(found[3]):
        words = found.say("scaled", found.amount(2), scale, wording.unit_named(currency))
    else:
        words = found.amount(2, currency)
    if per := found[5]:
        per = wording.unit_named(per, plural=False) if is_unit(per) else found.read(per)
        words += " " + found.say("per", per)
    return words


@RULES.add(r"(?<![\d.,])({number}){ordinal_ending}\b")
def _ordinal(found: Found) -> str | None:
    number = found.whole(1)
    return None if number is None else found.wording.ordinal(number)


@RULES.add(r"(?:(?<![\d.,])({number}) ?)?([¼-¾⅐-⅞])")
def _fraction_sign(found: Found) -> str:
    top, bottom = map(int, unicodedata.normalize("NFKC", found[2]).split("⁄"))
    fraction = found.wording.fraction(top, bottom)
    return found.say("mixed", found.amount(1), fraction) if found[1] else fraction


@RULES.add(r"(?<![\d./])({number})/({number})(?![\d/])")
def _fraction(found: Found) -> str | None:
    top, bottom = found.whole(1), found.whole(2)
    return None if top is None or bottom is None else found.wording.fraction(top, bottom)


@RULES.add(r"(?<![\w.,])({number})([ \u00a0\u202f-]?)({unit})(?![\w'’])")
def _measure(found: Found) -> str | None:
    unit = _unit(found[3])
    # "3B" may be a room, "5 in" goes on as a sentence, and "3 metres" is words already.
    is_ambiguous = re.fullmatch("[a-zA-Z]", unit) and (not found[2] or unit in "tlBCFHMST")
    if is_ambiguous or found.is_a("word_and_unit", unit) or not is_unit(unit):
        return None
    if found[2] == "-":
        return f"{found.amount(1)} {found.wording.unit_named(unit, plural=False)}"
    return found.amount(1, unit)


@RULES.add(r"(?<![\w/])(?=[^\s/]{1,15}/){unit}(?![\w/])|°[CF]\b|\b[kcm]m[²³]")
def _lone_unit(found: Found) -> str | None:
    unit = _unit(found[0])
    is_letters = re.fullmatch("[A-Z](/[A-Z])+", unit)  # an A/B test
    return found.wording.unit_named(unit) if is_unit(unit) and not is_letters else None


@RULES.add(r"\b[a-zA-Z]{2,3}\b")
def _per_unit(found: Found) -> str | None:
    is_divisor = is_unit(found[0]) and found.follows(r"\b{per} ")
    return found.wording.unit_named(found[0], plural=False) if is_divisor else None


@RULES.add(r"({digits})")
def _number(found: Found) -> str:
    """A number before a unit is never a year: "twelve fifty dollars" would be another amount."""
    if (
        re.fullmatch(r"\d{4}", found[1])
        and may_be_year(int(found[1]))
        and not found.precedes(r" ?[%=+×÷−]| {operator_word}\b")
        and not is_unit(found.next(r" ({plural_noun})\b"))
    ):
        return found.wording.value(YearForm(found.numeral(1)))
    return found.amount(1)
