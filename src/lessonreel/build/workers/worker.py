"""What happens inside a worker process."""

import importlib
import os
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import numpy as np

from lessonreel.build.workers.drawing_job import DrawingJob
from lessonreel.build.workers.task import Outcome, Task
from lessonreel.course.code import CourseCode
from lessonreel.media.thumbnails import thumbnail
from lessonreel.render import recording
from lessonreel.render.blame import finding_for
from lessonreel.stage.catalogue import describe
from lessonreel.stage.language import use_language
from lessonreel.stage.performance import perform
from lessonreel.store.reads import Reads, traced
from lessonreel.values.canonical import decode


def run_task(task: Task, code: CourseCode) -> Outcome:
    steps: list[dict[str, Any]] = []
    with _isolated(code.root) as reads, code.importable() as imported:
        try:
            if task.kind == "describe":
                scenes = describe(map(importlib.import_module, code.modules("scenes")))
                steps += map(asdict, scenes.values())
            else:
                job = decode(task.payload)
                assert isinstance(job, DrawingJob)
                for step in _draw(job):
                    steps.append(step)  # one by one, so that a failure knows how far it got
        except (Exception, SystemExit) as error:
            return Outcome([None] * len(steps), failure=finding_for(error, code.root, otherwise=""))
    return Outcome(steps, tuple(sorted(imported)), reads)


@contextmanager
def _isolated(root: Path) -> Iterator[Reads]:
    os.chdir(root)
    random.seed(0)
    np.random.seed(0)
    with tempfile.TemporaryDirectory(prefix="lessonreel-") as scratch:
        tempfile.tempdir = scratch
        with traced(root, ignored=[Path(scratch)]) as reads:
            yield reads


def _draw(job: DrawingJob) -> Iterator[dict[str, Any]]:
    scene_class = resolve_name(job.scene_class)
    use_language(job.language)
    with recording(job.quality) as recorder:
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
                "thumbnail": b"" if rest.kind == "closing" else thumbnail(recorder.frame()),
                "sounds": [tuple(sound)[1:] for sound in recorder.sounds if sound[0] == index],
            }
