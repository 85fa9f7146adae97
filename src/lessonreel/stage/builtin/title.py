"""A chapter's title by itself, which the build puts over the chapter's first picture."""

from manim import DOWN, UP

from lessonreel.base.pictures import Title
from lessonreel.stage.builtin.base import BuiltIn
from lessonreel.stage.builtin.prose import abridged
from lessonreel.stage.toolkit.layout import SAFE


class TitleScene(BuiltIn):
    picture: Title

    def construct(self) -> None:
        camera_top = self.camera.frame_height / 2  # type: ignore[union-attr]
        top = UP * (camera_top - 0.35)
        if self.picture.kicker:
            kicker = abridged(self.picture.kicker, (36, 30), SAFE.width, 0.45, color="accent")
            self.add(kicker.move_to(top, UP))
            top = top + DOWN * 0.52
        heading = abridged(
            self.picture.heading, (68, 60, 52, 44), SAFE.width, 0.95, bold=True, align="center"
        )
        self.add(heading.move_to(top, UP))

    def hold(self, reading: float, following: str) -> float:
        return min(0.6 + reading / 2, 1.6)
