"""An email in which the filter's three signals can be seen."""

from collections.abc import Mapping

from manim import DOWN, LEFT, RIGHT, UP, CapStyleType, Line, Underline, VGroup, VMobject

from lessonreel.stage import Box, color, draw, panel, text
from scenes.parts.filter_settings import NAMES

BAIT = "FREE", "PRIZE", "URGENT", "CASH", "WIN", "NOW"


class Letter(VGroup):
    """A drawn email. `evidence` has the part that shows each of the signals in `NAMES`."""

    def __init__(self, signals: Mapping[str, float], box: Box) -> None:
        words, known, link = (signals.get(name, 0) for name in NAMES)
        rooms = box.inset(0.25).rows(2.5, 1.2, 1.4, gap=0.15)
        parts = _body(round(words), rooms[0]), _sender(known > 0), _footer(link > 0, rooms[2])
        self.evidence = {
            name: room.fit(part, LEFT) for name, room, part in zip(NAMES, rooms, parts, strict=True)
        }
        super().__init__(panel(box, "muted"), *parts)


def _body(count: int, room: Box) -> VGroup:
    """Draw `count` bait words among grey bars. If they do not all fit, dots stand for the rest."""
    count = max(count, 0)
    words = [*BAIT[:-1], "…"] if count > len(BAIT) else list(BAIT[:count])
    per_line = 1 if count <= 4 else 2
    lines = VGroup()
    for index, row in enumerate(room.rows(1, 1, 1, 1, gap=0)):
        bait = "  ".join(words[index * per_line : (index + 1) * per_line])
        start = row.at(LEFT)
        if bait:
            label = text(bait, size=40 if per_line == 1 else 30, color="x", bold=True)
            lines.add(label.middle_at(start, LEFT))
            start = start + (label.width + 0.2) * RIGHT
        if row.right - start[0] > 0.3:
            lines.add(_bar(row.right - start[0] - 0.15 * (index % 2)).next_to(start, RIGHT, 0.04))
    return lines


def _sender(is_known: bool) -> VGroup:
    shade = "x" if is_known else "muted"
    name = text("from a\nfriend" if is_known else "from a\nstranger", size=38, color=shade)
    person = draw("icon", name="solid-user", at=(0, 0), size=0.8, color=shade)
    return VGroup(person, name).arrange(RIGHT, 0.25)


def _footer(has_link: bool, room: Box) -> VGroup:
    last: VMobject = _bar(1.4)
    if has_link:
        label = text("click here", size=42, color="x")
        last = VGroup(label, Underline(label, 0.07, color=color("x"), stroke_width=3))
    return VGroup(_bar(room.width - 0.1), last).arrange(DOWN, 0.35, aligned_edge=LEFT)


def _bar(length: float) -> Line:
    return Line(
        0 * UP, length * RIGHT, color=color("line"), stroke_width=9, cap_style=CapStyleType.ROUND
    )
