"""What a course's scenes accept, read from their classes."""

import inspect
from collections.abc import Iterable
from types import ModuleType
from typing import Any

from manim import Scene

from lessonreel.base.catalogue import CueInfo, Parameter, SceneInfo, takes_text
from lessonreel.base.findings import Problem
from lessonreel.stage.directing import parts_of
from lessonreel.stage.scene import LessonScene, cues_of, parameters_of

_SET_BY_SCENE = frozenset(Scene.__init__.__code__.co_names) - {"config", "seed", "random", "np"}


def describe(modules: Iterable[ModuleType]) -> dict[str, SceneInfo]:
    """Describe each public scene class that these modules define, by name."""
    found: dict[str, SceneInfo] = {}
    for module in modules:
        for name, member in vars(module).items():
            if not (inspect.isclass(member) and issubclass(member, Scene)):
                continue
            if member.__module__ != module.__name__ or name.startswith("_"):
                continue
            if name in found:
                raise Problem(
                    f"two scenes are named {name}, in {found[name].module} and {module.__name__}"
                )
            found[name] = _describe(name, member)
    return found


def arguments_of(scene_class: type[Scene]) -> dict[str, Any]:
    """Give the annotation of each of a scene's arguments, by name."""
    return {
        name: annotation
        for owner in reversed(scene_class.__mro__)
        if issubclass(scene_class, LessonScene) and owner not in LessonScene.__mro__
        for name, annotation in inspect.get_annotations(owner).items()
        if not name.startswith("_") and "ClassVar" not in str(annotation)
    }


def _describe(name: str, scene_class: type[Scene]) -> SceneInfo:
    arguments = arguments_of(scene_class)
    cues = cues_of(scene_class) if issubclass(scene_class, LessonScene) else {}
    parts = tuple(parts_of(scene_class)) if issubclass(scene_class, LessonScene) else ()
    for kind, names in (("an argument", arguments), ("a cue", cues), ("a part", parts)):
        for own in names:
            if hasattr(LessonScene, own) or own in _SET_BY_SCENE:
                raise Problem(
                    f"{name} has {kind} named '{own}', which scenes already use; rename it"
                )
    if both := sorted(arguments.keys() & cues.keys()):
        raise Problem(f"{name} has both an argument and a cue named '{both[0]}'; rename one")
    parameters = tuple(
        _parameter(own, annotation, getattr(scene_class, own, inspect.Parameter.empty))
        for own, annotation in arguments.items()
    )
    described = tuple(map(_cue, cues.items()))
    return SceneInfo(name, scene_class.__module__, parameters, described, parts)


def _parameter(name: str, annotation: object, default: object) -> Parameter:
    required = default is inspect.Parameter.empty
    return Parameter(name, takes_text(annotation), required, default is None)


def _cue(named: tuple[str, Any]) -> CueInfo:
    name, method = named
    parameters = (_parameter(p.name, p.annotation, p.default) for p in parameters_of(method))
    return CueInfo(name, tuple(parameters))
