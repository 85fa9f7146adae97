"""Prose with its references filled in, as a flat list that keeps what was typed apart."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from lessonreel.base.directions import Direction
from lessonreel.base.richtext import Rich, Run
from lessonreel.formulas import FilledFormula, FilledValue
from lessonreel.language import Language
from lessonreel.plan.model import Word
from lessonreel.script.tree import Attribute, Style
from lessonreel.values.format.formatted import ListForm


@dataclass(frozen=True)
class CueMark:
    """A `cue=` span, before its scene has read the arguments; or a built-in's own cue."""

    line: int
    name: str
    attributes: tuple[Attribute, ...] = ()
    automatic: bool = False
    direction: Direction | None = None  # from `set`, `show` and the rest


@dataclass(frozen=True, eq=False)
class Saying:
    """What one `say=` span has the voice say for all the pieces in it."""

    spoken: str


@dataclass(frozen=True)
class Piece:
    """A "value" or "math" piece has its `words`. A "mark" has no text, but a cue or a pause.

    `value` is a reference's text, a `formulas.FilledValue` or a `formulas.FilledFormula`.
    `literal` text is not checked for typed numbers: the author said so, or a value supplied it.
    """

    line: int
    text: str = ""
    kind: Literal["text", "value", "math", "mark"] = "text"
    style: Style = "plain"
    words: tuple[Word, ...] = ()
    tex: str = ""
    value: object = None
    rounded: bool = False
    literal: bool = False
    saying: Saying | None = None
    cue: CueMark | None = None
    pause: float = 0.0

    @property
    def run(self) -> Run:
        if self.kind == "math":
            return Run(self.text, "math", self.tex)
        return Run(self.text, self.style)


def value_piece(piece: Piece, filled: FilledValue, language: Language) -> Piece:
    """Puts a value into `piece`. A value that is text is worded as if it had been typed."""
    value, formatted = filled.value, filled.formatted
    if isinstance(value, str):
        return replace(piece, text=" ".join(value.splitlines()), value=value, literal=True)
    shown, spoken = [formatted.shown], language.speech.value_phrases(formatted)
    if isinstance(formatted.form, ListForm):
        items = [item.shown for item in formatted.form.items]
        shown = language.writing.notation.list_phrases(items)
    if len(shown) != len(spoken):  # a list is timed item by item only if its two forms line up
        shown, spoken = [formatted.shown], [" ".join(spoken)]
    return replace(
        piece,
        kind="value",
        text=formatted.shown,
        words=tuple(map(Word, shown, spoken)),
        value=filled,
        rounded=formatted.approximate,
    )


def formula_piece(piece: Piece, filled: FilledFormula, language: Language | None) -> Piece:
    """With no `language` the formula is silent. Raises `Problem` if it cannot be said."""
    pairs = filled.words(language.speech.formulas) if language else [(filled.shown, "")]
    words = tuple(Word(*pair) for pair in pairs)
    return replace(piece, kind="math", text=filled.shown, tex=filled.tex, value=filled, words=words)


def rich(pieces: Iterable[Piece]) -> Rich:
    return tidy(piece.run for piece in pieces)


def tidy(runs: Iterable[Run]) -> Rich:
    """Joins neighbours of one style, with single spaces between words and none at the ends."""
    joined: list[Run] = []
    for style, group in groupby((run for run in runs if run.text), key=lambda run: run.style):
        if style == "math":
            joined += group
            continue
        text = "".join(run.text for run in group)
        before = " " if text[0] == " " and joined and not joined[-1].text.endswith(" ") else ""
        inner = " ".join(filter(None, text.replace("\t", " ").split(" ")))
        after = " " if text[-1] == " " and inner else ""
        if text := before + inner + after:
            joined.append(Run(text, style))
    if joined and joined[-1].style != "math":
        last = joined.pop()
        joined += [Run(last.text.rstrip(), last.style)] if last.text.strip() else []
    return tuple(joined)
