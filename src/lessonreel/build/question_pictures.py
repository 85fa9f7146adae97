"""The pictures that learners are asked with away from the video, as files of an output folder."""

import hashlib
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from lessonreel.base.findings import Finding, Refusal
from lessonreel.base.labels import Labels
from lessonreel.build.workers.drawing_job import StillsJob
from lessonreel.build.workers.runner import FinishedTask, TaskRunner
from lessonreel.build.workers.task import Task
from lessonreel.language import language_for
from lessonreel.plan.model import Plan, Question, Still
from lessonreel.timeline.model import QuestionPicture
from lessonreel.values.canonical import encode

_LONGEST_ALT = 600


@dataclass
class QuestionPictures:
    """One task draws a question's picture and all its variants'. No wording is in its key."""

    tasks: list[tuple[Question, Future[FinishedTask]]] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    _drawn: dict[int, QuestionPicture] = field(default_factory=dict)

    @classmethod
    def start(cls, plan: Plan, runner: TaskRunner) -> "QuestionPictures":
        pictures, request = cls(), runner.request
        for question in () if request.video_only else plan.questions:
            replays = tuple(stills[0].replay for stills in _alike(question))
            if replays:
                job = StillsJob(replays, request.course.theme, language_for(plan.language).tag)
                pictures.tasks.append((question, runner.submit(Task("draw", encode(job)))))
        return pictures

    def finish(self, file: str, labels: Labels) -> list[Finding]:
        """Waits for the pictures, and gives the warnings about them."""
        warnings = []
        for question, task in self.tasks:
            outcome = task.result().outcome
            if failure := outcome.failure:
                place = f" ({failure.file}:{failure.line})" if failure.file else ""
                cause = f"cannot be drawn: {failure.message}{place}"
                raise Refusal(_finding(file, question, len(outcome.result), cause))
            faults = []
            for index, stills in enumerate(_alike(question)):
                drawn = outcome.result[index]
                for claim in drawn["false_claims"]:
                    raise Refusal(_finding(file, question, index, f"is wrong: {claim}"))
                faults += [(index, f"has a fault: {fault}") for fault in drawn["layout_faults"]]
                self._drawn |= {id(each): self._picture(each, drawn, labels) for each in stills}
            warnings += [_finding(file, question, *fault, "warning") for fault in faults[:1]]
        return warnings

    def of(self, still: Still | None) -> QuestionPicture | None:
        return self._drawn.get(id(still))

    def _picture(self, still: Still, drawn: Any, labels: Labels) -> QuestionPicture:
        name = f"pictures/{hashlib.sha256(drawn['data']).hexdigest()[:16]}{drawn['suffix']}"
        self.files[name] = drawn["data"]
        texts = "; ".join(drawn["texts"])[:_LONGEST_ALT]
        described = labels.picture_with.format(labels=texts) if texts else labels.picture
        return QuestionPicture(name, still.alt or described, *drawn["size"])


def _alike(question: Question) -> Iterator[list[Still]]:
    """Groups the stills that look the same, with the lesson's own first."""
    groups: dict[bytes, list[Still]] = {}
    for variant in (question, *question.variants):
        if variant.still:
            groups.setdefault(variant.still.as_seen, []).append(variant.still)
    return iter(groups.values())


def _finding(
    file: str, question: Question, index: int, what: str, severity: Any = "error"
) -> Finding:
    still = list(_alike(question))[index][0]
    which = f" when {still.values}" if still.values else ""
    return Finding(file, question.line, f"this question's picture{which} {what}", severity)
