"""Finds arithmetic that does not hold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal, localcontext

from lessonreel.formulas.bounds import Bounds
from lessonreel.formulas.comparison import PRECISION, Verdict, is_literal, typed_result, verdict
from lessonreel.formulas.derivations import is_name
from lessonreel.formulas.evaluation import is_inverse_function
from lessonreel.formulas.measures import italic_unit, measure_at, unit_at
from lessonreel.formulas.plain import shown
from lessonreel.formulas.statements import Link, Side, Statement, has_variable_pi, links, statements
from lessonreel.formulas.tally import is_rounded
from lessonreel.formulas.tree import Node, row
from lessonreel.values import format_value

_SLOPPY = Decimal("0.02")  # how far early rounding may take a typed result
_LOOSE = Decimal("0.1")  # how far a rule of thumb may take a conversion
_LARGEST_EXACT = 1000  # a larger whole number may be given to a few figures
_DOZEN = 12
_EXACT_SUM = re.compile(r"[\d,+−×=() ]+|(?:[$€£][\d,]+(?:\.\d\d)?(?: [+−=] |\Z))+")


@dataclass(frozen=True)
class FalseClaim:
    """A claim that `is_worked` equates a sum to something, unlike the 0 = 5 that ends a proof.

    One that `is_slip` is also plainly wrong, and not just carelessly rounded or loosely written.
    """

    message: str
    is_worked: bool = False
    is_slip: bool = False
    is_whole: bool = False  # it has whole numbers only, so it may hold in binary or on a clock


def false_claims(formula: Node) -> Iterator[FalseClaim]:
    for link in claims(formula):
        stated = replace(link, right=link.right[: _label_start(link.right)])
        found = verdict(stated)
        if found and found.holds and is_hidden_by_rounding(stated):
            cause = "give its values a format with more digits"
            yield FalseClaim(f"{link} does not hold as shown; {cause}")
        elif found and _is_map_scale(link, found):
            continue
        elif found and not found.holds and (stated == link or not _may_be_scaled(found)):
            is_bare = is_literal(link.left) and is_literal(link.right)
            is_bare = is_bare and not _is_false_conversion(link, found)
            is_worked = bool(found.sides) and link.relation.text == "=" and not is_bare
            yield FalseClaim(
                f"{link} does not hold{_cause(stated, found)}",
                is_worked,
                is_worked and stated == link and _is_slip(link, found),
                all(n.text.isdigit() for n in link.nodes() if n.kind in ("number", "value")),
            )


def claims(formula: Node) -> Iterator[Link]:
    """Each relation that may be arithmetic."""
    if any(node.text.strip(" (") == "mod" for node in formula.walk()):
        return
    for statement in statements(formula):
        if not has_variable_pi(statement):
            yield from map(_with_ratios_divided, links(without_names(statement)))


def is_hidden_by_rounding(link: Link) -> bool:
    """Whether an inequality looks false in its rounded digits, like 1 < 1 for 0.99999."""
    if link.relation.is_symbol("=≈") or not any(map(is_rounded, link.nodes())):
        return False
    seen = verdict(link, as_shown=True)
    return seen is not None and not seen.holds


def without_names(statement: Statement) -> Statement:
    """In 2 + 3 = x = 6, the sum is still said to be 6."""
    sides, relations = statement.sides[:1], []
    for at, link in enumerate(links(statement), 1):
        is_between = at < len(statement.relations) and link.relation.text == "="
        if not (is_between and is_name(link.right)):
            sides.append(list(link.right))
            relations.append(link.relation)
    return Statement(sides, relations)


def _with_ratios_divided(link: Link) -> Link:
    sides = (link.left, link.right)
    # A time like 1:05 is no ratio.
    if all(len(s) == 3 and s[1].is_symbol(":") and not s[2].text.startswith("0") for s in sides):
        left, right = ([Node("fraction", children=(row(s[:1]), row(s[2:])))] for s in sides)
        return replace(link, left=left, right=right)
    return link


def _label_start(side: Side) -> int:
    r"""Where words that only name a result begin, as in 12 \text{ pupils} or 12 m/s."""
    amounts = [at for at, node in enumerate(side) if node.kind in ("number", "value")]
    if len(amounts) != 1:
        return len(side)
    start = unit_at(side, amounts[0] + 1)[1]
    rest = side[start:]
    is_words = len(rest) == 1 and rest[0].kind == "text" and len(rest[0].text.strip()) > 3
    return start if is_words or "/" in italic_unit(rest) else len(side)


def _may_be_scaled(found: Verdict) -> bool:
    """An unknown word may round a result or scale it, as "buses", "cents" and "million" do."""
    if not found.sides or any(side.dimensions or not side.middle for side in found.sides):
        return True
    small, large = sorted(abs(side.middle) for side in found.sides)
    with localcontext(PRECISION):
        decades = (large / small).log10()
        is_scaled = decades > _SLOPPY and abs(decades - round(decades)) < _SLOPPY
        return is_scaled or large - small < 1 or large / small == _DOZEN


def _is_map_scale(link: Link, found: Verdict) -> bool:
    """Whether a few small lengths stand for a greater one, as in 2 cm = 5 km."""
    is_bare = is_literal(link.left) and is_literal(link.right)
    if not (is_bare and found.sides and re.match(r"\d ?(?:cm|mm|in).*=", str(link))):
        return False
    return found.sides[0].middle < found.sides[1].middle


def _is_false_conversion(link: Link, found: Verdict) -> bool:
    """Whether it gives an amount in another unit, plainly wrongly.

    1 day = 8 hours may be a definition, and 4 GB = 4096 MB is near enough.
    """
    left, right = (measure_at(side, 0) for side in (link.left, link.right))
    if not (left and right and found.sides) or left.unit == right.unit:
        return False
    if "%" in (left.unit, right.unit):
        return True
    a, b = (side.middle for side in found.sides)
    is_far = abs(a - b) > max(abs(a), abs(b)) * _LOOSE
    return bool(left.unit and right.unit) and left.number.text != "1" and is_far


def _is_slip(link: Link, found: Verdict) -> bool:
    # After "x = 2" an = may take up an earlier line, and "arctan" may mean another of its angles.
    is_inverse = any(map(is_inverse_function, link.nodes()))
    takes_up = link.follows and is_literal(link.left) and not is_literal(link.right)
    lacks_name = re.fullmatch(r"\([^ ]*\)", shown(link.left))  # (2) = 13 has lost its f
    if not found.sides or is_inverse or takes_up or lacks_name:
        return False
    if _is_exact_sum(link):
        return True
    a, b = (side.middle for side in found.sides)
    if max(abs(a), abs(b)) < 10**20 and not found.sides[0].dimensions:
        if not a % 1 and not b % 1:
            return max(abs(a), abs(b)) < _LARGEST_EXACT or abs(a - b) > abs(a) * _SLOPPY
        if (not a % 1 or not b % 1) and abs(a - b) < 1:
            return False  # a programmer's 7/2 = 3
    return abs(a - b) > max(abs(a), abs(b)) * _SLOPPY


def _is_exact_sum(link: Link) -> bool:
    """Whether whole numbers are added or multiplied, or money added, to a result given in full."""
    result, text = shown(typed_result(link) or ()), str(link)
    return bool(re.fullmatch(r"\D*[\d,]*(?:[1-9]|\.\d\d)", result) and _EXACT_SUM.fullmatch(text))


def _cause(link: Link, found: Verdict) -> str:
    if not found.sides:
        return ": its units do not match"
    at = int(typed_result(link) is link.left)
    worked, side = found.sides[at], (link.left, link.right)[at]
    if worked.dimensions or is_literal(side) or (len(side) == 1 and side[0].kind == "value"):
        return ""
    return f": the {'right' if at else 'left'} side is {figure(worked)}"


def figure(amount: Bounds) -> str:
    middle = amount.middle
    if abs(middle.adjusted()) > 300:
        return f"{middle:.3g}"
    is_whole = middle == middle.to_integral_value()
    written = format_value(int(middle) if is_whole else float(middle))
    return f"about {written.shown}" if written.approximate else written.shown
