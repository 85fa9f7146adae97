"""What a shape says. The note stays with the outline through copies and transforms."""

import math
import re
from dataclasses import dataclass
from html import unescape
from typing import Any, Self, cast

from manim import (
    DecimalNumber,
    MarkupText,
    MathTex,
    MathTypst,
    Mobject,
    NumberLine,
    SingleStringMathTex,
    Text,
    Typst,
    VMobject,
)

from lessonreel.stage.toolkit.layout import corners


class _Shared:
    """Immutable, so Manim's many deep copies need not copy it."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


@dataclass(frozen=True, eq=False)
class Wording(_Shared):
    """One text or formula.

    `typed` holds the pieces that did not come through the formatter, and `values` the name and
    text of those that did. `advance` is the width of its box in ems; ticks are not `listed`.
    """

    text: str
    typed: tuple[str, ...] = ()
    values: tuple[tuple[str, str], ...] = ()
    advance: float = 0.0
    listed: bool = True


@dataclass(frozen=True, eq=False)
class Note(_Shared):
    """On one outline: its wording, the parts it is in, and its corner and diagonal in ems."""

    wording: Wording
    corner: tuple[float, float]
    diagonal: float
    parts: tuple[str, ...] = ()
    glyphs: tuple[tuple[str, int], ...] = ()  # each one's shape and number of points


def reading_time(text: str) -> float:
    return len(text) / 25


def note_of(shape: object) -> Note | None:
    note: Note | None = vars(shape).get("note")
    return note


def set_note(shape: object, note: Note | None) -> None:
    vars(shape)["note"] = note


def diagonal_of(shape: Mobject) -> float:
    return math.dist(*corners(shape.points))


def em_of(shape: Mobject, note: Note) -> float:
    """The font size that the outline has now, in Manim's units."""
    return diagonal_of(shape) / note.diagonal


def _manims_wording(mobject: Any) -> tuple[str, float] | None:
    """What one of Manim's own texts says, and how many of its font sizes make a unit."""
    if isinstance(mobject, MarkupText):
        return unescape(re.sub("<[^>]*>", "", mobject.original_text)), 72
    if isinstance(mobject, Text):
        return mobject.original_text, 72
    if isinstance(mobject, DecimalNumber):
        return mobject._get_num_string(mobject.number), 96
    if isinstance(mobject, Typst):
        return mobject.typst_code.strip("$ "), 96
    return (mobject.tex_string, 96) if isinstance(mobject, SingleStringMathTex) else None


def _typed(mobject: Mobject, text: str) -> tuple[str, ...]:
    """In a formula, only a side with no symbol in it: the 2 of x^2 is no result."""
    if not isinstance(mobject, MathTypst | MathTex):
        return (text,)
    sides = re.split(r"[=≈<>]|\\?approx", text)
    return tuple(side for side in sides if not re.search(r"(?<![\w\\])[^\W\d](?!\w)", side))


def annotate(mobject: Mobject, listed: bool = True) -> None:
    """Put notes on the outlines of Manim's own texts, in this family, that have none yet."""
    if not (found := _manims_wording(mobject)):
        for part in mobject.submobjects:
            annotate(part, listed and not isinstance(mobject, NumberLine))
        return
    shapes = [part for part in mobject.family_members_with_points() if "note" not in vars(part)]
    if shapes and (em := cast(Text, mobject).font_size / found[1]) > 0:
        wording = Wording(found[0], _typed(mobject, found[0]) * listed, listed=listed)
        for shape in shapes:
            set_note(shape, Note(wording, (0, 0), diagonal_of(shape) / em or 1))


def follow_transforms() -> None:
    """`Transform` and `become` leave the old object wearing the new one's outline.

    Both pass through these two methods. With the notes handed over, an old number is never
    reported as drawn. Calling this again only mends what another patch has since replaced.
    """
    align_data, interpolate_color = Mobject.align_data, VMobject.interpolate_color

    def align_and_annotate(self: Mobject, other: Mobject, *args: Any, **kwargs: Any) -> Any:
        for mobject in (self, other):
            if _manims_wording(mobject):
                annotate(mobject)
        return align_data(self, other, *args, **kwargs)

    def interpolate_and_hand_over(self: Any, start: Any, end: Any, alpha: float) -> Any:
        source = end if alpha > 0.5 else start
        if "note" in vars(self) or "note" in vars(source):
            set_note(self, note_of(source))
        return interpolate_color(self, start, end, alpha)

    for owner, name, hook in (
        (Mobject, "align_data", align_and_annotate),
        (VMobject, "interpolate_color", interpolate_and_hand_over),
    ):
        if getattr(owner, name).__code__ is not hook.__code__:
            setattr(owner, name, hook)
