"""Conventions of notation: what f(x), 2(x), dy/dx and [0, 1] mean, though TeX does not say."""

from collections.abc import Sequence
from dataclasses import dataclass

from lessonreel.formulas.tree import EMPTY, Node, base_of, items, row
from lessonreel.formulas.vocabulary import OPERATORS, RELATIONS

_FUNCTION_LETTERS = frozenset("fghpFGHJLPEOℓσϕφψΦΓΘ")
_SELDOM_FACTORS = frozenset("fOϕφψΦΓΘ")
_ARGUMENTS = frozenset("xyztwθnXYZ")
_OPERAND_SYMBOLS = "∞%°!′…⋯∅)]}"


def is_amount(node: Node) -> bool:
    return base_of(node).kind in ("number", "value")


def is_vector(node: Node) -> bool:
    return base_of(node).text in ("vec", "mathbf", "boldsymbol")


def is_operand(node: Node) -> bool:
    base = base_of(node)
    return base.kind not in ("symbol", "text", "name") or base.is_symbol(_OPERAND_SYMBOLS)


def starts_operand(nodes: Sequence[Node], at: int) -> bool:
    """Whether a minus sign there means "negative"."""
    if at == 0:
        return True
    previous = base_of(nodes[at - 1])
    if previous.kind == "text":
        return previous.text.endswith(" ")
    return not is_operand(previous)


def is_sum(node: Node) -> bool:
    nodes = items(node)
    return any(
        part.is_symbol("+−±∓") and not starts_operand(nodes, at) for at, part in enumerate(nodes)
    )


def brackets_in(node: Node) -> list[Node]:
    return [base_of(part).children[1] for part in items(node) if base_of(part).kind == "fence"]


def bare_letter(node: Node) -> Node:
    """The letter under any scripts, accents and fonts."""
    while node.kind in ("script", "accent", "font", "colour"):
        node = node.children[0]
    return node


def is_call(nodes: Sequence[Node], at: int) -> bool:
    """Whether the brackets there hold the arguments of what stands before them."""
    fence, before = base_of(nodes[at]), nodes[at - 1]
    if not at or fence.kind != "fence" or not fence.children[0].is_symbol("(["):
        return False
    head, inside = bare_letter(before), items(fence.children[1])
    if head.kind == "name" or (head.kind == "row" and base_of(before).kind == "font"):
        return True
    if head.kind == "text":
        return not head.text.endswith(" ")
    if head.kind != "letter":
        return False
    if any(part.is_symbol(",;|∣" + RELATIONS) for part in inside):
        return True
    if head.text in _FUNCTION_LETTERS:
        return head not in inside and (head.text in _SELDOM_FACTORS or not _is_factor(nodes[at]))
    is_coefficient = at > 1 and is_amount(nodes[at - 2]) and all(map(is_amount, inside))
    if len(inside) > 1:  # x(t + 1) is a call if x(t) is one
        return any(_is_lone_argument(nodes, other, head) for other in range(1, min(len(nodes), 99)))
    is_growth = nodes[at].kind == "script" and all(map(is_amount, inside))  # a(1.05)ⁿ
    return len(inside) == 1 and inside[0].kind != "value" and not (is_coefficient or is_growth)


def _is_factor(brackets: Node) -> bool:
    """Whether they multiply a letter such as P or h, as in P(1 + r), P(1.05)ⁿ or h(a + b)."""
    body = base_of(brackets).children[1]
    inside = items(body)
    if not is_sum(body):
        return brackets.kind == "script" and all(map(is_amount, inside))
    letters = {node.text for node in body.walk() if node.kind == "letter"}
    is_share = inside[0].text == "1" and inside[1].is_symbol("+−")
    return is_share or not letters & _ARGUMENTS


def _is_lone_argument(nodes: Sequence[Node], at: int, head: Node) -> bool:
    is_bracketed = nodes[at].kind == "fence" and nodes[at].children[1].kind == "letter"
    return is_bracketed and nodes[at - 1] == head


def is_index(fence: Node) -> bool:
    """Whether a superscript in brackets is an index, like the (i) of x^{(i)}."""
    return fence.children[0].is_symbol("([") and fence.children[1].kind != "value"


def interval(nodes: Sequence[Node], at: int) -> tuple[Node, Node] | None:
    left, body, right = base_of(nodes[at]).children
    inside, pair = items(body), left.text + right.text
    commas = [index for index, part in enumerate(inside) if part.is_symbol(",;")]
    if len(commas) == 1 and (
        pair in ("[)", "(]", "[[", "]]", "][")
        or (pair == "[]" and inside[commas[0]].is_symbol(";"))
        or (at and nodes[at - 1].is_symbol("∈∉"))
        or any(part.is_symbol("∞") for part in inside)
    ):
        return row(inside[: commas[0]]), row(inside[commas[0] + 1 :])
    return None


@dataclass(frozen=True)
class Derivative:
    order: int
    is_partial: bool
    function: Node
    variables: list[Node]


def derivative(top: Node, bottom: Node) -> Derivative | None:
    """The derivative that a fraction such as dy/dx stands for, if it stands for one."""
    upper, lower = items(top), items(bottom)
    if not upper or (mark := bare_letter(upper[0]).text) not in ("d", "∂"):
        return None
    if not lower or len(lower) % 2 or any(bare_letter(part).text != mark for part in lower[::2]):
        return None
    order = upper[0].children[2].text if upper[0].kind == "script" else ""
    if order not in ("", "2", "3") or any(part.is_symbol(OPERATORS) for part in upper + lower):
        return None
    variables = lower[1::2]
    if order:
        variables = [
            Node("script", "", (*part.children[:2], EMPTY)) if part.kind == "script" else part
            for part in variables
        ]
    return Derivative(int(order or 1), mark == "∂", row(upper[1:]), variables)
