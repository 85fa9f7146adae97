"""The arguments and cues that a built-in scene declares.

They are read from the class's source, since importing it would import Manim.
"""

import ast
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from lessonreel.base.blocks import BUILT_IN
from lessonreel.base.catalogue import CueInfo, Parameter, SceneInfo, takes_text


@cache
def declared(block: str) -> SceneInfo:
    """A cue's keyword-only parameters are left out: the block's reader works those out."""
    module, _, name = BUILT_IN[block].scene_class.partition(":")
    members = list(_members(module, name))
    arguments = tuple(
        Parameter(member.target.id, takes_text(ast.unparse(member.annotation)), not member.value)
        for member in members
        if isinstance(member, ast.AnnAssign)
        and isinstance(member.target, ast.Name)
        and not member.target.id.startswith("_")
        and "ClassVar" not in ast.unparse(member.annotation)
    )
    cues = {
        member.name: CueInfo(member.name, _parameters(member.args))
        for member in members
        if isinstance(member, ast.FunctionDef) and "cue" in map(ast.unparse, member.decorator_list)
    }
    return SceneInfo(block, module, arguments, tuple(cues.values()))


def _members(module: str, name: str) -> Iterator[ast.stmt]:
    """The statements of a class, after those of the built-in classes that it extends."""
    source = files("lessonreel") / f"{module.removeprefix('lessonreel.').replace('.', '/')}.py"
    statements = ast.parse(source.read_bytes()).body
    homes = {
        alias.name: statement.module or ""
        for statement in statements
        if isinstance(statement, ast.ImportFrom)
        for alias in statement.names
    }
    definition = next(s for s in statements if isinstance(s, ast.ClassDef) and s.name == name)
    for base in map(ast.unparse, definition.bases):
        if (home := homes.get(base, module)).startswith("lessonreel.stage.builtin."):
            yield from _members(home, base)
    yield from definition.body


def _parameters(signature: ast.arguments) -> tuple[Parameter, ...]:
    after_self = signature.args[1:]
    required = len(after_self) - len(signature.defaults)
    return tuple(
        Parameter(each.arg, takes_text(ast.unparse(each.annotation or each)), index < required)
        for index, each in enumerate(after_self)
    )
