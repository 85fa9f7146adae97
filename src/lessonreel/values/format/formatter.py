"""The one formatter: every number is drawn, captioned, spoken and graded from here."""

import re
from dataclasses import replace
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.values.format.formatted import (
    AmountForm,
    Formatted,
    ListForm,
    TextForm,
    UnitForm,
    YearForm,
)
from lessonreel.values.format.fractions import as_fraction, format_fraction, is_shown_as_fraction
from lessonreel.values.format.notation import AS_TYPED, Notation
from lessonreel.values.format.numerals import (
    MAX_DIGITS,
    SHOWN_SIGNS,
    Numeral,
    default_numeral,
    numeral_in_format,
    typed_numeral,
)
from lessonreel.values.format.unit_symbols import after_number, currency_of, tex_text, write_unit
from lessonreel.values.noise import is_list
from lessonreel.values.percent import Percent, is_percent
from lessonreel.values.results import fields_of
from lessonreel.values.scalars import split_amount
from lessonreel.values.tables.table import Table
from lessonreel.values.units.names import unit_entry
from lessonreel.values.units.quantities import Powers, magnitude, plain, powers_of, reduced
from lessonreel.values.written import Typed

MAX_LISTED = 1000
_TYPED = re.compile(r"([0-9]*(?:,[0-9]{3})*(?:\.[0-9]+)?)(?:[eE]([-+]?[0-9]+))?")


def format_value(value: object, spec: str = "", notation: Notation = AS_TYPED) -> Formatted:
    """`spec` is "", "adj", "year", "mixed", "3sf" or a Python format. Raises `Problem`.

    >>> from lessonreel.values import quantity
    >>> format_value(quantity("12.5 USD")).shown
    '$12.50'
    """
    value = _simplified(value)
    if is_list(value) and not fields_of(value):
        return _list(value, spec, notation)
    if isinstance(value, Enum):
        value = (
            value.value if isinstance(value.value, str) else value.name.lower().replace("_", " ")
        )
    if isinstance(value, bool):
        value = notation.true if value else notation.false
    if isinstance(value, str):
        if spec not in ("", "adj", "s"):
            raise Problem(f"the format '{spec}' is for numbers, and '{value}' is text")
        return Formatted(value, tex_text(value), TextForm(value))
    number, powers = magnitude(value), powers_of(value)
    if not isinstance(number, int | float | Fraction | Decimal):
        raise Problem(_why_not_shown(value))
    if spec == "year":
        year = numeral_in_format(number, "d")
        if powers or year.sign:
            raise Problem("the format 'year' is for a positive whole number with no unit")
        return Formatted(year.digits, year.digits, YearForm(year))
    if spec == "mixed":
        number = as_fraction(number, powers)
    if spec in ("", "adj", "mixed") and is_shown_as_fraction(number, powers):
        return format_fraction(number, powers, spec, notation)
    if spec == "adj":
        return _adjective(number, powers, notation)
    return _amount(*_numeral(number, powers, "" if spec == "mixed" else spec), notation)


def format_unit(quantity: object, notation: Notation = AS_TYPED, plural: bool = True) -> Formatted:
    """The unit alone, as for an axis or an answer box. It is empty if the value has no unit."""
    quantity = _simplified(quantity)
    powers = {"percent": 1} if is_percent(quantity) else powers_of(quantity)
    one = "1" if powers and max(powers.values()) < 0 else ""
    unit = write_unit(powers, plural=plural, tex=False, notation=notation)
    return Formatted(
        one + unit,
        one + write_unit(powers, plural=plural, tex=True, notation=notation),
        UnitForm(powers, plural),
        compound=list(powers.values()) not in ([], [1]),
        has_operator="/" in unit,
    )


def format_typed(text: str) -> Formatted:
    """An amount that an author typed, like "$12.50" or "5 km", keeping its digits."""
    sign, digits, powers = split_amount(text)
    if len(digits) > MAX_DIGITS or not (parts := _TYPED.fullmatch(digits)):
        raise Problem(f"cannot read the number '{text[:40]}'")
    return _amount(Numeral(sign, parts[1], int(parts[2]) if parts[2] else None), powers, AS_TYPED)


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


