"""Numbers that TeX spreads over several nodes: mixed numbers and recurring decimals."""

from collections.abc import Sequence
from dataclasses import dataclass

from lessonreel.formulas.tree import Node, decimal, items

_MOST_DIGITS = 15


def whole_number(node: Node) -> int | None:
    """The node's number, if it is a typed number or a value that counts something."""
    if node.kind == "number" and len(node.text) <= _MOST_DIGITS:
        number = decimal(node)
    elif node.formatted and node.formatted.numeral and not node.formatted.powers:
        number = node.formatted.numeral.value
    else:
        return None
    is_whole = number.as_tuple().exponent == 0 and 0 <= number < 10**_MOST_DIGITS
    return int(number) if is_whole else None


def fraction_at(nodes: Sequence[Node], at: int) -> tuple[int, int, int] | None:
    r"""The numerator, the denominator and the end of a \frac{3}{4} or a 3/4 that starts there."""
    run = nodes[at : at + 3]
    if run and run[0].kind == "fraction":
        parts, end = run[0].children, at + 1
    elif len(run) == 3 and run[1].is_symbol("/"):
        parts, end = (run[0], run[2]), at + 3
    else:
        return None
    top, bottom = map(whole_number, parts)
    return None if top is None or bottom is None else (top, bottom, end)


@dataclass(frozen=True)
class Recurring:
    """3.1666… has the `whole` "3", the `fixed` decimals "1" and the `repeating` ones "6"."""

    whole: str
    fixed: str
    repeating: str
    end: int


def recurring_at(nodes: Sequence[Node], at: int) -> Recurring | None:
    r"""The number that starts there, if it is like 3.1\overline{6}, 0.\dot{1}4\dot{8} or 0.(3)."""
    if nodes[at].kind != "number":
        return None
    whole, point, fixed = f"{decimal(nodes[at]):f}".partition(".")
    rest = list(nodes[at + 1 : at + 5])
    if not point:
        if not rest or not rest.pop(0).is_symbol(".,"):
            return None
        is_bracketed = rest and rest[0].kind == "fence" and nodes[at + 1].is_symbol(".")
        if is_bracketed and (digits := _digits(rest[0].children[1])):
            return Recurring(whole, "", digits, at + 3)
    start = at + (1 if point else 2)
    marked = [_digits(node.children[0]) if _is_marked(node) else "" for node in rest]
    if not marked or not marked[0]:
        return None
    if marked[1:] and marked[1]:
        count = 3 if marked[2:] and marked[2] else 2
        return Recurring(whole, fixed, "".join(marked[:count]), start + count)
    if marked[2:] and marked[2] and _digits(rest[1]):
        return Recurring(whole, fixed, marked[0] + rest[1].text + marked[2], start + 3)
    return Recurring(whole, fixed, marked[0], start + 1)


def _is_marked(node: Node) -> bool:
    return node.kind == "accent" and node.text in ("overline", "bar", "dot", "hat")


def _digits(node: Node) -> str:
    text = "".join(part.text if part.kind == "number" else "?" for part in items(node))
    return text if text.isdigit() else ""
