"""Finds a scene by its name in an author's file."""

from types import ModuleType

from manim import Scene

from lessonreel.base.findings import Problem, suggestion
from lessonreel.course.importing import was_imported_by_running


def scene_called(name: str, module: ModuleType) -> type[Scene]:
    scenes = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type)
        and issubclass(value, Scene)
        and was_imported_by_running(value.__module__)
    }
    if name not in scenes:
        others = f"; it has {', '.join(scenes)}" if scenes else ", nor any other"
        raise Problem(
            f"there is no scene '{name}' in this file{suggestion(name, scenes) or others}"
        )
    return scenes[name]
