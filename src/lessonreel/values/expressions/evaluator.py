"""Walking an expression's tree. Nothing is handed to Python's own `eval`."""

import ast
import inspect
import re
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from typing import Any

import numpy as np

from lessonreel.base.findings import Problem
from lessonreel.values.expressions import access, readings
from lessonreel.values.expressions.amounts import Amount
from lessonreel.values.expressions.arithmetic import aligned, calculate, numeric
from lessonreel.values.expressions.comparison import compare
from lessonreel.values.expressions.functions import negate
from lessonreel.values.expressions.magnitudes import check_shapes
from lessonreel.values.expressions.wide_integers import call_core
from lessonreel.values.format.numerals import TOO_LARGE, TOO_MANY_DIGITS
from lessonreel.values.lists import MAX_ITEMS, make_list, make_tuple, size_of
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.percent import is_percent
from lessonreel.values.problems import TooLarge
from lessonreel.values.units.named import named
from lessonreel.values.units.quantities import is_quantity, magnitude, plain, reduced, with_unit
from lessonreel.values.written import is_fraction

MAX_WORK = 30 * MAX_ITEMS

_ANGLE_PLACES = {"sin": 0, "cos": 0, "tan": 0, "polar": 1, "rotate": 1}
_RETURN = re.compile(r"(?:^|:) *return\b|\blambda\b", re.M)
_SYMBOLS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
}
_HINTS: dict[type, str] = {
    ast.BitAnd: "write 'and', not &",
    ast.BitOr: "write 'or', not |",
    ast.Is: "compare with ==, not 'is'",
    ast.IsNot: "compare with !=, not 'is not'",
}


