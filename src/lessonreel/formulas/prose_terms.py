"""Reads figures, signs and units that were typed as prose, as the parts of a formula."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lessonreel.formulas.filling import FilledFormula, FilledValue
from lessonreel.formulas.statements import statements
from lessonreel.formulas.tree import items
from lessonreel.values.units.quantities import is_unit

VALUE = "\ufffc"  # stands for each value or formula in the text that a check searches
OF = "\ufff9"  # stands for the "of" in "5% of 200"
RAISED = "⁰¹²³⁴-⁹"
FRACTIONS = "¼-¾⅐-⅞"
WORD = rf"(?:°[CF]?|[^\W\dπ{RAISED}{FRACTIONS}]+[²³]?(?:/[^\W\d²³]+[²³]?)?)"
# An x multiplies in 3 x -4 and in 3x4. In 3x + 5, 3x-4 and 3 x = 6 it is the unknown.
TIMES = rf"(?:(?<= )x(?= +[(−$€£√-]*[\d.{VALUE}{FRACTIONS}])|(?<! )x(?=[$€£]?[\d{VALUE}]))"

_TOKEN = re.compile(
    rf"(?P<mixed>(?<=\d) (\d+)/(\d+))|(?P<group>(?<=\d)[ \u2009\u202f](?=\d{{3}}\b))"
    rf"|[\d.,]*\d|[⁻{RAISED}]+|{TIMES}|(?P<word>{WORD})|\S"
)
_AS_TEX = {"x": "×", "∙": "×", "–": "-", "%": r"\%", "$": r"\$", OF: "×"}
_AS_TEX |= {"√": r"\sqrt", "∛": r"\sqrt[3]"}
_TAKE_A_GROUP = ("^", "√", "∛")

Operands = Mapping[int, FilledValue | FilledFormula]


@dataclass
class Terms:
    """`places` says where in the text each value among the `parts` is; None is in a formula."""

    parts: list[str | FilledValue] = field(default_factory=list)
    places: list[int | None] = field(default_factory=list)
    units: list[str] = field(default_factory=list)
    nouns: set[str] = field(default_factory=set)
    is_share: bool = False  # a percentage or a fraction of something


def read_terms(text: str, start: int, end: int, operands: Operands) -> Terms:
    """Whatever is no arithmetic stays in as a sign that has no value."""
    terms = Terms()
    depth, groups = 0, list[int]()
    for token in _TOKEN.finditer(text, start, end):
        typed = token[0]
        _add(token, terms, operands)
        depth += (typed == "(") - (typed == ")")
        # A root or a power applies to the next number or bracket.
        if typed in _TAKE_A_GROUP:
            terms.parts.append("{")
            groups.append(depth)
        while groups and groups[-1] == depth and typed not in ("-", "−", *_TAKE_A_GROUP):
            terms.parts.append("}")
            groups.pop()
    return terms


def _add(token: re.Match[str], terms: Terms, operands: Operands) -> None:
    typed = token[0]
    if typed == VALUE:
        _add_operand(token.start(), operands.get(token.start()), terms)
    elif token["word"] and is_unit(typed):
        terms.units.append(typed)
        terms.parts.append(rf"\,\text{{{typed}}}")
    elif token["word"] and len(typed) > 2:
        terms.nouns.add(typed.removesuffix("s"))
    elif token["mixed"]:
        terms.parts.append(rf"\frac{{{token[2]}}}{{{token[3]}}}")
    elif token["group"]:
        terms.parts.append(r"\,")
    elif token["word"] or (typed == OF and not _ends_in_share(terms)):
        terms.parts.append("?")  # "3 of 4" is no product
    else:
        terms.is_share |= typed == OF
        is_apart = token.string[token.start() - 1] == " " and terms.parts[-1:] != [r"\,"]
        terms.parts.append((" " if is_apart else "") + _AS_TEX.get(typed, typed))


def _add_operand(at: int, operand: FilledValue | FilledFormula | None, terms: Terms) -> None:
    if isinstance(operand, FilledValue):
        terms.parts.append(operand)
        terms.places.append(at)
    elif operand is None or any(each.relations for each in statements(operand.tree)):
        terms.parts.append("?")
    else:
        opening, closing = "{}" if len(items(operand.tree)) == 1 else "()"
        terms.parts += [opening, *operand.pieces, closing]
        terms.places += [None for piece in operand.pieces if isinstance(piece, FilledValue)]


def _ends_in_share(terms: Terms) -> bool:
    last = "".join(p if isinstance(p, str) else p.formatted.shown for p in terms.parts[-3:])
    return bool(re.search(rf"%|/|frac|[{FRACTIONS}]|(?<![\d.])0\.\d+\Z", last))
