"""What each built-in scene is given. Planning fills these in and the stage draws them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from lessonreel.base.directions import item_of, part_name
from lessonreel.base.richtext import Rich

THINKING_SECONDS = 4.0

SceneCue = tuple[str, Mapping[str, object]]
"""A cue's name and its arguments."""


@dataclass(frozen=True)
class Picture:
    """What a block's reader gives to its scene."""

    @property
    def lines_to_read(self) -> int:
        """How many rows or lines a viewer must be given time for, whatever is said."""
        return 0


@dataclass(frozen=True)
class Heading(Picture):
    """A chapter's card, where there is nothing else to show. `paragraph` moves to the next."""

    heading: Rich
    kicker: Rich = ()
    paragraphs: int = 1


@dataclass(frozen=True)
class Board(Picture):
    """Each `note(text=…)` puts up a term, a formula or a value."""

    heading: Rich = ()


@dataclass(frozen=True)
class Held(Picture):
    """The picture before it stays up."""


@dataclass(frozen=True)
class Title(Picture):
    """A chapter's title, drawn by itself at the top, to ride on the chapter's first picture."""

    heading: Rich
    kicker: Rich = ()


@dataclass(frozen=True)
class Item:
    text: Rich
    depth: int = 0
    marker: str = ""  # "3." in a numbered list


@dataclass(frozen=True)
class Bullets(Picture):
    """Each `next` brings in one item."""

    heading: Rich
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Formulas(Picture):
    """Lines of TeX. Each `next` brings in one; with `morph`, out of the line before it."""

    heading: Rich
    lines: tuple[str, ...]
    morph: bool = False


@dataclass(frozen=True)
class Grid(Picture):
    """A table. The opening shows its first page, and each `next` turns one."""

    heading: Rich
    header: tuple[Rich, ...]
    rows: tuple[tuple[Rich, ...], ...]
    align: tuple[Literal["left", "center", "right"], ...]

    @property
    def lines_to_read(self) -> int:
        return len(self.rows)


@dataclass(frozen=True)
class Listing(Picture):
    """Code. `next` turns a page; `line(at=…)` lights the line that has that text."""

    heading: Rich
    code: str
    language: str
    output: str = ""  # what it printed, which stands under it

    @property
    def lines_to_read(self) -> int:
        return self.code.count("\n") + len(self.output.splitlines())

    def line_with(self, text: str) -> int | None:
        """The index of the line that is exactly this text, or else of the first that holds it."""
        lines = [line.strip() for line in self.code.split("\n")]
        found = [index for index, line in enumerate(lines) if text in line]
        exact = [index for index in found if lines[index] == text]
        return next(iter(exact or found), None)

    def lines_named(self, target: str) -> list[int]:
        """The indices of "line[3]", by its printed number, or of the lines that have a word."""
        lines = self.code.split("\n")
        if (number := item_of(target)) is None:
            return [at for at, line in enumerate(lines) if target in re.findall(r"\w+", line)]
        return [number - 1] if part_name(target) == "line" and 1 <= number <= len(lines) else []


@dataclass(frozen=True)
class Illustration(Picture):
    """An image file's bytes; `suffix` is like ".png" or ".svg"."""

    data: bytes
    suffix: str
    caption: Rich = ()


@dataclass(frozen=True)
class Replay:
    """A block's scene, to be played again. `scene_class` is written `module:Class`.

    Questions add the `later` cues once it has finished, and the first `played` of those are past.
    """

    scene_class: str
    arguments: Mapping[str, object]
    picture: Picture | None
    cues: tuple[SceneCue, ...] = ()
    later: tuple[SceneCue, ...] = ()
    played: int = 0


@dataclass(frozen=True)
class Beside:
    """A question's picture. From the reveal on it is the `answered` one, if there is one.

    It `glides` aside if it is on the stage as the question opens. The block that it `follows` had
    laid it out in another way.
    """

    asked: Replay
    answered: Replay | None = None
    glides: bool = False
    follows: Replay | None = None


@dataclass(frozen=True)
class ClipEnds(Picture):
    """The first and last frames of a teacher's clip, as PNG files. `next` plays it."""

    first: bytes
    last: bytes
    caption: Rich = ()


@dataclass(frozen=True)
class Card(Picture):
    """A question. The opening asks, each `next` offers a choice, `think` and `reveal` follow."""

    prompt: Rich
    choices: tuple[Rich, ...] = ()
    correct: tuple[int, ...] = ()
    answer: Rich = ()
    explanation: Rich = ()
    unit: str = ""
    wait: float = THINKING_SECONDS
    beside: Beside | None = None
