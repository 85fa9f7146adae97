"""A lesson's values: evaluated in whatever order they need, as in a spreadsheet."""

import ast
import keyword
import math
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lessonreel.base.findings import Finding, Problem, suggestion
from lessonreel.base.paths import name_from
from lessonreel.values.explaining import explained, misspelt_unit
from lessonreel.values.expressions.access import Builtin, admitted, check_public
from lessonreel.values.expressions.evaluator import MAX_WORK, Evaluator
from lessonreel.values.expressions.functions import CONSTANTS, FUNCTIONS
from lessonreel.values.expressions.hints import function_hint
from lessonreel.values.expressions.remembering import RememberingEvaluator, Steady
from lessonreel.values.expressions.syntax import names_in, parse
from lessonreel.values.lists import size_of
from lessonreel.values.overrides import check_override
from lessonreel.values.problems import UnknownName
from lessonreel.values.scalars import parse_value
from lessonreel.values.tables.files import TABLE_FILE, TableMaker
from lessonreel.values.tables.table import TableProblem
from lessonreel.values.units.quantities import magnitude

_MAX_COMPARED = 50_000  # names searched for hints, or many mistakes would take quadratic time


@dataclass(frozen=True)
class Definition:
    """One raw entry of `values:` or `--set`. In quotes it is text, unless it starts with =.

    If `--set` gave it, `replaces` is the lesson's own entry.
    """

    name: str
    text: str
    line: int
    quoted: bool = False
    replaces: "Definition | None" = None


@dataclass(frozen=True)
class Sheet:
    """A part of a scope that can be sent to a worker. It has no line numbers and no other value."""

    known: Mapping[str, object]
    formulas: Mapping[str, str]
    functions: Mapping[str, object]
    folder: str

    def scope(self, root: Path) -> "Scope":
        return Scope(
            [Definition(name, text, 0) for name, text in self.formulas.items()],
            file="",
            folder=root / self.folder,
            root=root,
            functions=self.functions,
            known=self.known,
        )


class AlreadyReported(Problem):
    """The expression needs a value that has a finding of its own."""


