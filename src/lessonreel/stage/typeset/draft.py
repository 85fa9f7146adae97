"""A label while it is put together from typed text and values."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from lessonreel.formulas import FilledFormula, FilledValue, fill
from lessonreel.language.parts.writing import soften_equals
from lessonreel.language.reading.typed_marks import with_marks
from lessonreel.stage.language import writing
from lessonreel.stage.typeset.maths import FormulaPart, marking, with_terms_marked
from lessonreel.stage.typeset.runs import TextRun
from lessonreel.values import Formatted


class NamedValue(NamedTuple):
    name: str
    value: Any
    formatted: Formatted


@dataclass
class Draft:
    """Holds the label's runs, how it reads, and where its digits came from."""

    runs: list[TextRun] = field(default_factory=list)
    reading: str = ""
    typed: list[str] = field(default_factory=list)
    values: list[tuple[str, str]] = field(default_factory=list)
    pieces: list[str | FilledValue | FilledFormula] = field(default_factory=list)

    def add_maths(self, pieces: Sequence[str | NamedValue], style: str) -> None:
        parts: list[FormulaPart] = []
        marked: list[str | FilledValue] = []
        for piece in filter(None, with_marks(pieces, writing().notation)):
            if isinstance(piece, str):
                marked.append(with_terms_marked(piece, parts))
            else:
                name, value, formatted = piece
                self._note(piece, formatted.shown)
                parts.append(FormulaPart(name, is_value=True))
                tex = f"{marking(len(parts) - 1)}{{{formatted.tex}}}"
                marked.append(FilledValue(value, replace(formatted, tex=tex)))
        match marked:
            case [FilledValue(formatted=alone)] if alone.approximate:
                marked.insert(0, "" if writing().is_hedged(self.reading) else "\\approx ")
        filled = fill(marked)
        self.runs.append(TextRun(filled.tex, style, parts=tuple(parts)))
        self.reading += filled.shown
        self.pieces.append(filled)
        self.typed += map(str, filled.typed_numbers)

    def add_prose(self, pieces: Sequence[str | NamedValue], style: str) -> None:
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=True):
            if isinstance(piece, str):
                self._write(TextRun(piece, style))
                self.typed.append(piece)
                self.pieces.append(piece)
                continue
            self.pieces.append(FilledValue(piece.value, piece.formatted))
            shown = piece.formatted.shown
            if piece.formatted.approximate:
                self._soften_equals()
                if not writing().is_hedged(self.reading, str(following)):
                    shown = f"≈ {shown}"  # the sign comes and goes with its value
            self._note(piece, shown)
            self._write(TextRun(shown, style, piece.name))

    def _note(self, piece: NamedValue, shown: str) -> None:
        self.values.append((piece.name, shown))
        if isinstance(piece.value, str):
            self.typed.append(piece.value)

    def _write(self, run: TextRun) -> None:
        if run.content:
            self.runs.append(run)
            self.reading += str(run.content)

    def _soften_equals(self) -> None:
        """Turn an = that ends the text so far into ≈."""
        if self.runs and (typed := str(self.runs[-1].content)) != soften_equals(typed):
            self.runs[-1] = replace(self.runs[-1], content=soften_equals(typed))
            self.reading = soften_equals(self.reading)
