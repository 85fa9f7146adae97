"""A lesson with every value filled in: what is said, what is shown, and on which word."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from lessonreel.base.pictures import Picture, Replay, Title
from lessonreel.base.richtext import Rich
from lessonreel.timeline.marking import Marking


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
    """`feedback` is for a learner who picks it."""

    text: Rich
    correct: bool
    feedback: Rich = ()


@dataclass(frozen=True, kw_only=True)
class Mistake(Marking):
    """A wrong answer that has feedback of its own."""

    feedback: Rich


@dataclass(frozen=True)
class Still:
    """The picture that a learner is asked with. Two that look alike are equal `as_seen`.

    `values` names a variant's own, for a message.
    """

    replay: Replay
    as_seen: bytes
    alt: str = ""
    values: str = ""


@dataclass(frozen=True, kw_only=True)
class Variant(Marking):
    """A question under one set of values."""

    prompt: Rich
    explanation: Rich = ()
    choices: tuple[Choice, ...] = ()
    answer_text: Rich = ()
    mistakes: tuple[Mistake, ...] = ()
    still: Still | None = None

    @property
    def kind(self) -> Literal["numeric", "choice", "open"]:
        return "numeric" if self.answer is not None else "choice" if self.choices else "open"

    @property
    def right_choices(self) -> tuple[int, ...]:
        return tuple(index for index, choice in enumerate(self.choices) if choice.correct)

    @property
    def question_as_seen(self) -> tuple[object, ...]:
        """All that a learner has to go on."""
        picture = self.still and self.still.as_seen
        return (self.prompt, self.unit, picture, *(choice.text for choice in self.choices))


@dataclass(frozen=True, kw_only=True)
class Question(Variant):
    """A question under the lesson's own values, with its `variants` under others.

    `id` is the author's, or q1, q2…; `key` also outlasts reordering and changed values.
    """

    line: int
    id: str
    key: str
    variants: tuple[Variant, ...] = ()


@dataclass(frozen=True)
class Footage:
    """The stretch of a video file that a block's one cue plays, in seconds."""

    path: Path
    start: float
    seconds: float
    has_sound: bool = False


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
    title: Title | None = None  # rides on the opening picture
    footage: Footage | None = None


@dataclass(frozen=True)
class Plan:
    """`values` holds each value as the formatter shows it, and a result's fields by dotted name."""

    title: str
    blocks: tuple[Block, ...]
    description: str = ""
    language: str = "en"
    id: str | None = None
    values: Mapping[str, str] = field(default_factory=dict)
    practice: tuple[Question, ...] = ()  # the questions that are not in the video

    @property
    def questions(self) -> list[Question]:
        return [*(block.question for block in self.blocks if block.question), *self.practice]

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for block in self.blocks for sentence in block.sentences]