def _numeral(number: Any, powers: Powers, spec: str) -> tuple[Numeral, Powers]:
    scale = 0
    if isinstance(number, Percent) or spec.endswith("%"):
        if powers:
            raise Problem(f"the format '{spec}' is for plain numbers, and this has a unit")
        scale, powers = 2, {"percent": 1}
    if spec:
        return numeral_in_format(number, spec, scale), powers
    currency = currency_of(powers)
    cents = currency not in (None, "JPY", "KRW")
    if isinstance(number, Typed):
        return typed_numeral(number.digits, cents=cents), powers
    if currency:
        kind = "amount" if len(powers) == 1 else "rate"
        return default_numeral(number, money=kind, cents=cents), powers
    return default_numeral(number, scale=scale), powers


def _amount(numeral: Numeral, powers: Powers, notation: Notation) -> Formatted:
    currency = currency_of(powers)
    symbol = notation.money_sign(currency) if currency else ""
    after = {name: power for name, power in powers.items() if not (symbol and name == currency)}
    unit, tex_unit = after_number(after, notation, plural=numeral.takes_plural(notation))
    if symbol and notation.money_sign_follows:
        unit, tex_unit, symbol = f"\xa0{symbol}{unit}", rf"\,{tex_text(symbol)}{tex_unit}", ""
    if tex_unit.startswith("{}") and numeral.exponent is None:
        tex_unit = tex_unit[2:]
    return Formatted(
        SHOWN_SIGNS[numeral.sign] + symbol + numeral.shown(notation) + unit,
        numeral.sign + tex_text(symbol) + numeral.tex(notation) + tex_unit,
        AmountForm(numeral, powers),
        numeral.approximate,
        negative=numeral.sign == "-",
        compound=bool(powers) or numeral.exponent is not None,
        has_operator="/" in unit or (numeral.exponent is not None and numeral.digits != "1"),
    )


def _adjective(number: Any, powers: Powers, notation: Notation) -> Formatted:
    """An amount before a noun, as in "a 15-mile ride". A unit's symbol stays as it is."""
    numeral, powers = _numeral(number, powers, "")
    amount = _amount(numeral, powers, notation)
    if not powers:
        return amount
    shown = amount.shown
    if list(powers.values()) == [1] and not unit_entry(*powers).symbol and not currency_of(powers):
        (name,) = powers
        shown = notation.adjective.format(
            number=SHOWN_SIGNS[numeral.sign] + numeral.shown(notation),
            unit=notation.unit_word(name, numeral.takes_plural(notation)),
            singular=notation.unit_word(name, False),
        )
    return replace(amount, shown=shown, form=AmountForm(numeral, powers, adjective=True))


def _list(values: Any, spec: str, notation: Notation) -> Formatted:
    """A unit that follows the number is given once, at the end."""
    if not len(values):
        raise Problem("the list is empty, so there is nothing to show")
    if getattr(magnitude(values), "size", len(values)) > MAX_LISTED:
        raise Problem(f"a list is past the limit of {MAX_LISTED:,} items shown; take a slice")
    powers, listed = powers_of(values), list(values)
    is_nested = any(map(is_list, listed))
    if powers and not (is_nested or currency_of(powers) or powers == {"degree": 1}):
        listed[:-1] = [magnitude(_simplified(value)) for value in listed[:-1]]
    items = [format_value(value, spec, notation) for value in listed]
    if len(items) == 1:
        return items[0]
    if is_nested:
        items = [
            replace(item, shown=f"({item.shown})", tex=f"({item.tex})") if is_list(value) else item
            for item, value in zip(items, listed, strict=True)
        ]
    shown = [item.shown for item in items]
    return Formatted(
        " ".join(notation.list_phrases(shown)),
        rf"{notation.mark_between(shown).strip()}\ ".join(item.tex for item in items),
        ListForm(tuple(items)),
        approximate=any(item.approximate for item in items),
        compound=True,
        has_operator=any(item.has_operator for item in items),
    )
