"""Finds the typed numbers that show only in a scene's source: `number(2.6)`, `formula(f"{w} x")`.

A static pass indexes each file's calls, and Python's `inspect` says which of them is running. The
source comes from `linecache`, which holds the very text that course code was compiled from.
"""

import ast
import inspect
import linecache
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from string import Formatter
from types import CodeType

import manim

_STAGE = Path(__file__).parents[1]
_TOOLKIT = _STAGE / "toolkit"
_FILES_BETWEEN_SCENE_AND_CHECK = {__file__, str(_TOOLKIT / "text.py"), str(_TOOLKIT / "shapes.py")}
_MANIM = str(Path(manim.__file__).parent)
_TEX_CLASSES = ("MathTex", "SingleStringMathTex", "Tex", "Title")
_TEXT_FUNCTIONS = ("text", "formula", "title", "number", *_TEX_CLASSES)
_ARITHMETIC = (ast.UnaryOp, ast.BinOp, ast.List, ast.Tuple, ast.unaryop, ast.operator, ast.Load)
_FIGURE = re.compile(r"\s*[-−+]?\.?\d")
_IN_REFERENCE = re.compile(r"\{\{ [^{}]*\Z")
# A whole number that follows this is a subscript, a power or part of a name, and so no result.
_LABELLING = re.compile(r"(?:[_^][{(]*|(?<![\\\w])[^\W\d]\w*)\Z")

_Position = tuple[int | None, int | None]  # a line and a column
_Calls = dict[_Position, ast.Call]
_Bindings = dict[tuple[int, str], list[ast.expr | None]]


@dataclass(frozen=True)
class Call:
    """What the source says about one call to `text`, `formula`, `title` or `number`.

    `constants` names the values that were typed. `pattern` matches the template, with a group for
    each part that Python filled in.
    """

    constants: frozenset[str] = frozenset()
    pattern: str = ""

    def filled_in(self, template: str) -> Iterator[str]:
        """Yield the numbers that went into the template without passing through the formatter."""
        if found := re.fullmatch(self.pattern, template, re.S):
            for group, part in enumerate(found.groups(), 1):
                lead = template[: found.start(group)]
                is_label = part.isdigit() and _LABELLING.search(lead)
                if _FIGURE.match(part) and not is_label and not _IN_REFERENCE.search(lead):
                    yield part


def current_call() -> Call:
    """Describe how the scene wrote the text call that is running now."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_filename in _FILES_BETWEEN_SCENE_AND_CHECK:
        frame = frame.f_back
    while frame and frame.f_code.co_filename.startswith((_MANIM, str(_STAGE / "tex_text.py"))):
        frame = frame.f_back
    if not frame or frame.f_code.co_filename.startswith(str(_STAGE)):
        return Call()
    position = inspect.getframeinfo(frame, context=0).positions
    if position is None:
        return Call()
    end = position.end_lineno, position.end_col_offset
    return _call_ending_at(frame.f_code, frame.f_code.co_filename, end)


@lru_cache(maxsize=1024)
def _call_ending_at(code: CodeType, file: str, end: _Position) -> Call:
    # `file` is in the cache's key because equal code objects can come from different files.
    calls, bindings = _index_source("".join(linecache.getlines(file)))
    call = calls.get(end)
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

    if _name_of(call) in _TEX_CLASSES:
        pattern = "".join(_pattern(meaning(part)) for part in call.args)
        # Manim has taken out the double braces that mark a part.
        return Call(pattern=re.sub(r"\\\{\\\{|\\\}\\\}", r"(?:\g<0>)?", pattern))
    given = {keyword.arg: meaning(keyword.value) for keyword in call.keywords if keyword.arg}
    first = meaning(call.args[0]) if call.args else given.get("value")
    if first and _name_of(call) == "number":
        # `number` passes its value on to `text` under the name "_".
        return Call(frozenset({"_"})) if _is_constant(first) else Call()
    constants = frozenset(name for name, node in given.items() if _is_constant(node))
    return Call(constants, _pattern(first) if first else "")


@lru_cache(maxsize=64)
def _index_source(source: str) -> tuple[_Calls, _Bindings]:
    """Index a file's text calls by where they end, and its assignments by scope and name.

    A scope is known by the first line of its function or class, and the module's is 0.
    """
    calls: _Calls = {}
    bindings: _Bindings = {}

    def visit(node: ast.AST, scope: int, value: ast.expr | None) -> None:
        match node:
            case ast.Call() if _name_of(node) in _TEXT_FUNCTIONS:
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
    """Say whether this is typed figures, arithmetic on them, or `quantity("5 km")`.

    A bare 0 does not count, because it cannot go stale.
    """
    if isinstance(node, ast.Call) and _name_of(node) == "quantity":
        return all(isinstance(argument, ast.Constant) for argument in node.args)
    leaves = [part for part in ast.walk(node) if not isinstance(part, _ARITHMETIC)]
    figures = [part.value for part in leaves if isinstance(part, ast.Constant)]
    are_numbers = all(type(figure) in (int, float) for figure in figures)
    return len(figures) == len(leaves) and are_numbers and any(figures)


def _pattern(node: ast.expr) -> str:
    """Make a regular expression for a string expression, with a group for each formatted value."""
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
            return "".join(
                re.escape(before) + ("" if field is None else "(.+?)")
                for before, field, *_ in Formatter().parse(text)
            )
        case ast.FormattedValue() | ast.Call(func=ast.Name(id="str" | "format")):
            return "(.*?)"
    return "(?:.*?)"
