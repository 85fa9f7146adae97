"""Lays a lesson's shots and sentences on the clock, one block after another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lessonreel.base.findings import Finding
from lessonreel.build.narrator import EncodedSpeech
from lessonreel.build.shots import DrawnBlock, Shot
from lessonreel.build.timed_text import PictureOf, spans, timed_question
from lessonreel.plan.model import Block, Question, Sentence
from lessonreel.timeline import model
from lessonreel.timeline.clock import Schedule, Slot, Utterance, schedule_block
from lessonreel.timeline.clock_time import clock

BEFORE_REVEAL = 0.25
"""How long before the reveal a player stops, since players notice the time late."""
_TITLE_STAY = 4  # seconds, at most


@dataclass
class Assembly:
    """Everything in the lesson so far, with its time. `add` puts the next block at the end."""

    fps: int
    file: str
    picture_of: PictureOf = field(default=lambda still: None)
    frames: int = 0
    shots: list[tuple[Shot, Slot]] = field(default_factory=list)
    speech: list[tuple[float, EncodedSpeech]] = field(default_factory=list)
    chapters: list[model.Chapter] = field(default_factory=list)
    sentences: list[model.TimedSentence] = field(default_factory=list)
    blocks: list[model.TimedBlock] = field(default_factory=list)
    cues: list[model.TimedCue] = field(default_factory=list)
    drawn: list[model.Drawn] = field(default_factory=list)
    questions: list[model.TimedQuestion] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)

    def add(self, pictures: DrawnBlock, said: Sequence[EncodedSpeech]) -> None:
        block = pictures.block
        utterances = [
            Utterance(
                one.duration,
                tuple(start for start, _ in one.word_times),
                sentence.pause_before,
                sentence.starts_paragraph,
            )
            for sentence, one in zip(block.sentences, said, strict=True)
        ]
        times = schedule_block(self.frames, self.fps, utterances, pictures.moves, block.pause_after)
        shots = list(zip(pictures.shots, times.slots, strict=True))

        start, end = self._seconds(self.frames), self._seconds(times.end)
        self.blocks.append(model.TimedBlock(block.scene, block.line, start, end))
        if block.chapter is not None:
            self.chapters.append(model.Chapter(block.chapter, start))
        self.speech += zip(times.sentence_starts, said, strict=True)
        self.sentences += map(_timed_sentence, block.sentences, times.sentence_starts, said)
        self.cues += (self._cue(block, shot, slot) for shot, slot in shots[1:])
        self.warnings += self._layout_faults(shots)
        if pictures.title_exit:
            shots.insert(1, self._title_exit(pictures.title_exit, times))
        self.drawn += self._drawn(block, shots, times.end)
        if block.question:
            self.questions.append(self._question(block, block.question, times))
        self.shots += shots
        self.frames = times.end

    def _title_exit(self, shot: Shot, times: Schedule) -> tuple[Shot, Slot]:
        """The title stays while nothing else happens, and has gone by the first cue."""
        opening, *cues = times.slots
        latest = (cues[0].start if cues else times.end) - shot.step.frames
        return shot, Slot(min(opening.end + _TITLE_STAY * self.fps, latest), shot.step.frames)

    def _seconds(self, frame: int) -> float:
        return round(frame / self.fps, 3)

    def _cue(self, block: Block, shot: Shot, slot: Slot) -> model.TimedCue:
        start, end = self._seconds(slot.start), self._seconds(slot.end)
        return model.TimedCue(block.scene, shot.step.name, start, end, shot.line)

    def _drawn(
        self, block: Block, shots: Sequence[tuple[Shot, Slot]], end: int
    ) -> Iterator[model.Drawn]:
        since: dict[str, int] = {}
        pictures = [(shot.step.drawn, slot.start) for shot, slot in shots]
        for texts, frame in [*pictures, ((), end)]:
            for text in [text for text in since if text not in texts]:
                start = self._seconds(since.pop(text))
                yield model.Drawn(block.scene, text, start, self._seconds(frame))
            since = dict.fromkeys(texts, frame) | since

    def _layout_faults(self, shots: Sequence[tuple[Shot, Slot]]) -> Iterator[Finding]:
        seen = set()
        for shot, slot in shots:
            for fault in shot.step.layout_faults:
                if fault not in seen:
                    seen.add(fault)
                    message = f"at {clock(slot.end / self.fps)}, {fault}"
                    yield Finding(self.file, shot.line, message, "warning")

    def _question(self, block: Block, question: Question, times: Schedule) -> model.TimedQuestion:
        start, end = self.blocks[-1].start, self.blocks[-1].end
        reveals = [end]
        for cue, slot in zip(block.cues, times.slots[1:], strict=False):
            if cue.name == "reveal":
                reveals.append(slot.start / self.fps)
                reveals += times.sentence_starts[cue.sentence : cue.sentence + 1]
        pause = round(min(reveals) - BEFORE_REVEAL, 3)
        return timed_question(question, start, pause, end, self.picture_of)


def _timed_sentence(sentence: Sentence, start: float, said: EncodedSpeech) -> model.TimedSentence:
    words = tuple(
        model.TimedWord(word.shown, round(start + begin, 3), round(start + end, 3))
        for word, (begin, end) in zip(sentence.words, said.word_times, strict=True)
        if word.shown
    )
    return model.TimedSentence(
        line=sentence.line,
        shown=sentence.shown,
        spoken=sentence.spoken,
        start=round(start, 3),
        end=round(start + said.duration, 3),
        words=words,
        spans=spans(sentence.runs),
        starts_paragraph=sentence.starts_paragraph,
    )
