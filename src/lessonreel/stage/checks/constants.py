"""Follows a value back through a scene's source, to see whether it was only ever typed.

It goes through names, attributes, imports, lists, and the arguments and results of the scene's own
helpers. It stops at the lesson's arguments and at `core`, where numbers are meant to come from.
"""

import ast
import inspect
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib.util import resolve_name
from types import FrameType, FunctionType, ModuleType
from typing import Any

from lessonreel.stage.checks.source_index import (
    READING_METHODS,
    Binding,
    Scope,
    index_of,
    running_call,
    scope_of,
)
from lessonreel.store.tracing.callers import is_authors_file

_MAX_STEPS = 500  # this also ends a recursion
_KEEP_THEIR_ARGUMENTS = {
    *("abs", "array", "Decimal", "dict", "float", "Fraction", "int", "list", "max", "min"),
    *("magnitude", "quantity", "round", "SimpleNamespace", "sorted", "sum", "tuple"),
}


@dataclass(frozen=True)
class Written:
    """An expression, with what is known of the run of the function that it is in.

    `frame` is that run, if it is still going. `instance` is its `self`, and `arguments` holds what
    its parameters were given, if it has ended.
    """

    node: Any
    scope: Scope
    module: Mapping[str, Any]
    frame: FrameType | None = None
    instance: object = None
    arguments: Mapping[str, "Written"] = field(default_factory=dict)

    @classmethod
    def running(cls, frame: FrameType | None) -> "Written | None":
        """Gives the call that the frame is waiting on, if the frame is a scene's."""
        if frame and _is_scenes(frame.f_globals) and (found := running_call(frame)):
            return cls(*found, frame.f_globals, frame, frame.f_locals.get("self"))
        return None

    def part(self, node: ast.AST) -> "Written":
        return replace(self, node=node)

    def at(self, binding: Binding) -> "Written":
        return replace(self, node=binding.node, scope=binding.scope)


def is_typed(value: Written) -> bool:
    """Whether it is made of typed figures alone. A bare 0 does not count, as it cannot go stale."""
    waiting, figures = [value], list[bool]()
    for _ in range(_MAX_STEPS):
        if not waiting:
            return any(figures)
        each = waiting.pop()
        if isinstance(each.node, ast.Constant):
            figures.append(type(each.node.value) in (int, float) and each.node.value != 0)
        elif _is_typed_as_text(each.node):
            figures.append(True)
        elif (found := sources(each)) is None:
            return False
        else:
            waiting += found
    return False


def _is_typed_as_text(node: object) -> bool:
    """Whether it is a call such as `quantity("5 km")`."""
    match node:
        case ast.Call(args=[ast.Constant(value=str())]):
            return name_of(node) in ("quantity", "Decimal", "Fraction", "float", "int")
    return False


def sources(value: Written) -> list[Written] | None:
    """Goes one step back, to all that the value is made from. None if that cannot be told."""
    match node := value.node:
        case ast.Name():
            return _of_name(node.id, value)
        case ast.Attribute():
            return _of_attribute(node, value)
        case ast.Call():
            return _of_call(node, value)
        case ast.arg():
            return _of_parameter(node.arg, value)
        case ast.Lambda() | ast.FunctionDef():
            return _chosen(index_of(value.module["__file__"]).inside[node].returns, value)
        case ast.UnaryOp(operand=inner) | ast.Subscript(value=inner) | ast.Starred(value=inner):
            return [value.part(inner)]
        case ast.BinOp():
            return [value.part(node.left), value.part(node.right)]
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Dict(values=items):
            return list(map(value.part, items))
    return None


def _chosen(bindings: list[Binding], place: Written) -> list[Written] | None:
    """A choice among typed values, as of a sign or a yes and no, is the result of a test."""
    if not bindings or (len(bindings) > 1 and any(each.in_branch for each in bindings)):
        return None
    return list(map(place.at, bindings))


def _of_name(name: str, value: Written) -> list[Written] | None:
    scope = value.scope
    while name not in scope.names and scope.parent:
        scope = scope.parent
        if isinstance(scope.node, ast.ClassDef) and scope.parent:  # a method cannot see into it
            scope = scope.parent
    if name in scope.changed:
        return None
    match scope.names.get(name, []):
        case [Binding(node=ast.ImportFrom() as statement)]:
            given = next(
                each.name for each in statement.names if (each.asname or each.name) == name
            )
            return _of_global(given, _imported(statement, value))
        case []:
            stars = (_imported(each.node, value) for each in scope.names.get("*", []))
            return next(filter(None, (_of_global(name, module) for module in stars)), None)
        case bindings:
            return _chosen(bindings, value)


def _imported(statement: Any, place: Written) -> ModuleType | None:
    name = "." * statement.level + (statement.module or "")
    return sys.modules.get(resolve_name(name, place.module.get("__package__")))


def _of_global(name: str, module: ModuleType | None) -> list[Written] | None:
    if module is None or not _is_scenes(vars(module)) or name not in vars(module):
        return None
    return [Written(ast.Name(name), index_of(vars(module)["__file__"]).module, vars(module))]


def _of_attribute(node: ast.Attribute, value: Written) -> list[Written] | None:
    whole = _object_named(node.value, value)
    if isinstance(whole, ModuleType):
        return _of_global(node.attr, whole)
    if whole is None or not (whole is value.instance or inspect.isclass(whole)):
        return [value.part(node.value)]  # a part of something typed is typed
    return _of_member(node.attr, whole)


