"""An evaluator for the many frames of a move, which works out only once what does not move."""

import ast
from collections.abc import Callable, Container, Mapping, Set
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from lessonreel.values.expressions.evaluator import Evaluator
from lessonreel.values.expressions.syntax import names_in


@dataclass(frozen=True)
class Steady:
    """Holds the results of expressions, and of parts of them, that read no `moving` name."""

    moving: Set[str]
    results: dict[tuple[object, ...], Any] = field(default_factory=dict)


class RememberingEvaluator(Evaluator):
    def __init__(
        self,
        lookup: Callable[[str, bool], Any],
        defined: Container[str],
        extra: Mapping[str, object],
        steady: Steady,
    ) -> None:
        super().__init__(lookup, defined, extra)
        self._steady = steady

    def value(self, node: ast.expr) -> Any:
        if type(node) in (ast.Name, ast.Constant):
            return super().value(node)
        names, results = _names_under(node), self._steady.results
        given = [pair for pair in self.extra.items() if pair[0] in names]
        # An index or a word recurs in each frame. Other extras, such as a curve's x, may never.
        recurs = all(type(value) in (int, str) for _, value in given)
        if not (recurs and names.isdisjoint(self._steady.moving)):
            return super().value(node)
        if (key := (node, *given)) not in results:
            results[key] = super().value(node)
        return results[key]


@lru_cache(maxsize=16384)
def _names_under(node: ast.expr) -> frozenset[str]:
    return frozenset(names_in(node, ()))
