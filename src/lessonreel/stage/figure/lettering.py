"""A figure's text as outlines. A changing number is put together from its digits, for speed."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby

import numpy as np

from lessonreel.figures.bounds import Bounds
from lessonreel.figures.paths import Path
from lessonreel.figures.wording import Counter, Slot, Template, Wording
from lessonreel.stage.figure.counting import shown_values
from lessonreel.stage.text_tags import TextContent
from lessonreel.stage.theme import color, current_theme
from lessonreel.stage.typeset.draft import Draft, NamedValue
from lessonreel.stage.typeset.runs import Align, TextRun, set_page
from lessonreel.values import Formatted
from lessonreel.values.format.formatted import FractionForm

Rgb = tuple[float, float, float]

DIGIT_HEIGHT = 0.728  # in ems
_SPACE = 0.26
_CHUNK = re.compile(r"\d|\s|[^\d\s]+")


def value_name(expression: str) -> str:
    """Names a reference's glyphs, so that they are never mistaken for a part of the same name."""
    return f"value {expression}"


@dataclass(frozen=True, eq=False)
class Glyphs:
    """Neighbouring glyphs of one colour, which is the label's own if `color` is None."""

    path: Path
    color: Rgb | None
    parts: tuple[str, ...]
    shapes: tuple[tuple[str, int], ...]

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds.around(self.path)


@dataclass(frozen=True, eq=False)
class Lettering:
    """Lengths are in ems, from the left end of the first baseline."""

    glyphs: tuple[Glyphs, ...]
    content: TextContent
    bounds: Bounds


class Letterer:
    """Remembers what it has set, which holds as long as the theme stays the same."""

    def __init__(self) -> None:
        self._set = lru_cache(maxsize=4096)(self._new)
        self._run = lru_cache(maxsize=1024)(self._new_run)

    def letter(
        self,
        wording: Wording,
        counters: Sequence[Counter | None] = (),
        *,
        ems: float = math.inf,
        align: Align = "center",
    ) -> Lettering:
        """`counters` say how the values are written while they move. Lines wrap at `ems`."""
        self._values = wording.values
        return self._set(wording.template, shown_values(wording, counters), ems, align)

    def _new(
        self, template: Template, shown: tuple[Formatted, ...], ems: float, align: Align
    ) -> Lettering:
        draft, values = Draft(), zip(self._values, shown, strict=True)
        for stretch in template:
            pieces = [
                NamedValue(value_name(piece.expression), *next(values))
                if isinstance(piece, Slot)
                else piece
                for piece in stretch.pieces
            ]
            match pieces:
                case [NamedValue(formatted=Formatted(form=FractionForm()))] if len(template) == 1:
                    draft.add_maths(pieces, "display")
                case _ if stretch.style in ("math", "display"):
                    draft.add_maths(pieces, "display" if len(template) == 1 else stretch.style)
                case _:
                    draft.add_prose(pieces, stretch.style)
        counts = shown and "\n" not in draft.reading
        glyphs, width = self._composed(draft.runs) if counts else ([], math.inf)
        if width > ems or not counts:
            glyphs, width = _typeset(draft.runs, len(draft.reading), ems, align)
        ink = Bounds.around(np.concatenate([np.zeros(0), *(each.path for each in glyphs)]))
        # A counting number keeps its box, whichever digits it has.
        left, right = (0, width) if counts and width <= ems else (ink.low.real, ink.high.real)
        low, high = round(ink.low.imag * 12) / 12, round(ink.high.imag * 12) / 12
        content = TextContent(draft.reading.replace("\n", " "), (), tuple(draft.values), width)
        return Lettering(tuple(glyphs), content, Bounds(complex(left, low), complex(right, high)))

    def _composed(self, runs: Sequence[TextRun]) -> tuple[list[Glyphs], float]:
        placed, advance = [], 0.0
        for run in _chunks(runs):
            glyphs, width = ((), _SPACE) if str(run.content).isspace() else self._run(run)
            placed += [
                Glyphs(each.path + advance, each.color, each.parts, each.shapes) for each in glyphs
            ]
            advance += width
        joined = []
        for (own, parts), group in groupby(placed, lambda each: (each.color, each.parts)):
            alike = list(group)
            shapes = tuple(shape for each in alike for shape in each.shapes)
            joined.append(Glyphs(np.concatenate([each.path for each in alike]), own, parts, shapes))
        return joined, advance

    def _new_run(self, run: TextRun) -> tuple[list[Glyphs], float]:
        if run.style in ("math", "display") or not run.name:
            return _typeset([run], 0)
        # Digits are shared between all values, so the name and its colour are put on afterwards.
        glyphs, width = self._run(replace(run, name=""))
        own = current_theme().quantities.get(run.name)
        rgb = tuple(own.to_rgb().tolist()) if own else None
        return [replace(each, color=rgb, parts=(run.name,)) for each in glyphs], width


def _chunks(runs: Sequence[TextRun]) -> Iterator[TextRun]:
    """All digits are equally wide, so that a counting number does not jitter."""
    for run in runs:
        if run.style in ("math", "display"):
            yield run
            continue
        for chunk in _CHUNK.findall(str(run.content)):
            is_digit = chunk.isdigit() and run.style == "plain"
            yield TextRun(chunk, "figures" if is_digit else run.style, run.name)


def _typeset(
    runs: Sequence[TextRun], letters: int, ems: float = math.inf, align: Align = "left"
) -> tuple[list[Glyphs], float]:
    page, styles = set_page(runs, letters, ems=ems, align=align)
    plain, found = color("text"), []
    for paint, group in groupby(page.glyphs, lambda glyph: glyph.paint):
        alike, style = list(group), styles[paint if paint < len(styles) else 0]
        points = np.concatenate([glyph.points for glyph in alike])
        found.append(
            Glyphs(
                points[:, 0] + 1j * points[:, 1],
                None if style.color == plain else tuple(style.color.to_rgb().tolist()),
                style.parts,
                tuple((glyph.shape, len(glyph.points)) for glyph in alike),
            )
        )
    return found, page.width
