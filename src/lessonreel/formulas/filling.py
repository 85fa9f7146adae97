"""Puts a lesson's values into a formula."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lessonreel.base.findings import Problem
from lessonreel.formulas import claims, idioms, typed
from lessonreel.formulas.parser import IN_TEXT, parse
from lessonreel.formulas.plain import shown
from lessonreel.formulas.source import FIRST_REFERENCE
from lessonreel.formulas.statements import statements
from lessonreel.formulas.timing import FormulaSpeech, timed_words
from lessonreel.formulas.tree import Node, base_of, items
from lessonreel.formulas.vocabulary import OPERATORS
from lessonreel.values import Formatted

_MARK = re.compile(f"[{chr(FIRST_REFERENCE)}-\U0010ffff]")


@dataclass(frozen=True)
class FilledValue:
    """One `{{ }}`: its value at full precision, and as the formatter gives it."""

    value: object
    formatted: Formatted


@dataclass(frozen=True)
class FilledFormula:
    tex: str
    tree: Node
    claimed: Node  # with each = as typed, which must hold at full precision
    values: tuple[object, ...]

    @property
    def shown(self) -> str:
        return shown([self.tree])

    def words(self, speech: FormulaSpeech) -> list[tuple[str, str]]:
        """Pairs what is shown with what is said. Raises `Problem` if it cannot be said."""
        return timed_words(self.tree, speech)

    @property
    def typed_numbers(self) -> tuple[str, ...]:
        """The typed numbers that could go stale, each as `float` reads it, like "-2.6"."""
        return tuple(typed.typed_numbers(self.tree))

    @property
    def false_claims(self) -> tuple[str, ...]:
        return tuple(claims.false_claims(self.claimed, self.values))


def fill(pieces: Sequence[str | FilledValue]) -> FilledFormula:
    """Joins TeX and references, adding the brackets and ≈ signs that the values call for.

    With `error` a reference to −4, `fill([error, "^2"]).shown` is "(−4)²".
    """
    template, references = marked(pieces)
    template = re.sub(f"({_MARK.pattern}) *%", r"\1\\%", template)  # never a comment
    tree = _bound(parse(template), references)
    bracketed = set(_needing_brackets(tree, references))
    template = _MARK.sub(lambda m: f"{{({m[0]})}}" if _index(m[0]) in bracketed else m[0], template)
    claimed = _bound(parse(template), references)
    characters = list(template)
    for at in _inexact_equals(claimed, references):
        characters[at] = characters[at].replace("=", "\\approx ")
    template = "".join(characters)
    parsed = parse(template)
    in_text = {int(n.text) for n in parsed.walk() if n.kind == "reference" and n.at == IN_TEXT}

    def substitute(found: re.Match[str]) -> str:
        tex = references[_index(found[0])].formatted.tex
        return f"${tex}$" if _index(found[0]) in in_text else f"{{{tex}}}"

    tex = _MARK.sub(substitute, template)
    parse(tex)
    values = tuple(reference.value for reference in references)
    return FilledFormula(tex, _bound(parsed, references), claimed, values)


def marked(pieces: Sequence[str | FilledValue]) -> tuple[str, list[FilledValue]]:
    """The text with one private-use character for each reference, and the references."""
    text, references = [], list[FilledValue]()
    for piece in pieces:
        if isinstance(piece, str):
            if _MARK.search(piece):
                raise Problem("the formula holds a private-use character")
            text.append(piece)
        else:
            text.append(chr(FIRST_REFERENCE + len(references)))
            references.append(piece)
    return "".join(text), references


def _index(mark: str) -> int:
    return ord(mark) - FIRST_REFERENCE


def _bound(node: Node, references: Sequence[FilledValue]) -> Node:
    if node.kind == "reference":
        formatted = references[int(node.text)].formatted
        return Node("value", formatted.shown, at=int(node.text), formatted=formatted)
    if not references or not node.children:
        return node
    return replace(node, children=tuple(_bound(child, references) for child in node.children))


def _rows(formula: Node) -> Iterator[Node]:
    """The formula, and each script, numerator, cell and so on within it."""
    yield formula
    for item in items(formula):
        for child in item.children:
            for part in child.children if item.kind == "table" else (child,):
                yield from _rows(part)


def _needing_brackets(formula: Node, references: Sequence[FilledValue]) -> Iterator[int]:
    for part in _rows(formula):
        for side in (side for statement in statements(part) for side in statement.sides):
            for at, node in enumerate(side):
                inner = items(base_of(node))
                if len(inner) == 1 and inner[0].kind == "value":
                    formatted = references[inner[0].at].formatted
                    if _needs_brackets(formatted, side, at):
                        yield inner[0].at


def _needs_brackets(formatted: Formatted, side: Sequence[Node], at: int) -> bool:
    nothing = Node("symbol")
    before = side[at - 1] if at else nothing
    after = side[at + 1] if at + 1 < len(side) else nothing
    is_base = side[at].kind == "script" or after.is_symbol("!")
    if is_base and (formatted.negative or formatted.compound):
        return True
    if base_of(before).kind in ("number", "value", "fraction") or base_of(after).kind == "number":
        return True  # or 2 and 3 would read as 23
    if after.kind == "fraction":
        return True  # or 2 times a half would read as two and a half
    if formatted.compound:
        is_divisor = formatted.has_operator and before.is_symbol("/÷")
        if is_divisor or base_of(after).kind in ("letter", "accent"):
            return True
    follows = before.is_symbol(OPERATORS) or idioms.is_operand(before) or before.kind == "name"
    return formatted.negative and follows


def _inexact_equals(formula: Node, references: Sequence[FilledValue]) -> Iterator[int]:
    """Where an = stands next to a side with a rounded value in it."""
    if not any(reference.formatted.approximate for reference in references):
        return
    for part in _rows(formula):
        for statement in statements(part):
            rounded = [
                any(
                    node.kind == "value" and references[node.at].formatted.approximate
                    for item in side
                    for node in item.walk()
                )
                for side in statement.sides
            ]
            for at, relation in enumerate(statement.relations):
                if relation.text == "=" and any(rounded[at : at + 2]):
                    yield relation.at
