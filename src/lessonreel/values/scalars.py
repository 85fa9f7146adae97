"""Reading what an author types after `name:`. Whatever could be read two ways is refused."""

import math
import re
import unicodedata
from contextlib import suppress
from fractions import Fraction
from typing import Any

from lessonreel.base.findings import Problem, Refusal
from lessonreel.values.expressions.nesting import check_brackets
from lessonreel.values.format.numerals import MAX_DIGITS, TOO_MANY_DIGITS
from lessonreel.values.lists import make_list
from lessonreel.values.noise import is_numeric
from lessonreel.values.problems import TooLarge, TwoReadings, UnitProblem
from lessonreel.values.units.names import UNITS
from lessonreel.values.units.quantities import (
    Powers,
    UnknownUnit,
    is_quantity,
    parse_unit,
    with_unit,
)
from lessonreel.values.written import Typed, TypedPercent

# A number inside running text or a formula, with or without commas between its thousands.
TYPED_NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"

CURRENCY_SIGNS = "|".join(re.escape(u.symbol) for u in UNITS.values() if u.is_money and u.symbol)
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<currency>{CURRENCY_SIGNS}) ?(?P<late_sign>-?))?"
    r"(?P<digits>\.?[0-9](?>(?:[0-9]|[.,_' ](?=[0-9]))*)\.?(?:[eE][-+]?[0-9]+)?)(?P<unit>.*)",
    re.DOTALL,
)
_PLAIN = re.compile(r"(?:0|[1-9][0-9]*+(?>(?:_[0-9]{3})*))?(?:\.[0-9]*+)?(?:[eE][-+]?[0-9]+)?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:(?:,[0-9]{3}){2,}(?:\.[0-9]+)?|,[0-9]{3}\.[0-9]+)")
_ONE_COMMA = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
# Those who write these signs first have no decimal comma, unlike many who write € or R$.
_SIGN_OF_GROUPED_MONEY = re.compile(r"[-−+]? ?(?!R)[A-Z]{0,2}[$£¥₹₩]")
_SCALES = {"thousand": 3, "million": 6, "billion": 9, "trillion": 12}
_SCALED = re.compile(rf"(.{{0,20}}[0-9]) ({'|'.join(_SCALES)})\b(.*)")
_PENCE = re.compile(r"([0-9.]{1,20}) ?(?:p|pence)\b(.*)")
_STANDARD_FORM = re.compile(
    r"(?:([-−+]?[0-9]++(?:\.[0-9]++)?) ?[xX×*·] ?)?10"
    r"(?:(?:\^|\*\*)([-−+]?[0-9]++|\([-−+]?[0-9]++\))|(⁻?[⁰¹²³⁴-⁹]++))(?=[ /]|[^\W\d]|\Z)"
)
_FRACTION = re.compile(
    r"(?P<sign>[-+]?) ?(?:(?P<whole>[0-9]++) ++)?(?P<top>[0-9]++) ?/ ?(?P<bottom>[0-9]++)"
    r"(?P<unit>(?!/).*)"
)
_TYPOGRAPHY = str.maketrans("−–’⁄\u00a0\u202f\u2009", "--'/   ")
_MAX_UNIT_LENGTH = 60


def quantity(text: str) -> Any:
    """A number with its unit, as `values:` reads it: `quantity("2 USD/km")`. Raises `Problem`."""
    value = parse_value(text)
    if not is_numeric(value):
        raise not_a_number(text)
    return value


