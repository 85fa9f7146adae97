"""A block's scene, played again out of sight so that another scene can show its picture."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from manim import Mobject, Scene

from lessonreel.base.pictures import Replay
from lessonreel.course.model import ThemeSettings
from lessonreel.figures.model import Figure, ImageFigure
from lessonreel.stage.inset.shapes import as_seen
from lessonreel.stage.offstage import OffstageRenderer
from lessonreel.stage.performance import RestingPicture, perform

Watcher = Callable[[float, Callable[[float], None]], None]
"""Is given an animation's length, and a function that takes it to any later time."""


class _GuestRenderer(OffstageRenderer):
    watcher: Watcher | None = None

    def run(self, scene: Scene) -> None:
        if self.watcher:
            self.watcher(scene.duration, scene.update_to_time)
        # What an updater leaves behind may depend on every frame, as a traced path does.
        has_updaters = scene.updaters or any(m.get_family_updaters() for m in scene.mobjects)
        self.skip_animations = bool(self.watcher) or not has_updaters
        super().run(scene)


class Guest:
    """`settings` are set on the scene as its arguments are. Nothing is played until asked for."""

    def __init__(
        self, replay: Replay, theme: ThemeSettings, size: tuple[int, int], **settings: Any
    ) -> None:
        if isinstance(replay.picture, Figure) and not isinstance(replay.picture, ImageFigure):
            size = 16, 9  # only an image is made to the camera's pixels, and those are dear
        self._replay, self._renderer = replay, _GuestRenderer(size, jumps=True)
        self.rests: list[RestingPicture] = []
        self._playing = perform(
            resolve_name(replay.scene_class),
            arguments={**replay.arguments, **settings},
            picture=replay.picture,
            cues=replay.cues,
            later=replay.later,
            theme=theme,
            renderer=self._renderer,
        )

    @property
    def scene(self) -> Scene:
        return self._renderer.scene

    @property
    def width_in_view(self) -> float:
        return round(float(self._renderer.camera.frame_width), 3)

    def advance(self, watcher: Watcher | None = None) -> None:
        """Play to the next resting picture."""
        self._renderer.watcher = watcher
        self.rests.append(next(self._playing))

    def catch_up(self, watcher: Watcher | None = None) -> "Guest":
        """Play all that comes before the first cue that is still to be seen."""
        while not self.rests or self.rests[-1].kind != "closing":
            self.advance(watcher)
        for _ in range(self._replay.played):
            self.advance(watcher)
        return self

    def shapes(self) -> list[Mobject]:
        return as_seen(self.scene)
