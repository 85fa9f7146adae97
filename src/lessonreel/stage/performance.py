"""Plays one block of a lesson, stopping wherever its picture comes to rest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from manim import MovingCamera, Scene, ThreeDScene

from lessonreel.base.directions import direction_in, directions_in
from lessonreel.base.pictures import Picture
from lessonreel.course.model import ThemeSettings
from lessonreel.media.yuv import PixelBox
from lessonreel.stage.backdrop import apply_theme
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.checks.faults import layout_faults
from lessonreel.stage.checks.numbers import NumberChecker
from lessonreel.stage.checks.reading import drawn, reading_time, strings_in
from lessonreel.stage.checks.visible_text import visible_text
from lessonreel.stage.directing import Director
from lessonreel.stage.scene import LessonScene, standalone_cues

Kind = Literal["opening", "cue", "added", "closing"]


@dataclass(frozen=True)
class RestingPicture:
    """What is on the screen when a scene stops moving, and what the checks found in it.

    `hold` is the least time, in seconds, that a viewer needs to read it.
    """

    kind: Kind
    name: str
    hold: float = 0.0
    drawn: tuple[str, ...] = ()
    layout_faults: tuple[str, ...] = ()
    typed_numbers: tuple[str, ...] = ()
    false_claims: tuple[str, ...] = ()
    window: PixelBox | None = None


def perform(
    scene_class: type[Scene],
    *,
    arguments: Mapping[str, Any],
    picture: Picture | None,
    cues: Sequence[tuple[str, Mapping[str, Any]]],
    theme: ThemeSettings,
    renderer: Any,
    later: Sequence[tuple[str, Mapping[str, Any]]] | None = None,
) -> Iterator[RestingPicture]:
    """Play a block, and yield each picture at which it rests.

    It rests after the opening, after each of the lesson's cues, after each cue that it adds to
    finish the picture, and last on the bare stage, by which a join tells picture from backdrop.
    If a question has `later` cues for it, even none, the picture stays and goes on to play them.
    """
    scene: Scene
    every = [given for _, given in (*cues, *(later or ()))]
    directions = directions_in(every)
    if issubclass(scene_class, LessonScene):
        is_flat = not issubclass(scene_class, ThreeDScene)
        zooms = is_flat and any(direction.zoom for direction in directions)
        camera = {"camera_class": MovingCamera} if zooms else {}
        scene = scene_class(renderer=renderer, theme=theme, **camera)
        for name, value in arguments.items():
            setattr(scene, name, value)
    else:
        scene = scene_class(renderer=renderer)
        apply_theme(scene, theme, {})
    if isinstance(scene, BuiltIn):
        scene.picture, scene.has_notes = picture, any(name == "note" for name, _ in cues)
        director = scene.directed_by(directions)
    else:
        director = Director(scene, directions)
    given_text = list(strings_in([arguments, every]))
    checker = _PictureChecker(scene, director, given_text)
    scene.setup()
    scene.construct()
    director.open()
    following = iter([*(name for name, _ in cues), ""])
    yield checker.rest("opening", "opening", next(following))

    def played(cues: Sequence[tuple[str, Mapping[str, Any]]]) -> Iterator[RestingPicture]:
        for name, given in cues:
            if direction := direction_in(given):
                director.play(direction)
            else:
                getattr(scene, name)(**given)
            yield checker.rest("cue", name, next(following, ""))

    yield from played(cues)
    for name in _added_cues(scene, not all(direction_in(given) for _, given in cues)):
        getattr(scene, name)()
        yield checker.rest("added", name)
    if later is None:
        scene.tear_down()
        scene.clear()
    yield RestingPicture("closing", "closing")
    yield from played(later or ())


def _added_cues(scene: Scene, any_given: bool) -> Iterator[str]:
    if isinstance(scene, BuiltIn):
        yield from scene.leftovers()
    elif isinstance(scene, LessonScene) and not any_given:
        yield from standalone_cues(type(scene))


class _PictureChecker:
    """Checks each resting picture, and remembers which text the viewer has already read."""

    def __init__(self, scene: Scene, director: Director, given_text: list[str]) -> None:
        self._scene, self._director = scene, director
        self._read: tuple[str, ...] = ()
        is_authors = isinstance(scene, LessonScene) and not isinstance(scene, BuiltIn)
        self._numbers = NumberChecker(scene, given_text) if is_authors else None

    def rest(self, kind: Kind, name: str, following: str = "") -> RestingPicture:
        scene = self._scene
        scene.update_mobjects(0)
        texts = visible_text(scene)
        now = tuple(dict.fromkeys(drawn(texts)))
        reading = sum(reading_time(text) for text in now if text not in self._read)
        self._read = now
        typed, false = self._numbers.take() if self._numbers else ((), ())
        hold = min(0.3 + reading / 2, 1.0 if following else 2.0)
        if isinstance(scene, BuiltIn):
            # A note leaves the picture as it is, so the narration need not wait for it to be read.
            hold = 0 if following == "note" else scene.hold(reading, following)
            typed, false = scene.number_faults()
        faults = layout_faults(texts, scene.camera, may_stray=bool(self._director.rest.zoomed))
        window = scene.window if isinstance(scene, BuiltIn) else None
        return RestingPicture(kind, name, hold, now, tuple(faults), typed, false, window)
