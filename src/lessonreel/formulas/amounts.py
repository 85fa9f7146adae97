"""Whether two short texts, such as a question's choices, differ only in how they are written."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Context, Decimal, localcontext

from lessonreel.base.findings import Problem
from lessonreel.formulas.algebra import are_identical
from lessonreel.formulas.bounds import Bounds
from lessonreel.formulas.evaluation import Evaluation
from lessonreel.formulas.filling import FilledFormula, FilledValue, fill
from lessonreel.formulas.plain import shown
from lessonreel.formulas.prose_terms import VALUE, read_terms
from lessonreel.formulas.readings import Reading
from lessonreel.formulas.statements import statements
from lessonreel.formulas.tally import Tally
from lessonreel.formulas.tree import Node
from lessonreel.values import quantity

# A text as its words and, in their places, the numbers and the algebra in it.
Amount = str | Bounds | list[Node]
Amounts = list[Amount]

_TERM = rf"[-−(]*[$€£]?(?:\d(?:[.,]?\d)*|\.\d+|{VALUE})[%²³)]*"
_SUM = re.compile(rf"(?<![\w.])({_TERM}(?: ?[-+−×·*÷/^] ?{_TERM})*)")
# Algebra typed as prose has a sign, and no word: no three letters together, and no two apart.
_ALGEBRA = re.compile(
    rf"(?=.*[-+−×·*/^²³(])(?!.*[a-z](?:[a-z]{{2}}| [a-z]))(?=.*[a-z])[-+−×·*/^²³()=. \da-z{VALUE}]+"
)
_AS_TEX = str.maketrans({"*": "⋅", "·": "⋅", "²": "^2", "³": "^3"})
# Order may matter in a name or a product of matrices, such as AB, and in a list of letters.
_ORDERED = re.compile(r"[A-Z]{2}|\A[^\W\d]+\Z")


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
    """Whether there are numbers or algebra, equal place by place, among the same words.

    >>> same_amounts(amounts_in(["500 m"]), amounts_in(["0.5 km."]))
    True
    """
    has_amount = not all(isinstance(each, str) for each in a)
    return has_amount and len(a) == len(b) and all(map(_same, a, b))


def _same(a: Amount, b: Amount) -> bool:
    if isinstance(a, str) or isinstance(b, str):
        return a == b
    if isinstance(a, list) and isinstance(b, list):
        texts = shown(a), shown(b)
        is_ordered = all(map(_ORDERED.search, texts))
        return texts[0] == texts[1] or (not is_ordered and are_identical(a, b))
    if isinstance(a, list) or isinstance(b, list):
        return False
    noise = max(abs(a.middle), abs(b.middle)) * Decimal("1e-14")
    return a.dimensions == b.dimensions and abs(a.middle - b.middle) <= noise


def _of_prose(parts: Sequence[str | FilledValue]) -> Amounts:
    text = "".join(part.replace(VALUE, "") if isinstance(part, str) else VALUE for part in parts)
    places = (at for at, letter in enumerate(text) if letter == VALUE)
    operands = dict(zip(places, (p for p in parts if isinstance(p, FilledValue)), strict=True))
    with suppress(ArithmeticError, Problem):  # one typed amount, which may have a unit
        return [Bounds.of(quantity(text.strip().removesuffix(".")))]
    if _ALGEBRA.fullmatch(text.strip()):
        with suppress(Problem):
            return _of_formula(
                fill([_as_tex(part) if isinstance(part, str) else part for part in parts])
            )
    found: Amounts = []
    end = 0
    for each in _SUM.finditer(text):
        found.append(text[end : each.start()])
        end = each.end()
        try:
            found += _of_formula(fill(read_terms(text, *each.span(), operands).parts))
        except Problem:
            found.append(str(parts))
    return [*found, text[end:]]


def _as_tex(typed: str) -> str:
    return re.sub(r"\^(-?\d+|\([^()]*\))", r"^{\1}", typed.rstrip(" .").translate(_AS_TEX))


def _of_formula(formula: FilledFormula) -> Amounts:
    found: Amounts = []
    for statement in statements(formula.tree):
        for sign, side in zip(
            [",", *(r.text for r in statement.relations)], statement.sides, strict=True
        ):
            try:
                amount = Evaluation(Tally(Reading())).total(side)
            except (ArithmeticError, Problem):
                found += [sign, list(side)] if side else []
            else:
                found += [sign, amount]
    return found[1:]
