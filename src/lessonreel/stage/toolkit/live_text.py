"""Text that changes from frame to frame."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from manim import LEFT, ORIGIN, UP
from manim.typing import Vector3D

from lessonreel.stage.checks.calls import current_call
from lessonreel.stage.language import written
from lessonreel.stage.text_tags import TextContent, set_tag
from lessonreel.stage.theme import Color, current_theme
from lessonreel.stage.toolkit.layout import PIXEL
from lessonreel.stage.toolkit.readings import reading_of
from lessonreel.stage.toolkit.text import Source, read
from lessonreel.stage.typeset.compiler import Font
from lessonreel.stage.typeset.label import DIGIT_MIDDLE, Label, tag_for
from lessonreel.stage.typeset.outlines import Points
from lessonreel.stage.typeset.runs import TextRun, typeset_runs


@cache
def _character(character: str, bold: bool, font: Font) -> tuple[Points, float]:
    """Give a character's outline and width, in ems.

    All digits have the same width, so that a changing number does not jitter.
    """
    if character.isspace():
        return np.zeros((0, 3)), 0.26
    style = "figures" if character.isdigit() else "plain"
    label = typeset_runs([TextRun(character, style)], TextContent(character), 1 / PIXEL, bold=bold)
    label.place(ORIGIN)
    return label.get_all_points(), label.anchor(-LEFT)[0]


def live_number(
    source: Source,
    spec: str = "",
    *,
    edge: Vector3D = LEFT,
    size: float = 40,
    color: Color = "text",
    bold: bool = False,
    width: float | None = None,
) -> Label:
    """Make a number that follows a tracker or a function, keeping its baseline, `edge` and size.

    It shrinks while it would be wider than `width`.

    >>> from manim import ValueTracker
    >>> w = ValueTracker(1)
    >>> label = live_number(w, ".1f", color="w")
    >>> _ = w.set_value(2.5)
    >>> label.update().text
    '2.5'
    """
    font, is_typed = current_theme().font, bool(current_call().constants)
    reading: object = None
    shown = ""

    def write(label: Label) -> None:
        em, anchor = label.size * PIXEL, label.anchor(edge)
        outlines, advance = [], 0.0
        for character in shown:
            outline, width = _character(character, bold, font)
            outlines.append(outline + np.array((advance, 0, 0)))
            advance += width
        points = np.concatenate(outlines)
        ink, *others = label.submobjects
        for other in others:  # left by a transform
            other.clear_points()
        content = TextContent(shown, (shown,) if is_typed else (), advance=advance)
        set_tag(ink, tag_for(points, content))
        ink.points = (points - (advance * (edge[0] + 1) / 2, 0, 0)) * em + anchor

    def follow(label: Any) -> None:
        nonlocal reading, shown
        value = read(source)
        if (now := reading_of(value)) != reading:
            reading, shown = now, written(value, spec).shown
        if shown != label.text and label.size > 1e-3:
            write(label)
            if width and label.width:
                middle = label.anchor(edge) + UP * DIGIT_MIDDLE * label.size * PIXEL
                label.scale(min(size / label.size, width / label.width), about_point=middle)

    label = typeset_runs([TextRun("0")], TextContent(""), size, color)
    return label.add_updater(follow, call_updater=True).center()


def live(make: Callable[[], Label]) -> Label:
    """Make a label again for each frame, like `always_redraw` but at a fraction of the cost.

    >>> from manim import ValueTracker
    >>> from lessonreel.stage import formula
    >>> w = ValueTracker(1)
    >>> label = live(lambda: formula("w = {{ w:.1f }}", w=w))
    >>> _ = w.set_value(2.5)
    >>> label.update().text
    'w = 2.5'
    """

    def redraw(label: Any) -> None:
        label.retype(make())

    return make().add_updater(redraw)
