"""A lesson with every value filled in: what is said, what is shown, and on which word."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from lessonreel.base.pictures import Picture
from lessonreel.base.richtext import Rich


@dataclass(frozen=True)
class Word:
    """The unit that is timed: "$13," is spoken "thirteen dollars,". `spoken` has words only."""

    shown: str
    spoken: str


@dataclass(frozen=True)
class Sentence:
    """One utterance. A pause inside a written sentence splits it in two."""

    line: int
    words: tuple[Word, ...]
    runs: Rich
    pause_before: float = 0.0
    starts_paragraph: bool = False

    @property
    def shown(self) -> str:
        return " ".join(word.shown for word in self.words if word.shown)

    @property
    def spoken(self) -> str:
        return " ".join(word.spoken for word in self.words if word.spoken)


@dataclass(frozen=True)
class Cue:
    """Starts on that word of that sentence of its block; past the last, after the narration."""

    line: int
    name: str
    sentence: int
    word: int = 0
    arguments: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Choice:
    text: Rich
    correct: bool


@dataclass(frozen=True)
class Question:
    """`id` is the author's, or q1, q2…; `key` also outlasts reordering and changed values."""

    id: str
    key: str
    kind: Literal["numeric", "choice", "open"]
    prompt: Rich
    explanation: Rich = ()
    choices: tuple[Choice, ...] = ()
    answer: float | None = None
    tolerance: float | None = None
    answer_shown: str = ""
    unit: str = ""


@dataclass(frozen=True)
class Block:
    """One scene and its narration. `scene` is a class name, or a built-in's with `picture`."""

    line: int
    scene: str
    arguments: Mapping[str, object] = field(default_factory=dict)
    picture: Picture | None = None
    sentences: tuple[Sentence, ...] = ()
    cues: tuple[Cue, ...] = ()
    chapter: str | None = None  # the title of the chapter that starts here
    question: Question | None = None
    pause_after: float = 0.0


@dataclass(frozen=True)
class Plan:
    """`values` holds each value as the formatter shows it, and a result's fields by dotted name."""

    title: str
    blocks: tuple[Block, ...]
    description: str = ""
    id: str | None = None
    values: Mapping[str, str] = field(default_factory=dict)

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for block in self.blocks for sentence in block.sentences]
