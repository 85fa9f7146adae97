"""What Babel knows of a language."""

import re
from dataclasses import replace
from decimal import Decimal
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.numbers import (
    get_currency_name,
    get_currency_symbol,
    get_decimal_symbol,
    get_group_symbol,
    get_territory_currencies,
)
from babel.units import UnknownUnitError, format_compound_unit, format_unit

from lessonreel.values.format.notation import AS_TYPED, Notation
from lessonreel.values.units.names import typed_name, unit_entry
from lessonreel.values.units.quantities import Powers

# Babel's name for a unit, where it is not ours.
_RENAMED = {"degree_Celsius": "celsius", "degree_Fahrenheit": "fahrenheit", "metric_ton": "tonne"}
_RENAMED |= {"standard_atmosphere": "atmosphere", "electron_volt": "electronvolt"}
_RENAMED |= {"kilowatt_hour": "kilowatt-hour", "imperial_gallon": "gallon-imperial"}
_RENAMED |= {"imperial_pint": "pint-imperial", "imperial_fluid_ounce": "fluid-ounce-imperial"}
_RENAMED |= {"imperial_quart": "quart-imperial", "metric_cup": "cup-metric"}
_POWERS = {1: "", 2: "square-", 3: "cubic-"}


@cache
def locale_for(tag: str) -> Locale | None:
    """A region that Babel does not know gets its language's own ways."""
    for candidate in (tag, tag.partition("-")[0]):
        try:
            return Locale.parse(candidate, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


def notation_for(tag: str) -> Notation:
    """The marks of that language and region. True and false are signs, until it gives words."""
    locale = locale_for(tag)
    if not locale:
        return replace(AS_TYPED, group_mark="\u202f", true="✓", false="✗")
    decimal_mark, group_mark = get_decimal_symbol(locale), get_group_symbol(locale)

    def unit_word(name: str, plural: bool) -> str:
        """A unit that Babel lacks stays as the author typed it."""
        return unit_name({name: 1}, 5 if plural else 1, locale) or typed_name(name, plural)

    return Notation(
        decimal_mark=decimal_mark,
        group_mark="\u202f" if group_mark.isspace() else group_mark.replace("'", "’"),
        list_mark=";" if decimal_mark == "," else ",",
        last_joint=locale.list_patterns["standard"]["2"].format("", ""),
        true="✓",
        false="✗",
        unit_word=unit_word,
        adjective="{number} {unit}",
        takes_plural=lambda digits: locale.plural_form(_counted(digits)) != "one",
        money_sign_follows="¤" in locale.currency_formats["standard"].suffix[0],
        percent_gap="\xa0" if locale.percent_formats[None].suffix[0][:1].isspace() else "",
        dollar="MXN" if _has_pesos(locale) else "USD",
    )


def _counted(digits: str) -> Decimal:
    """A number that takes the same form of noun as those digits, however long they are."""
    return Decimal(digits.replace(",", "")[:18].rstrip("."))


def _has_pesos(locale: Locale) -> bool:
    """Whether a bare $ is a peso there. The one peso among the units stands for them all."""
    return any(
        get_currency_symbol(code, locale) == "$" and "peso" in get_currency_name(code, 1, "en")
        for code in (get_territory_currencies(locale.territory) if locale.territory else ())
    )


def unit_name(powers: Powers, count: float, locale: Locale | None) -> str:
    """The unit's name, in the form that follows that count. It is empty if Babel has none."""
    if not locale or not powers:
        return ""
    (name, power), *divisors = powers.items()
    if unit_entry(name).is_money and power == 1 and not divisors:
        return get_currency_name(name, count, locale)
    try:
        if not divisors:
            text = format_unit(count, _key(name, power, locale), "long", "0", locale)
        elif len(divisors) == 1:
            above, below = _key(name, power, locale), _key(divisors[0][0], -divisors[0][1], locale)
            text = format_compound_unit(count, above, 1, below, "long", "0", locale) or ""
        else:
            return ""
    except UnknownUnitError:
        return ""
    return " ".join("".join(each for each in text if not each.isdigit()).split())


def _key(name: str, power: float, locale: Locale) -> str:
    """Babel would take any unit whose name ends alike, so its full key is found here."""
    name = re.sub("^(?:delta_|either_|US_(?:liquid_)?)", "", name)
    wanted = _POWERS.get(int(power), "?") + _RENAMED.get(name, name).replace("_", "-")
    for key in map(str, locale.unit_display_names):
        if key.partition("-")[2] == wanted and power % 1 == 0:
            return key
    raise UnknownUnitError(name, locale)
