"""Quantities. Pint is imported only when the first one is made."""

import math
import re
import sys
import threading
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from importlib import import_module
from itertools import combinations
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem, suggestion
from lessonreel.values.percent import as_percent
from lessonreel.values.problems import TwoReadings, UnitProblem
from lessonreel.values.units.names import (
    ANY_CASE,
    KITCHEN_SIZES,
    OTHER_SIZES,
    PRODUCTS,
    RATIOS,
    SPELLINGS,
    TEMPERATURES,
    UNITS,
)

Powers = Mapping[str, float]  # km/h is {"kilometer": 1, "hour": -1}
Factors = tuple[tuple[str, float], ...]  # the same, as a key

MAX_FACTORS = 8
_SHARES = ("percent", "ppm", "ppb")
_ANGLES = ("radian", "degree", "revolution")
_RATIO_UNITS = (*_SHARES, *_ANGLES)
_FOLDED = _RATIO_UNITS[:-1]  # not turns: times a circumference, one counts as 1 and not 2π

_FACTOR = re.compile(r"([^\s*/·⋅()^\d-]+)(?:(?:\^|\*\*)?(-?\d{1,2}(?:\.\d+)?))?")
_TOKEN = re.compile(rf"{_FACTOR.pattern}|\S")
_PHRASES = re.compile("|".join(sorted((s for s in SPELLINGS if " " in s), key=len, reverse=True)))
_SCALE = re.compile(
    r"(?:°|\bdeg(?:rees?|s?\.?)) ?(c(?:elsius|entigrade)?|f(?:ahrenheit)?|k(?:elvin)?)\b", re.I
)
_SCALES = {"C": "°C", "F": "°F", "K": "K"}
_PER_DEGREE = re.compile(r"/ ?(k?g|mol) ?[·⋅.]? ?(°[CF]|K)\Z")
_SHORT_NAMES = RATIOS | PRODUCTS
_making_registry = threading.Lock()


class UnknownUnit(UnitProblem):
    """The nearest name is found only if the message is read: most are just text, like "5 cats"."""

    def __str__(self) -> str:
        typed = self.args[0]
        # Only a slip at the end is safe to correct: mg is not Mg, nor a decimeter a decameter.
        start = typed[: max(4, len(typed) - 3)]
        near = [known for known in SPELLINGS if known.startswith(start) or known + "s" == typed]
        return f"unknown unit '{typed}'{suggestion(typed, near)}"


def registry() -> Any:
    """The one Pint registry of this process."""
    with _making_registry:
        return _registry()


@cache
def _registry() -> Any:
    pint = _import_pint()
    lines = []
    for name, unit in UNITS.items():
        spellings = (unit.symbol, unit.singular, *unit.spellings)
        aliases = [
            s for s in spellings if s not in UNITS and SPELLINGS.get(s) == name and " " not in s
        ]
        lines.append(" = ".join([name, unit.definition, *dict.fromkeys(aliases)]))
    units: Any = pint.UnitRegistry(None, system=None)
    units.load_definitions(lines)
    pint.set_application_registry(units)
    return units


def _import_pint() -> Any:
    """Hides Dask during the import, since Pint would load it and take twice as long."""
    # Another thread may be about to import Dask, but not the daemon that loads the voice.
    working_threads = [thread for thread in threading.enumerate() if not thread.daemon]
    hide = "dask" not in sys.modules and len(working_threads) == 1
    if hide:
        sys.modules["dask"] = None  # type: ignore[assignment]
    try:
        return import_module("pint")
    finally:
        if hide:
            del sys.modules["dask"]


@lru_cache(maxsize=256)
def _is_quantity_class(kind: type) -> bool:
    return issubclass(kind, getattr(sys.modules.get("pint"), "Quantity", ()))


def is_quantity(value: Any) -> bool:
    return _is_quantity_class(value.__class__)


def magnitude(value: Any) -> Any:
    """The number or array without its unit."""
    return value.magnitude if _is_quantity_class(value.__class__) else value


def powers_of(value: Any) -> Powers:
    return dict(value.unit_items()) if _is_quantity_class(value.__class__) else {}


def unit_of(value: Any) -> Any:
    """A quantity of magnitude 1 in the value's unit, or the number 1."""
    return with_unit(1, powers_of(value))


def with_unit(number: Any, powers: Powers) -> Any:
    """Makes a quantity. With no unit it stays a number, and `percent` alone gives a percentage."""
    if not powers:
        return number
    if powers == {"percent": 1}:
        return as_percent(number / 100)
    return _quantity(number, powers)


