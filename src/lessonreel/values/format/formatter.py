"""The one formatter: every number is drawn, captioned, spoken and graded from here."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.values.format.numerals import (
    MAX_DIGITS,
    Numeral,
    default_numeral,
    numeral_in_format,
    say_whole,
)
from lessonreel.values.format.unit_symbols import say_unit, tex_text, unit_name, write_unit
from lessonreel.values.noise import is_list
from lessonreel.values.percent import Percent, is_percent
from lessonreel.values.results import fields_of
from lessonreel.values.scalars import split_amount
from lessonreel.values.tables.table import Table
from lessonreel.values.units.quantities import Powers, magnitude, plain, powers_of, reduced

MAX_LISTED = 1000
_TYPED = re.compile(r"([0-9]*(?:,[0-9]{3})*(?:\.[0-9]+)?)(?:[eE]([-+]?[0-9]+))?")
_SIGNS = {"": ("", ""), "-": ("−", "negative "), "+": ("+", "plus ")}


@dataclass(frozen=True)
class Formatted:
    """`approximate` asks for "about" or ≈; `compound` for brackets under a power."""

    shown: str
    spoken: str
    tex: str
    approximate: bool = False
    negative: bool = False
    compound: bool = False


def format_value(value: object, spec: str = "") -> Formatted:
    """`spec` is "", "adj", "year" or a Python format. Raises `Problem`.

    >>> format_value(quantity("12.5 USD")).spoken
    'twelve dollars and fifty cents'
    """
    value = _simplified(value)
    if is_list(value) and not fields_of(value):
        return _list(value, spec)
    if isinstance(value, Enum):
        value = (
            value.value if isinstance(value.value, str) else value.name.lower().replace("_", " ")
        )
    if isinstance(value, bool):
        value = str(value).lower()
    if isinstance(value, str):
        if spec not in ("", "adj", "s"):
            raise Problem(f"the format '{spec}' is for numbers, and '{value}' is text")
        return Formatted(value, value, tex_text(value))
    number, powers = magnitude(value), powers_of(value)
    if not isinstance(number, int | float | Fraction | Decimal):
        raise Problem(_why_not_shown(value))
    if spec == "year":
        digits = numeral_in_format(number, "d")
        if powers or digits.sign:
            raise Problem("the format 'year' is for a positive whole number with no unit")
        return Formatted(digits.shown, say_whole(int(digits.shown), "year"), digits.tex)
    if spec == "adj":
        return _adjective(number, powers)
    if isinstance(number, Fraction) and 1 < number.denominator <= 1000 and not (spec or powers):
        return _fraction(number)
    return _amount(*_numeral(number, powers, spec))


def format_unit(quantity: object) -> Formatted:
    """The unit alone, as for an axis or an answer box: "km", "kilometers". Empty if it has none."""
    quantity = _simplified(quantity)
    powers = {"percent": 1} if is_percent(quantity) else powers_of(quantity)
    one = "1" if powers and max(powers.values()) < 0 else ""
    return Formatted(
        one + write_unit(powers, plural=True, tex=False),
        say_unit(powers, plural=True),
        one + write_unit(powers, plural=True, tex=True),
        compound=list(powers.values()) not in ([], [1]),
    )


def format_typed(text: str) -> Formatted:
    """An amount that an author typed, like "$12.50" or "5 km", keeping its digits."""
    sign, digits, powers = split_amount(text)
    if len(digits) > MAX_DIGITS or not (parts := _TYPED.fullmatch(digits)):
        raise Problem(f"cannot read the number '{text[:40]}'")
    return _amount(Numeral(sign, parts[1], int(parts[2]) if parts[2] else None), powers)


def _simplified(value: object) -> Any:
    """Like units cancel, but a plain ratio such as mg/kg is a unit in its own right."""
    is_ratio = sorted(powers_of(value).values()) == [-1, 1]
    return plain(value if is_ratio else reduced(value))


def _why_not_shown(value: object) -> str:
    if isinstance(value, Table):
        return "a table is drawn only when it is alone in its paragraph; here, name a column"
    if fields := fields_of(value):
        return f"this result has several parts; name one of them: {', '.join(fields)}"
    if callable(value):
        return "this is a function; call it, with its arguments in brackets"
    return f"{'None' if value is None else 'a ' + type(value).__name__} cannot be shown in a lesson"


def _currency(powers: Powers) -> str | None:
    """The currency, if this is an amount of money or money per something."""
    above = [name for name, power in powers.items() if power > 0]
    is_money = len(above) == 1 and powers[above[0]] == 1 and unit_name(above[0]).is_money
    return above[0] if is_money else None


def _numeral(number: Any, powers: Powers, spec: str) -> tuple[Numeral, Powers]:
    scale = 0
    if isinstance(number, Percent) or spec.endswith("%"):
        if powers:
            raise Problem(f"the format '{spec}' is for plain numbers, and this has a unit")
        scale, powers = 2, {"percent": 1}
    if spec:
        return numeral_in_format(number, spec, scale), powers
    if currency := _currency(powers):
        kind = "amount" if len(powers) == 1 else "rate"
        return default_numeral(number, money=kind, cents=currency not in ("JPY", "KRW")), powers
    return default_numeral(number, scale=scale), powers


def _amount(numeral: Numeral, powers: Powers) -> Formatted:
    currency = _currency(powers)
    plural = not numeral.is_one
    symbol = unit_name(currency).symbol if currency else ""
    after = {name: power for name, power in powers.items() if not (symbol and name == currency)}
    unit = write_unit(after, plural=plural, tex=False)
    spaced = bool(unit) and unit[0] not in "/%" and unit.partition("/")[0] != "°"
    tex_unit = r"\," * spaced + write_unit(after, plural=plural, tex=True)
    if tex_unit.startswith("{}") and numeral.exponent is None:
        tex_unit = tex_unit[2:]
    spoken = f"{numeral.spoken} {say_unit(powers, plural=plural)}"
    if currency and (coins := _say_coins(numeral, currency)):
        per = {name: power for name, power in powers.items() if name != currency}
        spoken = f"{coins} {say_unit(per, plural=False)}"
    sign, sign_word = _SIGNS[numeral.sign]
    return Formatted(
        sign + symbol + numeral.shown + " " * spaced + unit,
        sign_word + spoken.strip(),
        numeral.sign + tex_text(symbol) + numeral.tex + tex_unit,
        numeral.approximate,
        negative=numeral.sign == "-",
        compound=bool(powers) or numeral.exponent is not None,
    )


def _say_coins(numeral: Numeral, currency: str) -> str:
    """Like "twelve dollars and fifty cents", or nothing if the amount is not in whole cents."""
    unit = unit_name(currency)
    whole, _, decimals = numeral.digits.replace(",", "").partition(".")
    if not unit.hundredth or len(decimals) not in (1, 2) or numeral.exponent is not None:
        return ""
    large, small = int(whole), int(decimals.ljust(2, "0"))
    parts = []
    if large or not small:
        parts.append(f"{say_whole(large)} {unit.singular if large == 1 else unit.plural}")
    if small:
        parts.append(f"{say_whole(small)} {unit.hundredth[small != 1]}")
    return " and ".join(parts)


def _adjective(number: Any, powers: Powers) -> Formatted:
    """Before a noun: a "15 km" ride is "a fifteen-kilometer ride"."""
    numeral, powers = _numeral(number, powers, "")
    amount = _amount(numeral, powers)
    if not powers:
        return amount
    shown = amount.shown
    if list(powers.values()) == [1] and not unit_name(*powers).symbol and not _currency(powers):
        shown = f"{_SIGNS[numeral.sign][0]}{numeral.shown}-{unit_name(*powers).singular}"
    spoken = f"{numeral.spoken}-{say_unit(powers, plural=False).replace(' ', '-')}"
    if (currency := _currency(powers)) and (coins := _say_coins(numeral, currency)):
        unit = unit_name(currency)
        cent, cents = unit.hundredth
        coins = coins.replace(unit.plural, unit.singular).replace(cents, cent)
        per = say_unit({n: p for n, p in powers.items() if n != currency}, plural=False)
        spoken = "-".join(f"{coins} {per}".split())
    return replace(amount, shown=shown, spoken=_SIGNS[numeral.sign][1] + spoken)


def _fraction(number: Fraction) -> Formatted:
    top, bottom = (default_numeral(abs(part)) for part in number.as_integer_ratio())
    if top.exponent is not None:
        return _amount(default_numeral(number), {})
    if number.denominator == 2:
        spoken = f"{top.spoken} {'half' if top.is_one else 'halves'}"
    elif number.denominator <= 20 or number.denominator in (100, 1000):
        part = say_whole(number.denominator, "ordinal").removeprefix("one ")
        spoken = f"{top.spoken} {part.replace('fourth', 'quarter')}{'' if top.is_one else 's'}"
    else:
        spoken = f"{top.spoken} over {bottom.spoken}"
    minus = "-" * (number < 0)
    sign, sign_word = _SIGNS[minus]
    tex = rf"{minus}\frac{{{top.tex}}}{{{bottom.tex}}}"
    shown = f"{sign}{top.shown}/{bottom.shown}"
    return Formatted(shown, sign_word + spoken, tex, negative=number < 0, compound=True)


def _list(values: Any, spec: str) -> Formatted:
    """Like "5, 6, 4 and 6". A unit that follows the number is given once, at the end."""
    if not len(values):
        raise Problem("the list is empty, so there is nothing to show")
    if getattr(magnitude(values), "size", len(values)) > MAX_LISTED:
        raise Problem(f"a list is past the limit of {MAX_LISTED:,} items shown; take a slice")
    items = [format_value(value, spec) for value in values]
    if len(items) == 1:
        return items[0]
    powers = powers_of(values)
    if any(map(is_list, values)):
        items = [
            replace(item, shown=f"({item.shown})", tex=f"({item.tex})") if is_list(value) else item
            for item, value in zip(items, values, strict=True)
        ]
    elif powers and not _currency(powers) and powers != {"degree": 1}:
        items[:-1] = [format_value(magnitude(_simplified(value)), spec) for value in values[:-1]]
    *first, last = items
    # Without a pause, 2,500 and 5 would sound like 2,505.
    runs_on = re.search(r"(hundred|thousand|illion)$| and ", first[-1].spoken)
    return Formatted(
        f"{', '.join(item.shown for item in first)} and {last.shown}",
        f"{', '.join(item.spoken for item in first)}{',' * bool(runs_on)} and {last.spoken}",
        r",\ ".join(item.tex for item in items),
        approximate=any(item.approximate for item in items),
        compound=True,
    )
