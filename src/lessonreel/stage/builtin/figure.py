"""A figure: parts that follow the lesson's values as its words move them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from manim import Animation, Mobject, UpdateFromAlphaFunc, config, linear

from lessonreel.base.directions import Direction
from lessonreel.figures.bounds import Bounds
from lessonreel.figures.model import Figure, PartSpec
from lessonreel.figures.motion import Motion
from lessonreel.figures.sketching import Sketcher
from lessonreel.figures.space import Space
from lessonreel.figures.view import View
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.directing import Director
from lessonreel.stage.figure.animator import OPENING, Animator
from lessonreel.stage.figure.beside import Panel
from lessonreel.stage.figure.framing import Framing, Glimpse, acts_of, glimpses_of, scale_in
from lessonreel.stage.figure.instant import camera_share, move_share, seconds
from lessonreel.stage.figure.paint import Drawing, Frame
from lessonreel.stage.figure.painter import Painter
from lessonreel.stage.figure.tones import give_tones
from lessonreel.stage.toolkit.layout import FRAME, SAFE, Box
from lessonreel.stage.toolkit.plane import bounds_of

AT_REST = float("inf")

Worth = Callable[[Box], float]


class FigureScene(BuiltIn):
    picture: Figure
    stage = SAFE
    painter_class = Painter
    has_one_view = False
    """Whether the camera stays where it is while parts arrive."""
    # Beside a question: is told how large the figure would be in any box, and gives its own.
    choose_stage: Callable[[Worth], Box] | None = None

    def directed_by(self, directions: Sequence[Direction]) -> Director:
        self._cued = directions
        return _FigureDirector(self, directions)

    def construct(self) -> None:
        figure = self.picture
        specs = give_tones(figure.parts)
        self.motion = self.motion_in(self.new_space(specs), specs)
        glimpses = glimpses_of(self.motion)
        labels = max(sum(bool(placed.label) for placed in each.drawn) for each in glimpses)
        drawn = {placed.spec.name for each in glimpses for placed in each.drawn}
        roomy = (42 if figure.axes else 52) if labels <= 4 else (38 if figure.axes else 44)
        self.painter = self.painter_class(
            drawn, roomy if labels <= 10 else 34 if labels <= 24 else 28
        )
        if self.choose_stage:  # a question's givens are needed most while it points elsewhere
            self.painter.dimming /= 2.5
        self.framing = Framing(glimpses, self.motion.rests, self.painter)
        self.panel = Panel(self.motion, [each.sketch for each in glimpses], self.painter)
        arrivals = self.lay_out(glimpses)
        self._animator = Animator(
            self.motion, self.framing, self.panel, self.painter, has_grid=figure.axes is not None
        )
        self._drawing, self._played = Drawing(), 0
        self.add(self._drawing.set_z_index(1))
        is_empty = not self.motion.shown(0)

        def frame(time: float) -> Frame:
            self.paint_behind(0, 0, time)
            return self._animator.opening(time, *self.looking(0, 0, 1))

        self._play(0 if is_empty else OPENING, frame, *arrivals)
        self.steps = (self.advance for _ in figure.uncued)

    def new_space(self, specs: Sequence[PartSpec]) -> Space:
        return self.picture.space()

    def motion_in(self, space: Space, specs: Sequence[PartSpec]) -> Motion:
        figure = self.picture
        sketcher = Sketcher(specs, figure.asides, figure.sheet.scope(Path.cwd()), space)
        return Motion(sketcher, [*self._cued, *figure.uncued], figure.start)

    def lay_out(self, glimpses: list[Glimpse]) -> list[Animation]:
        """Divides the stage, and chooses the views and the labels' spots.

        It returns the animations that bring in whatever stands behind the drawing.
        """
        worth = scale_in(glimpses)
        has_drawing = any(True for each in glimpses for _ in each.drawn)
        arrange = partial(
            self.panel.arrange, worth=worth if has_drawing else None, may_be_below=True
        )
        stage = bounds_of(self.stage_from(self.stage, lambda room: worth(arrange(room))))
        beside = arrange(stage)
        rests = range(len(self.motion.rests))
        rooms = [beside if self.panel.is_open(rest) else stage for rest in rests]
        directions = [Direction() if self.has_one_view else d for d in self.motion.directions]
        self.framing.fit(rooms, acts_of(directions, rooms), self.reframed)
        return []

    def stage_from(self, whole: Box, worth: Callable[[Bounds], float]) -> Box:
        """`worth` arranges the panel in a box, and says how large the drawing is beside it."""

        def with_panel(box: Box) -> float:
            drawing = worth(bounds_of(box))
            return drawing * self.panel.legibility

        return self.choose_stage(with_panel) if self.choose_stage else whole

    @property
    def view(self) -> View:
        return self.framing.views[self._played]

    def reframed(self, view: View, rest: int) -> View:
        """Gives the last word on the view that was fitted for a rest."""
        return view

    def paint_behind(self, before: int, after: int, time: float) -> None:
        """Brings whatever lies under the drawing to that moment between two rests."""

    def looking(self, before: int, after: int, share: float) -> tuple[View, Bounds]:
        """Gives the view partway between two rests, and the window that shapes are cut off at."""
        view = self.framing.views[before].towards(self.framing.views[after], share)
        (low, high), (safe_low, safe_high) = view.room, bounds_of(SAFE)
        frame = bounds_of(FRAME).grown(0.2)
        right = frame.high.real if high.real > safe_high.real - 1e-6 else high.real + 0.3
        bottom = frame.low.imag if low.imag < safe_low.imag + 1e-6 else low.imag - 0.25
        return view, Bounds(complex(frame.low.real, bottom), complex(right, frame.high.imag))

    def camera_animations(self, before: int, after: int) -> list[Animation]:
        return []

    def advance(self) -> None:
        """Play the next direction."""
        move, self._played = self._played, self._played + 1
        views, direction = self.framing.views, self.motion.directions[move]
        camera_moves = views[move] is not views[move + 1]

        def frame(time: float) -> Frame:
            share = camera_share(time)
            self.paint_behind(move, move + 1, time)
            return self._animator.moving(move, time, *self.looking(move, move + 1, share))

        length = seconds(direction, camera_moves=camera_moves)
        times = np.arange(0, length, 1 / config.frame_rate).tolist()
        self.motion.expect(move, [move_share(direction, time) for time in times])
        cameras = self.camera_animations(move, move + 1) if camera_moves else []
        self._play(length, frame, *cameras)

    def _play(self, length: float, frame: Callable[[float], Frame], *others: Animation) -> None:
        def show(_: Mobject, share: float) -> None:
            if share < 1:
                self._drawing.display(frame(share * length))

        clock: Any = UpdateFromAlphaFunc(Mobject(), show, rate_func=linear, remover=True)
        animations = [*others, clock.set_run_time(length)] if length else others
        if animations:
            self.play(*animations)
        self._drawing.display(frame(AT_REST))

    def get_moving_and_static_mobjects(self, animations: Any) -> tuple[list[Any], list[Any]]:
        """The drawing gains shapes as it plays, so Manim must not list them beforehand."""
        return list(self.mobjects), []

    def hold(self, reading: float, following: str) -> float:
        return min(reading / 2, 0.6 if following else 1.5)


class _FigureDirector(Director):
    """A figure has planned every direction before it opens, so it only needs telling when."""

    scene: FigureScene

    def open(self) -> None:
        pass

    def play(self, direction: Direction) -> None:
        self.scene.advance()
