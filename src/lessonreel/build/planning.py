"""Reads and checks lessons, and works out what each block asks of a worker."""

import random
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from lessonreel.base.blocks import BUILT_IN, NAMED_BLOCKS
from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.base.textfile import display_name
from lessonreel.build.request import Request
from lessonreel.build.workers.drawing_job import DrawingJob
from lessonreel.build.workers.runner import TaskRunner
from lessonreel.build.workers.task import Task
from lessonreel.language import language_for
from lessonreel.plan import read_lesson
from lessonreel.plan.model import Block, Plan
from lessonreel.render.blame import finding_for
from lessonreel.store.cache import Cache
from lessonreel.store.reads import Reads, merged, traced
from lessonreel.values.canonical import encode


@dataclass
class PlannedLesson:
    """A lesson with no error has a plan, and a task for each of its blocks."""

    path: Path
    findings: list[Finding] = field(default_factory=list)
    plan: Plan | None = None
    tasks: list[Task] = field(default_factory=list)
    value_names: set[str] = field(default_factory=set)
    reads: Reads = field(default_factory=dict)

    @property
    def file(self) -> str:
        return display_name(self.path)


def plan_lessons(request: Request) -> list[PlannedLesson]:
    """Plans every lesson of the request, for a command that draws nothing."""
    with closing(TaskRunner(request, Cache.from_environment())) as runner:
        return [plan_lesson(lesson, runner) for lesson in request.lessons]


def plan_lesson(path: Path, runner: TaskRunner) -> PlannedLesson:
    """Imports `core` afresh, so that nothing one lesson did to it reaches the next."""
    request = runner.request
    planned = PlannedLesson(path)
    random.seed(0)
    np.random.seed(0)
    with traced(request.course.root) as reads, request.code.importable():
        try:
            checked = read_lesson(
                path,
                file=planned.file,
                course=request.course,
                functions=_functions(runner),
                catalogue=runner.catalogue,
                overrides=request.overrides,
            )
            planned.findings, planned.value_names = checked.findings, checked.value_names
            if checked.plan:
                planned.tasks = [_task(b, planned.file, runner) for b in checked.plan.blocks]
                planned.plan = checked.plan
        except Refusal as refusal:
            planned.findings += refusal.findings
    planned.reads = merged([runner.catalogue_reads, reads])
    return planned


def all_findings(lessons: Iterable[PlannedLesson]) -> list[Finding]:
    """Gathers the findings. Every lesson finds a fault in shared code, but it is told once."""
    return list(dict.fromkeys(finding for lesson in lessons for finding in lesson.findings))


def _functions(runner: TaskRunner) -> dict[str, object]:
    code = runner.code
    try:
        return code.public_names()
    except (Exception, SystemExit) as error:
        failure = finding_for(error, code.root, otherwise="core")
        raise Refusal(replace(failure, file=display_name(code.root / failure.file))) from None


def _task(block: Block, file: str, runner: TaskRunner) -> Task:
    request = runner.request
    if block.picture or block.scene in NAMED_BLOCKS:
        scene_class = BUILT_IN[block.scene].scene_class
    else:
        scene_class = f"{runner.catalogue()[block.scene].module}:{block.scene}"
    job = DrawingJob(
        scene_class=scene_class,
        arguments=block.arguments,
        picture=block.picture,
        cues=tuple((cue.name, cue.arguments) for cue in block.cues),
        theme=request.course.theme,
        language=language_for(request.course.language).tag,
        quality=request.quality,
    )
    try:
        return Task("draw", encode(job))
    except Problem as problem:
        raise Refusal(Finding(file, block.line, str(problem))) from None
