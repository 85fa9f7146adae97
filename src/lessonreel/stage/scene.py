"""`LessonScene`: a Manim scene with arguments and cues."""

import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from manim import Scene

from lessonreel.course.model import ThemeSettings
from lessonreel.stage import theme
from lessonreel.stage.backdrop import apply_theme
from lessonreel.stage.directing import Director
from lessonreel.stage.figure.paint import Drawing
from lessonreel.stage.language import use_language
from lessonreel.stage.toolkit.layout import FRAME
from lessonreel.stage.toolkit.live_text import live, live_number
from lessonreel.stage.toolkit.text import formula, number, text

F = TypeVar("F", bound=Callable[..., None])

PLAIN_WAIT = 0.8


def cue(method: F) -> F:
    """Let a lesson start this method with `[words]{cue=name}`; its parameters are the cue's."""
    vars(method)["is_cue"] = True
    return method


def cues_of(scene_class: type[Scene]) -> dict[str, Callable[..., None]]:
    """Give a scene's cues in the order written, with those of a base class first.

    A method that overrides a cue is still a cue.
    """
    names = [
        name
        for owner in reversed(scene_class.__mro__)
        for name, member in vars(owner).items()
        if inspect.isfunction(member) and hasattr(member, "is_cue")
    ]
    return {name: getattr(scene_class, name) for name in names}


def parameters_of(method: Callable[..., None]) -> list[inspect.Parameter]:
    after_self = list(inspect.signature(method).parameters.values())[1:]
    return [p for p in after_self if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]


def standalone_cues(scene_class: type[Scene]) -> list[str]:
    """Name the cues that need no arguments, and so can play without a lesson."""
    return [
        name
        for name, method in cues_of(scene_class).items()
        if all(p.default is not p.empty for p in parameters_of(method))
    ]


class LessonScene(Scene):
    """A scene that a lesson opens with arguments and then drives with cues.

    Annotated class attributes are the block's arguments, and `construct` draws the opening picture.

    >>> class Total(LessonScene):
    ...     cost: float = 13
    ...
    ...     @cue
    ...     def reveal(self) -> None:
    ...         self.add(self.number(self.cost))
    >>> standalone_cues(Total)
    ['reveal']
    """

    colors: ClassVar[Mapping[str, str]] = {}
    """Colours for this scene's quantities, unless the course's theme gives others."""

    text = staticmethod(text)
    formula = staticmethod(formula)
    number = staticmethod(number)
    live_number = staticmethod(live_number)
    live = staticmethod(live)
    color = staticmethod(theme.color)

    def __init__(self, *args: Any, theme: ThemeSettings | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if theme is None:  # run by Manim itself, with no lesson
            from lessonreel.course.settings import load_course

            course = load_course(Path.cwd())
            theme = course.theme
            use_language(course.language)
            vars(self)["construct"] = self._play_through
        apply_theme(self, theme, self.colors)
        # Scenes are laid out for 16:9; a narrower video shows all of that, with room to spare.
        camera: Any = self.camera
        if camera.frame_width < FRAME.width - 0.01:
            camera.frame_height, camera.frame_width = (
                camera.frame_height * FRAME.width / camera.frame_width,
                FRAME.width,
            )

    def get_moving_and_static_mobjects(self, animations: Any) -> tuple[list[Any], list[Any]]:
        """A drawing may gain shapes as it plays, so it is listed whole, to keep them in order."""
        moving, static = super().get_moving_and_static_mobjects(animations)
        inside = {shape for each in moving if isinstance(each, Drawing) for shape in each}
        return [each for each in moving if each not in inside], static

    def _play_through(self) -> None:
        type(self).construct(self)
        Director(self, ()).open()
        self.wait(PLAIN_WAIT)
        for name in standalone_cues(type(self)):
            getattr(self, name)()
            self.wait(PLAIN_WAIT)
