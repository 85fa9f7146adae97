"""What a scene asked to have drawn, and where: enough to work the part out again at any time."""

from collections.abc import Mapping
from typing import Any
from weakref import WeakSet

import numpy as np
from manim import ManimColor, Mobject

from lessonreel.base.findings import Problem, suggestion
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.given import truth
from lessonreel.figures.kinds import KINDS, kind_named
from lessonreel.figures.kinds.arrow import Arrow
from lessonreel.figures.model import PartSpec
from lessonreel.figures.part import End, Part
from lessonreel.figures.sketching import Placed, read_fill
from lessonreel.figures.space import Space
from lessonreel.figures.view import View
from lessonreel.stage import theme
from lessonreel.stage.figure.painter import Painter
from lessonreel.stage.text_tags import Shared
from lessonreel.stage.toolkit.graph import Graph
from lessonreel.stage.toolkit.layout import FRAME, Box
from lessonreel.stage.toolkit.parts.arguments import PythonGiven, SceneSpace, is_drawn, is_live
from lessonreel.stage.toolkit.plane import bounds_of
from lessonreel.stage.toolkit.readings import reading_of
from lessonreel.stage.toolkit.text import read

STYLES = ("label", "color", "fill", "dashed", "weight")
EVERYWHERE = bounds_of(FRAME).grown(100)

_MARGIN = 0.45 + 0.45j  # in a box, for what reaches beyond a part's points, such as tick numbers


class Recipe(Shared):
    """`on` is None for the screen, or a `Box`, a `Graph` or a drawn part.

    `copies` holds the mobject that is drawn from it, and all copies of that.
    """

    def __init__(self, kind: str, sources: Mapping[str, Any], on: Any) -> None:
        if kind not in KINDS:
            raise Problem(f"there is no kind of part called '{kind}'{suggestion(kind, KINDS)}")
        self.spec, self.kind, self.sources = PartSpec(kind, kind), kind_named(kind), sources
        known = (*self.kind.needs, *self.kind.allows, *STYLES)
        for key in sources.keys() - known:
            raise Problem(f"this {kind} takes no '{key}'{suggestion(key, known)}")
        for key in set(self.kind.needs) - sources.keys():
            raise Problem(f"this {kind} needs {key}=")
        curves = (sources.get(key) for key in self.kind.words)
        self.copies: WeakSet[Any] = WeakSet()
        self.on: Any = next(filter(is_drawn, curves), None) if on is None else on
        self.painter = Painter((), 0)
        self._view = View()
        self.base: Recipe | None = getattr(self.on, "recipe", None)
        self.graph: Graph | None = self.base.graph if self.base else None
        self.space: Space
        if self.base:
            self.space = self.base.space
        elif isinstance(self.on, Graph):
            self.graph, self.space = self.on, SceneSpace.of(True, self.on.x_unit, self.on.y_unit)
            if self.on.x_view.log or self.on.y_view.log:
                raise Problem("parts cannot stand on a log axis; use the graph's own line and dot")
        elif isinstance(self.on, Box):
            self.space = SceneSpace.of(False)
            corners = np.repeat(self.part().extent(), 2)
            margins = np.resize([-_MARGIN, _MARGIN], len(corners))
            self._view = View(room=bounds_of(self.on)).fitted(corners, margins)
        else:
            self.space = SceneSpace.of(False, 1)

    @property
    def is_tied(self) -> bool:
        """Whether other mobjects decide where it is."""
        return any(map(is_drawn, [self.on, *(self.sources.get(k) for k in ("at", "from", "to"))]))

    @property
    def view(self) -> View:
        if not self.graph:
            return self.base.view if self.base else self._view
        (left, right), (bottom, top) = self.graph.x_range, self.graph.y_range
        return View.showing(Bounds(complex(left, bottom), complex(right, top)), self.window)

    @property
    def window(self) -> Bounds:
        """Where shapes are cut off."""
        return bounds_of(self.graph.area) if self.graph else EVERYWHERE

    def readings(self) -> list[object]:
        """Gives all that it is worked out from, as it is now. A curve's function may hide more."""
        if self.spec.kind == "curve":
            return [object()]
        view, live = self.view, filter(is_live, self.sources.values())
        return [view.origin, view.scale, view.room, *(reading_of(read(each)) for each in live)]

    def part(self) -> Part:
        try:
            part = self.kind.read(self._given())
        except Problem as problem:
            raise Problem(f"this {self.spec.kind}: {problem}") from None
        if isinstance(part, Arrow) and part.dimension:
            raise Problem("by= needs the unit of this arrow's place; multiply it by a scale")
        return part

    def placed(self) -> Placed:
        given, fill = self._given(), read(self.sources.get("fill"))
        shade = ""
        if isinstance(fill, str | ManimColor):
            shade = theme.color(fill).to_hex()
        strength = None if fill is None else read_fill(True if shade else fill)[0]
        dashed = given.read("dashed", truth, False)
        return Placed(self.spec, None, self.part(), None, self.color, strength, shade, dashed)

    @property
    def color(self) -> str:
        usual = "accent" if self.kind.hue == "always" else "text"
        return theme.color(read(self.sources.get("color", usual))).to_hex()

    def _given(self) -> PythonGiven:
        return PythonGiven(self.sources, self.kind.words, self.space, self._end_at)

    def _end_at(self, mobject: Mobject) -> End:
        if hasattr(mobject, "end_on_screen"):
            end: End = mobject.end_on_screen()
        else:
            box = bounds_of(Box.around(mobject))
            end = End(box.middle, box.size, 0.1)
        view = self.view
        return end._replace(at=view.unscaled(end.at - view.origin), size=view.unscaled(end.size))
