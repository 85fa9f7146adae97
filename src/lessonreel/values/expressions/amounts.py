"""Finding quantities and percentages inside an expression, where Python has no syntax for them."""

import keyword
import re
from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.values.problems import TwoReadings
from lessonreel.values.scalars import CURRENCY_SIGNS, parse_value, read_amount
from lessonreel.values.units.names import typed_name
from lessonreel.values.units.quantities import is_quantity, parse_unit

_NUMBER = re.compile(
    rf"(?<![\w.])(?P<currency>(?:{CURRENCY_SIGNS}) ?)?"
    r"(?P<digits>10(?:\^|\*\*)-?[0-9]++|(?:[0-9][0-9_]*+\.?[0-9]*+|\.[0-9]++)(?>(?:[eE][-+]?[0-9]++)?))"
)
_NAME = r"(?:%|Δ?°(?: ?[CF]\b)?|deg(?:rees?)? (?:[CF]|Celsius|Fahrenheit)\b|[^\W\d²³¹⁰-⁹]++)"
_POWER = r"(?:(?:\^|\*\*)-?[0-9]++(?!\.)|⁻?[²³¹⁰-⁹]++|[23])"
# A name that is called, indexed or asked for a part is no unit.
_FACTOR = rf"{_NAME}(?>{_POWER}?)(?![\w(\[])(?!\.(?!to\b|magnitude\b))"
_FIRST = re.compile(rf" ?{_FACTOR}")
_NEXT = re.compile(rf"(?:[/·⋅]| per )(?:{_FACTOR}|\({_FACTOR}(?:[*·⋅ ]{_FACTOR})+\))")
_OPERAND = re.compile(r""" *(?:[(\[]|\.?[0-9]|(?!(?:if|else|and|or|in|not)\b)\w)""")


@dataclass(frozen=True, eq=False)
class Amount:
    """A constant in an expression's tree, such as `30°`, `27%` or `9.81 m/s^2`."""

    digits: str
    unit: str
    value: Any
    unit_names: tuple[str, ...]

    def __repr__(self) -> str:
        return self.digits + self.unit

    def check_unit(self, names: Container[str]) -> None:
        """Refuses `2 m` in a lesson that has a value `m`."""
        for name in self.unit_names:
            if name in names:
                unit = next(iter(parse_unit(name)))
                word = typed_name(unit, plural=False)
                other = word if f"{word}s" == name else typed_name(unit, plural=True)
                as_unit = re.sub(rf"\b{name}\b", other, self.unit)
                before, _, after = self.unit.partition(name)
                as_value = f"{before[:-1]} / " if before.endswith("/") else f"{before.rstrip()} * "
                raise TwoReadings(
                    f"'{self}' could be read two ways, as {name} is a value and a unit: write "
                    f"{self.digits}{as_value}{name}{after} or {self.digits} {as_unit.strip()}"
                )


def lift_amounts(code: str, amounts: dict[str, Amount]) -> str:
    """Replaces each amount in the code with a private name, which it adds to `amounts`."""
    pieces, done = [], 0
    for number in _NUMBER.finditer(code):
        start, end = number.start(), _end_of_unit(code, number)
        if start < done or (end == number.end() and not number["currency"]):
            continue
        text, unit = code[start:end], code[number.end() : end]
        _check_one_reading(code[max(0, start - 40) : start], text, code[end : end + 10])
        name = f"_amount{len(amounts)}"
        names = tuple(
            word for word in re.findall(r"(?<!°)\b[^\W\d²³]+[23]?", unit) if word != "per"
        )
        amounts[name] = Amount(number[0], unit, read_amount(text), names)
        pieces += [code[done:start], name, " "]
        done = end
    return "".join(pieces) + code[done:]


def spaced_amount(source: str) -> Amount | None:
    """A whole expression may also be a quantity as `values:` takes it, such as `9.81 m s^-2`."""
    if re.search(r"\*(?!\*)| / |,|[0-9]/[0-9]", source):
        return None
    value = parse_value(source)
    return Amount(source, "", value, ()) if is_quantity(value) else None


def _end_of_unit(code: str, number: re.Match[str]) -> int:
    """A unit has no spaces in it, so `10 m/s` is a speed and `10 m / s` is a division."""
    start = end = number.end()
    factor = (not number["currency"] and _FIRST.match(code, end)) or _NEXT.match(code, end)
    if not factor or _is_operator(factor[0], code, factor.end()):
        return end
    if factor[0].startswith("/") and not number["currency"]:  # in 1/t, t is a value
        return end
    while factor and _is_unit(code[start : factor.end()]):
        end = factor.end()
        factor = _NEXT.match(code, end)
    return end


def _is_operator(word: str, code: str, end: int) -> bool:
    """Whether this is the % of `7 % 2` or the `in` of `5 in xs`."""
    if word == " %" and re.match(r" [-+]\S", code[end : end + 3]):
        return True
    if word.strip() in ("%", "in"):
        return bool(_OPERAND.match(code, end))
    return keyword.iskeyword(word.strip())


def _is_unit(text: str) -> bool:
    try:
        parse_unit(text)
    except TwoReadings:
        raise
    except Problem:
        return False
    return True


def _check_one_reading(before: str, text: str, after: str) -> None:
    if top := re.search(r"(?<![\w.^])(?<!\*\*)([0-9.]+|pi) ?/ ?$", before):
        number = re.match(r"[0-9.]*", text)
        digits = number[0] if number else ""
        if digits and not text.endswith("%"):
            raise Problem(
                f"'{top[0]}{text}' could be read two ways: write {top[1]} / ({text}) "
                f"or {top[1]} / {digits} * 1{text.removeprefix(digits)}"
            )
    if re.match(r" +(?:\*\*|\^)", after) and not text.endswith("%"):
        raise Problem(
            f"the power after '{text}' could be read two ways: put the quantity in "
            "brackets, or write its unit like m^2"
        )
    thousands = re.search(r"(?<![\w.])[0-9]{1,3},$", before) and re.match(r"[0-9]{3}\b", text)
    if thousands or (text[-1].isdigit() and re.match(r",[0-9]{3}\b", after)):
        raise Problem(
            f"the comma beside '{text}' could be read two ways: write numbers like 1500, "
            "and put a space after a comma between items"
        )
