"""Breaks words into lines, and stacks lines into a page. No word is hyphenated."""

from collections.abc import Sequence
from typing import NamedTuple

from lessonreel.tex.boxes import Box, Mark, beside, placed
from lessonreel.tex.style import Style

# The share of a space that TeX will give up to fit one more word, in justified and in ragged text.
_SHRINK, _RAGGED_SHRINK = 1 / 3, 0.06
_LEAST_BETWEEN_LINES = 0.1


class Blank(NamedTuple):
    """A space at which a line may break. One that `fills` takes up the line's slack."""

    width: float
    fills: bool = False


Item = Box | Blank


def solid(items: Sequence[Item]) -> Box:
    return beside(*(Box(item.width) if isinstance(item, Blank) else item for item in items))


def trimmed(items: Sequence[Item]) -> list[Item]:
    kept = [at for at, item in enumerate(items) if isinstance(item, Box) or item.fills]
    return list(items[kept[0] : kept[-1] + 1]) if kept else []


class Page:
    """Collects words and displays, from the top down."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self._lines: list[tuple[complex, Box]] = []
        self._above: tuple[float, float] | None = None  # the last baseline, and its depth
        self._skip = self._skip_below = 0.0

    @property
    def is_in_paragraph(self) -> bool:
        return any(isinstance(item, Box) and not _is_mark(item) for item in self.items)

    def add(self, item: Item) -> None:
        if isinstance(item, Box) or item.fills or self.is_in_paragraph:
            self.items.append(item)

    def skip(self, height: float) -> None:
        """Leave space below the present line."""
        if self.is_in_paragraph:
            self._skip_below += height
        else:
            self._skip += height

    def skip_at_least(self, height: float) -> None:
        self._skip = max(self._skip, height)

    def end_line(self, style: Style) -> float:
        """Set the words so far, and give where the last of them ends."""
        if not self.is_in_paragraph:
            return 0
        room, end = style.line_width - style.indent, 0.0
        *lines, last = _broken(self.items, room, _SHRINK if style.align is None else _RAGGED_SHRINK)
        for items in (*lines, last):
            line = _fitted(items, room, justified=style.align is None and items is not last)
            left = style.indent + max(0, room - line.width) * (style.align or 0)
            self._stack(line, left, style)
            end = left + line.width
        self.items, self._skip, self._skip_below = [], self._skip_below, 0
        return end

    def display(self, box: Box, style: Style) -> None:
        left = (style.line_width + style.indent - box.width) / 2
        is_clear = self.end_line(style) + 2 * style.size < left
        self.skip(0 if is_clear else style.size)
        self._stack(beside(solid(self.items), box), left, style)
        self.items, self._skip = [], style.size * (0.6 if is_clear else 1)

    def finished(self, style: Style) -> Box:
        self.end_line(style)
        return placed(style.line_width, [*self._lines, (0, solid(self.items))])

    def _stack(self, line: Box, left: float, style: Style) -> None:
        y = 0.0
        if self._above:
            baseline, depth = self._above
            touching = depth + line.height
            pitch = style.leading if style.leading >= touching else touching + _LEAST_BETWEEN_LINES
            y = baseline - pitch - self._skip
        self._lines.append((complex(left, y), line))
        self._above, self._skip = (y, line.depth), 0


def _is_mark(box: Box) -> bool:
    return bool(box.contents) and isinstance(box.contents[0][1], Mark) and not box.width


def _broken(items: Sequence[Item], room: float, shrink: float) -> list[list[Item]]:
    """Put as many words on each line as fit."""
    words: list[list[Item]] = [[]]
    for item in trimmed(items):
        if isinstance(item, Blank):
            words.append([])
        words[-1].append(item)
    lines: list[list[Item]] = [[]]
    used = 0.0
    for word in words:
        width = sum(item.width * (1 - shrink * isinstance(item, Blank)) for item in word)
        if lines[-1] and used + width > room:
            lines.append([])
            word = trimmed(word)
            used, width = 0, sum(item.width for item in word)
        lines[-1] += word
        used += width
    return lines


def _fitted(items: Sequence[Item], room: float, *, justified: bool) -> Box:
    slack = room - sum(item.width for item in items)
    blanks = [at for at, item in enumerate(items) if isinstance(item, Blank)]
    fills = [at for at, item in enumerate(items) if isinstance(item, Blank) and item.fills]
    giving = fills or (blanks if justified or slack < 0 else [])
    return solid(
        [
            Blank(item.width + slack / len(giving)) if at in giving else item
            for at, item in enumerate(items)
        ]
    )
