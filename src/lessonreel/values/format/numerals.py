"""One number's digits: how they are rounded and written."""

import math
import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from fractions import Fraction

from lessonreel.base.findings import Problem
from lessonreel.values.format.notation import Notation
from lessonreel.values.noise import denoised, is_residue
from lessonreel.values.problems import TooLarge

MAX_DIGITS = 1000
TOO_LARGE = 10**MAX_DIGITS
TOO_MANY_DIGITS = f"the number is past the limit of {MAX_DIGITS:,} digits"
SHOWN_SIGNS = {"": "", "-": "−", "+": "+"}
SUPERSCRIPT = str.maketrans("0123456789-.", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻˙")

_SCHOOL = Context(prec=2 * MAX_DIGITS, rounding=ROUND_HALF_UP)
_SPEC = re.compile(r"(?:.?[<>^])?([-+ ]?)z?(0\d{1,2})?\d{0,2}(,?)(\.\d{1,2})?([defgEFG%]?)")


@dataclass(frozen=True)
class Numeral:
    """Sign, digits and power of ten: -1.5e-7 is ("-", "1.5", -7).

    The digits have Python's marks in every language, as in "1,200.5".
    """

    sign: str
    digits: str
    exponent: int | None = None
    approximate: bool = False

    @property
    def is_one(self) -> bool:
        return self.digits == "1" and self.exponent is None

    def takes_plural(self, notation: Notation) -> bool:
        return self.exponent is not None or notation.takes_plural(self.digits)

    @property
    def decimals(self) -> int:
        return len(self.digits.partition(".")[2])

    @property
    def value(self) -> Decimal:
        """The number that these digits state, to their last place."""
        return Decimal(f"{self.sign}{self.digits.replace(',', '')}e{self.exponent or 0}")

    def shown(self, notation: Notation) -> str:
        """The sign is left out, because a currency's symbol may come between."""
        power = "10" + str(self.exponent).translate(SUPERSCRIPT)
        return self.joined(notation.digits(self.digits), " × ", power)

    def tex(self, notation: Notation) -> str:
        power = f"10^{{{self.exponent}}}"
        return self.joined(notation.digits(self.digits, tex=True), r" \times ", power)

    def joined(self, digits: str, times: str, power: str) -> str:
        """Only the parts that are needed: 1 × 10⁹ is given as 10⁹."""
        if self.exponent is None:
            return digits
        return power if self.digits == "1" else digits + times + power


def exact(number: float | Fraction | Decimal) -> Decimal:
    """The number as a decimal, free of float noise. Raises `Problem` unless it is finite."""
    if isinstance(number, int | Fraction):
        if max(abs(number.numerator), number.denominator) >= TOO_LARGE:
            raise TooLarge(TOO_MANY_DIGITS)
        return _SCHOOL.divide(Decimal(number.numerator), Decimal(number.denominator))
    if not math.isfinite(number):
        cause = "is not a number (NaN)" if math.isnan(number) else "is infinite"
        raise Problem(f"the result {cause}, so it cannot be shown")
    return denoised(float(number))


def default_numeral(
    number: float | Fraction | Decimal, *, scale: int = 0, money: str = "", cents: bool = True
) -> Numeral:
    """The number times 10**scale by the lesson's rounding rule. `money` is "amount" or "rate"."""
    if isinstance(number, float) and math.isfinite(number) and is_residue(number):
        return Numeral("", "0", approximate=True)
    with localcontext(_SCHOOL):
        value = exact(number).scaleb(scale)
        sign, size = "-" if value < 0 else "", abs(value).normalize()
        power = size.adjusted()
        round_power = power >= 10 and size.scaleb(-power) == 1 and not money
        # A float that uses all its digits has more decimals than it can hold.
        is_full = isinstance(number, float) and len(size.as_tuple().digits) > 15
        is_exact = size == round(size, 4) and not is_full
        if power >= (15 if is_exact or money else 9) or round_power or power < -4:
            digits = size.scaleb(-power)
            rounded = digits if power > 0 and digits == round(digits, 4) else round(digits, 2)
            shown = rounded.scaleb(power).normalize()
            power = shown.adjusted()
            return Numeral(sign, f"{shown.scaleb(-power):f}", power, shown != size)
        if is_exact and not (money == "amount" and size >= 1):
            shown = size
        elif money and size >= Decimal("0.1" if money == "rate" else "0.01"):
            shown = round(size, 2 if cents or size < 100 else 0).normalize()
        else:
            shown = round(size, max(0, 2 - power)).normalize()
        if money and cents and shown.as_tuple().exponent == -1:
            return Numeral(sign, f"{shown:,.2f}", approximate=shown != size)
        return Numeral(sign, f"{shown:,f}", approximate=shown != size)


def typed_numeral(digits: str, *, cents: bool = False) -> Numeral:
    """Keeps every digit that was typed, in "2.50" or "6.020e23". Money gains its cents."""
    value = Decimal(digits)
    if "e" in digits.lower():
        return _with_all_digits(value, value.adjusted())
    if cents and value.as_tuple().exponent == -1:
        value = Decimal(digits + "0")
    return _with_all_digits(value, None)


def _significant(value: Decimal, figures: int) -> Numeral:
    rounded = Context(figures, ROUND_HALF_UP).plus(value)
    last_place = (rounded.adjusted() if rounded else 0) - figures + 1
    return _with_all_digits(rounded.quantize(Decimal(1).scaleb(last_place), context=_SCHOOL), None)


def _with_all_digits(value: Decimal, power: int | None) -> Numeral:
    """With no `power` given, only a very large or very small number gets one."""
    if power is None and not -4 <= value.adjusted() < 15:
        power = value.adjusted()
    power = power if value and power else None
    size = value.copy_abs().scaleb(-(power or 0), _SCHOOL)
    return Numeral("-" if value < 0 else "", f"{size:,f}", power)


def significant_figures(spec: str) -> int | None:
    """How many figures a format such as "3sf" asks for, or None if it is of another kind."""
    parts = re.fullmatch(r"([1-9][0-9]?) ?s\.?f\.?", spec)
    return int(parts[1]) if parts else None


def numeral_in_format(number: float | Fraction | Decimal, spec: str, scale: int = 0) -> Numeral:
    """The number times 10**scale, as "3sf" or in a Python format. Halves go up, as at school."""
    if figures := significant_figures(spec):
        return _significant(exact(number).scaleb(scale, _SCHOOL), figures)
    parts = _SPEC.fullmatch(spec)
    if parts is None or (parts[5] == "d" and parts[4]):
        raise Problem(f"unknown format '{spec}'; use one like .2f, 3sf, .1%, .2e, mixed or adj")
    plus, zeros, comma, precision, kind = (part or "" for part in parts.groups())
    with localcontext(_SCHOOL):
        value = exact(number).scaleb(scale)
        size = abs(value)
        if kind == "d" and size != size.to_integral_value():
            raise Problem(f"the format 'd' is for whole numbers; use .0f to round {value:.6g}")
        if kind in ("g", "G") or (precision and not kind):
            rounding = Context(max(1, int(precision[1:] or 6)), ROUND_HALF_UP)
            size = rounding.normalize(size)
            precision, kind = "", "f" if -4 <= size.adjusted() < rounding.prec else "e"
        elif kind in ("d", ""):
            size, kind = size.normalize(), "f"
        else:
            precision, kind = precision or ".6", "e" if kind in "eE" and size else "f"
        digits, _, exponent = format(size, zeros + comma + precision + kind).partition("e")
    sign = "+" if plus == "+" else ""
    if value < 0 and digits.strip("0.,"):
        sign = "-"
    return Numeral(sign, digits, int(exponent or 0) or None)
