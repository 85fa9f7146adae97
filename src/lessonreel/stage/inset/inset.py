"""The picture that stands beside a question: it arrives, and plays the question's cues."""

from collections.abc import Callable, Sequence
from typing import Any

from manim import Animation, FadeOut, Group, Mobject, Rectangle, Scene, UpdateFromAlphaFunc, linear

from lessonreel.base.pictures import Beside, Replay
from lessonreel.course.model import ThemeSettings
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.model import Figure
from lessonreel.figures.view import View
from lessonreel.stage.builtin.figure import FigureScene, Worth
from lessonreel.stage.figure.instant import clamped, smooth
from lessonreel.stage.inset.gliding import Glide
from lessonreel.stage.inset.guest import Guest
from lessonreel.stage.inset.shapes import (
    altered,
    as_seen,
    bounds_around,
    faded,
    placed,
    sharpened,
    without_title,
)
from lessonreel.stage.performance import RestingPicture
from lessonreel.stage.theme import color
from lessonreel.stage.toolkit.layout import FRAME, SAFE, Box
from lessonreel.stage.toolkit.plane import bounds_of

_GLIDE, _ROOM_MADE = 0.9, 0.6
_FADE_IN = 0.4
_MOST_GROWTH = 1.25  # of a small picture, such as a short table


class Redrawing(UpdateFromAlphaFunc):
    """Changes which shapes are on the stage, so Manim must not list them beforehand."""

    def __init__(self, show: Callable[[float], None], seconds: float) -> None:
        update: Any = lambda _, share: show(share)  # noqa: E731
        super().__init__(Mobject(), update, rate_func=linear, remover=True, run_time=seconds)


