"""Whether two short texts, such as a question's choices, differ only in how numbers are written."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Context, Decimal, localcontext

from lessonreel.base.findings import Problem
from lessonreel.formulas.bounds import Bounds
from lessonreel.formulas.evaluation import Evaluation
from lessonreel.formulas.filling import FilledFormula, FilledValue, marked
from lessonreel.formulas.plain import shown
from lessonreel.formulas.prose import REFERENCE, prose_formula
from lessonreel.formulas.statements import statements
from lessonreel.values import quantity

# A text as its words and, in their places, the numbers in it.
Amounts = list[str | Bounds]

_TERM = rf"[-−(]*[$€£]?(?:\d(?:[.,]?\d)*|\.\d+|{REFERENCE})[%²³)]*"
_SUM = re.compile(rf"(?<![\w.])({_TERM}(?: ?[-+−×·*÷/^] ?{_TERM})*)")


def amounts_in(parts: Sequence[str | FilledValue | FilledFormula]) -> Amounts:
    found: Amounts = []
    prose: list[str | FilledValue] = []
    with localcontext(Context(prec=50)):
        for part in parts:
            if isinstance(part, FilledFormula):
                found += [*_of_prose(prose), *_of_formula(part)]
                prose = []
            else:
                prose.append(part)
        found += _of_prose(prose)
    tidied = (each.strip(" .") if isinstance(each, str) else each for each in found)
    return [each for each in tidied if each != ""]


def same_amounts(a: Amounts, b: Amounts) -> bool:
    """Whether there are numbers, equal place by place, among the same words.

    >>> same_amounts(amounts_in(["500 m"]), amounts_in(["0.5 km."]))
    True
    """
    has_number = any(isinstance(each, Bounds) for each in a)
    return has_number and len(a) == len(b) and all(map(_same, a, b))


def _same(a: str | Bounds, b: str | Bounds) -> bool:
    if isinstance(a, str) or isinstance(b, str):
        return a == b
    noise = max(abs(a.middle), abs(b.middle)) * Decimal("1e-14")
    return a.dimensions == b.dimensions and abs(a.middle - b.middle) <= noise


def _of_prose(parts: Sequence[str | FilledValue]) -> Amounts:
    try:
        text, references = marked(parts)
    except Problem:
        return [str(parts)]
    with suppress(ArithmeticError, Problem):  # one typed amount, which may have a unit
        return [Bounds.of(quantity(text.strip().removesuffix(".")), with_units=True)]
    found: Amounts = []
    for index, stretch in enumerate(_SUM.split(text)):
        try:
            found += _of_formula(prose_formula(stretch, references)) if index % 2 else [stretch]
        except Problem:
            found.append(str(parts))
    return found


def _of_formula(formula: FilledFormula) -> Amounts:
    found: Amounts = []
    for statement in statements(formula.tree):
        for sign, side in zip(
            [",", *(r.text for r in statement.relations)], statement.sides, strict=True
        ):
            try:
                amount = Evaluation(formula.values, rounded=False, with_units=True).total(side)
            except (ArithmeticError, Problem):
                found += [sign, shown(side)] if side else []
            else:
                found += [sign, amount]
    return found[1:]
