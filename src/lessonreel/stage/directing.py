"""`show`, `hide`, `point` and `zoom`, for a scene whose parts are mobjects."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeVar

from manim import (
    Animation,
    Create,
    FadeIn,
    FadeOut,
    Mobject,
    MovingCamera,
    RoundedRectangle,
    Scene,
    Transform,
    VMobject,
)

from lessonreel.base.directions import Direction, Rest, item_of, part_name, rests
from lessonreel.base.findings import Problem
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import FRAME, SAFE, Box
from lessonreel.stage.toolkit.parts.drawn import DrawnPart
from lessonreel.stage.toolkit.shapes import appear

M = TypeVar("M", bound=Mobject)

_RING_GAP = 0.12
_MOST_ZOOM = 2.5
_FRONT, _BACK = 10**6, -(10**6)


class part(cached_property[M]):
    """Names the mobject that a method makes, for a lesson's `show`, `hide`, `point` and `zoom`.

    It is made once, when first used, and is then an attribute of the scene.
    """


def parts_of(scene_class: type[Scene]) -> list[str]:
    members = (item for owner in reversed(scene_class.__mro__) for item in vars(owner).items())
    return list(dict.fromkeys(name for name, member in members if isinstance(member, part)))


class Director:
    """Plays a lesson's directions on a scene's `part`s. Built-in scenes have their own kinds."""

    def __init__(self, scene: Scene, directions: Sequence[Direction]) -> None:
        self.scene, self.directions = scene, directions
        self._rests = rests(directions)
        self.played = 0
        self._rings: list[Mobject] = []
        self._whole: Box | None = None

    @property
    def rest(self) -> Rest:
        return self._rests[self.played]

    def open(self) -> None:
        """Brings in the parts that are there from the start, if `construct` has not."""
        scene = self.scene
        names = [name for name in parts_of(type(scene)) if self.rest.shows_any_of(name)]
        present = set(scene.get_mobject_family_members())
        hidden = {each for target in self.rest.shown for each in self.find(target).get_family()}
        arriving = []
        for whole in map(self.find, names):
            pieces = whole.submobjects if hidden & set(whole.get_family()) else [whole]
            arriving += [each for each in pieces if not (hidden | present) & set(each.get_family())]
        scene.remove(*hidden & present)
        if arriving:
            scene.play(*map(self.showing, arriving))

    def find(self, target: str) -> Mobject:
        whole: Any = getattr(self.scene, part_name(target))
        if (item := item_of(target)) is None:
            return whole  # type: ignore[no-any-return]
        if item >= len(whole.submobjects):
            raise Problem(f"there is no '{target}': it has {len(whole.submobjects)} items")
        return whole.submobjects[item]  # type: ignore[no-any-return]

    def ringed(self, target: str) -> list[Mobject]:
        """Gives what `point` draws a ring around."""
        return [self.find(target)]

    def framed(self, target: str) -> Mobject:
        """Gives what `zoom` keeps in view."""
        return self.find(target)

    def showing(self, mobject: Mobject) -> Animation:
        """Lines are drawn, and all else fades in."""
        shapes = mobject.family_members_with_points()
        is_line = all(isinstance(s, VMobject) and not s.get_fill_opacity() for s in shapes)
        is_line = is_line and not isinstance(mobject, DrawnPart)
        return Create(mobject, run_time=0.8) if shapes and is_line else appear(mobject)  # type: ignore[arg-type]

    def hiding(self, mobject: Mobject) -> Animation:
        return FadeOut(mobject, run_time=0.35)

    def changes(self, direction: Direction) -> list[Animation]:
        """Gives the animations of the direction's `show` and `hide`."""
        return [
            *(self.hiding(self.find(target)) for target in direction.hide),
            *(self.showing(self.find(target)) for target in direction.show),
        ]

    def play(self, direction: Direction) -> None:
        before = self.rest
        animations = self.changes(direction)
        self.played += 1
        if self.rest.pointed != before.pointed:
            animations += [FadeOut(ring, run_time=0.25) for ring in self._rings]
            pointed = (each for target in self.rest.pointed for each in self.ringed(target))
            self._rings = list(map(_ring_around, pointed))
            animations += [FadeIn(ring, scale=1.15, run_time=0.35) for ring in self._rings]
        if self.rest.zoomed != before.zoomed:
            animations.append(self._zooming())
        if animations:
            self.scene.play(*animations)

    def _zooming(self) -> Animation:
        camera = self.scene.camera
        if not isinstance(camera, MovingCamera):
            raise Problem("zoom= needs a flat scene; move this one's camera in a cue of its own")
        self._whole = whole = self._whole or Box.around(camera.frame)
        middle, share = whole.center, 1.0
        if self.rest.zoomed:
            box = Box.around(*map(self.framed, self.rest.zoomed)).inset(-0.3)
            share = min(1, max(box.width / SAFE.width, box.height / SAFE.height, 1 / _MOST_ZOOM))
            middle = box.center - (SAFE.center - FRAME.center) * share
        # Manim draws again only what lies over the first thing that moves.
        self.scene.add(camera.frame.set_z_index(_BACK))
        close = camera.frame.copy().set(width=whole.width * share).move_to(middle)
        return Transform(camera.frame, close, run_time=1.1)


def _ring_around(mobject: Mobject) -> Mobject:
    def outline() -> RoundedRectangle:
        box = Box.around(mobject).inset(-_RING_GAP)
        return RoundedRectangle(0.08, width=box.width, height=box.height).move_to(box.center)

    ring = outline().set_stroke(color("yellow"), 3).set_z_index(_FRONT)
    return ring.add_updater(lambda it: it.set_points(outline().points))