class Inset:
    """A figure is laid out anew for its room, with labels at full size. Others are made smaller.

    `share_stage` is told how large the picture would be in any room, and gives the one it gets.
    """

    def __init__(
        self,
        host: Scene,
        beside: Beside,
        theme: ThemeSettings,
        share_stage: Callable[[Worth], Box],
    ) -> None:
        self._host, self._beside, self._theme = host, beside, theme
        self._share_stage = share_stage
        self._group, self._room, self._placing = Group(), SAFE, View()
        host.add(self._group)

    def open(self, card: Callable[[float], Animation]) -> None:
        """`card` gives what brings the question in, once so many seconds have made room for it."""
        beside = self._beside
        before = self._guest_for(beside.follows).catch_up().scene if beside.follows else None
        is_figure, due = isinstance(beside.asked.picture, Figure), [card]

        def watch(seconds: float, seek: Callable[[float], None]) -> None:
            self._watch(seconds, seek, *(due.pop()(0) for _ in due))

        if is_figure:
            self._guest = self._guest_for(beside.asked, choose_stage=self._choose_room)
            self._guest.catch_up(None if before else watch)
        else:
            self._guest = self._guest_for(beside.asked).catch_up()
            self._shrink()
        if earlier := getattr(before, "inset", None):
            old = earlier._shapes()
            earlier._group.submobjects = []
            leaving = Group(*as_seen(earlier._host))
            self._glide(old, earlier.view, card(_ROOM_MADE), FadeOut(leaving, run_time=0.25))
        elif before:
            self._glide(as_seen(before), _view_of(before), card(_ROOM_MADE))
        elif beside.glides:
            self._glide(self._guest.shapes(), View(), card(_ROOM_MADE))
        elif not is_figure:
            shapes = self._shapes()
            self._play(lambda share: [faded(s, smooth(share)) for s in shapes], _FADE_IN, card(0))
        elif due:  # the figure starts empty
            self._host.play(card(0))
        self._rest()

    def advance(self) -> RestingPicture:
        """Play the picture's next cue."""
        self._guest.advance(self._watch)
        self._rest()
        return self._guest.rests[-1]

    def answer(self, *along: Animation) -> None:
        """Change to the figure that knows the answer, while the card's own animations play."""
        if self._beside.answered:
            old, view = self._shapes(), self.view
            self._guest = self._guest_for(self._beside.answered, choose_stage=lambda _: self._room)
            self._guest.catch_up()
            self._glide(old, view, *along, seconds=0.6)
            self._rest()
        elif along:
            self._host.play(*along)

    @property
    def view(self) -> View:
        """Where the picture's own points lie on the stage."""
        own = _view_of(self._guest.scene)
        return View(self._placing(own.origin), self._placing.step(own.scale))

    def _guest_for(self, replay: Replay, **settings: Any) -> Guest:
        camera: Any = self._host.camera
        return Guest(replay, self._theme, (camera.pixel_width, camera.pixel_height), **settings)

    def _choose_room(self, worth: Worth) -> Box:
        self._room = self._share_stage(worth)
        return self._room

    def _shrink(self) -> None:
        """Fit all that the picture will show, so that it stands still while its cues play."""
        replay, seen = self._beside.asked, self._guest.shapes()
        if ahead := len(replay.later) - replay.played:
            scout = self._guest_for(replay).catch_up()
            for _ in range(ahead):
                scout.advance()
                if scout.width_in_view >= self._guest.width_in_view:  # a zoom overflows anyway
                    seen += scout.shapes()
        frame = bounds_of(FRAME)
        whole = Bounds(*map(frame.nearest_to, bounds_around(without_title(seen)).grown(0.03)))

        def scale_in(room: Box) -> float:
            return min(_MOST_GROWTH, room.width / whole.size.real, room.height / whole.size.imag)

        scale = scale_in(self._choose_room(scale_in))
        origin = bounds_of(self._room).middle - whole.middle * scale
        self._placing = View(origin, scale * (1 + 1j))

    def _shapes(self) -> list[Mobject]:
        shapes = self._guest.shapes()
        if isinstance(self._guest.scene, FigureScene):
            return shapes
        shapes = [altered(s, is_shrunk=True) for s in placed(without_title(shapes), self._placing)]
        return shapes + _curtains(bounds_around(shapes), self._room)

    def _glide(
        self, old: Sequence[Mobject], before: View, *along: Animation, seconds: float = _GLIDE
    ) -> None:
        after = self.view
        glide = Glide(
            old,
            self._shapes(),
            lambda path: after(before.unscaled(path - before.origin)),
            lambda path: before(after.unscaled(path - after.origin)),
        )
        self._play(glide.at, seconds, *along)

    def _watch(self, seconds: float, seek: Callable[[float], None], *along: Animation) -> None:
        def shapes(share: float) -> list[Mobject]:
            seek(share * seconds)
            return self._shapes()

        self._play(shapes, seconds, *along)

    def _play(
        self, shapes_at: Callable[[float], list[Mobject]], seconds: float, *along: Animation
    ) -> None:
        def show(share: float) -> None:
            self._group.submobjects = shapes_at(clamped(share))

        self._host.play(Redrawing(show, seconds), *along)

    def _rest(self) -> None:
        camera: Any = self._host.camera
        density = camera.pixel_height / camera.frame_height
        self._group.submobjects = [sharpened(shape, density) for shape in self._shapes()]


def _view_of(scene: Scene) -> View:
    return scene.view if isinstance(scene, FigureScene) else View()


def _curtains(picture: Bounds, room: Box) -> list[Mobject]:
    """Cover the card's side of the stage, if a scene's camera has carried the picture into it."""
    boxes = []
    if picture.high.real > room.right + 0.2 and room.right < SAFE.right:
        boxes.append(Box(room.right + 0.2, SAFE.bottom - 0.2, FRAME.right, FRAME.top))
    if picture.low.imag < room.bottom - 0.15 and room.bottom > SAFE.bottom:
        boxes.append(Box(FRAME.left, FRAME.bottom, FRAME.right, room.bottom - 0.15))
    style: dict[str, Any] = {"stroke_width": 0, "fill_opacity": 1}
    return [
        Rectangle(color("background"), b.height, b.width, **style).move_to(b.center) for b in boxes
    ]
