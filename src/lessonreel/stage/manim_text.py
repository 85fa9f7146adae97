"""Tags Manim's own text classes, so that the checks can read them as they read a `Label`."""

import re
from html import unescape
from typing import Any, cast

from manim import (
    DecimalNumber,
    MarkupText,
    MathTypst,
    Mobject,
    NumberLine,
    SingleStringMathTex,
    Text,
    Typst,
    VMobject,
)

from lessonreel.stage import tex_text  # noqa: F401
from lessonreel.stage.text_tags import TextContent, TextTag, diagonal_of, set_tag, tag_of


def _read_manim_text(mobject: Any) -> tuple[str, float] | None:
    """Give what one of Manim's own texts says, and how many points of its font make one unit.

    The result is None for any other mobject.
    """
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
    """Pick the stretches of `text` in which a digit would be a typed number.

    In a formula, these are the sides that have no symbol, since the 2 of x^2 is no result.
    """
    if not isinstance(mobject, MathTypst):
        return (text,)
    sides = re.split(r"[=≈<>]|approx", text)
    return tuple(side for side in sides if not re.search(r"(?<![\w\\])[^\W\d](?!\w)", side))


def tag_manim_text(mobject: Mobject, listed: bool = True) -> None:
    """Tag the outlines of Manim's own texts in this family, unless they have a tag already."""
    found = _read_manim_text(mobject)
    if not found or (listed and isinstance(mobject, SingleStringMathTex)):  # see `tex_text`
        for part in mobject.submobjects:
            tag_manim_text(part, listed and not isinstance(mobject, NumberLine))
        return
    shapes = [part for part in mobject.family_members_with_points() if "text_tag" not in vars(part)]
    if shapes and (em := cast(Text, mobject).font_size / found[1]) > 0:
        typed = _typed(mobject, found[0]) if listed else ()
        content = TextContent(found[0], typed, listed=listed)
        for shape in shapes:
            set_tag(shape, TextTag(content, (0, 0), diagonal_of(shape) / em or 1))


def follow_transforms() -> None:
    """Patch Manim so that a tag moves with its outline through `Transform` and `become`.

    Both leave the old object with the new one's outline, and both pass through the two methods
    patched here. Without this, the old number would be reported as still drawn. It is safe to call
    again: it only puts back a hook that another patch has replaced.
    """
    align_data, interpolate_color = Mobject.align_data, VMobject.interpolate_color

    def align_and_tag(self: Mobject, other: Mobject, *args: Any, **kwargs: Any) -> Any:
        for mobject in (self, other):
            if _read_manim_text(mobject) or isinstance(mobject, NumberLine):
                tag_manim_text(mobject)
        return align_data(self, other, *args, **kwargs)

    def interpolate_and_hand_over(self: Any, start: Any, end: Any, alpha: float) -> Any:
        source = end if alpha > 0.5 else start
        if (tag := tag_of(source)) is not tag_of(self):
            set_tag(self, tag)
        return interpolate_color(self, start, end, alpha)

    for owner, name, hook in (
        (Mobject, "align_data", align_and_tag),
        (VMobject, "interpolate_color", interpolate_and_hand_over),
    ):
        if getattr(owner, name).__code__ is not hook.__code__:
            setattr(owner, name, hook)
