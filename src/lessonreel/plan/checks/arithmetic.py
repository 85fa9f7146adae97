"""Arithmetic and algebra that do not hold, in formulas and in plain prose."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from lessonreel.formulas.algebra import Equations, false_steps
from lessonreel.formulas.claims import FalseClaim, false_claims
from lessonreel.formulas.solving import false_solutions
from lessonreel.formulas.tree import Node
from lessonreel.plan.context import Context

_NEARBY = 4  # lines


def check_arithmetic(context: Context) -> None:
    words = _Words(context)
    stated = [(f.math.line, f.filled) for f in context.formulas if not f.literal]
    for line, formula in [*stated, *context.sums]:
        if line not in context.outline.wrong_choices:
            for claim in false_claims(formula.claimed):
                is_error = context.report.strict or words.stand_by(claim, line)
                _report(line, claim.message, context, is_error=is_error)
    equations = Equations(formula.filled.claimed for formula in context.formulas)
    for line, formula in stated:
        if line not in context.outline.wrong_choices:
            for message in false_steps(formula.claimed, equations):
                is_error = line in context.outline.steps and not words.have_other_arithmetic
                _report(line, message, context, is_error=is_error)
    for run in _runs_of_steps(context):
        for line, message in false_solutions(run):
            _report(line, message, context, is_error=not words.have_other_arithmetic)


def _runs_of_steps(context: Context) -> Iterator[list[tuple[int, Node]]]:
    """The lines of each `::: steps`. One that is marked literal parts those around it."""
    run: list[tuple[int, Node]] = []
    for formula in context.formulas:
        line = formula.math.line
        if formula.math.displayed and line in context.outline.steps:
            if formula.literal or line not in context.outline.continuing:
                yield run
                run = []
            run += [] if formula.literal else [(line, formula.filled.tree)]
    yield run


def _report(line: int, message: str, context: Context, *, is_error: bool) -> None:
    if is_error:
        context.report.error(line, f"{message}; to show it on purpose, mark it […]{{.literal}}")
    else:
        context.report.warn(line, message)


class _Words:
    """Notes with no `values:` were not written for these checks, so their words are consulted."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def stand_by(self, claim: FalseClaim, line: int) -> bool:
        """Whether the author surely took the claim for true."""
        if not claim.is_worked or (claim.is_whole and self.have_other_arithmetic):
            return False
        if line in self._context.outline.steps:
            return True
        nearby = (self._by_line.get(n, "") for n in range(line - _NEARBY, line + _NEARBY + 1))
        return claim.is_slip and not any(map(self._context.language.checks.doubt.search, nearby))

    @cached_property
    def have_other_arithmetic(self) -> bool:
        subjects = self._context.language.checks.other_arithmetic
        return any(map(subjects.search, self._by_line.values()))

    @cached_property
    def _by_line(self) -> dict[int, str]:
        texts = defaultdict(list)
        for pieces in self._context.passages:
            for piece in pieces:
                texts[piece.line].append(piece.text)
        return {line: "".join(parts) for line, parts in texts.items()}
