"""A lesson's file as text, whether it is Markdown or a notebook."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lessonreel.base.places import first_line_of, is_notebook
from lessonreel.base.textfile import read_text

if TYPE_CHECKING:
    from lessonreel.script.notebook.model import Notebook


@dataclass(frozen=True)
class Source:
    """`texts` has a notebook's cells, or else the whole file. The first holds any front matter."""

    texts: tuple[str, ...]
    notebook: "Notebook | None" = None

    def stretches(self) -> Iterator[tuple[int, str]]:
        """Yields each text with the number of its first line."""
        return ((first_line_of(cell), text) for cell, text in enumerate(self.texts, 1))

    def lines(self) -> dict[int, str]:
        return {
            number: line
            for first, text in self.stretches()
            for number, line in enumerate(text.split("\n"), first)
        }


def read_source(path: Path) -> Source:
    if not is_notebook(path.name):
        return Source((read_text(path),))
    from lessonreel.script.notebook.model import read_notebook

    notebook = read_notebook(path)
    return Source(tuple(cell.source for cell in notebook.cells) or ("",), notebook)
