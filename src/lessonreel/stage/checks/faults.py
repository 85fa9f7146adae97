"""Layout faults: text that overlaps, strays, is too small or lacks contrast."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import shorten
from typing import Any

import numpy as np
from manim import ManimColor, ThreeDCamera

from lessonreel.stage.checks.visible_text import VisibleOutline
from lessonreel.stage.text_tags import TextContent, em_of
from lessonreel.stage.theme import TEXT_CONTRAST, contrast
from lessonreel.stage.toolkit.layout import CAPTION_SHARE, FRAME, PIXEL, SMALLEST_TEXT, Box

_SMALLEST_KEPT = 18  # beside a question, in a picture that was read at its full size before
_TOUCH = 1.5 * PIXEL  # boxes may share this much without their letters touching


def layout_faults(
    texts: Mapping[TextContent, Sequence[VisibleOutline]], camera: Any, *, may_stray: bool = False
) -> Iterator[str]:
    """Text `may_stray` out of the frame while the camera is zoomed in on something else."""
    if isinstance(camera, ThreeDCamera):  # what it shows is not where the points are
        return
    (x, y, _), width, height = camera.frame_center, camera.frame_width, camera.frame_height
    frame = Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    pixel = PIXEL * min(width / FRAME.width, height / FRAME.height)
    boxes = {}
    for content, outlines in texts.items():
        box = boxes[content] = Box.around(*(seen.shape for seen in outlines))
        name = _quoted(content)
        if may_stray:
            pass
        elif not frame.holds(box):
            yield f"{name} leaves the frame"
        elif box.bottom < frame.bottom + height * CAPTION_SHARE - pixel:
            yield f"{name} enters the caption strip"
        size = float(np.median([em_of(seen.shape, seen.tag) for seen in outlines])) / pixel
        least = _SMALLEST_KEPT if "is_shrunk" in vars(outlines[0].shape) else SMALLEST_TEXT
        if size < least - 0.5:
            yield f"{name} is too small: {size:.0f} px at 1080p, and the least is {least}"
        pairs = {(tuple(a), tuple(b)) for seen in outlines for a, b in seen.colors}
        ratio = min(contrast(ManimColor(a), ManimColor(b)) for a, b in pairs)
        if ratio < TEXT_CONTRAST - 0.05:
            yield f"{name} lacks contrast: {ratio:.1f}:1, and the least is {TEXT_CONTRAST}:1"
    for one, other in _overlapping(boxes):
        is_twin = one.text == other.text and boxes[one].inset(-pixel).holds(boxes[other])
        if not is_twin and _collide(_glyph_boxes(texts[one]), _glyph_boxes(texts[other])):
            yield f"{_quoted(one)} overlaps {_quoted(other)}"


def _overlapping(boxes: Mapping[TextContent, Box]) -> Iterator[tuple[TextContent, TextContent]]:
    contents = list(boxes)
    sides = np.array([[b.left, b.bottom, b.right, b.top] for b in boxes.values()]).reshape(-1, 4)
    starts_before_end = (sides[:, None, :2] < sides[None, :, 2:]).all(2)
    for one, other in np.argwhere(np.triu(starts_before_end & starts_before_end.T, 1)):
        yield contents[one], contents[other]


def _quoted(content: TextContent) -> str:
    return f"'{shorten(content.text, 40, placeholder='…').rstrip('…') or content.text[:40]}'"


def _glyph_boxes(outlines: Sequence[VisibleOutline]) -> Any:
    """Give the low and high corner of each glyph.

    An outline whose points a transform has redivided counts as one box.
    """
    boxes = []
    for seen in outlines:
        points = seen.shape.points[:, :2]
        starts = np.cumsum([0, *(count for _, count in seen.tag.glyphs)])
        starts = starts[:-1] if starts[-1] == len(points) else starts[:1]
        corners = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
        boxes.append(np.stack(corners, axis=1))
    return np.concatenate(boxes)


def _collide(these: Any, those: Any) -> bool:
    low = np.maximum(these[:, None, 0], those[None, :, 0])
    high = np.minimum(these[:, None, 1], those[None, :, 1])
    return bool((high - low > _TOUCH).all(axis=2).any())