class Scope:
    """Evaluates every definition, keeping `values` and, for those that fail, `findings`.

    Tables are looked for in `folder`, and never outside `root`. `functions` holds the public
    names of core/, and `known` any values that need no definition. `decimal_mark` is that of the
    lesson's language.
    """

    def __init__(
        self,
        definitions: Iterable[Definition],
        *,
        file: str,
        folder: Path,
        root: Path,
        functions: Mapping[str, object],
        known: Mapping[str, object] = {},
        decimal_mark: str = ".",
    ) -> None:
        self.values: dict[str, Any] = dict(known)
        self.findings: list[Finding] = []
        self._file, self._folder, self._root, self._core = file, folder, root, functions
        builtins = {name: Builtin(name, function) for name, function in FUNCTIONS.items()}
        tables = TableMaker(folder, root, Path(file).parent, decimal_mark)
        builtins["table"] = Builtin("table", tables)
        self._names = {**builtins, **CONSTANTS, **functions}
        self._functions = {name for name, item in self._names.items() if callable(item)}
        self._definitions = {_key(name): Definition(name, "", 0, quoted=True) for name in known}
        self._lost: dict[str, Problem] = {}
        self._waiting: dict[str, None] = {}  # formulas yet to be worked out anew, in order
        self._read_by: dict[str, frozenset[str]] = {}
        self._formulas: dict[str, ast.expr] = {}
        self._held = self._compared = 0
        self._steady: Steady | None = None
        for definition in definitions:
            self._read(definition)
        self._refuse_forgotten_equals()
        self._needs = {
            name: set(names_in(self._formulas[name], self._functions)) for name in self._in_order()
        }
        for name in self._needs:
            self._compute(self._definitions[name], self._formulas[name])
        self._check_overrides()
        names = (definition.name for definition in self._definitions.values())
        self.values = {name: self.values[name] for name in names if name in self.values}
        self.findings = sorted(set(self.findings))

    def evaluate(self, expression: str, extra: Mapping[str, object] = {}) -> Any:
        """The expression's value, with `extra` as further names. Raises `Problem`."""
        return self._run(parse(expression), {_key(name): v for name, v in extra.items()})

    def changed(self, values: Mapping[str, object], *, lazily: bool = False) -> "Scope":
        """Gives a scope with these values in place, and all that follows from them worked out anew.

        A value that can no longer be worked out raises `Problem` only if it is used. Done
        `lazily`, a value is worked out, and is among `values`, only once an expression needs it.
        """
        other = copy(self)
        given = {_key(name): value for name, value in values.items()}
        new = {key: Definition(key, "", 0) for key in given if key not in self._definitions}
        other._definitions = self._definitions | new
        other._needs = {name: needs for name, needs in self._needs.items() if name not in given}
        other.values = self.values | {other._definitions[k].name: v for k, v in given.items()}
        other._lost = dict(self._lost)
        if self._steady and not given.keys() <= self._steady.moving:
            other._steady = None
        stale = {*other.dependants(given), *self._waiting}
        # A formula that has failed already has its finding, and is not tried again.
        sound = {*map(_key, [*self.values, *self._lost]), *self._waiting}
        other._waiting = {key: None for key in other._needs if key in stale and key in sound}
        for key in other._waiting:
            other.values.pop(self._definitions[key].name, None)
        if not lazily:
            other._catch_up(set(other._waiting))
        return other

    def moving(self, names: Iterable[str]) -> "Scope":
        """Gives a scope in which these values are about to be `changed` many times.

        Whatever does not follow from them is then worked out only once.
        """
        other, keys = copy(self), set(map(_key, names))
        other._steady = Steady({*keys, *self.dependants(keys)})
        return other

    def _catch_up(self, wanted: set[str]) -> None:
        """Works out those of the waiting formulas, and the waiting ones that they need."""
        for key in reversed(self._waiting):
            if key in wanted:
                wanted.update(self._needs[key])
        due = [key for key in self._waiting if key in wanted]
        self._waiting = {key: None for key in self._waiting if key not in wanted}
        for key in due:
            name = self._definitions[key].name
            try:
                self.values[name] = self._run(self._formulas[key], {})
            except AlreadyReported:
                pass
            except Problem as problem:
                self._lost[name] = problem

    def dependants(self, names: Iterable[str]) -> list[str]:
        """The formulas that follow from these values, each after those that it needs."""
        reached = set(map(_key, names))
        found = []
        for name, needs in self._needs.items():
            if not reached.isdisjoint(needs):
                reached.add(name)
                found.append(name)
        return found

    @property
    def names(self) -> Container[str]:
        """The names of all its values, even of those that could not be worked out."""
        return self._definitions

    def names_in(self, expression: str) -> frozenset[str]:
        """The names that an expression reads as values. Raises `Problem` if it cannot be read."""
        if expression not in self._read_by:
            self._read_by[expression] = frozenset(names_in(parse(expression), self._functions))
        return self._read_by[expression]

    def stands_for(self, one: str, other: str) -> bool:
        """Whether they are one expression, or a value's name and the calculation that it names."""
        trees = parse(one), parse(other)
        for first, second in (trees, trees[::-1]):
            formula = self._formulas.get(first.id) if isinstance(first, ast.Name) else None
            same = [first] if formula is None or isinstance(formula, ast.Name) else [first, formula]
            if ast.dump(second) in map(ast.dump, same):
                return True
        return False

    def sheet(self, expressions: Iterable[str], moved: Iterable[str]) -> "Sheet":
        """Takes all that is needed to evaluate the expressions as those values move."""
        live = set(self.dependants(moved))
        waiting = [parse(expression) for expression in expressions]
        used: set[str] = set()
        while waiting:
            names = set(names_in(waiting.pop(), ())) - used
            used |= names
            waiting += [self._formulas[name] for name in names & live]
        self._catch_up(used & self._waiting.keys())
        ours = [self._definitions[key] for key in sorted(used & self._definitions.keys())]
        ours = [each for each in ours if each.name in self.values]
        return Sheet(
            {d.name: self.values[d.name] for d in ours if _key(d.name) not in live},
            {d.name: d.text for d in ours if _key(d.name) in live},
            {name: self._core[name] for name in sorted(used & self._core.keys())},
            name_from(self._root.absolute(), self._folder.absolute()) if "table" in used else "",
        )

    def _read(self, definition: Definition) -> None:
        name, text = definition.name, definition.text.strip()
        earlier = self._definitions.setdefault(_key(name), definition)
        try:
            if earlier is not definition:
                raise Problem(f"it is already defined on line {earlier.line}")
            if keyword.iskeyword(name):
                raise Problem("expressions reserve this word; choose another name")
            if not name.isidentifier() or name.startswith("_"):
                raise Problem("a name starts with a letter, and holds only letters, digits and _")
            if text.startswith("="):
                self._formulas[_key(name)] = parse(text[1:])
            elif definition.quoted:
                self.values[name] = definition.text
            elif not text:
                raise Problem('it has no value; for empty text write ""')
            else:
                self.values[name] = parse_value(text)
        except Problem as problem:
            self._report(definition, str(problem))

    def _refuse_forgotten_equals(self) -> None:
        """Refuses unquoted text that is plainly a formula or a table, and so lacks its =."""
        sources = " ".join(definition.text for definition in self._definitions.values())
        file_names = set(re.findall(r"table\( *(\w+)", sources))
        for definition in self._definitions.values():
            text = self.values.get(definition.name)
            if definition.quoted or not isinstance(text, str):
                continue
            if TABLE_FILE.fullmatch(text) and definition.name not in file_names:
                advice = f'to read the table write =table("{text}")'
            elif self._is_formula(text, definition.name):
                advice = f"a formula starts with =, so write ={text[:80]}"
            else:
                continue
            del self.values[definition.name]
            self._report(definition, f"{advice}; if it is text, put it in quotes")

    def _check_overrides(self) -> None:
        for definition in self._definitions.values():
            own, given = definition.replaces, self.values.get(definition.name)
            if own is None or given is None or (own.quoted and not own.text.startswith("=")):
                continue
            try:
                is_formula = own.text.startswith("=")
                value = self.evaluate(own.text[1:]) if is_formula else parse_value(own.text)
            except Problem:
                continue  # `--set` may be standing in for a value that has a fault
            try:
                check_override(value, given, definition.text)
            except Problem as problem:
                self._report(definition, str(problem))

    def _is_formula(self, text: str, own_name: str) -> bool:
        if not re.search(r"[*×÷/+^]| [-−] |\w\(", text):
            return False
        try:
            tree = parse(text)
        except Problem:
            return False
        names = set(names_in(tree, self._functions))
        known = all(name in self._definitions or name in CONSTANTS for name in names)
        return known and own_name not in names and (bool(names) or isinstance(tree, ast.Call))

    def _in_order(self) -> Iterator[str]:
        """Gives each formula after those it needs. It uses no recursion, as a chain may be long."""
        done: set[str] = set()
        for start in self._formulas:
            path = (
                {} if start in done else {start: names_in(self._formulas[start], self._functions)}
            )
            while path:
                name = next(reversed(path))
                need = next((n for n in path[name] if n in self._formulas and n not in done), None)
                if need is None:
                    del path[name]
                    done.add(name)
                    yield name
                elif need not in path:
                    path[need] = names_in(self._formulas[need], self._functions)
                else:
                    cycle = [path.popitem()[0]]
                    while cycle[-1] != need:
                        cycle.append(path.popitem()[0])
                    done.update(cycle)
                    if len(cycle) > 21:
                        cycle[1:-20] = ["…"]
                    circle = " → ".join([*reversed(cycle), need])
                    self._report(
                        self._definitions[need], f"it depends on itself, in a cycle: {circle}"
                    )

    def _compute(self, definition: Definition, formula: ast.expr) -> None:
        if self._held > MAX_WORK:
            return
        try:
            value = self._run(formula, {})
            self._held += size_of(value)
            if self._held > MAX_WORK:
                raise Problem(f"the values are past the limit of {MAX_WORK:,} items in all")
            self.values[definition.name] = value
        except AlreadyReported:
            pass
        except TableProblem as problem:
            self.findings.append(problem.finding)
        except Problem as problem:
            self._report(definition, str(problem))

    def _report(self, definition: Definition, message: str) -> None:
        line, subject = definition.line, definition.name
        if definition.replaces:
            line, subject = 0, f"--set {subject}"
        self.findings.append(Finding(self._file, line, f"{subject}: {message}"))

    def _run(self, tree: ast.expr, extra: Mapping[str, object]) -> Any:
        try:
            with np.errstate(all="ignore"):
                value = self._evaluator(extra).value(tree)
        except Problem:
            raise
        except (Exception, SystemExit) as error:  # core/ may raise anything
            given = ((name, self.values.get(name)) for name in names_in(tree, self._functions))
            if blamed := misspelt_unit(error, given, self._root):
                name, cause = blamed
                self._report(self._definitions[_key(name)], cause)
                raise AlreadyReported(cause) from None
            raise explained(error, self._root) from None
        # A curve over an array may have gaps; nothing else may.
        if not any(isinstance(magnitude(each), np.ndarray) for each in extra.values()):
            _check_finite(magnitude(value))
        return value

    def _evaluator(self, extra: Mapping[str, object]) -> Evaluator:
        lookup = partial(self._lookup, extra=extra)
        if self._steady:
            return RememberingEvaluator(lookup, self._definitions, extra, self._steady)
        return Evaluator(lookup, self._definitions, extra)

    def _lookup(self, name: str, called: bool, extra: Mapping[str, object]) -> Any:
        """A call prefers a function, so that `loss: =loss(w)` and `max: 5` are harmless."""
        check_public(name)
        if not (called and name in self._functions):
            if name in extra:
                return extra[name]
            if name in self._waiting:
                self._catch_up({name})
            if definition := self._definitions.get(name):
                if definition.name in self._lost and definition.name not in self.values:
                    raise Problem(f"'{name}' is lost: {self._lost[definition.name]}")
                if definition.name not in self.values:
                    raise AlreadyReported(f"'{name}' has no value")
                return self.values[definition.name]
        if name in self._names:
            return admitted(self._names[name], name)
        if name == "e":
            raise UnknownName("unknown value 'e'; define it, or write exp(x) for e to the power x")
        hint = ""
        if self._compared < _MAX_COMPARED:
            values = [
                *self._definitions,
                *extra,
                *(self._names.keys() - self._functions),
                "True",
                "False",
            ]
            self._compared += len(values)
            hint = function_hint(name, self._functions) if called else suggestion(name, values)
        raise UnknownName(f"unknown {'function' if called else 'value'} '{name}'{hint}")


def _key(name: str) -> str:
    """A name as Python's parser spells it: it turns µ into μ."""
    return unicodedata.normalize("NFKC", name)


def _check_finite(number: object) -> None:
    if isinstance(number, float) and math.isfinite(number):
        return
    if isinstance(number, float) or (isinstance(number, np.ndarray) and number.dtype.kind == "f"):
        if np.isnan(number).any():
            raise Problem("the result is not a number (NaN)")
        if np.isinf(number).any():
            raise Problem("the result is infinite: a division by zero, or past the limit of 1e308")