def parse_value(text: str) -> Any:
    """Reads a number, a percentage, a quantity or a list. Anything else is text."""
    text = text.strip()
    if text.startswith("[") and "]" in text:
        return _parse_list(text)
    if (fraction := _parse_fraction(text)) is not None:
        return fraction
    try:
        _, digits, powers = split_amount(_with_exponent(text))
    except TwoReadings:
        raise
    except Problem:
        return text
    if re.search(r"[0-9.](?![CF])[A-Za-z]$", text):
        raise Problem(
            f"'{text}' could be read two ways: write a space and {next(iter(powers))} after the "
            f"number, as in {text[:-1]} {text[-1]}, or put it in quotes if it is text"
        )
    if re.fullmatch(r"[0-9]+(?:\.[0-9]+){2,}", digits) and not re.search(r"\.[0-9]{3}$", digits):
        return text  # a version or a date
    return read_amount(text)


def read_amount(text: str) -> Any:
    """Reads what is known to be a number, with any unit. Raises `Problem`."""
    sign, digits, powers = split_amount(_with_exponent(text))
    if re.search(r"[0-9]\.? ?[CF]$", text):
        raise Problem(
            f"'{text}' could be read two ways: write a space and °{text[-1]} or "
            f"{next(iter(powers))} after the number, or put it in quotes if it is text"
        )
    if _ONE_COMMA.fullmatch(digits):
        if not _SIGN_OF_GROUPED_MONEY.match(text):
            whole, decimal = (text.replace(",", mark) for mark in ("", "."))
            raise Problem(
                f"'{text}' could be read two ways: write {whole} or {decimal}, "
                "or put it in quotes if it is text"
            )
    elif not (_PLAIN.fullmatch(digits) or _GROUPED.fullmatch(digits)):
        raise Problem(
            f"'{text}' could be read two ways: write numbers like 1500 or 1.5 and lists like "
            "[1, 5], or put it in quotes if it is text"
        )
    digits = sign + digits.replace(",", "").replace("_", "")
    number = to_number(digits)
    if not re.search(r"\.[0-9]*0(?![0-9])", digits):
        return with_unit(number, powers)
    if powers == {"percent": 1}:
        return TypedPercent(number / 100).typed_as(digits)
    return with_unit(Typed(number).typed_as(digits), powers)


def _parse_fraction(text: str) -> Any:
    """Reads "2/3", "1 1/2" or "1½", with any unit after it. Gives None for anything else."""
    spelt = re.sub(r"[¼-¾⅐-⅞]", lambda mark: " " + unicodedata.normalize("NFKC", mark[0]), text)
    parts = _FRACTION.fullmatch(spelt.translate(_TYPOGRAPHY).strip())
    if not parts or len(parts["unit"]) > _MAX_UNIT_LENGTH:
        return None
    try:
        powers = parse_unit(parts["unit"]) if parts["unit"] else {}
    except Problem:
        return None
    whole, top, bottom = (int(to_number(parts[name] or "0")) for name in ("whole", "top", "bottom"))
    if not bottom:
        raise Problem(f"'{text}' divides by zero; put it in quotes if it is text")
    if re.search(r"\b0[0-9]", text) or (parts["whole"] and top >= bottom):
        raise Problem(
            f"'{text}' could be read two ways: write a fraction like 3/4 or 1 1/2, "
            "or put it in quotes if it is text"
        )
    size = whole + Fraction(top, bottom)
    return with_unit(-size if parts["sign"] == "-" else size, powers)


def _with_exponent(text: str) -> str:
    """Standard form as Python writes it: "6.022 × 10²³ /mol" is "6.022e23 /mol"."""
    if not (form := _STANDARD_FORM.match(text)):
        return text
    power = unicodedata.normalize("NFKC", form[2] or form[3]).strip("()")
    return f"{form[1] or 1}e{power}{text[form.end() :]}"


def split_amount(text: str) -> tuple[str, str, Powers]:
    """The sign, digits as typed, and unit of "-$1,200/year". Raises `Problem` for other text."""
    parts = _AMOUNT.fullmatch(text.translate(_TYPOGRAPHY))
    if not parts or len(parts["unit"]) > _MAX_UNIT_LENGTH or (parts["sign"] and parts["late_sign"]):
        raise Problem("it is not a number")
    unit = ((parts["currency"] or "") + " " + parts["unit"]).strip()
    if parts["currency"] and not re.match(r"\s*(/|per\b|$)", parts["unit"]):  # "$5 M"
        raise Problem("it is not a number")
    return (
        parts["sign"] or parts["late_sign"] or "",
        parts["digits"],
        parse_unit(unit) if unit else {},
    )


