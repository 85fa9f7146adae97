"""Puts a lesson's values into a formula."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from lessonreel.base.findings import Problem
from lessonreel.formulas import claims, rounding, tally, typed
from lessonreel.formulas.brackets import needing_brackets
from lessonreel.formulas.derivations import continued, with_results_joined, without_remarks
from lessonreel.formulas.parser import IN_TEXT, parse
from lessonreel.formulas.plain import shown
from lessonreel.formulas.source import FIRST_REFERENCE
from lessonreel.formulas.timing import FormulaSpeech, timed_words
from lessonreel.formulas.tree import Node
from lessonreel.values import Formatted

_MOST_EXTRA_DIGITS = 16
_MARK = re.compile(f"[{chr(FIRST_REFERENCE)}-\U0010ffff]")


@dataclass(frozen=True)
class FilledValue:
    """One `{{ }}`: its value at full precision, and as the formatter gives it.

    `reformat` gives it in another format, for when a relation needs more digits.
    """

    value: object
    formatted: Formatted
    reformat: Callable[[str], Formatted] | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class FilledFormula:
    tex: str
    tree: Node
    # What must hold at full precision: each = as typed, after the side that this line goes on from.
    claimed: Node
    pieces: tuple[str | FilledValue, ...]  # as given, but with any digits that values have gained
    is_softened: bool  # rounding has turned an = into ≈

    @property
    def shown(self) -> str:
        return shown([self.tree])

    def words(self, speech: FormulaSpeech) -> list[tuple[str, str]]:
        """Pairs what is shown with what is said. Raises `Problem` if it cannot be said."""
        return timed_words(self.tree, speech)

    @property
    def typed_numbers(self) -> tuple[str, ...]:
        """The typed numbers that could go stale, each as `float` reads it, like "-2.6"."""
        found = typed.typed_numbers(self.tree)
        return tuple(number.figure for number in found if number.kind == "result")

    @property
    def false_claims(self) -> tuple[str, ...]:
        return tuple(claim.message for claim in claims.false_claims(self.claimed))


def fill(
    pieces: Sequence[str | FilledValue],
    after: FilledFormula | None = None,
    *,
    in_steps: bool = False,
) -> FilledFormula:
    """Joins TeX and references, adding the brackets, digits and ≈ signs that the values call for.

    With `error` a reference to −4, `fill([error, "^2"]).shown` is "(−4)²". `after` is the line
    before, which this one may go on from.
    """
    template, references = marked(pieces)
    template = re.sub(f"({_MARK.pattern}) *%", r"\1\\%", template)  # never a comment
    bracketed = {node.at for node in needing_brackets(_bound(parse(template), references))}
    template = _MARK.sub(lambda m: f"{{({m[0]})}}" if _index(m[0]) in bracketed else m[0], template)

    def claim(values: Sequence[FilledValue]) -> Node:
        tree = without_remarks(_bound(parse(template), values))
        before = after.claimed if after else None
        joined = continued(before, tree) if before else tree
        return with_results_joined(before, joined) if in_steps else joined

    references = _with_enough_digits(references, claim)
    claimed = claim(references)
    inexact = {relation.at for relation in rounding.inexact_equals(claimed)}
    characters = ["", *template]  # the first place is for an = that ended the line before
    for at in inexact:
        characters[at + 1] = characters[at + 1].replace("=", "\\approx ") or "\\approx "
    template = "".join(characters)
    parsed = parse(template)
    in_text = {int(n.text) for n in parsed.walk() if n.kind == "reference" and n.at == IN_TEXT}

    def substitute(found: re.Match[str]) -> str:
        tex = references[_index(found[0])].formatted.tex
        return f"${tex}$" if _index(found[0]) in in_text else f"{{{tex}}}"

    tex = _MARK.sub(substitute, template)
    parse(tex)
    values = iter(references)
    given = tuple(piece if isinstance(piece, str) else next(values) for piece in pieces)
    return FilledFormula(tex, _bound(parsed, references), claimed, given, bool(inexact))


def _with_enough_digits(
    references: list[FilledValue], claim: Callable[[Sequence[FilledValue]], Node]
) -> list[FilledValue]:
    """Gives the references as they were if no number of digits is enough."""
    finer = list(references)
    for _ in range(_MOST_EXTRA_DIGITS):
        coarse = {id(node.formatted) for node in rounding.too_coarse(claim(finer))}
        if not coarse:
            return finer
        for at, reference in enumerate(finer):
            if id(reference.formatted) in coarse and reference.reformat:
                formatted = reference.reformat(rounding.finer_format(reference.formatted))
                is_rounded = reference.formatted.approximate and tally.is_rounded(
                    Node("value", formatted=formatted, value=reference.value)
                )
                finer[at] = replace(reference, formatted=replace(formatted, approximate=is_rounded))
    return references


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
        at = int(node.text)
        formatted, value = references[at].formatted, references[at].value
        return Node("value", formatted.shown, at=at, formatted=formatted, value=value)
    if not references or not node.children:
        return node
    return replace(node, children=tuple(_bound(child, references) for child in node.children))
