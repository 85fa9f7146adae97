"""What each name in a scene's file is set to, and where its calls are.

The source comes from `linecache`, which holds the very text that course code was compiled from.
"""

import ast
import linecache
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType

Function = ast.FunctionDef | ast.Lambda
READING_METHODS = ("copy", "get", "index", "items", "keys", "to", "values")
_BRANCHES = (ast.If, ast.While, ast.Try, ast.Match)


@dataclass(eq=False)
class Scope:
    """A module, a class or a function.

    `attributes` has each `self.name` that a class sets, and `changed` names the lists and objects
    whose content may be changed after they are set.
    """

    node: ast.AST
    parent: "Scope | None"
    names: defaultdict[str, list["Binding"]] = field(default_factory=lambda: defaultdict(list))
    attributes: defaultdict[str, list["Binding"]] = field(default_factory=lambda: defaultdict(list))
    changed: set[str] = field(default_factory=set)
    returns: list["Binding"] = field(default_factory=list)

    @property
    def owner(self) -> "Scope | None":
        """The class that this is in, however deep."""
        return self if isinstance(self.node, ast.ClassDef) else self.parent and self.parent.owner


@dataclass(frozen=True)
class Binding:
    """One place where a name gets a value: an expression, a parameter, a function or an import.

    `node` is None if the value cannot be told, as after `+=` or `append`.
    """

    node: ast.AST | None
    scope: Scope
    in_branch: bool = False


class SourceIndex:
    """`calls` are found by where they end, and `scopes` by their name and first line."""

    def __init__(self, source: str) -> None:
        try:
            tree = ast.parse(source)
        except SyntaxError:  # the file has been edited since it was imported
            tree = ast.parse("")
        self.module = Scope(tree, None)
        self.calls: dict[tuple[int | None, int | None], tuple[ast.Call, Scope]] = {}
        self.scopes: dict[tuple[str, int], Scope] = {}
        self.inside: dict[ast.AST, Scope] = {}
        self._visit(tree, self.module, in_branch=False)

    def _visit(self, node: ast.AST, scope: Scope, in_branch: bool) -> None:
        def bind(target: ast.expr, value: ast.expr | None) -> None:
            self._bind(target, value, scope, in_branch)

        match node:
            case ast.FunctionDef() | ast.Lambda() | ast.ClassDef():
                scope, in_branch = self._enter(node, scope), False
            case ast.Assign(targets=targets, value=value):
                for target in targets:
                    bind(target, value)
            case (
                ast.AnnAssign(target=target, value=ast.expr() as value)
                | ast.NamedExpr(target=target, value=value)
                | ast.For(target=target, iter=value)
                | ast.comprehension(target=target, iter=value)
            ):
                bind(target, value)
            case ast.AugAssign(target=target) | ast.withitem(optional_vars=ast.expr() as target):
                bind(target, None)
            case ast.arg(arg=name):
                scope.names[name].append(Binding(node, scope))
            case ast.Return(value=result):
                scope.returns.append(Binding(result, scope, in_branch))
            case ast.ImportFrom(names=aliases):
                for alias in aliases:
                    scope.names[alias.asname or alias.name].append(Binding(node, scope, in_branch))
            case ast.Global(names=names) | ast.Nonlocal(names=names):
                outer: Scope | None = scope
                while outer:
                    for name in names:
                        outer.names[name].append(Binding(None, outer))
                    outer = outer.parent
            case ast.Call(func=function):
                self.calls[node.end_lineno, node.end_col_offset] = node, scope
                if isinstance(function, ast.Attribute) and function.attr not in READING_METHODS:
                    self._change(function.value, scope)
        for child in ast.iter_child_nodes(node):
            self._visit(child, scope, in_branch or isinstance(node, _BRANCHES))

    def _enter(self, node: Function | ast.ClassDef, outer: Scope) -> Scope:
        scope = self.inside[node] = Scope(node, outer)
        if not isinstance(node, ast.Lambda):
            first_line = min(each.lineno for each in (node, *node.decorator_list))
            self.scopes[node.name, first_line] = scope
            outer.names[node.name].append(Binding(node, outer))
        else:
            self.scopes["<lambda>", node.lineno] = scope
            scope.returns.append(Binding(node.body, scope))
        return scope

    def _bind(
        self, target: ast.expr, value: ast.expr | None, scope: Scope, in_branch: bool
    ) -> None:
        binding = Binding(value, scope, in_branch)
        match target:
            case ast.Name(id=name):
                scope.names[name].append(binding)
            case ast.Attribute(value=ast.Name(id="self"), attr=name) if scope.owner:
                scope.owner.attributes[name].append(binding)
            case ast.Attribute(value=whole) | ast.Subscript(value=whole):
                self._change(whole, scope)
            case ast.Starred(value=rest):
                self._bind(rest, value, scope, in_branch)
            case ast.Tuple(elts=targets) | ast.List(elts=targets):
                for part, given in zip(targets, _parts(value, len(targets)), strict=True):
                    self._bind(part, given, scope, in_branch)

    def _change(self, changed: ast.expr, scope: Scope) -> None:
        """Notes that what is in a list or an object may no longer be what was typed."""
        if isinstance(changed, ast.Name):
            # The list may be of any scope around this one, and this one may yet set the name.
            scope.changed.add(changed.id)
            if scope.parent:
                self._change(changed, scope.parent)
        else:
            self._bind(changed, None, scope, in_branch=False)


def _parts(value: ast.expr | None, count: int) -> list[ast.expr | None]:
    """Gives what each of several targets is unpacked from: its own part, or else the whole."""
    parts: list[ast.expr | None] = []
    match value:
        case ast.Tuple(elts=items) if not all(isinstance(item, ast.Tuple) for item in items):
            parts = [*items]
        case ast.Call(func=ast.Name(id="zip"), args=items):
            parts = [*items]
        case ast.Call(func=ast.Name(id="enumerate"), args=[counted, *_]):
            parts = [None, counted]
    return parts if len(parts) == count else [value] * count


def index_of(file: str) -> SourceIndex:
    lines = linecache.getlines(file)
    if file not in _indexes or _indexes[file][0] is not lines:
        _indexes[file] = lines, SourceIndex("".join(lines))
    return _indexes[file][1]


_indexes: dict[str, tuple[list[str], SourceIndex]] = {}


def scope_of(code: CodeType) -> Scope | None:
    return index_of(code.co_filename).scopes.get((code.co_name, code.co_firstlineno))


def running_call(frame: FrameType) -> tuple[ast.Call, Scope] | None:
    """Finds the call that the frame is waiting on, and the scope that it is written in."""
    file = frame.f_code.co_filename
    return index_of(file).calls.get(_end_of(frame.f_code, frame.f_lasti, file))


@lru_cache(maxsize=1024)
def _end_of(code: CodeType, instruction: int, file: str) -> tuple[int | None, int | None]:
    # `file` is in the cache's key because equal code objects can come from different files.
    _, line, _, column = next(islice(code.co_positions(), instruction // 2, None))
    return line, column