class Evaluator:
    """`lookup(name, called)` gives a name's value, or raises `Problem`.

    `defined` holds the names of the lesson's values, and `extra` any others, such as a curve's x.
    """

    def __init__(
        self,
        lookup: Callable[[str, bool], Any],
        defined: Container[str],
        extra: Mapping[str, object],
    ) -> None:
        self.lookup, self.defined, self.extra = lookup, defined, extra
        self.work = 0

    def value(self, node: ast.expr) -> Any:
        return self.counted(self.visit(node))

    def counted(self, value: Any) -> Any:
        number = magnitude(value)
        if isinstance(number, float) and not isinstance(number, np.generic):
            return value  # the commonest cases, in which there is nothing to count
        if type(value) is int and abs(value) < TOO_LARGE:
            return value
        value = plain(value)
        self.work += size_of(value)
        if self.work > MAX_WORK:
            raise TooLarge(f"the expression is past the limit of {MAX_WORK:,} items handled")
        if isinstance(number := magnitude(value), int) and abs(number) >= TOO_LARGE:
            raise TooLarge(TOO_MANY_DIGITS)
        return value

    def visit(self, node: ast.expr) -> Any:
        match node:
            case ast.Name():
                return self.lookup(node.id, False)
            case ast.BinOp():
                return self.arithmetic(node)
            case ast.Constant(value=None | int() | float() | str() as constant):
                return constant
            case ast.Constant(value=Amount() as amount):
                amount.check_unit(self.defined)
                amount.check_unit(self.extra)
                return amount.value
            case ast.Attribute():
                return access.attribute(self.value(node.value), node.attr)
            case ast.Subscript():
                return access.item(self.value(node.value), self.value(node.slice))
            case ast.Slice():
                ends = (node.lower, node.upper, node.step)
                return slice(*(end and self.value(end) for end in ends))
            case ast.List():
                return make_list([self.value(item) for item in node.elts])
            case ast.Tuple():
                return make_tuple([self.value(item) for item in node.elts])
            case ast.UnaryOp(op=ast.USub()):
                return negate(self.value(node.operand))
            case ast.UnaryOp(op=ast.UAdd()):
                return numeric(self.value(node.operand))
            case ast.UnaryOp(op=ast.Not()):
                return np.logical_not(_truth(self.value(node.operand)))
            case ast.Compare():
                return self.comparison(node)
            case ast.BoolOp():
                return self.logic(node)
            case ast.IfExp():
                return self.choice(node)
            case ast.Call():
                return self.call(node)
            case ast.Set(elts=[ast.Set(elts=[inner])]):
                raise Problem(f"in an expression, write {ast.unparse(inner)[:60]} with no braces")
        raise Problem(f"an expression cannot hold '{ast.unparse(node)[:60]}'; put that in core/")

    def arithmetic(self, whole: ast.expr, *, exactly: bool = False) -> Any:
        """Beside a fraction, 1/4 is a fraction too, so the work is then done again `exactly`."""
        node, steps = whole, []
        while isinstance(node, ast.BinOp):
            steps.append((_symbol(node.op), node))
            node = node.left
        result = self.value(node)
        for symbol, step in reversed(steps):
            operand = step.right
            other = self.arithmetic(operand, exactly=True) if exactly else self.value(operand)
            if exactly and symbol == "/" and type(result) is type(other) is int:
                result = Fraction(result)
            elif not exactly and _mixes_fractions(magnitude(result), magnitude(other)):
                return self.arithmetic(whole, exactly=True)
            if symbol in ("+", "-") and is_percent(result) != is_percent(other):
                readings.check_percent_sum(step, result, other)
            result = self.counted(calculate(symbol, result, other))
        if steps and is_quantity(result):
            readings.check_conversion(whole, result)
        return result

    def comparison(self, node: ast.Compare) -> Any:
        left, result = self.value(node.left), True
        for operator, operand in zip(node.ops, node.comparators, strict=True):
            right = self.value(operand)
            holds = compare(_symbol(operator), left, right)
            check_shapes(result, holds)
            left, result = right, result & holds
            if not np.ndim(result) and not result:
                break
        return result

    def logic(self, node: ast.BoolOp) -> Any:
        is_or = isinstance(node.op, ast.Or)
        lists: list[Any] = []
        for operand in node.values:
            value = self.value(operand)
            if is_list(value) or lists:
                lists.append(_truth(value))
            elif operand is node.values[-1] or _truth(value) == is_or:
                return value
        check_shapes(*lists)
        return reduce(np.logical_or if is_or else np.logical_and, lists)

    def choice(self, node: ast.IfExp) -> Any:
        """Evaluates `a if c else b`, item by item if `c` is a list and the choices are numbers."""
        test = _truth(self.value(node.test))
        if not np.ndim(test):
            return self.value(node.body if test else node.orelse)
        yes, no = self.value(node.body), self.value(node.orelse)
        if not (is_numeric(yes) and is_numeric(no)):
            raise Problem("the condition is a whole list; put it in all(...) or any(...)")
        yes, no, powers = aligned(yes, no, "choose between {0} and {1}")
        check_shapes(test, yes, no)
        return with_unit(np.where(test, np.asarray(yes, float), np.asarray(no, float)), powers)

    def call(self, node: ast.Call) -> Any:
        callee = node.func
        function = (
            self.lookup(callee.id, True) if isinstance(callee, ast.Name) else self.value(callee)
        )
        if not access.may_call(function):
            raise Problem(f"'{ast.unparse(callee)[:60]}' is not a function; multiply with *")
        arguments = [self.value(argument) for argument in node.args]
        keywords = {}
        for keyword in node.keywords:
            if keyword.arg is None or keyword.arg.startswith("_") or keyword.arg in keywords:
                raise Problem(f"an expression cannot pass '{ast.unparse(keyword)[:60]}'")
            keywords[keyword.arg] = self.value(keyword.value)
        if isinstance(function, access.Builtin):
            if (place := _ANGLE_PLACES.get(function.name, len(arguments))) < len(arguments):
                call = f"{function.name}({'…, ' if place else ''}"
                readings.check_angle(call, node.args[place], numeric(arguments[place]), self.leaves)
            try:
                return function(*arguments, **keywords)
            except TypeError:
                raise Problem(f"wrong arguments in '{ast.unparse(node)[:60]}'") from None
        result = call_core(function, arguments, keywords)
        if result is None and _never_returns(function):
            raise Problem(f"{ast.unparse(callee)[:60]}() gives no result: it has no 'return'")
        return named(reduced(result))

    def leaves(self, node: ast.expr) -> tuple[list[Any], list[Any]]:
        """The values of an expression's names and constants: those fixed, and those sampled."""
        called = {each.func for each in ast.walk(node) if isinstance(each, ast.Call)}
        fixed: list[Any] = []
        sampled: list[Any] = []
        waiting: list[ast.AST] = [node]
        while waiting:
            leaf = waiting.pop()
            if leaf in called:
                continue
            if isinstance(leaf, ast.Name | ast.Constant | ast.Attribute | ast.Subscript):
                with suppress(Problem):  # it may be in the branch of an `if` that was not taken
                    value = self.value(leaf)
                    is_extra = isinstance(leaf, ast.Name) and leaf.id in self.extra
                    is_sampled = is_extra and np.asarray(magnitude(value)).dtype.kind == "f"
                    (sampled if is_sampled else fixed).append(value)
            else:
                waiting += ast.iter_child_nodes(leaf)
        return fixed, sampled


def _mixes_fractions(a: Any, b: Any) -> bool:
    return (type(a) is float and is_fraction(b)) or (type(b) is float and is_fraction(a))


def _never_returns(function: Any) -> bool:
    try:
        return inspect.isfunction(function) and not _RETURN.search(inspect.getsource(function))
    except OSError:
        return False


def _symbol(operator: ast.AST) -> str:
    if type(operator) not in _SYMBOLS:
        raise Problem(_HINTS.get(type(operator), "the operators are + - * / // % and **"))
    return _SYMBOLS[type(operator)]


def _truth(value: Any) -> Any:
    if isinstance(value, str):  # or "no" and "false" would count as true
        raise Problem(f"'{value[:40]}' is text, not a condition; write =True or =False, or use ==")
    return magnitude(value) != 0 if is_numeric(value) else bool(value)
