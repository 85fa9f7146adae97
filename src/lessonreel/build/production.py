"""Turns checked lessons into output folders, working ahead while one is put together."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice

from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.build.narrator import Narrator
from lessonreel.build.planning import PlannedLesson
from lessonreel.build.progress import Progress
from lessonreel.build.question_pictures import QuestionPictures
from lessonreel.build.records import BuildRecords
from lessonreel.build.started import Started
from lessonreel.build.workers.runner import TaskRunner

_LESSONS_AHEAD = 2


@dataclass(frozen=True)
class Production:
    """Has the lessons drawn and spoken, and writes the output folder of each."""

    runner: TaskRunner
    narrator: Narrator
    records: BuildRecords
    progress: Progress

    def produce(self, lessons: Sequence[PlannedLesson]) -> Iterator[Finding]:
        """A lesson that fails keeps its last good output, and does not stop the others."""
        waiting = iter(lessons)
        under_way: deque[Started] = deque()
        with ThreadPoolExecutor(self.runner.request.jobs + 1) as threads:
            for _ in lessons:
                for lesson in islice(waiting, _LESSONS_AHEAD - len(under_way)):
                    try:
                        under_way.append(self._start(lesson))
                    except Refusal as refusal:
                        yield from refusal.findings
                try:
                    if under_way:
                        yield from self._finish(under_way.popleft(), threads)
                except Refusal as refusal:
                    yield from refusal.findings

    def _start(self, lesson: PlannedLesson) -> Started:
        assert lesson.plan and lesson.voice
        try:
            narration = self.narrator.narrate(lesson.path, lesson.voice, lesson.plan.sentences)
        except Problem as problem:
            raise Refusal(Finding(lesson.file, 0, str(problem))) from None
        titles = {index: self.runner.submit(task) for index, task in lesson.titles.items()}
        drawing = {task: self.runner.submit(task) for task in dict.fromkeys(lesson.tasks)}
        pictures = QuestionPictures.start(lesson.plan, self.runner)
        tasks = [*drawing.values(), *(task for _, task in pictures.tasks)]
        self.progress.follow(lesson.path.stem, tasks, narration.sentences)
        blocks = [drawing[task] for task in lesson.tasks]
        return Started(lesson, lesson.plan, blocks, titles, narration, pictures)

    def _finish(self, started: Started, threads: ThreadPoolExecutor) -> list[Finding]:
        # This loads FFmpeg and Pillow, which is best done while the voice speaks on another core.
        from lessonreel.build.finishing import Finisher

        return Finisher(self.runner, self.records, self.progress).finish(started, threads)
