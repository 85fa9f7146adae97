"""What every step of planning one lesson shares."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from lessonreel.base.catalogue import Catalogue
from lessonreel.base.findings import Problem
from lessonreel.course.model import Course
from lessonreel.formulas import FilledFormula
from lessonreel.language import Language, language_of
from lessonreel.plan.checks.outline import Outline
from lessonreel.plan.history import History
from lessonreel.plan.text.pieces import Piece
from lessonreel.script.references import REFERENCE
from lessonreel.script.report import Report
from lessonreel.script.tree import Attribute, Math, Text
from lessonreel.values import AlreadyReported, Formatted, Scope, format_value


@dataclass(frozen=True)
class WrittenFormula:
    math: Math
    filled: FilledFormula
    literal: bool

    def line_of(self, typed: str) -> int:
        """Where that number is in a formula of several lines."""
        number = re.compile(rf"(?<![\d.^_]){re.escape(typed.lstrip('-−$'))}(?!\.?\d)")
        for part in self.math.parts:
            if isinstance(part, Text) and (found := number.search(part.text)):
                return part.line + part.text.count("\n", 0, found.start())
        return self.math.line


@dataclass
class Context:
    """The lists gather all that was filled in, for the checks to go through."""

    report: Report
    scope: Scope
    functions: Mapping[str, object]
    course: Course
    folder: Path
    catalogue: Callable[[], Catalogue]
    outline: Outline = field(default_factory=Outline)
    passages: list[list[Piece]] = field(default_factory=list)
    titles: list[list[Piece]] = field(default_factory=list)  # the title and the description
    formulas: list[WrittenFormula] = field(default_factory=list)
    sums: list[tuple[int, FilledFormula]] = field(default_factory=list)  # in prose, by line
    typed_answers: list[Attribute] = field(default_factory=list)
    # The lines of false checks and of choices that coincide, either of which rules out a variant.
    unmet: list[int] = field(default_factory=list)
    direction_keys: Sequence[str] = ()  # those of `set`, `show` and the rest that work here
    is_variant: bool = False
    with_variants: bool = True
    history: History = field(default_factory=History)
    _results: dict[str, object] = field(default_factory=dict)

    @cached_property
    def language(self) -> Language:
        return language_of(self.course)

    def use(self, scope: Scope, results: Mapping[str, object] = {}) -> None:
        """Evaluates in that scope from now on. `results` holds what is already known."""
        self.scope, self._results = scope, dict(results)

    def with_values(self, values: Mapping[str, object]) -> "Context":
        """A context in which those values differ, and which gathers its findings apart."""
        report, scope = replace(self.report, findings=[]), self.scope.changed(values, lazily=True)
        inner = Context(
            report, scope, self.functions, self.course, self.folder, self.catalogue, self.outline
        )
        inner.is_variant = True
        return inner

    def move(self, values: Mapping[str, object]) -> None:
        """Gives those values from here on. A variant works out only what it goes on to need."""
        self.use(self.scope.changed(values, lazily=self.is_variant))

    def line_before(self, math: Math) -> FilledFormula | None:
        """The displayed formula that this one may go on from, as "= 5" does from "2 + 3"."""
        if not math.displayed or math.line not in self.outline.continuing:
            return None
        return next((f.filled for f in reversed(self.formulas) if f.math.displayed), None)

    def format(self, value: object, spec: str = "") -> Formatted:
        """The value as the lesson's language writes it."""
        return format_value(value, spec, self.language.writing.notation)

    @contextmanager
    def at(self, line: int, subject: str = "") -> Iterator[None]:
        """Turns a `Problem` into an error at that line, and carries on after the `with`."""
        try:
            yield
        except AlreadyReported:
            pass
        except Problem as problem:
            self.report.error(line, f"{subject}: {problem}" if subject else str(problem))

    def evaluate(self, expression: str) -> object:
        """Each expression is worked out once, however often the lesson mentions it."""
        if expression not in self._results:
            self._results[expression] = self.scope.evaluate(expression)
        return self._results[expression]

    def argument(self, source: str) -> object:
        """An expression, which may be in braces."""
        if braced := REFERENCE.fullmatch(source):
            source = braced[1].strip()
        return self.evaluate(source)
