"""The mobject that every text, formula and number is."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from typing import Any, Self

import numpy as np
from manim import LEFT, ORIGIN, UP, ManimColor, VGroup, VMobject
from manim.typing import Point3D, Point3D_Array, Point3DLike, Vector3D

from lessonreel.base.findings import Problem, suggestion
from lessonreel.stage.text_tags import TextContent, TextTag, em_of, set_tag, tag_of
from lessonreel.stage.toolkit.layout import PIXEL, corners
from lessonreel.stage.typeset.outlines import Page, Points

DIGIT_MIDDLE = 0.364  # above the baseline, in ems


@dataclass(frozen=True)
class GlyphStyle:
    """The colour of a stretch of glyphs, and the names by which a scene can pick it out."""

    color: ManimColor
    parts: tuple[str, ...] = ()


class Ink(VMobject):
    """Neighbouring glyphs of one colour, as a single shape. A `Label` is a group of these."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        # Animations copy text several times over; only these values can be changed in place.
        clone = memo[id(self)] = object.__new__(type(self))
        vars(clone).update(
            (key, deepcopy(value, memo) if isinstance(value, np.ndarray | list) else value)
            for key, value in vars(self).items()
        )
        return clone

    def get_anchors(self) -> Any:
        """Give two corners only. Manim measures anchors one by one, and these give the same box."""
        return list(corners(self.points)) if len(self.points) else []


@cache
def _blank_ink() -> Ink:
    return Ink(fill_opacity=1, stroke_width=0)


def _ink(points: Points, color: ManimColor, tag: TextTag) -> Ink:
    ink = _blank_ink().copy()
    ink.points = points
    ink.fill_rgbas[0, :3] = ink.stroke_rgbas[0, :3] = color.to_rgb()
    set_tag(ink, tag)
    return ink


def tag_for(points: Points, content: TextContent, **details: Any) -> TextTag:
    low, high = corners(points)
    return TextTag(content, (low[0], low[1]), float(np.linalg.norm(high - low)), **details)


class Label(VGroup):
    """Typeset text. `label["name"]` is a named part, a value or a coloured symbol."""

    @classmethod
    def of(
        cls, page: Page, glyph_styles: Sequence[GlyphStyle], content: TextContent, size: float
    ) -> Self:
        label = cls(stroke_width=0, fill_opacity=1)
        content = replace(content, advance=page.width)
        for paint, run in groupby(page.glyphs, lambda glyph: glyph.paint):
            glyphs = list(run)
            style = glyph_styles[paint if paint < len(glyph_styles) else 0]
            points = np.concatenate([glyph.points for glyph in glyphs])
            shapes = tuple((glyph.shape, len(glyph.points)) for glyph in glyphs)
            tag = tag_for(points, content, parts=style.parts, glyphs=shapes)
            label.submobjects.append(_ink(points * size * PIXEL, style.color, tag))
        return label.center()

    def get_points_defining_boundary(self) -> Point3D_Array:
        """Treat an empty label as a point, so that it can be laid out like any other."""
        inks = self.family_members_with_points()
        return np.array([corner for ink in inks for corner in corners(ink.points)] or [ORIGIN])

    def length_over_dim(self, dim: int) -> float:
        return float(np.ptp(self.get_points_defining_boundary()[:, dim]))

    def _tagged(self) -> list[tuple[Any, TextTag]]:
        inks = self.family_members_with_points()
        return [(ink, tag) for ink in inks if (tag := tag_of(ink))]

    @property
    def text(self) -> str:
        """What the label reads, as plain text."""
        return next((tag.content.text for _, tag in self._tagged()), "")

    @property
    def size(self) -> float:
        """The font size now, in pixels at 1080p."""
        return next((em_of(ink, tag) / PIXEL for ink, tag in self._tagged()), 0.0)

    def anchor(self, edge: Vector3D = LEFT) -> Point3D:
        """Give the left end, middle (`ORIGIN`) or right end of the first baseline."""
        for ink, tag in self._tagged():
            along = tag.content.advance * (edge[0] + 1) / 2
            offset = np.array([along - tag.corner[0], -tag.corner[1], 0])
            return np.asarray(corners(ink.points)[0] + offset * em_of(ink, tag))
        return np.zeros(3)

    def place(self, point: Point3DLike, edge: Vector3D = LEFT) -> Self:
        """Put the baseline through `point`, so that labels in a row line up as type does."""
        return self.shift(np.asarray(point) - self.anchor(edge))

    def after(self, other: "Label", buff: float = 0.15) -> Self:
        """Continue `other`'s line."""
        return self.place(other.anchor(-LEFT) - LEFT * buff)

    def middle_at(self, point: Point3DLike, edge: Vector3D = ORIGIN) -> Self:
        """Centre one line on `point` by the height of its digits, whatever its descenders."""
        return self.place(np.asarray(point) - UP * DIGIT_MIDDLE * self.size * PIXEL, edge)

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        tagged = self._tagged()
        for name in (key, f"symbol {key}"):
            if inks := [ink for ink, tag in tagged if name in tag.parts]:
                return VGroup(*inks)
        names = {part.removeprefix("symbol ") for _, tag in tagged for part in tag.parts}
        raise Problem(f"'{self.text}' has no part named '{key}'{suggestion(key, names)}")

    def has(self, part: str) -> bool:
        return any(part in tag.parts for _, tag in self._tagged())

    def symbol(self, name: str) -> VGroup:
        """Pick out a quantity's letter, even if a value or a part has the same name."""
        group: VGroup = self[f"symbol {name}"]
        return group

    def without(self, *names: str) -> VGroup:
        """Pick out everything but these parts, so that it can be shown before them."""
        left_out = {ink for name in names for ink in self[name]}
        return VGroup(*(ink for ink in self.submobjects if ink not in left_out))

    def glyphs(self) -> Iterable[tuple[str, VMobject]]:
        """Yield a copy of each glyph, with a name that is equal for equal shapes."""
        for ink, tag in self._tagged():
            start = 0
            for shape, count in tag.glyphs:
                glyph = ink.copy()
                glyph.points = ink.points[start : start + count].copy()
                start += count
                yield shape, glyph

    def retype(self, other: "Label") -> Self:
        """Take `other`'s outlines and colours, in place and at the present opacity."""
        opacity = next((ink.fill_rgbas[0, 3] for ink, _ in self._tagged()), 1.0)
        # A playing scene holds on to the inks it has seen, so they are reused and never dropped.
        for ink in self.submobjects[len(other.submobjects) :]:
            ink.clear_points()
        self.submobjects += [ink.copy() for ink in other.submobjects[len(self.submobjects) :]]
        for ink, source in zip(self.submobjects, other.submobjects, strict=False):
            ink.points, ink.fill_rgbas = source.points.copy(), source.fill_rgbas.copy()
            ink.fill_rgbas[:, 3], ink.z_index = opacity, self.z_index
            set_tag(ink, tag_of(source))
        return self
