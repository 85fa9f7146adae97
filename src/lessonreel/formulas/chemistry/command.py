r"""Reads the argument of \ce, leaving what is TeX inside it to the parser."""

import re
from collections.abc import Callable

from lessonreel.base.findings import Problem
from lessonreel.formulas.chemistry.equations import equation_node
from lessonreel.formulas.chemistry.substances import HELD, Spelling
from lessonreel.formulas.source import FIRST_REFERENCE, Source
from lessonreel.formulas.tree import Node, items

_STATE = re.compile(r"(?:_|\\text|\\mathrm) *\{ *(\((?:s|l|g|aq)\))\}")
_WORDS = re.compile(r"(?<![_^])\{([A-Za-z][A-Za-z ]+)\}")
_BLANK = re.compile(r"(?:\\_)+|_{2,}|_(?= )")
_TEX = re.compile(rf"[{{\\{chr(FIRST_REFERENCE)}-\U0010ffff]")


def chemistry(source: Source, atom: Callable[[], Node]) -> Node:
    """`atom` parses the one command, group or reference that is next in the source."""
    if not source.accept("{"):
        raise Problem("\\ce needs an argument in braces")
    spelling, text = Spelling(), ""
    while True:
        if state := source.match(_STATE, skip_blanks=False):
            text += _STATE.sub(r"\1", state)
        elif words := source.match(_WORDS, skip_blanks=False):
            text += f" {spelling.hold(Node('text', words[1:-1]))} "
        elif source.match(_BLANK, skip_blanks=False):
            text += spelling.hold(Node("symbol", "_"))
        elif _TEX.match(source.tex, source.at):
            text += _held(atom(), spelling, is_script=text.endswith(("^", "_")))
        elif (token := source.take(skip_blanks=False)) == "}":
            return equation_node(" ".join(text.split()), spelling)
        elif not token:
            raise Problem("the { after \\ce is never closed")
        elif re.match(HELD, token):
            raise Problem("the formula holds a private-use character")
        elif token != "$":
            text += token


def _held(node: Node, spelling: Spelling, *, is_script: bool) -> str:
    """An amount touches its substance, as a count or a coefficient. All else stands apart."""
    parts = items(node)
    if not parts:
        return " " if node else ""
    if is_script or parts[0].kind in ("number", "reference", "fraction") or node.is_symbol("□"):
        return spelling.hold(node)
    if node.kind == "letter" or node.is_symbol("⋅→⟶←⟵⇌⇄↔#"):
        return node.text
    return f" {spelling.hold(node)} "
