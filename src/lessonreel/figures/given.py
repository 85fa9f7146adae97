"""A part's arguments, read as points, lengths, angles and other parts."""

import math
import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from lessonreel.base.findings import Problem, suggestion
from lessonreel.figures.batch import Evaluate
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.part import End, Part, check_item
from lessonreel.figures.space import Space
from lessonreel.values import AlreadyReported, Scope, is_quantity, magnitude
from lessonreel.values.expressions.arithmetic import in_unit
from lessonreel.values.noise import is_list, is_numeric, whole

P = TypeVar("P", bound=Part)

_NAME, _INDEX = r"([^\W\d]\w*)\s*", r"\[([^\[\]]*(?:\[[^\[\]]*\][^\[\]]*)*)\]"
_NAMED = re.compile(rf"\s*{_NAME}(?:{_INDEX})?\s*")
_INDEXED = re.compile(rf"(?<![\w.]){_NAME}{_INDEX}")


class PartProblem(Problem):
    """A fault in the part or the aside that has this name."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


@dataclass
class Given:
    """`extra` holds the variable of `each=`. `parts` gives every copy of another part, by name.

    `row` is this part's place among those that are stacked, and `among` gives its place among the
    parts of its own kind, and their count. `spanned` names the parts that a curve may take its ends
    from, and `repeated` those that have `each=`.
    """

    arguments: Mapping[str, str]
    scope: Scope
    space: Space
    extra: Mapping[str, object]
    parts: Mapping[str, Callable[[], Sequence[Part]]]
    row: int = 0
    among: tuple[int, int] = (0, 1)
    spanned: Sequence[str] = ()
    repeated: Container[str] = ()
    quickly: Evaluate | None = None  # gives what `scope` would, from a batch of frames

    def __contains__(self, key: str) -> bool:
        return key in self.arguments

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except (AlreadyReported, PartProblem):
            raise
        except Problem as problem:
            source = self.arguments.get(key, "")
            source = source if len(source) < 40 else f"{source[:39]}…"
            raise Problem(f"{key}={source}: {problem}") from None

    def evaluate(self, expression: str, extra: Mapping[str, object] = {}) -> Any:
        """A part's name stands for its place, unless a value has that name."""
        places: dict[str, object] = {}
        if names := {
            name
            for name in self.scope.names_in(expression)
            if name in self.parts
            and not any(name in each for each in (self.scope.names, self.extra, extra))
        }:
            expression, places = self._with_places(expression, names, extra)
        evaluate = self.quickly if self.quickly and not (places or extra) else self.scope.evaluate
        return evaluate(expression, {**places, **self.extra, **extra})

    def _with_places(
        self, expression: str, names: set[str], extra: Mapping[str, object]
    ) -> tuple[str, dict[str, object]]:
        """Gives each item that is named, as in `row[3]`, a name of its own, and finds all places.

        A list of every item's place would cost each copy of a repeated part the whole list.
        """
        ends: dict[str, End] = {}

        def renamed(found: re.Match[str]) -> str:
            name = found[1]
            if name not in names or not (name in self.repeated or self._has_items(name)):
                return found[0]
            item = f"{name}_item_{len(ends)}"
            ends[item] = self._item(name, self.evaluate(found[2], extra))
            return item

        expression = _INDEXED.sub(renamed, expression)
        for name in names.intersection(self.scope.names_in(expression)):
            ends[name] = self._only(name).end()
        return expression, {name: self.space.value(end.at) for name, end in ends.items()}

    def read(self, key: str, convert: Callable[[Any], Any], default: Any = None) -> Any:
        if key not in self.arguments:
            return default
        with self.blaming(key):
            return convert(self.evaluate(self.arguments[key]))

    def value(self, key: str) -> Any:
        return self.read(key, lambda value: value)

    def point(self, key: str) -> complex:
        return self.end(key).at

    def end(self, key: str) -> End:
        """Reads a point, or a part's name, or an item of one, as in `row[3]`."""
        with self.blaming(key):
            if "-" in (name := self.arguments[key]) and name in self.parts:  # as an SVG's ids have
                return self._only(name).end()
            named = _NAMED.fullmatch(self.arguments[key])
            if named and named[1] in self.parts and named[1] not in self.extra:
                is_value = named[1] in self.scope.names
                if named[2] and (not is_value or self._has_items(named[1])):
                    return self._item(named[1], self.evaluate(named[2]))
                if not (named[2] or is_value):
                    return self._only(named[1]).end()
            return End(self.space.point(self.evaluate(self.arguments[key])))

    def _has_items(self, name: str) -> bool:
        copies = self.parts[name]()
        return len(copies) == 1 and copies[0].items > 0

    def _item(self, name: str, index: Any) -> End:
        """Finds a cell or a bar, or else a copy of a repeated part."""
        copies = self.parts[name]()
        if self._has_items(name):
            return copies[0].end(check_item(whole(index), copies[0].items))
        return copies[check_item(whole(index), len(copies))].end()

    def _only(self, name: str) -> Part:
        copies = self.parts[name]()
        if len(copies) != 1:
            raise Problem(f"there are {len(copies)} of '{name}'; pick one, as in {name}[0]")
        return copies[0]

    def part(self, key: str, kind: type[P]) -> P:
        with self.blaming(key):
            name = self.arguments[key]
            if name not in self.parts:
                raise Problem(f"no part has this name{suggestion(name, self.parts)}")
            if not isinstance(part := self._only(name), kind):
                raise Problem(f"this part is no {kind.__name__.lower()}")
            return part

    def span(self) -> Bounds | None:
        extents = [part.extent() for name in self.spanned for part in self.parts[name]()]
        return Bounds.around(np.concatenate(extents)) if extents else None

    def across(self, key: str, default: float = 0.0) -> float:
        return float(self.read(key, self.space.x.one, default))

    def size(self, key: str, default: float = 0.0, *, upright: bool = False) -> float:
        axis = self.space.y if upright else self.space.x
        return float(self.read(key, lambda value: _not_negative(axis.length(value)), default))

    def angle(self, key: str) -> float:
        return float(self.read(key, radians, 0.0))


def radians(angle: Any) -> float:
    if not is_numeric(angle) or is_list(angle):
        raise Problem("this takes one angle, such as 30°")
    if not is_quantity(angle) and abs(angle) > math.tau:
        raise Problem(f"this could be read two ways: write {angle:g}° or {angle:g} rad")
    return float(in_unit(angle, {}, "use {0} as an angle"))


def truth(value: Any) -> bool:
    if not isinstance(magnitude(value), bool | np.bool_):
        raise Problem("this takes True, False or a condition")
    return bool(value)


def _not_negative(length: float) -> float:
    if length < 0:
        raise Problem(f"a size cannot be negative, and this is {length:.4g}")
    return length
