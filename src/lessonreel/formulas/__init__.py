"""TeX formulas: drawn, shown as text and checked from one strict parse, which a language reads."""

from lessonreel.formulas.amounts import Amounts, amounts_in, same_amounts
from lessonreel.formulas.drawing import check_drawable, to_typst
from lessonreel.formulas.filling import FilledFormula, FilledValue, fill
from lessonreel.formulas.lines import split_lines
from lessonreel.formulas.mathml import to_mathml
from lessonreel.formulas.parser import parse
from lessonreel.formulas.plain import shown

__all__ = [
    "Amounts",
    "FilledFormula",
    "FilledValue",
    "amounts_in",
    "check_drawable",
    "fill",
    "same_amounts",
    "split_lines",
    "to_mathml",
    "to_text",
    "to_typst",
]


def to_text(tex: str) -> str:
    r"""
    >>> to_text(r"\frac{(\hat y - y)^2}{2n}")
    '(ŷ − y)²/(2n)'
    """
    return shown([parse(tex)])
