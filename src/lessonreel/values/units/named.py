"""The name that a product of units has: V/Ω is A, and kg·m/s² is N."""

from functools import lru_cache
from typing import Any

from lessonreel.values.units.names import PREFIXES, UNITS
from lessonreel.values.units.quantities import Factors, Powers, convert, powers_of, with_unit

_BASE = ("meter", "gram", "second", "ampere", "mole", "liter", "kelvin")
_DERIVED = (
    *("newton", "joule", "watt", "pascal", "volt", "ohm", "coulomb", "farad", "tesla", "weber"),
    *("hertz", "henry", "siemens", "molar"),
)
# Hertz is left out, as 1/s is as often a rate of something else.
_NAMES: list[Powers] = [{name: 1} for name in ("ampere", "mole", *_DERIVED[:10])]
# What a derived unit may come back to, as in N/kg or Hz·m.
_PLAIN: list[Powers] = [
    {"second": 1},
    {"kilogram": 1},
    *({"meter": power} for power in (1, 2, 3)),
    *({"meter": 1, "second": power} for power in (-1, -2)),
]
# Chemists measure out milliliters, and give concentrations by the liter.
_CONCENTRATIONS: list[tuple[Powers, Powers]] = [
    ({"mole": 1, "centimeter": -3}, {"mole": 1, "decimeter": -3}),
    ({"mole": 1, "milliliter": -1}, {"mole": 1, "liter": -1}),
]


def named(value: Any) -> Any:
    """The result of a calculation in the unit that a teacher would give it, if there is one."""
    powers = powers_of(value)
    if list(powers.values()) in ([], [1]):
        return value
    name = _name(tuple(powers.items()))
    return convert(value, name) if name else value


@lru_cache(maxsize=4096)
def _name(factors: Factors) -> Powers | None:
    powers = dict(factors)
    if usual := next((usual for found, usual in _CONCENTRATIONS if powers == found), None):
        return usual
    kinds = {_without_prefix(name) for name in powers}
    others = [name for name in powers if name not in ("hour", "minute")]
    if len(others) == 1 and list(powers.values()) == [1, 1]:
        return _times_an_hour(others[0])
    if not kinds <= {*_BASE, *_DERIVED}:  # kcal/day and lbf/in² are names in their own right
        return None
    plain = _PLAIN if kinds & set(_DERIVED) else []
    if "molar" in kinds:
        plain = [{"liter": 1}, *plain]
    dimension = with_unit(1, powers).dimensionality
    name = next((n for n in [*_NAMES, *plain] if with_unit(1, n).dimensionality == dimension), None)
    if name == {"joule": 1} and "newton" in kinds:  # work, or a moment
        return None
    # J/m³ may be no pressure, and a pressure in N/cm² is meant to stay so.
    if name == {"pascal": 1} and (
        "joule" in kinds or ("newton" in kinds and "meter" not in powers)
    ):
        return None
    return name


def _times_an_hour(name: str) -> Powers | None:
    whole = f"{name}_hour"
    return {whole: 1} if whole in UNITS else None


def _without_prefix(name: str) -> str:
    prefixes = (prefix for prefix, _ in PREFIXES.values() if name.startswith(prefix))
    return name.removeprefix(next(prefixes, ""))
