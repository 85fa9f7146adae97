"""A figure as planning hands it to the stage: expressions, with no values worked out yet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from lessonreel.base.directions import Direction, Rest
from lessonreel.base.pictures import Formulas, Picture
from lessonreel.base.richtext import Rich
from lessonreel.figures.flow.chart import Chart
from lessonreel.figures.image_space import IMAGE, ImageSpace
from lessonreel.figures.space import Space
from lessonreel.figures.wording import Template, slots_in
from lessonreel.values import Sheet

MAX_PARTS = 2000


@dataclass(frozen=True)
class PartSpec:
    """One line of a `parts` fence. An unnamed part has a name that no lesson can write.

    `each` is a variable and its list. `tone` is its colour, if the lesson names one outright.
    A plot's series and marks `may_lose_label` where there is no room for it.
    """

    name: str
    kind: str
    arguments: Mapping[str, str] = field(default_factory=dict)
    label: Template = ()
    each: tuple[str, str] | None = None
    tone: str = ""
    may_lose_label: bool = False


@dataclass(frozen=True)
class Aside:
    """A formula, a list's item or a table that is set beside the drawing, as rows of cells.

    `terms` are the names of its `\\part`s.
    """

    name: str
    kind: Literal["formula", "item", "table"]
    rows: tuple[tuple[Template, ...], ...]
    align: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()

    @property
    def expressions(self) -> Iterator[str]:
        return (slot.expression for row in self.rows for cell in row for slot in slots_in(cell))


@dataclass(frozen=True)
class Axes:
    """A plot's labels, and any of `from`, `to`, `y_from` and `y_to`, as expressions."""

    x_label: Rich = ()
    y_label: Rich = ()
    limits: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Figure(Picture):
    """With `axes` it is a plot. Each unit is a quantity of magnitude 1, or the number 1.

    `uncued` directions follow the lesson's own, spread over the remaining sentences. Beside a
    question, it may `start` partway through its story.
    """

    parts: tuple[PartSpec, ...]
    sheet: Sheet
    asides: tuple[Aside, ...] = ()
    axes: Axes | None = None
    x_unit: Any = 1
    y_unit: Any = 1
    uncued: tuple[Direction, ...] = ()
    start: Rest = field(default_factory=Rest)

    def space(self) -> Space:
        return Space.of(self.axes is not None, self.x_unit, self.y_unit)


@dataclass(frozen=True, kw_only=True)
class FlowFigure(Figure):
    """A figure whose first parts are a flowchart's."""

    chart: Chart

    @staticmethod
    def slot_of(name: str) -> str:
        """Names the faint outline that stands for a node or an edge until it arrives."""
        return f"#slot {name}"

    @classmethod
    def is_slot(cls, name: str) -> bool:
        return name.startswith(cls.slot_of(""))


@dataclass(frozen=True, kw_only=True)
class ImageFigure(Figure):
    """A figure on an image file's bytes."""

    data: bytes
    suffix: str
    caption: Rich = ()

    @property
    def elements(self) -> list[str]:
        """Names the elements of an SVG that are parts."""
        return [spec.name for spec in self.parts if spec.kind == "fixed" and spec.name != IMAGE]

    def space(self) -> Space:
        return ImageSpace()


@dataclass(frozen=True, kw_only=True)
class LiveSteps(Formulas):
    """A derivation that words act on. `names` gives the formula that each of its lines is from.

    `going_on` says of each formula whether it continues the one before, as "= 5" does.
    """

    names: tuple[str, ...]
    formulas: tuple[Aside, ...]
    going_on: tuple[bool, ...]
    sheet: Sheet
