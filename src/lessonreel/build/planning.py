"""Reads and checks lessons, and works out what each block asks of a worker."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from lessonreel.base.blocks import BUILT_IN, NAMED_BLOCKS
from lessonreel.base.catalogue import Catalogue
from lessonreel.base.findings import Finding, Problem, Refusal
from lessonreel.base.textfile import display_name
from lessonreel.build.casting import cast_voice
from lessonreel.build.identities import id_findings
from lessonreel.build.limits import endless_call, interrupting
from lessonreel.build.records import BuildRecords
from lessonreel.build.request import Request
from lessonreel.build.workers.drawing_job import DrawingJob
from lessonreel.build.workers.runner import TaskRunner
from lessonreel.build.workers.task import Task
from lessonreel.language import language_for
from lessonreel.plan import read_lesson
from lessonreel.plan.model import Block, Plan
from lessonreel.render.blame import finding_for
from lessonreel.store.cache import Cache
from lessonreel.store.reads import Reads, merged
from lessonreel.store.tracing import traced
from lessonreel.store.tracing.seeding import seed_everything
from lessonreel.values.canonical import encode
from lessonreel.voice.choosing import Choice


@dataclass
class PlannedLesson:
    """A lesson with no error has a plan, a voice, and a task for each of its blocks.

    `titles` has a task for each title that rides on a block, by that block's index.
    """

    path: Path
    findings: list[Finding] = field(default_factory=list)
    plan: Plan | None = None
    voice: Choice | None = None
    tasks: list[Task] = field(default_factory=list)
    titles: dict[int, Task] = field(default_factory=dict)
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
    shared: list[Reads] = []

    def catalogue() -> Catalogue:
        shared.append(runner.catalogue_reads)
        return runner.catalogue()

    seed_everything()
    with (
        interrupting(endless_call(request.cancelled)),
        traced(request.course.root) as trace,
        request.code.importable(),
    ):
        try:
            checked = read_lesson(
                path,
                file=planned.file,
                course=request.course,
                functions=_functions(runner),
                catalogue=catalogue,
                overrides=request.overrides,
                with_variants=not request.video_only,
            )
            planned.findings, planned.value_names = checked.findings, checked.value_names
            if checked.plan:
                blocks, language = checked.plan.blocks, checked.plan.language
                task = partial(_task, language=language, file=planned.file, runner=runner)
                planned.tasks = [task(block) for block in blocks]
                planned.titles = {
                    index: task(Block(block.line, "title", picture=block.title))
                    for index, block in enumerate(blocks)
                    if block.title
                }
                planned.voice, warnings = cast_voice(path, request)
                planned.findings += warnings
                planned.plan = checked.plan
        except Refusal as refusal:
            planned.findings += refusal.findings
    planned.reads = merged([*shared, trace.reads])
    return planned


def check_ids(lessons: Iterable[PlannedLesson], records: BuildRecords) -> None:
    """Adds the faults in each lesson's id to its findings."""
    found = list(id_findings(records))
    for lesson in lessons:
        lesson.findings += (finding for finding in found if finding.file == lesson.file)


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


def _task(block: Block, language: str, file: str, runner: TaskRunner) -> Task:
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
        language=language_for(language).tag,
        quality=request.quality,
    )
    try:
        return Task("draw", encode(job))
    except Problem as problem:
        raise Refusal(Finding(file, block.line, str(problem))) from None