def to_number(digits: str) -> int | float:
    """Digits in Python's spelling, as an int if they have no point or exponent."""
    if len(digits.lstrip("+-")) > MAX_DIGITS:
        raise TooLarge(TOO_MANY_DIGITS)
    if digits.lstrip("+-").replace("_", "").isdigit():
        return int(digits)
    number = float(digits)
    if math.isinf(number) or (number == 0 and digits.lower().partition("e")[0].strip("+-0.")):
        raise Problem(f"{digits} is past the limit for decimals, about 1e-308 to 1e308")
    return number


def calculable(text: str) -> Any:
    """The amount in text such as "$2.5 million" or "28p/kWh", which is shown as it was typed.

    Raises `Problem` for other text.
    """
    with suppress(Problem):
        if scaled := _SCALED.fullmatch(text):
            return read_amount(scaled[1] + scaled[3]) * 10 ** _SCALES[scaled[2]]
        if pence := _PENCE.fullmatch(text):
            return read_amount(f"£{pence[1]}{pence[2]}") / 100
    raise not_a_number(text)


def not_a_number(text: str) -> Problem:
    """Says why text that an author uses as a number is not one."""
    if not text:
        return Problem("empty text, or an empty cell, is not a number")
    start = f"'{text[:40]}' is text, not a number"
    try:
        split_amount(_with_exponent(text))
    except UnitProblem as problem:
        return UnitProblem(f"{start}: {problem}")
    except Problem:
        return Problem(start)
    return Problem(f"{start}: remove its quotes")


def has_unknown_unit(text: str) -> bool:
    """Whether the text is a number followed by what is no unit, like "22 gramms"."""
    try:
        split_amount(_with_exponent(text))
    except Problem as problem:
        return isinstance(problem, UnknownUnit)
    return False


def _parse_list(text: str) -> Any:
    from lessonreel.base.yamltree import Items, Node, Scalar, read_yaml

    def build(node: Node | None) -> Any:
        if isinstance(node, Scalar):
            if node.text.startswith("=") and not node.quoted:
                raise Problem("to compute a list, put the = before it: =[a, b]")
            return node.text if node.quoted else parse_value(node.text)
        if not isinstance(node, Items):
            raise Problem("a list holds numbers or text; put text that has a colon in quotes")
        items = [build(item) for item in node.items]
        if any(map(is_numeric, items)) and _has_number_commas(node.flow or ""):
            raise Problem(
                "the commas in this list could be read two ways: put a space after each one "
                "between items, and write numbers like 1500 or 1.5"
            )
        return make_list(items)

    check_brackets(text)
    source, _, unit = text.rpartition("]")
    try:
        powers = parse_unit(unit) if unit else {}
    except Problem:
        return text
    try:
        items = build(read_yaml(source + "]", file=""))
    except Refusal as refusal:
        raise Problem(f"cannot read the list: {refusal.findings[0].message}") from None
    if powers and (not is_numeric(items) or is_quantity(items)):
        raise Problem(f"only a list of plain numbers can be followed by a unit ({unit.strip()})")
    return with_unit(items, powers)


def _has_number_commas(source: str) -> bool:
    """Whether a comma may be inside a number, as in [1,000, 2,500] and [1,500] but not [1,2,3]."""
    if source.count("[") > 1 or not re.search(r"[0-9],[0-9]", source):
        return False
    lone = source.count(",") == 1 and re.search(r"(?<![0-9.])[0-9]{1,3},[0-9]{3}(?![0-9])", source)
    return bool(lone or re.search(r",\s|;", source))