def _quantity(number: Any, powers: Powers) -> Any:
    return registry().Quantity(number, _container(tuple(powers.items())))


@lru_cache(maxsize=4096)
def _container(factors: Factors) -> Any:
    return registry().UnitsContainer(dict(factors))


def as_change(powers: Powers) -> Powers:
    """The unit of a difference, which is Δ°C for °C."""
    return {"delta_" + name if name in TEMPERATURES else name: p for name, p in powers.items()}


@lru_cache(maxsize=1024)
def parse_unit(text: str) -> Powers:
    """Read "km", "m/s^2", "J/(kg·K)" or "miles per hour". Raises `Problem`."""
    plain = unicodedata.normalize("NFKC", text.replace("º", "°")).replace("−", "-").strip()
    plain = _SCALE.sub(lambda scale: _SCALES[scale[1][0].upper()], plain)
    plain = _PHRASES.sub(lambda phrase: SPELLINGS[phrase[0]], plain)
    plain = re.sub(r"\bper\b", "/", re.sub(r"^1\s*/", "/", plain))
    plain = _PER_DEGREE.sub(r"/\1/\2", plain)
    _check_one_reading(plain)
    unreadable = UnitProblem(f"cannot read the unit '{text}'; write it like km, m/s^2 or J/(kg*K)")
    powers: dict[str, float] = {}
    sign, bracket, shape = 1, 0, ""
    for token in _TOKEN.finditer(plain):
        shape += "u" if token[1] else token[0]
        if token[1]:
            for name, power in _factor(token[1]).items():
                power *= float(token[2] or 1) * sign * (bracket or 1)
                powers[name] = powers.get(name, 0) + power
            sign = 1
        elif token[0] == "/":
            sign = -1
        elif token[0] in "()":
            bracket, sign = (sign if token[0] == "(" else 0), 1
    # "kg/m s" is left out: people mean kg/(m·s) by it, and arithmetic means kg·s/m.
    product = r"u(?:[*·⋅]?u)*"
    if not shape or not re.fullmatch(rf"(?:{product}|\({product}\))?(?:/u|/\({product}\))*", shape):
        raise unreadable
    powers = {name: int(p) if p == int(p) else p for name, p in powers.items() if p}
    if len(powers) > MAX_FACTORS:
        raise unreadable
    if list(powers.values()) == [1]:
        return powers
    return as_change(powers)


def _check_one_reading(unit: str) -> None:
    """Units side by side are multiplied, but in these the second is more likely something else."""
    if tight := re.search(r"\bms(?:\^|\*\*)?-([12])\b", unit):
        raise TwoReadings(
            f"'{tight[0]}' could be read two ways: write m/s^{tight[1]} for meters and seconds, "
            f"or /ms^{tight[1]} for milliseconds".replace("^1", "")
        )
    pair = re.match(r"(°|[^\W\d]+ ) ?([A-Z])(?![^\W\d]|[-^*])", unit)
    first = SPELLINGS.get(pair[1].strip(), "") if pair else ""
    is_bearing = first.endswith(("degree", "meter", "mile", "knot")) and pair and pair[2] in "NSWE"
    if pair and (is_bearing or first.endswith(("gram", "mole", "liter"))):  # 51° N, 2 mol H2
        raise UnitProblem(
            f"{pair[2]} could be a unit, a direction or a substance; "
            f"if it is a unit, write {pair[1].strip()}*{pair[2]}"
        )


def _factor(spelling: str) -> Powers:
    if spelling in _SHORT_NAMES:
        return _SHORT_NAMES[spelling]
    name = SPELLINGS.get(spelling)
    # In a symbol of mixed case, a prefix is meant as it is typed: meV is not MeV.
    if name is None and not re.match(r"[mp][a-z]*[A-Z]|M(?!in)[a-z]{1,3}$", spelling):
        name = ANY_CASE.get(spelling.lower())
    if name is None:
        raise UnknownUnit(spelling)
    return {name: 1}


def convert(value: Any, powers: Powers) -> Any:
    """The value in another unit. Raises Pint's error if it measures something else."""
    given = powers_of(value)
    if given == powers:
        is_as_wanted = len(powers) == 1 and "percent" not in powers
        return value if is_as_wanted else with_unit(magnitude(value), powers)
    scale, powers = _conversion(tuple(given.items()), tuple(powers.items()))
    if scale is None:
        return with_unit(value.to(_container(tuple(powers.items()))).magnitude, powers)
    number = magnitude(value)
    if type(number) is Fraction and math.isclose(
        ratio := Fraction(scale).limit_denominator(1000), scale, rel_tol=1e-14
    ):  # a third of an hour is exactly 20 minutes
        return with_unit(number * ratio, powers)
    return with_unit(number * scale, powers)


