"""An expression's text to a tree, within the limits."""

import ast
import re
import warnings
from collections.abc import Container, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from lessonreel.base.findings import Problem
from lessonreel.values.expressions.amounts import Amount, lift_amounts, spaced_amount
from lessonreel.values.expressions.nesting import MAX_NESTING, TOO_DEEP, check_brackets
from lessonreel.values.format.numerals import MAX_DIGITS, TOO_MANY_DIGITS

MAX_LENGTH = 10_000

_STRING = r"""("(?>(?:[^"\\]|\\.)*)"|'(?>(?:[^'\\]|\\.)*)')"""
_SYMBOLS = str.maketrans(
    {"−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "\u00a0": " ", "\n": " "}
)
_HINTS = {
    r"[“”‘’]": "use straight quotes",
    r"[²³]": "write a power with ^ or **",
    r"[\w)] x [\w(]": "multiply with *, not x",
    r"% of\b": "write 'of' as *",
    r"\b[0-9.]+ ?(?!if\b|else\b|and\b|or\b|in\b|e[-+0-9])[A-Za-z]|\$": (
        "multiply with *, or check the spelling of the unit"
    ),
    r"(?<![=<>!])=(?!=)": "compare with ==",
}


@lru_cache(maxsize=4096)
def parse(expression: str) -> ast.expr:
    """Gives the expression's syntax tree, or raises `Problem` if it cannot be read."""
    if len(expression) > MAX_LENGTH:
        limits = f"{MAX_LENGTH:,} characters, {MAX_NESTING} levels of nesting"
        raise Problem(f"the expression is past the limit of {limits} or {MAX_DIGITS:,} digits")
    pieces = re.split(_STRING, expression)
    pieces[::2] = [code.translate(_SYMBOLS) for code in pieces[::2]]
    code = " ".join(pieces[::2])
    _check_code(code)
    source = "".join(pieces).strip()
    if not source:
        raise Problem("the expression is empty")
    amounts: dict[str, Amount] = {}
    if "_amount" not in code:  # such a name is private, and is refused later
        pieces[::2] = [lift_amounts(piece, amounts) for piece in pieces[::2]]
    pieces[::2] = [piece.replace("^", "**") for piece in pieces[::2]]
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("".join(pieces).strip(), mode="eval").body
    except (RecursionError, MemoryError):
        raise Problem(TOO_DEEP) from None
    except (SyntaxError, ValueError) as error:
        if alone := spaced_amount(source):
            return ast.Constant(cast(Any, alone))
        hints = (hint for pattern, hint in _HINTS.items() if re.search(pattern, code))
        cause = next(hints, getattr(error, "msg", "invalid syntax"))
        raise Problem(f"cannot read the expression '{source[:80]}': {cause}") from None
    _check_depth(tree)
    if isinstance(tree, ast.Tuple) and re.search(r"[0-9],[0-9]", code) and source[0] != "(":
        raise Problem(f"'{source[:80]}' could be read two ways: write numbers like 1500 or 1.5")
    if amounts:
        tree = _WithAmounts(amounts).visit(tree)
        _standing_alone(tree)
    return tree


def _check_code(code: str) -> None:
    if "#" in code:  # Python would drop the rest
        raise Problem("an expression cannot hold a # outside quotes")
    if any(len(digits) > MAX_DIGITS for digits in re.findall(r"[0-9]+", code)):
        raise Problem(TOO_MANY_DIGITS)
    check_brackets(code)


class _WithAmounts(ast.NodeTransformer):
    """Puts each amount back, as a constant, where its private name stands."""

    def __init__(self, amounts: dict[str, Amount]) -> None:
        self.amounts: dict[str, Any] = amounts

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(self.amounts[node.id]) if node.id in self.amounts else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        """Goes down a long sum in a loop, where recursion would run out of stack."""
        link = node
        while True:
            link.right = self.visit(link.right)
            if not isinstance(link.left, ast.BinOp):
                link.left = self.visit(link.left)
                return node
            link = link.left


def _standing_alone(tree: ast.expr) -> None:
    """A quantity that is the whole expression is a quantity, whatever the values are named."""
    node: Any = tree.operand if isinstance(tree, ast.UnaryOp) else tree
    if isinstance(node, ast.Constant) and isinstance(amount := cast(Any, node.value), Amount):
        node.value = cast(Any, replace(amount, unit_names=()))


def _check_depth(tree: ast.expr) -> None:
    waiting: list[tuple[ast.AST, int]] = [(tree, 0)]
    while waiting:
        node, depth = waiting.pop()
        if depth > MAX_NESTING and isinstance(node, ast.expr):
            raise Problem(TOO_DEEP)
        # A long sum is not nested, although its tree leans left.
        chain = node.left if isinstance(node, ast.BinOp) else None
        waiting += [(child, depth + (child is not chain)) for child in ast.iter_child_nodes(node)]


def names_in(tree: ast.expr, functions: Container[str]) -> Iterator[str]:
    """The names that an expression reads, apart from these functions where it calls them."""
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and not (node in called and node.id in functions):
            yield node.id
