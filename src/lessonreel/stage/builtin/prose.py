"""A lesson's inline text, wrapped, shrunk or divided until it fits."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from lessonreel.base.richtext import Rich, Run, plain_text
from lessonreel.stage.text_tags import TextContent
from lessonreel.stage.toolkit.layout import PIXEL, Box
from lessonreel.stage.typeset.label import Label
from lessonreel.stage.typeset.runs import TextRun, typeset_runs
from lessonreel.values.units.quantities import is_unit

_WORD = re.compile(r"\s*(?:[\u2e80-\u9fff]\W?|\S{1,24})|\s+")
_BEFORE_A_WORD = re.compile(r"(?<=[\d⁰¹²³⁴-⁹]) (?=(°?[^\W\d²³]{1,20}))")


def prose(rich: Rich, size: float, width: float | None = None, **style: Any) -> Label:
    runs = (TextRun(run.tex or _BEFORE_A_WORD.sub(_glued, run.text), run.style) for run in rich)
    label = typeset_runs(runs, TextContent(plain_text(rich)), size, width=width, **style)
    if width and label.width > width * 1.01:  # a formula with nowhere to break
        label.scale_to_fit_width(width)
    return label


def _glued(space: re.Match[str]) -> str:
    """Make the space between a number and its unit one at which a line cannot break."""
    return "\u00a0" if space[1] != "in" and is_unit(space[1]) else " "


def _capacity(size: float, width: float, height: float) -> int:
    """Give an upper bound on how many characters fit in this width and height."""
    em = size * PIXEL
    return int(width / em / 0.4 * max(height / em / 1.3, 1)) + 1


def may_fit(texts: Iterable[Rich], size: float, box: Box) -> bool:
    """Say whether the texts might fit, so that what surely cannot is never laid out."""
    lengths = (len(run.text) for rich in texts for run in rich if not run.tex)
    return sum(lengths) <= _capacity(size, box.width, box.height)


def _whole(
    rich: Rich, sizes: Sequence[float], width: float, height: float, **style: Any
) -> Label | None:
    """Typeset the text at the first of `sizes` at which all of it fits, or give None."""
    for size in sizes:
        if may_fit([rich], size, Box(0, 0, width, height)):
            label = prose(rich, size, width, **style)
            if label.height <= height and (label.size >= sizes[-1] - 0.5 or not label.text):
                is_headline = style.get("bold") and width > 8 and label.height > 1.5 * size * PIXEL
                return _balanced(label, rich, width, **style) if is_headline else label
    return None


def _balanced(label: Label, rich: Rich, width: float, **style: Any) -> Label:
    """Rewrap to as many lines of more even length, so that no word is alone on the last."""
    narrower = (prose(rich, label.size, width * share, **style) for share in (0.65, 0.75, 0.87))
    limit = label.height + 0.3 * label.size * PIXEL
    return next((n for n in narrower if n.height < limit and n.size > label.size - 0.5), label)


def portions(
    rich: Rich, sizes: Sequence[float], width: float, height: float, end: str = "", **style: Any
) -> Iterator[Label]:
    """Yield the text whole if it fits, and otherwise one boxful at a time.

    Each portion but the last is closed by `end`.
    """
    if (label := _whole(rich, sizes, width, height, **style)) is not None:
        yield label
        return
    words = [
        replace(run, text=word)
        for run in rich
        for word in ([run.text] if run.tex else _WORD.findall(run.text))
    ]
    start = 0
    most = _capacity(sizes[-1], width, height) * len(words) // len(plain_text(rich) or " ") + 1
    while start < len(words):
        count = min(most, len(words) - start)
        while True:
            tail = (Run(end),) if end and start + count < len(words) else ()
            label = prose(_joined(words[start : start + count]) + tail, sizes[-1], width, **style)
            word = words[start]
            if label.height <= height or (count == 1 and (word.tex or len(word.text) < 3)):
                break
            if count == 1:
                words[start : start + 1] = [replace(word, text=each) for each in word.text]
                count = len(word.text)
            estimate = int(count * height / label.height * 0.97)
            count = count - 1 if count < 12 else max(estimate, 11)
        yield label if label.height <= height else label.scale_to_fit_height(height)
        start += count


def abridged(
    rich: Rich, sizes: Sequence[float], width: float, height: float, **style: Any
) -> Label:
    """Typeset as much as fits, for a label that has no second page."""
    return next(portions(rich, sizes, width, height, "…", **style))


def _joined(words: list[Run]) -> Rich:
    runs: list[Run] = []
    for style, group in groupby(words, lambda word: word.style):
        alike = list(group)
        runs += alike if style == "math" else [Run("".join(word.text for word in alike), style)]
    return (replace(runs[0], text=runs[0].text.lstrip()), *runs[1:])