@lru_cache(maxsize=4096)
def _conversion(source: Factors, target: Factors) -> tuple[float | None, Powers]:
    """What to multiply by, or None if the scales have different zeros, and the resulting unit."""
    given, powers = dict(source), dict(target)
    if any(name.endswith("hertz") for name in (*given, *powers)) and (
        given.keys() & _ANGLES or "revolution" in powers
    ):  # Pint would make 60 rpm 6.28 Hz
        raise Problem("hertz could count turns or radians here: divide by the angle of one cycle")
    _check_one_size(given, powers)
    if any(name.startswith("delta_") for name in given):
        powers = dict(as_change(powers))
    scale = _quantity(1, given).to(_container(tuple(powers.items()))).magnitude
    return None if {*given, *powers} & set(TEMPERATURES) else scale, powers


def _check_one_size(given: Powers, wanted: Powers) -> None:
    """Refuses a conversion that depends on whether a gallon is American or British."""
    names = (*given, *wanted)
    are_customary = given.keys() & OTHER_SIZES and wanted.keys() & OTHER_SIZES
    # Only in the US are cups and spoons counted in each other, or in pints.
    if any(n.startswith("US_") or (are_customary and n in KITCHEN_SIZES) for n in names):
        return
    first, second = (
        math.prod(OTHER_SIZES.get(name, 1) ** power for name, power in powers.items())
        for powers in (given, wanted)
    )
    is_possible = _quantity(1, given).dimensionality == _quantity(1, wanted).dimensionality
    if is_possible and not math.isclose(first, second):
        name = next(name for name in names if name in OTHER_SIZES)
        word, other = UNITS[name].singular, "metric" if name in KITCHEN_SIZES else "UK"
        raise TwoReadings(f"a {word} could be read two ways: write US {word} or {other} {word}")


def reduced(value: Any) -> Any:
    """Cancel like units: USD·mile/km becomes USD, and km/mile a plain number."""
    if not is_quantity(value):
        return value
    powers = powers_of(value)
    if len(powers) > MAX_FACTORS:
        raise UnitProblem(f"a quantity is past the limit of {MAX_FACTORS} different units")
    simple = _simplest(tuple(powers.items()))
    return convert(value, simple)


@cache
def _simplest(factors: Factors) -> Powers:
    def dimension(powers: Powers) -> Any:
        return _quantity(1, powers).dimensionality

    first_of_kind: dict[object, str] = {}
    merged: dict[str, float] = {}
    for name, power in factors:
        kind = "share" if name in _SHARES else dimension({name: 1})
        kept = first_of_kind.setdefault(kind, name)
        merged[kept] = merged.get(kept, 0) + power
    merged = {name: power for name, power in merged.items() if power}
    measures = [name for name in merged if name not in _RATIO_UNITS]
    for size in range(2, len(measures) + 1):  # kW·h/kWh cancels only as a whole
        for group in combinations(measures, size):
            if all(n in merged for n in group) and not dimension({n: merged[n] for n in group}):
                merged = {name: power for name, power in merged.items() if name not in group}
    if any(power > 0 and name not in _RATIO_UNITS for name, power in merged.items()):
        # 5% of dollars is dollars, and a radius times an angle is a length.
        merged = {n: power for n, power in merged.items() if n not in _FOLDED or power < 0}
    return merged


def plain(value: Any) -> Any:
    """Replaces numpy's scalars, which overflow silently, with Python's own."""
    if type(value) in (float, int):
        return value
    if is_quantity(value):
        number = plain(value.magnitude)
        powers = powers_of(value)
        is_plain = number is value.magnitude and powers and "percent" not in powers
        return value if is_plain else with_unit(number, powers)
    if isinstance(value, np.generic) or (isinstance(value, np.ndarray) and value.ndim == 0):
        return value.item()
    return value


@lru_cache(maxsize=4096)
def is_unit(text: str) -> bool:
    """Whether text like "km/h" or "m/s^2" is a unit, and more than "/s"."""
    names = re.findall(r"[^\s*/^\d²³-]+", text)
    if not text[:1].strip("/*^-0123456789²³") or not all(
        n in SPELLINGS or n in _SHORT_NAMES for n in names
    ):
        return False
    try:
        return bool(parse_unit(text)) and names not in (["turn"], ["turns"])
    except Problem:
        return False
