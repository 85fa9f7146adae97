"""A file for plain `manim`: each block of a built lesson as a scene, with the same waits.

Run it in the course's root, with the lesson's name in REPLAY_LESSON. Manim gets the same scene
code, and so the same fast typesetting.
"""

import json
import os
from argparse import Namespace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from manim import Scene

from lessonreel.build.planning import plan_lessons
from lessonreel.build.workers.drawing_job import DrawingJob
from lessonreel.cli.options import request_for
from lessonreel.stage.performance import perform
from lessonreel.values.canonical import decode


def replay(name: str, order: DrawingJob, starts: list[float]) -> type[Scene]:
    """`starts` has the time of each step after the opening, the closing fade included."""
    scene_class = resolve_name(order.scene_class)
    played: list[Scene] = []

    def setup(scene: Scene) -> None:
        played.append(scene)
        scene_class.setup(scene)

    def construct(shell: Scene) -> None:
        rests = perform(
            type(name, (scene_class,), {"setup": setup}),
            arguments=order.arguments,
            picture=order.picture,
            cues=order.cues,
            theme=order.theme,
            renderer=shell.renderer,
        )
        for _, start in zip(rests, starts, strict=False):
            if (pause := start - shell.renderer.time) > 1 / order.quality.fps:
                played[0].wait(pause, frozen_frame=True)

    return type(name, (Scene,), {"construct": construct, "__module__": __name__})


def _scenes(lesson: str) -> dict[str, type[Scene]]:
    timeline: dict[str, Any] = json.loads(Path("renders", lesson, "timeline.json").read_bytes())
    (planned,) = plan_lessons(request_for(Namespace(lessons=[lesson])))
    scenes = {}
    for number, (task, block) in enumerate(zip(planned.tasks, timeline["blocks"], strict=True)):
        order = decode(task.payload)
        assert isinstance(order, DrawingJob)
        cues = [c["start"] for c in timeline["cues"] if block["start"] <= c["start"] < block["end"]]
        starts = [time - block["start"] for time in (*cues, block["end"])]
        scenes[f"Block{number:02}"] = replay(f"Block{number:02}", order, starts)
    return scenes


globals().update(_scenes(os.environ["REPLAY_LESSON"]))