def _of_member(name: str, whole: Any) -> list[Written] | None:
    """Finds where a class, or its methods, set an attribute."""
    default: list[Written] = []
    set_later: list[tuple[Binding, Written]] = []
    is_argument = False
    for kind in (whole if inspect.isclass(whole) else type(whole)).__mro__:
        annotation = inspect.get_annotations(kind).get(name, "ClassVar")
        is_argument |= not name.startswith("_") and "ClassVar" not in str(annotation)
        module = vars(sys.modules.get(kind.__module__, sys))
        if not _is_scenes(module):
            continue
        for (known_as, _), scope in index_of(module["__file__"]).scopes.items():
            if known_as == kind.__name__ and isinstance(scope.node, ast.ClassDef):
                place = Written(None, scope, module, instance=whole)
                default = default or list(map(place.at, scope.names.get(name, [])))
                set_later += ((each, place) for each in scope.attributes.get(name, []))
    if any(binding.in_branch for binding, _ in set_later) and (default or len(set_later) > 1):
        return None
    later = [place.at(binding) for binding, place in set_later]
    if is_argument:  # the lesson's to give, unless the scene has typed another value over it
        now = getattr(whole, name, None)
        typed_over = (each for each in later if isinstance(each.node, ast.Constant))
        return [
            each for each in typed_over if isinstance(now, int | float) and each.node.value == now
        ] or None
    return [*default, *later] or None


def _of_call(call: ast.Call, value: Written) -> list[Written] | None:
    given = [value.part(each) for each in (*call.args, *(word.value for word in call.keywords))]
    if name_of(call) in _KEEP_THEIR_ARGUMENTS:
        return given
    callee = _object_named(call.func, value)
    if inspect.isclass(callee):
        is_record = hasattr(callee, "_fields") or hasattr(callee, "__dataclass_fields__")
        return given if is_record and _is_scenes(vars(sys.modules[callee.__module__])) else None
    if isinstance(call.func, ast.Attribute) and call.func.attr in READING_METHODS:
        return [value.part(call.func.value)]
    function = getattr(callee, "__func__", callee)
    if not isinstance(function, FunctionType) or not _is_scenes(function.__globals__):
        return None
    if not (scope := scope_of(function.__code__)):
        return None
    arguments = {**value.arguments, **_arguments(value, scope)}
    instance = getattr(callee, "__self__", value.instance)
    return _chosen(
        scope.returns, Written(None, scope, function.__globals__, None, instance, arguments)
    )


def _of_parameter(name: str, value: Written) -> list[Written] | None:
    given = value.arguments or given_to(value)
    if name not in given:
        return None
    # A scene may open with its own cue, given 1, as the first case of a series. That is no result.
    decorators = getattr(value.scope.node, "decorator_list", ())
    is_cue = any(ast.unparse(each).endswith("cue") for each in decorators)
    return None if is_cue and getattr(given[name].node, "value", None) == 1 else [given[name]]


def given_to(place: Written) -> Mapping[str, Written]:
    """Finds the running call to the function that the place is in, and gives its arguments."""
    frame = place.frame
    while frame and not (frame.f_globals is place.module and scope_of(frame.f_code) is place.scope):
        frame = frame.f_back
    if not frame or not (call := Written.running(frame.f_back)):
        return {}
    callee = _object_named(call.node.func, call)
    callee = callee.__init__ if inspect.isclass(callee) else callee
    is_direct = (
        getattr(callee, "__code__", None) is frame.f_code
    )  # and not through `map` or the like
    return _arguments(call, place.scope) if is_direct else {}


def _arguments(call: Written, callee: Scope) -> dict[str, Written]:
    """Pairs what a call gives with the parameters that take it, defaults included."""
    signature: ast.arguments = vars(callee.node)["args"]
    if any(isinstance(each, ast.Starred) for each in call.node.args):
        return {}
    names = [each.arg for each in (*signature.posonlyargs, *signature.args)]
    defaults = dict(zip(reversed(names), reversed(signature.defaults), strict=False))
    for parameter, default in zip(signature.kwonlyargs, signature.kw_defaults, strict=True):
        if default:
            defaults[parameter.arg] = default
    if any(word.arg is None for word in call.node.keywords):
        defaults = {}
    names = names[1:] if names[:1] in (["self"], ["cls"]) else names
    return {
        **{name: call.part(node) for name, node in defaults.items()},
        **{name: call.part(node) for name, node in zip(names, call.node.args, strict=False)},
        **keywords_of(call),
    }


def keywords_of(call: Written) -> dict[str, Written]:
    """Gives a call's keyword arguments, with those that a helper passes on as `**values`."""
    found: dict[str, Written] = {}
    for word in call.node.keywords:
        if word.arg:
            found[word.arg] = call.part(word.value)
            continue
        match sources(call.part(word.value)):
            case [Written(node=ast.arg()) as parameter]:
                own = parameter.scope.names
                found |= {
                    name: each for name, each in given_to(parameter).items() if name not in own
                }
    return found


def _object_named(node: ast.expr, place: Written) -> Any:
    """Looks up a name or a dotted name as it stands now, running none of the author's code."""
    match node:
        case ast.Name(id="self"):
            return place.instance
        case ast.Name(id=name):
            known = place.frame.f_locals if place.frame else {}
            return known.get(name, place.module.get(name))
        case ast.Attribute(value=inner, attr=name):
            whole = _object_named(inner, place)
            found = inspect.getattr_static(whole, name, None)
            return (
                getattr(whole, name)
                if isinstance(found, FunctionType | staticmethod | classmethod)
                else found
            )
    return None


def name_of(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))


def _is_scenes(module: Mapping[str, Any]) -> bool:
    is_core = str(module.get("__name__")).partition(".")[0] == "core"
    return not is_core and is_authors_file(module.get("__file__") or "<none>")
