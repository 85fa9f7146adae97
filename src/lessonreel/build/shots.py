"""A block's drawn steps, each tied to its line and its place in the narration."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from lessonreel.base.directions import direction_in
from lessonreel.base.findings import Finding
from lessonreel.base.places import place_in
from lessonreel.base.textfile import display_name
from lessonreel.build.workers.runner import FinishedTask
from lessonreel.build.workers.task import Outcome
from lessonreel.course.code import CourseCode
from lessonreel.media.clip import Clip
from lessonreel.plan.model import Block, Footage
from lessonreel.timeline.clock import Move, sentences_of


@dataclass(frozen=True)
class Step:
    """An animation and the picture that it rests on, as a worker reports them."""

    kind: str
    name: str
    hold: float
    drawn: Sequence[str]
    layout_faults: Sequence[str]
    typed_numbers: Sequence[str]
    false_claims: Sequence[str]
    clip: bytes
    frames: int
    thumbnail: bytes
    sounds: Sequence[tuple[float, bytes, float]]
    window: tuple[int, int, int, int] | None = None


@dataclass(frozen=True)
class Shot:
    """A step with its line in the lesson and its place in the narration, and any clip it plays."""

    step: Step
    line: int
    move: Move
    footage: Footage | None = None

    def showing(self, clip: Clip, **changes: Any) -> "Shot":
        """Gives the same shot with another clip, and any other changes to its step."""
        if self.footage:  # its frames come from its own file
            return self
        step = replace(self.step, clip=clip.to_bytes(), frames=clip.frames, **changes)
        return Shot(step, self.line, replace(self.move, frames=step.frames, hold=step.hold))


@dataclass(frozen=True)
class DrawnBlock:
    """`shots` are the opening and the cues, and `blank` is a clip of the bare stage.

    `title_exit` follows an opening on which a title rides.
    """

    block: Block
    shots: list[Shot]
    blank: bytes
    title_exit: Shot | None = None
    opens_empty: bool = False

    @classmethod
    def of(cls, block: Block, done: FinishedTask, fps: int) -> "DrawnBlock":
        cues = iter(block.cues)
        shots = []
        for fields in done.outcome.result:
            step = Step(**fields)
            cue = next(cues) if step.kind == "cue" else None
            direction = direction_in(cue.arguments) if cue else None
            anchor = (cue.sentence, cue.word) if cue else None
            move = Move(step.frames, step.hold, anchor, bool(direction and direction.over))
            if footage := block.footage if cue else None:
                frames = 1 + round(footage.seconds * fps)
                move = Move(frames, step.hold, anchor, True, footage.has_sound)
            shots.append(Shot(step, (cue or block).line, move, footage))
        return cls(block, shots[:-1], shots[-1].step.clip)

    @property
    def moves(self) -> list[Move]:
        return [shot.move for shot in self.shots]

    def panels(self) -> list[tuple[Shot, str]]:
        """Gives each shot with its sentence, but no empty opening that a cue ends at once."""
        sentences = self.block.sentences
        owners = sentences_of(self.moves, len(sentences))
        said = ["" if owner is None else sentences[owner].shown for owner in owners]
        is_passed = self.opens_empty and self.moves[1].anchor == (0, 0)
        return list(zip(self.shots, said, strict=True))[is_passed:]

    def wrong_numbers(self, file: str) -> list[Finding]:
        """Reports each typed number and false sum once, at the first line that shows it."""
        advice = "pass it in as an argument and draw it with self.number"
        lines: dict[str, int] = {}
        for shot in self.shots:
            for text in shot.step.typed_numbers:
                lines.setdefault(f"draws a number of its own in '{text}'; {advice}", shot.line)
            for claim in shot.step.false_claims:
                lines.setdefault(f"draws a false sum: {claim}", shot.line)
        return sorted(
            Finding(file, line, f"{self.block.scene} {fault}") for fault, line in lines.items()
        )


def failure_finding(outcome: Outcome, block: Block, file: str, code: CourseCode) -> Finding:
    """Places a drawing's failure in the author's Python if it can, and names the lesson's line."""
    failure, finished = outcome.failure, len(outcome.result)
    assert failure
    line = block.cues[finished - 1].line if 0 < finished <= len(block.cues) else block.line
    if not failure.file:
        return Finding(file, line, f"{block.scene}: {failure.message}")
    message = f"{failure.message} (while drawing {place_in(file, line)})"
    return Finding(display_name(code.root / failure.file), failure.line, message)
