"""One part of a figure as a mobject, painted by the code that paints figures."""

from dataclasses import replace
from typing import Any, Self

import numpy as np
from manim import Animation, CapStyleType, Mobject, UpdateFromAlphaFunc, VGroup, VMobject, linear

from lessonreel.base.directions import Rest
from lessonreel.figures import paths
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.marks import Spot
from lessonreel.figures.part import End, Part
from lessonreel.figures.placing import Choice, with_far_spots
from lessonreel.stage.figure.instant import SHOW_SECONDS, Instant
from lessonreel.stage.figure.paint import Drawing, Paint
from lessonreel.stage.toolkit.layout import Box
from lessonreel.stage.toolkit.parts.anchor import Anchor, Mapping2D, unmoved
from lessonreel.stage.toolkit.parts.recipe import Recipe
from lessonreel.stage.toolkit.plane import as_points, bounds_of
from lessonreel.stage.toolkit.text import read

_HEAVY = 9  # on a line wider than this, round ends would close the gaps between dashes


class DrawnPart(VGroup):
    """What `draw` gives. `choice` is its label's spot, or None while the label is left out.

    `is_typed` says that the numbers which it writes were typed in the scene.
    """

    def __init__(self, recipe: Recipe, label: VMobject | None, *, is_typed: bool) -> None:
        super().__init__()
        self.recipe, self.label, self._is_typed = recipe, label, is_typed
        self.choice: Choice | None = Choice(0)
        self.drawing, self._anchor, self._backing = Drawing(), Anchor(), Drawing()
        self._time = float("inf")  # since it began to arrive
        self._readings: list[object] | None = None
        recipe.copies.add(self)
        self.add(self._anchor, self.drawing)
        if label is not None:
            # A live label is set anew before it is placed, and Manim would do it afterwards.
            self._label_updaters: list[Any] = label.updaters
            self.add(self._backing, label.clear_updaters(recursive=False))

    @property
    def figure_part(self) -> Part:
        return self.recipe.part()

    @property
    def moved(self) -> Mapping2D:
        """Takes a point of the recipe's view to where the scene has since put it."""
        if self.recipe.base:
            moved: Mapping2D = self.recipe.on.moved
            return moved
        return unmoved if self.recipe.is_tied else self._anchor.moved

    def end_on_screen(self) -> End:
        end, view, moved = self.figure_part.end(), self.recipe.view, self.moved
        scale = abs(moved(1 + 0j) - moved(0j))
        return End(moved(view(end.at)), view.step(end.size) * scale, end.gap * scale, end.is_round)

    def spots(self, part: Part) -> list[Spot]:
        """Gives the places on the screen that its label may take."""
        moved = self.moved
        return [
            spot._replace(at=moved(spot.at), side=paths.unit(moved(spot.side) - moved(0j), 0))
            for spot in with_far_spots(part.spots(self.recipe.view))
        ]

    def label_size(self) -> complex:
        assert self.label is not None
        for updater in self._label_updaters:
            updater(self.label)
        return bounds_of(Box.around(self.label)).size

    def follow(self) -> None:
        """Draws it again, unless it is known to look the same."""
        if self.label is not None or self.recipe.base:
            self.redraw()
            return
        readings = self.recipe.readings()
        if [*readings, self._tied_place()] != self._readings:
            self.redraw()
        self._readings = [*readings, self._tied_place()]

    def _tied_place(self) -> object:
        """A part that is tied to others goes back to them if the scene has moved it."""
        return self.recipe.is_tied and self._anchor.points.tobytes()

    def redraw(self) -> Self:
        self._readings = None
        recipe, moved, name = self.recipe, self.moved, self.recipe.spec.name
        placed, view, painter = recipe.placed(), recipe.view, recipe.painter
        now = Instant(Rest(shown={name: False}), Rest(), self._time)
        paints = painter.shapes(placed, view, now, recipe.window)
        for note in placed.part.notes(view):
            paints += painter.note(note, placed, now, recipe.window.grown(0.4))
        weight = read(recipe.sources.get("weight", 1))
        paints = [p._replace(path=moved(p.path), width=p.width * weight) for p in paints]
        middle = Bounds.around(np.concatenate([paths.NOTHING, *(p.path for p in paints)])).middle
        if not paints:
            middle = moved(view(placed.part.end().at))
        self._anchor.settle(middle, moved)
        self._display(self.drawing, self._with_typed_numbers(paints))
        for shape in self.drawing.submobjects:
            is_heavy = placed.dashed and shape.stroke_width > _HEAVY
            shape.cap_style = CapStyleType.BUTT if is_heavy else CapStyleType.ROUND
        if self.label is not None:
            size, spots = self.label_size(), self.spots(placed.part)
            index, is_crossed = self.choice or Choice(0)
            box = Bounds.centred(spots[index].middle_for(size), size)
            self.label.shift(as_points(box.middle)[0] - Box.around(self.label).center)
            presence = now.presence(name) * (self.choice is not None)
            self.label.set_opacity(presence * self._anchor.strength)
            own = painter.rgb(placed.color)
            backing = painter.behind_label(spots[index], box, own, presence, is_crossed)
            self._display(self._backing, backing)
        return self

    def arrival(self, run_time: float) -> Animation:
        """Brings it in as `show` does in a figure."""

        def advance(_: Mobject, share: float) -> None:
            self._time = share * SHOW_SECONDS if share < 1 else float("inf")
            self.redraw()

        options: dict[str, Any] = {"run_time": run_time, "rate_func": linear, "introducer": True}
        return UpdateFromAlphaFunc(self, advance, **options)

    def _with_typed_numbers(self, paints: list[Paint]) -> list[Paint]:
        if not self._is_typed:
            return paints
        listed = {p.content for p in paints if p.content and p.content.listed}
        typed = {content: replace(content, typed=(content.text,)) for content in listed}
        return [p._replace(content=typed[p.content]) if p.content in typed else p for p in paints]

    def _display(self, drawing: Drawing, paints: list[Paint]) -> None:
        count = len(drawing)
        drawing.display({0: paints})
        for shape in drawing.submobjects:
            shape.fill_rgbas[:, 3] *= self._anchor.strength
            shape.stroke_rgbas[:, 3] *= self._anchor.strength
        # Manim animates copies of a mobject, and fails unless all have equally many shapes.
        for copy in self.recipe.copies if len(drawing) > count else [self]:
            copy._pad(len(self.drawing), len(self._backing))

    def _pad(self, *counts: int) -> None:
        for drawing, count in zip((self.drawing, self._backing), counts, strict=True):
            drawing.reserve(count)
            for shape in drawing.submobjects:
                shape.z_index = self.z_index
                if not len(shape.points):
                    shape.points = self._anchor.points[:1].copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        copy: Self = super().__deepcopy__(memo)
        self.recipe.copies.add(copy)
        return copy
