"""Lets a kind of part read Python's values, where a lesson gives it expressions."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from manim import Mobject, ValueTracker

from lessonreel.base.findings import Problem
from lessonreel.figures.given import Given
from lessonreel.figures.part import End
from lessonreel.figures.space import Space
from lessonreel.stage.toolkit.text import read
from lessonreel.values import Scope
from lessonreel.values.lists import make_list
from lessonreel.values.noise import is_list


class SceneSpace(Space):
    """Takes Manim's points too, whose third number is left out."""

    def point(self, value: Any) -> complex:
        return super().point(value[:2] if is_list(value) and len(value) == 3 else value)


def is_live(source: Any) -> bool:
    if isinstance(source, list | tuple):
        return any(map(is_live, source))
    return isinstance(source, Mobject) or callable(source)


def is_drawn(source: Any) -> bool:
    return isinstance(source, Mobject) and not isinstance(source, ValueTracker)


def _present(source: Any) -> Any:
    """Reads trackers and functions, in lists too, and makes lists as a lesson does."""
    value = read(source)
    return make_list([*map(_present, value)]) if isinstance(value, list | tuple) else value


@cache
def _no_values() -> Scope:
    return Scope([], file="", folder=Path(), root=Path(), functions={})


class PythonGiven(Given):
    """Each argument's expression is its own key in `sources`, unless it is one of the `words`.

    `end_at` says where a line ends that is drawn to a mobject.
    """

    def __init__(
        self,
        sources: Mapping[str, Any],
        words: tuple[str, ...],
        space: Space,
        end_at: Callable[[Mobject], End],
    ) -> None:
        named = {key: read(sources[key]) for key in words if key in sources}
        arguments = {key: named[key] if isinstance(named.get(key), str) else key for key in sources}
        parts = {
            key: lambda other=other: [other.figure_part]
            for key, other in named.items()
            if hasattr(other, "figure_part")
        }
        super().__init__(arguments, _no_values(), space, {}, parts)
        self._sources, self._end_at = sources, end_at

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            message = str(problem).removeprefix(f"{key}=: ")
            raise Problem(f"{key}=: {message}") from None

    def evaluate(self, expression: str, extra: Mapping[str, object] = {}) -> Any:
        """Only a curve gives `extra`, which holds its variable."""
        source = self._sources[expression]
        if not extra or not callable(source):
            return _present(source)
        [variable] = extra.values()
        # A curve tries a whole list first, and asks one by one if the function cannot take it.
        failures = Exception if is_list(variable) else (ArithmeticError, ValueError)
        try:
            with np.errstate(all="ignore"):
                return _present(source(variable))
        except failures as failure:
            raise Problem(str(failure)) from None

    def end(self, key: str) -> End:
        if is_drawn(source := read(self._sources[key])):
            return self._end_at(source)
        return End(self.read(key, self.space.point))
