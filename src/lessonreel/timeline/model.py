"""What `timeline.json` holds. Times are in seconds."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal

from lessonreel.timeline.marking import Marking


@dataclass(frozen=True)
class StyledText:
    """Inline text, never markup. A formula also has its TeX, a safe `<math>` element and Typst."""

    text: str
    style: Literal["plain", "bold", "italic", "code", "math"] = "plain"
    tex: str = ""
    mathml: str = ""
    typst: str = ""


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
    """`feedback` is for a learner who picks it."""

    text: str
    spans: tuple[StyledText, ...]
    correct: bool
    feedback: str = ""
    feedback_spans: tuple[StyledText, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TimedMistake(Marking):
    """A wrong answer that has feedback of its own."""

    feedback: str
    feedback_spans: tuple[StyledText, ...] = ()


@dataclass(frozen=True)
class QuestionPicture:
    """A PNG or a JPEG on white, named by its content. Its size is the CSS pixels to show it at."""

    file: str
    alt: str
    width: int
    height: int

    @property
    def name(self) -> str:
        return self.file.rpartition("/")[2]


@dataclass(frozen=True, kw_only=True)
class TimedVariant(Marking):
    """A question under one set of values."""

    kind: Literal["numeric", "choice", "open"]
    prompt: str
    prompt_spans: tuple[StyledText, ...]
    explanation: str = ""
    explanation_spans: tuple[StyledText, ...] = ()
    choices: tuple[TimedChoice, ...] = ()
    answer_spans: tuple[StyledText, ...] = ()
    mistakes: tuple[TimedMistake, ...] = ()
    picture: QuestionPicture | None = None


@dataclass(frozen=True, kw_only=True)
class TimedQuestion(TimedVariant):
    """A question under the lesson's own values, with its `variants` under others.

    A player stops at `pause`: the question has been asked, and nothing of its answer shows. If it
    is not in the `video`, all three times are the video's end. `key` names the question across
    edits and reordering.
    """

    id: str
    key: str
    start: float
    pause: float
    end: float
    line: int = 0
    video: bool = True
    variants: tuple[TimedVariant, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Timeline:
    """`id` names the lesson across edits and renumbering. `voice` may be "none" or "recordings"."""

    format: Literal[1] = 1
    id: str
    title: str
    description: str = ""
    language: str = ""  # its tag; an older timeline has none, and is in the course's language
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
