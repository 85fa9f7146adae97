"""What happens inside a worker process."""

import importlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from lessonreel.build.limits import interrupting
from lessonreel.build.workers.drawing_job import DrawingJob, StillsJob
from lessonreel.build.workers.task import Outcome, Task
from lessonreel.build.workers.usage import uses_of, watch_for_fonts
from lessonreel.build.workers.watchdog import Watchdog
from lessonreel.course.code import CourseCode
from lessonreel.quality import Quality
from lessonreel.render import recording
from lessonreel.render.blame import finding_for
from lessonreel.render.settings import isolated
from lessonreel.stage.catalogue import describe
from lessonreel.stage.inset.paper import printed
from lessonreel.stage.language import use_language
from lessonreel.stage.performance import perform
from lessonreel.store.tracing import Trace, traced
from lessonreel.store.tracing.seeding import seed_everything
from lessonreel.values.canonical import decode

_STILLS = Quality(1920, 1080, 15)


def run_task(task: Task, code: CourseCode) -> Outcome:
    steps: list[dict[str, Any]] = []
    watchdog = Watchdog()
    with _isolated(code.root) as trace, code.importable() as imported:
        try:
            with interrupting(watchdog.fault):
                _run(task, code, steps, watchdog)
        except (Exception, SystemExit) as error:
            return Outcome([None] * len(steps), failure=finding_for(error, code.root, otherwise=""))
    return Outcome(
        steps, tuple(sorted(imported)), trace.reads, uses_of(trace), tuple(sorted(trace.libraries))
    )


def _run(task: Task, code: CourseCode, steps: list[dict[str, Any]], watchdog: Watchdog) -> None:
    if task.kind == "describe":
        scenes = describe(map(importlib.import_module, code.modules("scenes")))
        steps += map(asdict, scenes.values())
    else:
        job = decode(task.payload)
        for step in (_stills if isinstance(job, StillsJob) else _draw)(job, watchdog):
            steps.append(step)  # one by one, so that a failure knows how far it got


@contextmanager
def _isolated(root: Path) -> Iterator[Trace]:
    os.chdir(root)
    seed_everything()
    watch_for_fonts()
    with tempfile.TemporaryDirectory(prefix="lessonreel-") as scratch:
        tempfile.tempdir = scratch
        with traced(root, ignored=[Path(scratch)]) as trace:
            yield trace


def _stills(job: StillsJob, watchdog: Watchdog) -> Iterator[dict[str, Any]]:
    use_language(job.language)
    with isolated(_STILLS):
        for count, replay in enumerate(job.replays):
            watchdog.follow(resolve_name(replay.scene_class), partial(float, count))
            yield asdict(printed(replay, job.theme))


def _draw(job: DrawingJob, watchdog: Watchdog) -> Iterator[dict[str, Any]]:
    scene_class = resolve_name(job.scene_class)
    use_language(job.language)
    with recording(job.quality) as recorder:
        watchdog.follow(scene_class, lambda: recorder.renderer.time)
        rests = perform(
            scene_class,
            arguments=job.arguments,
            picture=job.picture,
            cues=job.cues,
            theme=job.theme,
            renderer=recorder.renderer,
        )
        for index, rest in enumerate(rests):
            clip = recorder.cut()
            yield {
                **asdict(rest),
                "clip": clip.to_bytes(),
                "frames": clip.frames,
                "thumbnail": b"" if rest.kind == "closing" else recorder.thumbnail(),
                "sounds": [tuple(sound)[1:] for sound in recorder.sounds if sound[0] == index],
            }
