"""Keeps a relation true in the digits that are shown, and not only at full precision."""

from collections.abc import Iterator
from dataclasses import replace

from lessonreel.formulas.claims import claims, is_hidden_by_rounding, without_names
from lessonreel.formulas.comparison import verdict
from lessonreel.formulas.derivations import IMPLIED
from lessonreel.formulas.statements import Link, Side, links, rows, statements
from lessonreel.formulas.tally import is_rounded
from lessonreel.formulas.tree import Node
from lessonreel.values import Formatted

_ABOUT = Node("symbol", "≈")


def inexact_equals(formula: Node) -> Iterator[Node]:
    """Each = that rounding has made untrue."""
    if not any(map(is_rounded, formula.walk())):
        return
    for part in rows(formula):
        for statement in statements(part):
            for link in (*links(statement), *links(without_names(statement))):
                is_written = link.relation.text == "=" and link.relation.at != IMPLIED
                if is_written and _is_inexact(link):
                    yield link.relation


def _is_inexact(link: Link) -> bool:
    rounded = list(filter(is_rounded, link.nodes()))
    if not rounded or any(map(_is_rounded_by_default, rounded)):
        return bool(rounded)
    if seen := verdict(link, as_shown=True):
        return not seen.holds
    # A format sets the digits of a result, as in x = 0.33, and adds no "about".
    return all(map(_has_amounts, (link.left, link.right)))


def _is_rounded_by_default(node: Node) -> bool:
    return node.formatted is not None and node.formatted.approximate


def _has_amounts(side: Side) -> bool:
    return any(node.kind == "value" for part in side for node in part.walk())


def too_coarse(formula: Node) -> Iterator[Node]:
    """The values that need more digits, as 0.99999 does in "1 < 1" and in "1/(1 − 1) ≈ 100,000"."""
    if not any(map(is_rounded, formula.walk())):
        return
    for link in claims(formula):
        coarse = list(filter(is_rounded, link.nodes()))
        if link.relation.is_symbol("=≈"):
            coarse = list(filter(_is_rounded_by_default, coarse))
        if coarse and (full := verdict(link)) and full.holds and _looks_false(link):
            yield from coarse


def _looks_false(link: Link) -> bool:
    if not link.relation.is_symbol("=≈"):
        return is_hidden_by_rounding(link)
    seen = verdict(replace(link, relation=_ABOUT), as_shown=True)
    return not seen or not seen.holds


def finer_format(formatted: Formatted) -> str:
    """The format that shows one more digit."""
    numeral = formatted.numeral
    if numeral is None:
        return ""
    kind = "%" if formatted.powers == {"percent": 1} else "f"
    return f",.{numeral.decimals + 1}{kind if numeral.exponent is None else 'e'}"
