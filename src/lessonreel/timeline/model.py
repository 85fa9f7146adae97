"""What `timeline.json` holds. Times are in seconds."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal


@dataclass(frozen=True)
class StyledText:
    """Inline text, never markup. A formula also has its TeX and a safe `<math>` element."""

    text: str
    style: Literal["plain", "bold", "italic", "code", "math"] = "plain"
    tex: str = ""
    mathml: str = ""


@dataclass(frozen=True)
class Chapter:
    title: str
    start: float


def chapters_from_start(title: str, chapters: Sequence[Chapter]) -> tuple[Chapter, ...]:
    """Players need a chapter at 0:00, so what comes before the first heading takes the title."""
    if chapters and chapters[0].start == 0:
        return tuple(chapters)
    return (Chapter(title, 0.0), *chapters)


@dataclass(frozen=True)
class TimedWord:
    shown: str
    start: float
    end: float


@dataclass(frozen=True)
class TimedSentence:
    line: int
    shown: str
    spoken: str
    start: float
    end: float
    words: tuple[TimedWord, ...] = ()
    spans: tuple[StyledText, ...] = ()
    starts_paragraph: bool = False


@dataclass(frozen=True)
class TimedBlock:
    scene: str
    line: int
    start: float
    end: float


@dataclass(frozen=True)
class TimedCue:
    scene: str
    name: str
    start: float
    end: float
    line: int = 0


@dataclass(frozen=True)
class Drawn:
    scene: str
    text: str
    start: float
    end: float


@dataclass(frozen=True)
class TimedChoice:
    text: str
    spans: tuple[StyledText, ...]
    correct: bool


@dataclass(frozen=True)
class TimedQuestion:
    """A player stops at `pause`: the question has been asked, and nothing of its answer shows.

    `key` names the question across edits and reordering. `tolerance` is absolute.
    """

    id: str
    key: str
    kind: Literal["numeric", "choice", "open"]
    start: float
    pause: float
    end: float
    prompt: str
    prompt_spans: tuple[StyledText, ...]
    explanation: str = ""
    explanation_spans: tuple[StyledText, ...] = ()
    choices: tuple[TimedChoice, ...] = ()
    answer: float | None = None
    tolerance: float | None = None
    answer_shown: str = ""
    unit: str = ""
    line: int = 0


@dataclass(frozen=True, kw_only=True)
class Timeline:
    """`id` names the lesson across edits and renumbering. `voice` may be "none" or "recordings"."""

    format: Literal[1] = 1
    id: str
    title: str
    description: str = ""
    voice: str = "none"
    width: int
    height: int
    fps: int
    frames: int
    chapters: tuple[Chapter, ...] = ()
    sentences: tuple[TimedSentence, ...] = ()
    blocks: tuple[TimedBlock, ...] = ()
    cues: tuple[TimedCue, ...] = ()
    drawn: tuple[Drawn, ...] = ()
    questions: tuple[TimedQuestion, ...] = ()
    values: dict[str, str] = field(default_factory=dict)

    @property
    def duration(self) -> float:
        return self.frames / self.fps

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False, allow_nan=False) + "\n"
