"""Works out a figure's parts for one set of values."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from lessonreel.base.findings import Problem
from lessonreel.base.palette import ALIASES, PALETTE, check_color
from lessonreel.figures.batch import Batch, Evaluate
from lessonreel.figures.given import Given, PartProblem, truth
from lessonreel.figures.kinds import kind_named
from lessonreel.figures.model import MAX_PARTS, Aside, PartSpec
from lessonreel.figures.part import Part
from lessonreel.figures.space import Space
from lessonreel.figures.wording import Wording, slots_in
from lessonreel.values import AlreadyReported, Scope, is_quantity
from lessonreel.values.noise import is_list, is_numeric
from lessonreel.values.problems import UnknownName
from lessonreel.values.units.quantities import plain

Key = tuple[str, int | None]

_COLOR_NAMES = {name: name for name in (*PALETTE, *ALIASES, "text")}
_COLORS = f"#rrggbb, or one of {', '.join(PALETTE)}, text"


@dataclass(frozen=True, eq=False)
class Placed:
    """One part, or one `copy` of a repeated part, with all its arguments worked out.

    `fill` is the opacity of its inside, or None for the usual one.
    """

    spec: PartSpec
    copy: int | None
    part: Part
    label: Wording | None = None
    color: str = "text"
    fill: float | None = None
    fill_color: str = ""
    dashed: bool = False

    @property
    def key(self) -> Key:
        return self.spec.name, self.copy


@dataclass
class Sketch:
    """The parts and asides that are on show, by name and in the order written."""

    parts: dict[str, list[Placed]] = field(default_factory=dict)
    asides: dict[str, list[list[Wording]]] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Placed]:
        return (placed for copies in self.parts.values() for placed in copies)


def expressions_of(spec: PartSpec) -> Iterator[str]:
    words = kind_named(spec.kind).words
    for key, source in spec.arguments.items():
        if key not in words or (key == "name" and source.isidentifier()):
            yield source
    yield from (slot.expression for slot in slots_in(spec.label))
    yield from spec.each[1:] if spec.each else ()


class Sketcher:
    """Raises `PartProblem` for a part or an aside that cannot be worked out."""

    def __init__(
        self, specs: Sequence[PartSpec], asides: Sequence[Aside], scope: Scope, space: Space
    ) -> None:
        self.specs = {spec.name: spec for spec in specs}
        self.asides, self.scope, self.space = asides, scope, space
        self._spanned = [s.name for s in specs if s.kind in ("points", "histogram", "numberline")]
        self._repeated = {spec.name for spec in specs if spec.each}
        self._reads = {spec.name: self._names_read_by(spec) for spec in specs}
        by_kind: dict[str, list[str]] = {}
        for spec in specs:
            if "at" not in spec.arguments:
                by_kind.setdefault(spec.kind, []).append(spec.name)
        self._among = {
            n: (at, len(names)) for names in by_kind.values() for at, n in enumerate(names)
        }
        self._stacked = by_kind.get("cells", [])

    def _names_read_by(self, spec: PartSpec) -> set[str]:
        names = {spec.arguments[key] for key in ("of", "under") if key in spec.arguments}
        if spec.kind == "curve" and not {"from", "to"} <= spec.arguments.keys():
            names.update(self._spanned)
        try:
            return names.union(*map(self.scope.names_in, expressions_of(spec)))
        except Problem as problem:
            raise PartProblem(spec.name, str(problem)) from None

    def following(self, names: Collection[str]) -> set[str]:
        """Names the parts that depend on these values or parts, directly or not."""
        readers: dict[str, list[str]] = {}
        for name, reads in self._reads.items():
            for read in reads:
                readers.setdefault(read, []).append(name)
        found: set[str] = set()
        waiting = [*names, *self.scope.dependants(names)]
        while waiting:
            new = set(readers.get(waiting.pop(), ())) - found
            found |= new
            waiting += new
        return found

    @property
    def stacked_rows(self) -> int:
        return len(self._stacked)

    def free_parts(self) -> list[str]:
        """Names the parts whose place owes nothing to those that are stacked."""
        bound = {*self._stacked, *self.following(self._stacked)}
        return [name for name in self.specs if name not in bound] if self._stacked else []

    def sketch(
        self,
        values: Mapping[str, object],
        wanted: Collection[str],
        known: Mapping[str, list[Placed]] = {},
        frame: tuple[Batch, int] | None = None,
        start: Scope | None = None,
    ) -> Sketch:
        """Works out the `wanted` names, apart from those that are `known` not to have changed.

        `frame` is these values' place in a batch, if they are in one. They are changes to the
        `start` of a move, or else to the figure's own values.
        """
        scope = (start or self.scope).changed(values, lazily=True)
        reader = _Reader(self, scope, dict(known), frame and frame[0].in_frame(frame[1], scope))
        sketch = Sketch({name: reader.copies(name) for name in self.specs if name in wanted})
        for aside in self.asides:
            if aside.name in wanted:
                try:
                    sketch.asides[aside.name] = [
                        [Wording.of(cell, scope.evaluate) for cell in row] for row in aside.rows
                    ]
                except AlreadyReported:
                    raise
                except Problem as problem:
                    raise PartProblem(aside.name, str(problem)) from None
        return sketch


class _Reader(Mapping[str, Any]):
    """Reads parts as they are asked for, so that one may name another that comes later."""

    def __init__(
        self,
        sketcher: Sketcher,
        scope: Scope,
        done: dict[str, list[Placed]],
        quickly: Evaluate | None,
    ) -> None:
        self._sketcher, self._scope, self._done, self._quickly = sketcher, scope, done, quickly
        self._under_way: list[str] = []
        self._count = sum(map(len, done.values()))

    def __getitem__(self, name: str) -> Any:
        return lambda: [placed.part for placed in self.copies(name)]

    def __contains__(self, name: object) -> bool:
        return name in self._sketcher.specs

    def __iter__(self) -> Iterator[str]:
        return iter(self._sketcher.specs)

    def __len__(self) -> int:
        return len(self._sketcher.specs)

    def copies(self, name: str) -> list[Placed]:
        if name not in self._done:
            if name in self._under_way:
                circle = " → ".join([*self._under_way[self._under_way.index(name) :], name])
                raise Problem(f"its place depends on itself: {circle}")
            if len(self._under_way) > 40:
                raise Problem("parts that name later parts are past the limit of 40 in a chain")
            self._under_way.append(name)
            try:
                self._done[name] = list(self._read(self._sketcher.specs[name]))
            except (AlreadyReported, PartProblem):
                raise
            except Problem as problem:
                raise PartProblem(name, str(problem)) from None
            self._under_way.pop()
        return self._done[name]

    def _read(self, spec: PartSpec) -> Iterator[Placed]:
        sketcher = self._sketcher
        given_with = partial(
            Given,
            spec.arguments,
            self._scope,
            sketcher.space,
            parts=self,
            repeated=sketcher._repeated,
            quickly=self._quickly,
        )
        items: Any = [None]
        if spec.each:
            items = given_with({}).evaluate(spec.each[1])
            if not (is_list(items) or isinstance(items, str | range)):
                raise Problem(f"each= takes a list, and '{spec.each[1][:40]}' is none")
        self._count += len(items)
        if self._count > MAX_PARTS:
            raise Problem(f"the figure is past the limit of {MAX_PARTS:,} parts")
        first_row = 0
        if spec.name in sketcher._stacked:
            earlier = sketcher._stacked[: sketcher._stacked.index(spec.name)]
            first_row = sum(len(self.copies(n)) if sketcher.specs[n].each else 1 for n in earlier)
        among = sketcher._among.get(spec.name, (0, 1))
        for index, item in enumerate(items):
            extra = {spec.each[0]: plain(item)} if spec.each else {}
            given = given_with(extra, row=first_row + index, among=among, spanned=sketcher._spanned)
            yield _placed(spec, index if spec.each else None, given)


def _placed(spec: PartSpec, copy: int | None, given: Given) -> Placed:
    part = kind_named(spec.kind).read(given)
    try:
        label = Wording.of(spec.label, given.evaluate) if spec.label else None
    except (AlreadyReported, PartProblem):
        raise
    except Problem as problem:
        raise Problem(f"its label: {problem}") from None
    color = _styled(given, "color", _color) or spec.tone or "text"
    fill, fill_color = _styled(given, "fill", read_fill) or (None, "")
    return Placed(
        spec, copy, part, label, color, fill, fill_color, given.read("dashed", truth, False)
    )


def _styled(given: Given, key: str, convert: Any) -> Any:
    """Reads an argument in which the colours' names need no quotes."""
    if key not in given:
        return None
    with given.blaming(key):
        names = {name: name for name in _COLOR_NAMES if name not in given.scope.names}
        try:
            return convert(given.evaluate(given.arguments[key], names))
        except UnknownName as problem:
            raise Problem(f"{problem} (a colour is {_COLORS})") from None


def _color(value: Any) -> str:
    if not isinstance(value, str):
        raise Problem(f"this takes a colour: {_COLORS}")
    check_color(value)
    return value.casefold()


def read_fill(value: Any) -> tuple[float | None, str]:
    if isinstance(value, str):
        return 0.45, _color(value)
    if not is_numeric(value) or is_list(value) or is_quantity(value) or not 0 <= value <= 1:
        raise Problem("this takes True, False, a colour, or a strength from 0% to 100%")
    return (0.45 if isinstance(value, bool) and value else float(value)), ""
