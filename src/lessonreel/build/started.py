"""A lesson whose blocks are being drawn and whose sentences are being spoken."""

from concurrent.futures import Future
from dataclasses import dataclass

from lessonreel.build.narrator import Narration
from lessonreel.build.planning import PlannedLesson
from lessonreel.build.question_pictures import QuestionPictures
from lessonreel.build.workers.runner import FinishedTask
from lessonreel.plan.model import Plan


@dataclass(frozen=True)
class Started:
    lesson: PlannedLesson
    plan: Plan
    blocks: list[Future[FinishedTask]]
    titles: dict[int, Future[FinishedTask]]
    narration: Narration
    pictures: QuestionPictures
