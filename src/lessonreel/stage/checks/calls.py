"""Numbers that only a scene's source gives away: `number(2.6)` and `formula(f"{w} x")`."""

import ast
import inspect
import linecache
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from string import Formatter
from types import CodeType

_STAGE = Path(__file__).parents[1]
_TOOLKIT = _STAGE / "toolkit"
_GO_BETWEENS = {__file__, str(_TOOLKIT / "text.py"), str(_TOOLKIT / "shapes.py")}
_WRITERS = ("text", "formula", "title", "number")
_ARITHMETIC = (ast.UnaryOp, ast.BinOp, ast.List, ast.Tuple, ast.unaryop, ast.operator, ast.Load)
_FIGURE = re.compile(r"\s*[-−+]?\.?\d")
_IN_REFERENCE = re.compile(r"\{\{ [^{}]*\Z")
# Where a whole number is no result: in a subscript, a power or a name.
_LABELLING = re.compile(r"(?:[_^][{(]*|(?<![\\\w])[^\W\d]\w*)\Z")


@dataclass(frozen=True)
class Call:
    """`constants` names the values that were typed. `pattern` matches the template, with a group
    for each part that Python filled in.
    """

    constants: frozenset[str] = frozenset()
    pattern: str = ""

    def filled_in(self, template: str) -> Iterator[str]:
        """The numbers that went into the template without passing through the formatter."""
        if found := re.fullmatch(self.pattern, template, re.S):
            for group, part in enumerate(found.groups(), 1):
                lead = template[: found.start(group)]
                is_label = part.isdigit() and _LABELLING.search(lead)
                if _FIGURE.match(part) and not is_label and not _IN_REFERENCE.search(lead):
                    yield part


def current_call() -> Call:
    """How the scene wrote the call to `text`, `formula`, `title` or `number` that is running."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_filename in _GO_BETWEENS:
        frame = frame.f_back
    if not frame or frame.f_code.co_filename.startswith(str(_STAGE)):
        return Call()
    return _call_at(frame.f_code, frame.f_code.co_filename, frame.f_lasti)


@lru_cache(maxsize=1024)
def _call_at(code: CodeType, file: str, offset: int) -> Call:
    _, line, _, column = next(islice(code.co_positions(), offset // 2, None))
    calls, bindings = _read("".join(linecache.getlines(file)))
    call = calls.get((line, column))
    if not call:
        return Call()

    def meaning(node: ast.expr) -> ast.expr:
        """A name that is set only once stands for what it was set to."""
        if not isinstance(node, ast.Name):
            return node
        is_local = node.id in (*code.co_varnames, *code.co_cellvars)
        found = bindings.get((code.co_firstlineno if is_local else 0, node.id), [])
        is_plain = len(found) == 1 and node.id not in code.co_freevars
        return (found[0] or node) if is_plain else node

    given = {keyword.arg: meaning(keyword.value) for keyword in call.keywords if keyword.arg}
    first = meaning(call.args[0]) if call.args else given.get("value")
    if first and _name_of(call) == "number":
        return Call(frozenset("_" * _is_constant(first)))
    constants = frozenset(name for name, node in given.items() if _is_constant(node))
    return Call(constants, _pattern(first) if first else "")


_Calls = dict[tuple[int | None, int | None], ast.Call]
_Bindings = dict[tuple[int, str], list[ast.expr | None]]


@lru_cache(maxsize=64)
def _read(source: str) -> tuple[_Calls, _Bindings]:
    """The calls by where they end, and what each name is set to, by its function's first line."""
    calls: _Calls = {}
    bindings: _Bindings = {}

    def visit(node: ast.AST, scope: int, value: ast.expr | None) -> None:
        match node:
            case ast.Call() if _name_of(node) in _WRITERS:
                calls[node.end_lineno, node.end_col_offset] = node
            case ast.FunctionDef() | ast.ClassDef():
                scope = min(each.lineno for each in (node, *node.decorator_list))
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                bindings.setdefault((scope, name), []).append(value)
        assigned = node.value if isinstance(node, ast.Assign | ast.AnnAssign) else None
        for child in ast.iter_child_nodes(node):
            visit(child, scope, assigned)

    try:
        visit(ast.parse(source), 0, None)
    except SyntaxError:  # the file has been edited since it was imported
        return {}, {}
    return calls, bindings


def _name_of(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))


def _is_constant(node: ast.expr) -> bool:
    """Figures and arithmetic on them, or `quantity("5 km")`. A bare 0 cannot go stale."""
    if isinstance(node, ast.Call) and _name_of(node) == "quantity":
        return all(isinstance(argument, ast.Constant) for argument in node.args)
    leaves = [part for part in ast.walk(node) if not isinstance(part, _ARITHMETIC)]
    figures = [part.value for part in leaves if isinstance(part, ast.Constant)]
    are_numbers = all(type(figure) in (int, float) for figure in figures)
    return len(figures) == len(leaves) and are_numbers and any(figures)


def _pattern(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return re.escape(text)
        case ast.JoinedStr():
            return "".join(map(_pattern, node.values))
        case ast.BinOp(op=ast.Add()):
            return _pattern(node.left) + _pattern(node.right)
        case ast.BinOp(left=ast.Constant(value=str(text)), op=ast.Mod()):
            return "(.+?)".join(map(re.escape, re.split(r"%[-+.\d]*[a-z]", text)))
        case ast.Call(func=ast.Attribute(value=ast.Constant(value=str(text)), attr="format")):
            fields = Formatter().parse(text)
            return "".join(re.escape(a) + "(.+?)" * (name is not None) for a, name, *_ in fields)
        case ast.FormattedValue() | ast.Call(func=ast.Name(id="str" | "format")):
            return "(.*?)"
    return "(?:.*?)"
