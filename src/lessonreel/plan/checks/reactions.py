"""Chemical equations that do not balance, unless the lesson plainly means them not to."""

import re
from collections.abc import Iterator
from contextlib import suppress

from lessonreel.base.findings import Problem
from lessonreel.formulas.chemistry.balance import Reaction, false_atomic_numbers, reactions
from lessonreel.formulas.parser import parse
from lessonreel.formulas.tree import Node
from lessonreel.plan.context import Context

_SUBSTANCE = r"(?:\d+ ?)?[A-Z(\[e][\w()\[\]⁺⁻^·]{0,40}[+-]?(?:\(aq\))?"
_SIDE = rf"{_SUBSTANCE}(?: \+ {_SUBSTANCE}){{0,9}}"
_IN_PROSE = re.compile(rf"(?<![\w+/.,])(?<![\d+] ){_SIDE} (?:→|->|⇌|<=>) {_SIDE}(?!\w| ?\+)")
_NEARBY = 2  # lines


def check_reactions(context: Context) -> None:
    stated = [(f.math.line, f.filled.claimed) for f in context.formulas if not f.literal]
    stated = [
        (line, formula)
        for line, formula in sorted([*stated, *_typed_as_prose(context)], key=lambda each: each[0])
        if line not in context.outline.wrong_choices
    ]
    for line, formula in stated:
        for message in false_atomic_numbers(formula):
            context.report.fault(line, message)
    found = [(line, reaction) for line, formula in stated for reaction in reactions(formula)]
    last_balanced = {each.substances: at for at, (_, each) in enumerate(found) if not each.fault}
    if not any(reaction.fault for _, reaction in found):
        return
    excuses = _Excuses(context, {line for line, _ in found})
    for at, (line, reaction) in enumerate(found):
        is_a_step = last_balanced.get(reaction.substances, -1) > at
        if reaction.fault and not is_a_step and not excuses.cover(reaction, line):
            context.report.fault(
                line,
                f"{reaction.shown} does not balance: {reaction.fault}; "
                "to show it so on purpose, mark it […]{.literal}",
            )


def without_coefficients(text: str) -> str:
    """The text with a letter in place of each digit that counts a substance in a reaction."""

    def masked(reaction: re.Match[str]) -> str:
        is_sure = " + " in reaction[0]  # unlike 5V → 9V
        return re.sub(r"(?<!\S)\d(?=\d?[A-Z(\[e])", "n", reaction[0]) if is_sure else reaction[0]

    return _IN_PROSE.sub(masked, text)


def _typed_as_prose(context: Context) -> Iterator[tuple[int, Node]]:
    """One that touches a value or a change of style may be incomplete, so it is left alone."""
    for pieces in context.passages:
        for piece in pieces:
            if piece.kind != "text" or piece.literal or piece.style == "code":
                continue
            start, end = ("" if piece is edge else "+" for edge in (pieces[0], pieces[-1]))
            for match in _IN_PROSE.finditer(f"{start}{piece.text}{end or '.'}"):
                with suppress(Problem):
                    yield piece.line, parse(rf"\ce{{{match[0]}}}")


class _Excuses:
    """What the lesson's words say about its equations."""

    def __init__(self, context: Context, reaction_lines: set[int]) -> None:
        words, self._reaction_lines = context.language.checks, reaction_lines
        self._is_about_balancing = False
        self._called_unbalanced: set[int] = set()
        for pieces in (*context.titles, *context.passages):
            text = "".join(piece.text for piece in pieces)
            self._is_about_balancing |= bool(words.balancing.search(text))
            if words.unbalanced.search(text):
                self._called_unbalanced.update(piece.line for piece in pieces)

    def cover(self, reaction: Reaction, line: int) -> bool:
        if reaction.is_scheme or (reaction.is_skeleton and self._is_about_balancing):
            return True
        # Words on another line are about this equation only if they have none of their own.
        others = self._called_unbalanced - self._reaction_lines
        nearby = range(line - _NEARBY, line + _NEARBY + 1)
        return line in self._called_unbalanced or not others.isdisjoint(nearby)
